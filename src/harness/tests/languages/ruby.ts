// RSpec, Minitest and Rails. A block is told by its indentation, as RuboCop lays it out.
import type { Token } from '../../../formats/tokens.ts';
import type { TestFile, TestLanguage } from '../test-case.ts';

const DECLARATION =
  /^(?:RSpec\.)?(?<mark>[xf]?)(?:(?<suite>describe|context|feature)|it|specify|scenario|example|test)[ (]+(?![=.])(?<rest>.*)|^def (?<method>test_\w+)/;
const SKIP_CALL = /^(skip|pending)\b(?!\s*[.=])/;
const BEFORE = /^before(?:\(.*?\))? (?:do$|\{ *(.*))/;
const SKIP_TAG = /, *(:(skip|pending)\b|(skip|pending): *(true|["']))/;
const FOCUS_TAG = /, *(:focus\b|focus: *true)/;

interface Line {
  text: string;
  indent: number;
  offset: number;
  tokens: Token[];
}

function linesOf(tokens: Token[], source: string): Line[] {
  const lines: Line[] = [];
  let end = -1;
  for (const token of tokens) {
    const { offset } = token;
    if (offset > end) {
      end = (source.indexOf('\n', offset) + 1 || source.length + 1) - 1;
      const indent = offset - source.lastIndexOf('\n', offset) - 1;
      lines.push({ text: source.slice(offset, end), indent, offset, tokens: [] });
    }
    lines.at(-1)?.tokens.push(token);
  }
  return lines;
}

const isSkip = ({ text, tokens }: Line): boolean =>
  SKIP_CALL.test(text) && !tokens.some((token) => token.kind === 'word' && /^(if|unless)$/.test(token.text));

/** The lines that a block holds itself, and not through a block inside it. */
const ownLines = (block: Line[]): Line[] => block.filter(({ indent }) => indent === block[0]?.indent);

/** The statements of a suite's `before` hooks. */
function hookLines(suite: Line[]): Line[] {
  return ownLines(suite).flatMap((line) => {
    const [hook, inline] = BEFORE.exec(line.text) ?? [];
    if (!hook) return [];
    return inline ? { ...line, text: inline } : ownLines(blockAt(suite, suite.indexOf(line)));
  });
}

/** The lines after one that are indented further. */
function blockAt(lines: Line[], index: number): Line[] {
  let end = index + 1;
  while ((lines[end]?.indent ?? -1) > (lines[index]?.indent ?? 0)) end += 1;
  return lines.slice(index + 1, end);
}

function read(tokens: Token[], source: string): TestFile {
  const lines = linesOf(tokens, source);
  const file: TestFile = { tests: [], focuses: [] };
  const around: { end: number; skip?: number; isTest: boolean }[] = [];
  for (const [index, line] of lines.entries()) {
    while ((around.at(-1)?.end ?? Infinity) <= index) around.pop();
    const { mark, suite, rest, method } = DECLARATION.exec(line.text)?.groups ?? {};
    const outer = around.at(-1);
    if (!(rest ?? method) || outer?.isTest) continue;
    const block = blockAt(lines, index);
    const end = index + 1 + block.length;
    const call = (suite ? hookLines(block) : ownLines(block)).find(isSkip);
    const isMarked = mark === 'x' || SKIP_TAG.test(line.text);
    const skip = outer?.skip ?? (isMarked ? line : call)?.offset;
    const title = /^(["'])(.*?)\1/.exec(rest ?? '')?.[2];
    const name = method ?? title ?? rest?.replace(/ do\s*$/, '') ?? '';
    around.push({ end, skip, isTest: !suite });
    if (mark === 'f' || FOCUS_TAG.test(line.text)) file.focuses.push({ name, offset: line.offset });
    if (suite) continue;
    file.tests.push({
      name,
      offset: skip ?? line.offset,
      isSkipped: skip !== undefined,
      isRepeated: name.includes('#{'),
      body: [...line.tokens.slice(title === undefined && !method ? 1 : 2), ...block.flatMap((one) => one.tokens)],
    });
  }
  return file;
}

export const ruby: TestLanguage = {
  // Its comments and most of its strings are written as Python's are.
  language: 'python',
  globs: ['**/*_{spec,test}.rb', '**/test/**/test_*.rb'],
  marks:
    /^\s*(RSpec\.)?[xf]?(it|specify|scenario|example|test|describe|context|feature)[ (]|def test_|\b(skip|pending)\b/,
  focus: /^\s*(RSpec\.)?f(it|specify|scenario|example|describe|context|feature)\b|:focus\b|focus: *true/m,
  read,
};
