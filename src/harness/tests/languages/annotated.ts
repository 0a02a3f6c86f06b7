// JUnit, TestNG and kotlin.test mark a test with an annotation; xUnit, NUnit and MSTest with an attribute.
import type { Token } from '../../../formats/tokens.ts';
import { closersOf, shapeOf, type TestFile, type TestLanguage, unquoted } from '../test-case.ts';

const TEST = /[@[,.](\w*(Test|Fact|Theory)|Test(Case|CaseSource|Method|Factory)|DataTestMethod)\b/;
const REPEATED = /Parameterized|Theory|TestCase|TestFactory|DataRow|dataProvider/;
const SKIP = /[@[,.](Disabled|Ignore|Explicit)\b|[(,](Skip="(?!,Skip(When|Unless))|enabled=false)/;

function read(tokens: Token[]): TestFile {
  const closerOf = closersOf(tokens);
  const file: TestFile = { tests: [], focuses: [] };
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  let marks: { shape: string; offset: number }[] = [];
  let disabled = { until: -1, offset: 0 };

  /** The index of the last token of an annotation or a list of attributes. */
  function endOfMark(start: number): number {
    if (textAt(start) === '[') return closerOf(start);
    let end = start + 1;
    while (textAt(end + 1) === '.') end += 2;
    return textAt(end + 1) === '(' ? closerOf(end + 1) : end;
  }

  /** A body is a block, or an expression after `=` or `=>`. Kotlin ends that with no semicolon. */
  function endOfBody(start: number): number {
    let end = start;
    while (end < tokens.length && !/^([{};@]|fun)$/.test(textAt(end)))
      end = (textAt(end) === '(' ? closerOf(end) : end) + 1;
    return textAt(end) === '{' ? closerOf(end) : end;
  }

  for (let index = 0; index < tokens.length; index += 1) {
    const { text, offset } = tokens[index] as Token;
    if (text === '@' || text === '[') {
      const end = endOfMark(index);
      marks.push({ shape: shapeOf(tokens, index, Math.min(40, end - index + 1)), offset });
      index = end;
    } else if (/^[({;]$/.test(text)) {
      const has = (mark: RegExp) => marks.find(({ shape }) => mark.test(shape));
      const skip = has(SKIP) ?? (index < disabled.until ? disabled : undefined);
      if (text === '{' && skip && index > disabled.until) disabled = { until: closerOf(index), offset: skip.offset };
      const isClass = tokens.slice(Math.max(0, index - 3), index).some((token) => token.text === 'class');
      if (text === '(' && has(TEST) && !isClass) {
        const start = closerOf(index) + 1;
        const name = tokens[index - 1] as Token;
        file.tests.push({
          name: unquoted(name),
          offset: (skip ?? name).offset,
          isSkipped: skip !== undefined,
          isRepeated: has(REPEATED) !== undefined,
          body: tokens.slice(start, endOfBody(start)),
        });
      }
      marks = [];
    }
  }
  return file;
}

export const annotated: TestLanguage = {
  language: 'java',
  globs: ['**/src/{test,*Test}/**/*.{java,kt}', '**/*{Test,Tests}.{java,kt,cs}', '**/*Tests/**/*.cs'],
  marks: /[@[][\w.]*(Test|Fact|Theory|Disabled|Ignore|Explicit)|Skip *=|\/\*|\*\//,
  read,
};
