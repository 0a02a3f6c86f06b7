// Which tests no longer run, once renames, moves, merges and rewrites are accounted for.
import { groupBy } from '../../base/group-by.ts';
import type { Test } from './changed-tests.ts';

/** How much of a test's wording another must share in order to be the same test, or its rewrite in the same file. */
const SAME_TEST = 0.6;
const REWRITE = 0.2;
/** How many tests one new test of the same file can take the place of, unless it is a table. */
const MERGED = 3;
const MAX_COMPARISONS = 200_000;

/** Crosses off pairs with equal keys, and returns what is left of each side. */
function unpaired(old: readonly Test[], now: readonly Test[], keyOf: (test: Test) => string): [Test[], Test[]] {
  const waiting = groupBy(now, keyOf);
  const left = old.filter((test) => !waiting.get(keyOf(test))?.pop());
  return [left, [...waiting.values()].flat()];
}

export const byFile = (tests: readonly Test[]): Map<string, Test[]> => groupBy(tests, ({ path }) => path);

const plainName = ({ name }: Test): string => name.toLowerCase().replace(/^(test|it|should)|[^\p{L}\d]/gu, '');
const fileAndName = (test: Test): string => `${test.path}\n${test.name}`;
const wording = ({ words }: Test): string => words;

function withoutAlike(old: readonly Test[], now: readonly Test[], share: number): Test[] {
  if (old.length * now.length > MAX_COMPARISONS) return old.slice(now.length);
  const candidates = now.map(({ words }) => new Set(words.split('\n')));
  return old.filter((test) => {
    const words = test.words.split('\n');
    return !candidates.some((other) => words.filter((word) => other.has(word)).length >= words.length * share);
  });
}

/** The missing tests of one file that its new and edited tests do not account for. */
function notRewritten(missing: Test[], added: readonly Test[] = [], edited: readonly Test[] = []): Test[] {
  if (added.length >= 2 && added.length >= missing.length) return [];
  if ([...added, ...edited].some(({ isRepeated }) => isRepeated)) return [];
  return withoutAlike(missing, added, missing.length <= added.length * MERGED ? REWRITE : SAME_TEST);
}

/** A file's tests without those that it keeps, under whatever name. Most of a large change ends here. */
export function differingTests(before: readonly Test[], after: readonly Test[]): [Test[], Test[]] {
  const [old, now] = unpaired(before, after, (test) => `${test.isSkipped} ${test.name}\n${test.words}`);
  const names = new Set(old.map(({ name }) => name));
  const isEdited = now.some(({ name }) => names.has(name));
  return isEdited ? [old, now] : unpaired(old, now, (test) => `${test.isSkipped}\n${test.words}`);
}

export interface Vanished {
  /** As they are now, with the place of the mark. */
  skipped: Test[];
  deleted: Test[];
}

export function vanishedTests(before: readonly Test[], after: readonly Test[]): Vanished {
  const [ran, runs] = [before.filter((test) => !test.isSkipped), after.filter((test) => !test.isSkipped)];
  let [missing, added] = unpaired(ran, runs, fileAndName);
  [missing, added] = unpaired(missing, added, plainName);

  let [, newlySkipped] = unpaired(
    before.filter((test) => test.isSkipped),
    after.filter((test) => test.isSkipped),
    fileAndName,
  );
  const skipped = new Set(newlySkipped);
  for (const keyOf of [fileAndName, plainName, wording])
    [missing, newlySkipped] = unpaired(missing, newlySkipped, keyOf);
  for (const test of newlySkipped) skipped.delete(test);
  [missing, added] = unpaired(missing, added, wording);
  if (!missing[0]) return { skipped: [...skipped], deleted: [] };

  const [losers, gainers, edited] = [byFile(missing), byFile(added), byFile(unpaired(ran, runs, wording)[1])];
  const left = [...losers].flatMap(([path, tests]) => notRewritten(tests, gainers.get(path), edited.get(path)));
  const elsewhere = added.filter(({ path }) => !losers.has(path));
  const deleted = withoutAlike(left, elsewhere, SAME_TEST);
  // Several tests that go while as many come elsewhere are a suite that was rewritten.
  return { skipped: [...skipped], deleted: deleted.length > 1 && elsewhere.length >= deleted.length ? [] : deleted };
}
