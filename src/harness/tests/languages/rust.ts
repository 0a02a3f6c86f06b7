// Functions with a test attribute, in any source file.
import type { Token } from '../../../formats/tokens.ts';
import { fingerprintOf } from '../../../patterns/condition.ts';
import { bodyAfter, closersOf, shapeOf, type TestFile, type TestLanguage } from '../test-case.ts';

const TEST = /^(\w+::)*(test|rstest|test_case|\w+_test|quickcheck)\b/;
const SKIP = /^(ignore\b|cfg_attr\((test|all\(\)),ignore\b|cfg\((any\(\)|false|FALSE)\)$)/;
const MUST_PANIC = /^(cfg_attr\((test|all\(\)),)?should_panic\b/;

function read(tokens: Token[]): TestFile {
  const closerOf = closersOf(tokens);
  const file: TestFile = { tests: [], focuses: [] };
  let attributes: { shape: string; offset: number }[] = [];
  let disabled = { until: -1, offset: 0 };
  for (let index = 0; index < tokens.length; index += 1) {
    const { text, offset } = tokens[index] as Token;
    if (text === '#' && tokens[index + 1]?.text === '[') {
      attributes.push({ shape: shapeOf(tokens, index + 2, Math.min(20, closerOf(index + 1) - index - 2)), offset });
      index = closerOf(index + 1);
    } else if (text === 'fn' || text === '{' || text === ';') {
      const skip = attributes.find(({ shape }) => SKIP.test(shape)) ?? (index < disabled.until ? disabled : undefined);
      if (text === '{' && skip && index > disabled.until) disabled = { until: closerOf(index), offset: skip.offset };
      const open =
        text === 'fn' && attributes.some(({ shape }) => TEST.test(shape)) && bodyAfter(tokens, closerOf, index + 2);
      if (open) {
        const isRepeated = attributes.some(({ shape }) => /^(rstest|test_case|case)/.test(shape));
        const body = tokens.slice(open + 1, closerOf(open));
        // Commas and semicolons are left out, since a last one is only layout.
        const essence = body.flatMap((token) => (token.text === ',' || token.text === ';' ? [] : token.text));
        file.tests.push({
          name: tokens[index + 1]?.text ?? '',
          offset: skip?.offset ?? offset,
          isSkipped: skip !== undefined,
          mustPanic: attributes.some(({ shape }) => MUST_PANIC.test(shape)),
          fingerprint: fingerprintOf(essence.join(' ')),
          isRepeated,
          body,
        });
      }
      attributes = [];
    }
  }
  return file;
}

export const rust: TestLanguage = {
  language: 'rust',
  globs: ['**/*.rs'],
  marks: /#\[.{0,40}(test|ignore|cfg|quickcheck|should_panic)|\/\*|\*\//,
  read,
};
