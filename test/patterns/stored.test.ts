import fc from 'fast-check';
import micromatch from 'micromatch';
import { expect, it } from 'vitest';
import { storedGlobs } from '../../src/patterns/glob.ts';
import { anyOf } from '../../src/patterns/stored.ts';

const pathOf = (...names) =>
  fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));

it('matches as the glob library does, although it looks for clues first', () => {
  const glob = pathOf(
    'a',
    "it's",
    'b.ts',
    '*',
    '**',
    '*.ts',
    '{a,b}',
    '*.{ts,js}',
    '[ab]',
    '?',
    '@(a|b).ts',
    '!(a)',
    '.*',
  );
  const path = pathOf('a', 'b', "it's", 'a.ts', 'b.ts', 'b.js', '.a');
  fc.assert(
    fc.property(fc.array(glob, { maxLength: 3 }), fc.array(path), (globs, paths) => {
      const regexes = globs.map((one) => micromatch.makeRe(one, { dot: true }));
      expect(paths.filter(anyOf(storedGlobs(globs)).test)).toEqual(
        paths.filter((one) => regexes.some((regex) => regex.test(one))),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('keeps an apostrophe beside braces', () => expect(anyOf(storedGlobs(["it's/{a,b}"])).test("it's/a")).toBe(true));
