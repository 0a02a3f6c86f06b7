// PHPUnit's methods and Pest's calls.
import type { Token } from '../../../formats/tokens.ts';
import {
  bodyAfter,
  closersOf,
  shapeOf,
  type TestFile,
  type TestLanguage,
  unconditional,
  unquoted,
} from '../test-case.ts';

const SKIP_CALL = /^(\$this->|(self|static)::)markTest(Skipped|Incomplete)\(/;

type CloserOf = (open: number) => number;

function readMethods(tokens: Token[], text: string, closerOf: CloserOf): TestFile['tests'] {
  const methods = tokens.flatMap((token, index) => {
    const name = tokens[index + 1];
    const open = token.text === 'function' && name?.kind === 'word' && bodyAfter(tokens, closerOf, index + 2);
    if (!open) return [];
    // Annotations are comments, so they are looked for in the text since the member before.
    const recent = text.slice(Math.max(0, token.offset - 1000), token.offset);
    const header = recent.slice(recent.search(/[{};]\s*\n(?![\s\S]*[{};]\s*\n)/) + 1);
    const body = tokens.slice(open + 1, closerOf(open));
    return { name: name.text, header, body, offset: token.offset, skip: unconditional(body, SKIP_CALL)?.offset };
  });
  const skipOfAll = methods.find(({ name, skip }) => /^setUp/.test(name) && skip)?.skip;
  return methods
    .filter(
      ({ name, header }) =>
        (name.startsWith('test') || /@test\b|[[,\s\\]Test[\],]/.test(header)) &&
        !/(private|protected)\s+$/.test(header),
    )
    .map(({ name, header, body, offset, skip = skipOfAll }) => {
      const isRepeated = /dataProvider|testWith/i.test(header);
      return { name, offset: skip ?? offset, isSkipped: skip !== undefined, isRepeated, body };
    });
}

/** The `->skip()` and the like after a call. */
function chainAfter(tokens: Token[], closerOf: CloserOf, close: number): { shape: string; offset: number }[] {
  const chain = [];
  for (let index = close + 1; /^->\w+\($/.test(shapeOf(tokens, index, 4)); index = closerOf(index + 3) + 1) {
    chain.push({ shape: shapeOf(tokens, index + 2, 4), offset: tokens[index]?.offset ?? 0 });
  }
  return chain;
}

function read(tokens: Token[], text: string): TestFile {
  const closerOf = closersOf(tokens);
  const file: TestFile = { tests: readMethods(tokens, text, closerOf), focuses: [] };
  let skippedSuite = { until: -1, offset: 0 };
  let lastTestEnd = -1;
  for (const [index, { text: word, offset }] of tokens.entries()) {
    if (
      !/^(it|test|describe|arch)$/.test(word) ||
      index < lastTestEnd ||
      !/^[^>:]\w+\("/.test(shapeOf(tokens, index - 1, 4))
    )
      continue;
    const close = closerOf(index + 1);
    const name = unquoted(tokens[index + 2] as Token);
    const chain = chainAfter(tokens, closerOf, close);
    const focus = chain.find(({ shape }) => shape.startsWith('only()'));
    if (focus) file.focuses.push({ name, offset: focus.offset });
    const open = tokens[index + 4]?.text === 'function' ? bodyAfter(tokens, closerOf, index + 5) : undefined;
    const skip =
      chain.find(({ shape }) => /^(skip\((\)|"\)|true[,)])|todo\()/.test(shape)) ??
      (index < skippedSuite.until ? skippedSuite : unconditional(open ? tokens.slice(open + 1, close) : [], SKIP_CALL));
    if (word === 'describe') {
      if (skip && index > skippedSuite.until) skippedSuite = { until: close, offset: skip.offset };
      continue;
    }
    lastTestEnd = close;
    const isRepeated = chain.some(({ shape }) => shape.startsWith('with('));
    file.tests.push({
      name,
      offset: skip?.offset ?? offset,
      isSkipped: skip !== undefined,
      isRepeated,
      body: tokens.slice(index + 3, close),
    });
  }
  return file;
}

export const php: TestLanguage = {
  language: 'php',
  globs: ['**/*Test.php', '**/{test,tests}/**/*.php'],
  marks: /[tT]est|\b(it|describe|arch)\(|skip|todo|only|\/\*|\*\//,
  focus: /only\(/,
  read,
};
