// Which tests no longer run, once renames, moves, merges and rewrites are accounted for.
import type { Test } from './changed-tests.ts';

/** How much of a test's wording a new test elsewhere must share in order to be the same test. */
const SAME_TEST = 0.6;
const MAX_COMPARISONS = 200_000;

/** Crosses off pairs with equal keys, and returns what is left of each side. */
function unpaired(old: readonly Test[], now: readonly Test[], keyOf: (test: Test) => string): [Test[], Test[]] {
  const waiting = new Map<string, Test[]>();
  for (const test of now) {
    const same = waiting.get(keyOf(test));
    if (same) same.push(test);
    else waiting.set(keyOf(test), [test]);
  }
  const left = old.filter((test) => !waiting.get(keyOf(test))?.pop());
  return [left, [...waiting.values()].flat()];
}

const plainName = ({ name }: Test): string => name.toLowerCase().replace(/^(test|it|should)|[^\p{L}\d]/gu, '');
const byFileAndName = (test: Test): string => `${test.path}\n${test.name}`;
const byWords = ({ words }: Test): string => words;

function withoutAlike(old: readonly Test[], now: readonly Test[]): Test[] {
  if (old.length * now.length > MAX_COMPARISONS) return old.slice(now.length);
  const candidates = now.map(({ words }) => new Set(words.split('\n')));
  return old.filter((test) => {
    const words = test.words.split('\n');
    return !candidates.some((other) => words.filter((word) => other.has(word)).length >= words.length * SAME_TEST);
  });
}

export interface Vanished {
  /** As they are now, with the place of the mark. */
  skipped: Test[];
  deleted: Test[];
}

export function vanishedTests(before: readonly Test[], after: readonly Test[]): Vanished {
  const runs = ({ isSkipped }: Test): boolean => !isSkipped;
  let [missing, added] = unpaired(before.filter(runs), after.filter(runs), byFileAndName);
  [missing, added] = unpaired(missing, added, plainName);

  let [, newlySkipped] = unpaired(
    before.filter((test) => !runs(test)),
    after.filter((test) => !runs(test)),
    byFileAndName,
  );
  const skipped = new Set(newlySkipped);
  for (const keyOf of [byFileAndName, plainName, byWords])
    [missing, newlySkipped] = unpaired(missing, newlySkipped, keyOf);
  for (const test of newlySkipped) skipped.delete(test);

  // A file that gains tests while it loses others is being rewritten.
  const rewritten = new Set(added.map(({ path }) => path));
  const deleted = withoutAlike(
    missing.filter(({ path }) => !rewritten.has(path)),
    added,
  );
  const gainedElsewhere = added.filter(({ path }) => !missing.some((test) => test.path === path));
  return {
    skipped: [...skipped],
    deleted: gainedElsewhere.length >= deleted.length && deleted.length > 1 ? [] : deleted,
  };
}
