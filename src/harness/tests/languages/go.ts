// The testing package, testify's suites and Ginkgo.
import type { Token } from '../../../formats/tokens.ts';
import {
  bodyAfter,
  closersOf,
  codeOf,
  shapeOf,
  type TestFile,
  type TestLanguage,
  unconditional,
  unquoted,
} from '../test-case.ts';

const SKIP_CALL = /^\w+(\.T\(\))?\.Skip(f|Now)?\(/;
const SKIP_IN_CI = /^ifos\.Getenv\("CI"\)(!=""|=="true")\{\w+\.Skip/;
const GINKGO = /^([FPX]?)(Describe|DescribeTable|Context|When|It|Specify|Entry)$/;
const NEVER_BUILT = /^\/\/(go:build| \+build) (ignore|never|skip|disabled)\b/m;

function read(tokens: Token[], text: string): TestFile {
  const closerOf = closersOf(tokens);
  const file: TestFile = { tests: [], focuses: [] };
  const around = [{ close: tokens.length, skip: NEVER_BUILT.exec(text.slice(0, tokens[0]?.offset))?.index }];
  for (const [index, { kind, text: word, offset }] of tokens.entries()) {
    if (kind !== 'word' || tokens[index + 1]?.text !== '(') continue;
    while ((around.at(-1)?.close ?? index) < index) around.pop();
    const title = tokens[index + 2] as Token;
    const ginkgo = title?.kind === 'string' && /ginkgo/.test(text.slice(0, 4000)) ? GINKGO.exec(word) : null;
    const isFunction = /^(Test(?!Main$)|Fuzz)(?![a-z])/.test(word) && /^(func|\))$/.test(tokens[index - 1]?.text ?? '');
    const isSubtest = word === 'Run' && /^\.Run\(",func/.test(shapeOf(tokens, index - 1, 6));
    const open =
      isFunction || isSubtest
        ? bodyAfter(tokens, closerOf, index + (isSubtest ? 5 : 1))
        : ginkgo
          ? index + 1
          : undefined;
    if (open === undefined || around.length > 32) continue;

    const body = tokens.slice(open + 1, closerOf(open));
    const name = isFunction ? word : unquoted(title);
    const stopsAtOnce = body[0]?.text === 'return' || SKIP_IN_CI.test(codeOf(body.slice(0, 16)));
    const stop = stopsAtOnce ? body[0] : unconditional(body, SKIP_CALL);
    const skip = around.at(-1)?.skip ?? (/^[PX]$/.test(ginkgo?.[1] ?? '') ? offset : stop?.offset);
    around.push({ close: closerOf(open), skip });
    if (ginkgo?.[1] === 'F') file.focuses.push({ name, offset });
    if (ginkgo && !/It|Specify|Entry/.test(word)) continue;
    const isRepeated = body.some((token) => token.text === 'range') && body.some((token) => token.text === 'struct');
    file.tests.push({ name, offset: skip ?? offset, isSkipped: skip !== undefined, isRepeated, body });
  }
  return file;
}

export const go: TestLanguage = {
  language: 'go',
  globs: ['**/*_test.go'],
  marks: /Test|Fuzz|\.Run\(|Skip|build |os\.Exit\(|\b[FPX]?(Describe|Context|When|It|Specify|Entry)|\/\*|\*\//,
  focus: /\bF(Describe|Context|When|It|Specify|Entry)/,
  read,
};
