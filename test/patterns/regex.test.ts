import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromBasicRegex, parseRegex, samplesOf, sourceMatches } from '../../src/patterns/regex.ts';

it.each([
  ['npm publish|git (push|reset) --force', ['npm publish', 'git push --force', 'git reset --force']],
  ['\\bgit\\s+push\\b.*--force', ['git push --force']],
  ['^rm[[:space:]]+-[a-z]*rf', ['rm -rf']],
  ['\\.env(\\.local)?$', ['.env', '.env.local']],
  ['(?i)(?P<verb>drop)(?! index) table', ['drop table']],
  [fromBasicRegex('a\\|b+\\(c\\)'), ['a', 'b+c']],
])('samples %s', (source, samples) => {
  expect(samplesOf(parseRegex(source))).toEqual(samples);
});

it.each(['(a', 'a)', '('.repeat(100) + ')'.repeat(100)])('does not parse %s', (source) => {
  expect(parseRegex(source)).toBeUndefined();
});

it('answers for a regex that would hang a backtracking engine', () => {
  expect(sourceMatches('^(((a*)*)*)*b$', 'a'.repeat(60))).toBe(false);
});

it("agrees with JavaScript's own engine", () => {
  const { regex } = fc.letrec((tie) => ({
    regex: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', 'b', '.', '[ab]', '[^a]', '\\s', '\\b', '^', '$'),
      fc.tuple(tie('regex'), tie('regex')).map((parts) => parts.join('')),
      fc.tuple(tie('regex'), tie('regex')).map((parts) => parts.join('|')),
      fc
        .tuple(tie('regex'), fc.constantFrom('*', '+', '?', '{2}', '{1,2}', '*?'))
        .map(([inner, count]) => `(${inner})${count}`),
      fc.tuple(fc.constantFrom('=', '!', '<=', '<!'), tie('regex')).map(([look, inner]) => `(?${look}${inner})`),
    ),
  }));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' '), maxLength: 6 });
  fc.assert(
    fc.property(regex, text, (source, input) => sourceMatches(source, input) === new RegExp(source).test(input)),
    { seed: 1, numRuns: 2000 },
  );
});
