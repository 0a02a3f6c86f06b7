// Whether a file's diff alone shows that its edit loses nothing.
import type { Hunk } from '../git/changes.ts';
import type { StoredSieve } from '../snapshot/watch-list.ts';

export function sieveFor(sieve: StoredSieve): (hunk: Hunk) => boolean {
  const lines = new RegExp(...sieve.lines);
  const stops = sieve.added.map((regex) => new RegExp(...regex));
  const replaceable = sieve.replaceable && new RegExp(...sieve.replaceable);
  const has = (some: readonly string[], regex: RegExp): boolean => some.some((line) => regex.test(line));
  const prose = sieve.prose && new RegExp(...sieve.prose);
  const codeIn = (text: string): string[] => (prose ? text.replace(prose, '""') : text).split('\n');
  return ({ removed, added }) => {
    // Removed lines are taken one by one: between two docstrings' quotes, a whole test may go.
    if (has(removed.flatMap(codeIn), lines)) return false;
    const marks = codeIn(added.join('\n')).filter((line) => lines.test(line));
    if (stops.some((regex) => has(marks, regex))) return false;
    return !replaceable || !has(removed, replaceable) || (has(added, replaceable) && !has(added, lines));
  };
}
