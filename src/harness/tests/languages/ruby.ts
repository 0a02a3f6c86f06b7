// RSpec, Minitest and Rails. A block is told by its indentation, as RuboCop lays it out.
import type { Token } from '../../../formats/tokens.ts';
import type { TestFile, TestLanguage } from '../test-case.ts';

const DECLARATION =
  /^(?:RSpec\.)?(?<mark>[xf]?)(?:(?<suite>describe|context|feature)|it|specify|scenario|example|test)[ (]+(?![=.])(?<rest>.*)|^def (?<method>test_\w+)/;
const SKIP_CALL = /^(skip|pending)\b(?!.*\b(if|unless)\b[^"']*$)/;
const BEFORE = /^before(?:\(.*\))? \{ *(.*)/;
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

function read(tokens: Token[], source: string): TestFile {
  const lines = linesOf(tokens, source);
  const file: TestFile = { tests: [], focuses: [] };
  const around: { end: number; skip?: number; isTest: boolean }[] = [];
  for (const [index, line] of lines.entries()) {
    while ((around.at(-1)?.end ?? Infinity) <= index) around.pop();
    const { mark, suite, rest, method } = DECLARATION.exec(line.text)?.groups ?? {};
    const outer = around.at(-1);
    if (!(rest ?? method) || outer?.isTest) continue;
    let end = index + 1;
    while ((lines[end]?.indent ?? -1) > line.indent) end += 1;
    const block = lines.slice(index + 1, end);
    const skips = (text: string): boolean => SKIP_CALL.test(suite ? (BEFORE.exec(text)?.[1] ?? '') : text);
    const call = block.find(({ text, indent }) => indent === block[0]?.indent && skips(text));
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
