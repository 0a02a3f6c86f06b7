// Whether a file's diff alone shows that its edit loses nothing.
import type { Hunk } from '../git/changes.ts';
import type { StoredSieve } from '../snapshot/watch-list.ts';

export function sieveFor(sieve: StoredSieve): (hunk: Hunk) => boolean {
  const lines = new RegExp(...sieve.lines);
  const stops = sieve.added.map((regex) => new RegExp(...regex));
  const replaceable = sieve.replaceable && new RegExp(...sieve.replaceable);
  const has = (some: readonly string[], regex: RegExp): boolean => some.some((line) => regex.test(line));
  return ({ removed, added }) => {
    const marks = added.filter((line) => lines.test(line));
    if (has(removed, lines) || stops.some((regex) => has(marks, regex))) return false;
    return !replaceable || !has(removed, replaceable) || (has(added, replaceable) && marks.length === 0);
  };
}
