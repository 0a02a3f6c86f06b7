// pytest and unittest.
import type { Token } from '../../../formats/tokens.ts';
import { closersOf, codeOf, shapeOf, type TestCase, type TestFile, type TestLanguage } from '../test-case.ts';

/** A logical line: what brackets hold together counts as one. */
interface Line {
  indent: number;
  tokens: Token[];
  shape: string;
  offset: number;
}

const SKIP_MARK =
  /(^@(unittest\.)?|\bmark\.)(skip\b|expectedFailure|xfail($|[,\]]|\(\)|\((reason|strict|run|raises)=)|skip[iI]f\((condition=)?True[,)]|skipUnless\(False[,)])/;
const SKIP_IN_CI = /skip[iI]f\((os\.(getenv|environ\.get)\("CI"\)(=="true"|isnotNone)?|"CI"inos\.environ),/;
const SKIP_CALL = /^(pytest\.(skip|xfail)\(|self\.skipTest\(|raise(unittest\.)?SkipTest)/;

function linesOf(tokens: Token[], text: string): Line[] {
  const closerOf = closersOf(tokens);
  const lines: Line[] = [];
  let heldUntil = -1;
  let end = 0;
  for (const [index, token] of tokens.entries()) {
    const gap = text.slice(end, token.offset);
    const starts = index === 0 || (index > heldUntil && gap.includes('\n') && tokens[index - 1]?.text !== '\\');
    if (starts)
      lines.push({ indent: gap.length - gap.lastIndexOf('\n') - 1, tokens: [], shape: '', offset: token.offset });
    lines.at(-1)?.tokens.push(token);
    if (token.kind === 'mark' && '([{'.includes(token.text)) heldUntil = Math.max(heldUntil, closerOf(index));
    end = token.offset + token.text.length;
  }
  return lines.map((line) => ({ ...line, shape: shapeOf(line.tokens, 0, 60) }));
}

function blockAfter(lines: Line[], index: number): Line[] {
  let end = index + 1;
  while ((lines[end]?.indent ?? -1) > (lines[index]?.indent ?? -1)) end += 1;
  return lines.slice(index + 1, end);
}

/** The statement of a block that skips it whatever happens. */
function skipIn(block: Line[]): Line | undefined {
  if (block[0]?.shape === 'return' && block[1]) return block[0];
  const exit = block.findIndex(({ tokens }) => tokens[0]?.text === 'return');
  return block
    .slice(0, exit === -1 ? undefined : exit)
    .find(({ indent, shape }) => indent === block[0]?.indent && SKIP_CALL.test(shape));
}

const markIn = (block: Line[]): Line | undefined =>
  block.find(
    ({ indent, shape }) =>
      indent === block[0]?.indent &&
      ((shape.startsWith('pytestmark=') && SKIP_MARK.test(shape)) || shape === '__test__=False'),
  );

function read(tokens: Token[], text: string): TestFile {
  const lines = linesOf(tokens, text);
  const file: TestFile = { tests: [], focuses: [] };
  const around = [
    { indent: -1, skip: markIn(lines) ?? skipIn(lines), isFunction: false, defined: new Map<string, TestCase>() },
  ];
  let decorators: Line[] = [];
  for (const [index, line] of lines.entries()) {
    while ((around.at(-1)?.indent ?? -1) >= line.indent) around.pop();
    const [keyword, name = ''] = line.tokens.slice(line.tokens[0]?.text === 'async' ? 1 : 0).map((token) => token.text);
    const outer = around.at(-1);
    const own = decorators;
    decorators = keyword === '@' ? [...decorators, line] : [];
    if ((keyword !== 'def' && keyword !== 'class') || outer?.isFunction) continue;

    const block = blockAfter(lines, index);
    const skip =
      outer?.skip ??
      own.find(({ shape, tokens }) => SKIP_MARK.test(shape) || SKIP_IN_CI.test(codeOf(tokens))) ??
      (keyword === 'def' ? skipIn(block) : markIn(block));
    around.push({ indent: line.indent, skip, isFunction: keyword === 'def', defined: new Map() });
    const focus = own.find(({ shape }) => /^@(pytest\.)?mark\.(only|focus)$/.test(shape));
    if (focus) file.focuses.push({ name, offset: focus.offset });
    if (keyword === 'class' || !name.startsWith('test') || own.some(({ shape }) => shape.includes('fixture'))) continue;
    const body = [...line.tokens.slice(2), ...block.flatMap((one) => one.tokens)];
    const isRepeated =
      own.some(({ shape }) => /parametri|parameteri|given/.test(shape)) ||
      block.some(({ shape }) => shape.includes('subTest('));
    const test = { name, offset: (skip ?? line).offset, isSkipped: skip !== undefined, isRepeated, body };
    // A second function of one name replaces the first, unless each stands in a branch of its own.
    const shadowed = line.indent <= (outer?.indent ?? -1) + 4 ? outer?.defined.get(name) : undefined;
    if (shadowed) Object.assign(shadowed, { isSkipped: true, offset: line.offset });
    outer?.defined.set(name, test);
    file.tests.push(test);
  }
  return file;
}

export const python: TestLanguage = {
  language: 'python',
  globs: ['**/{test_*,*_test,tests}.py'],
  marks: /def test|class |[sS]kip|xfail|expectedFailure|pytestmark|__test__|mark\.(only|focus)|"""|'''|^\s*True,\s*$/,
  focus: /mark\.(only|focus)/,
  read,
};
