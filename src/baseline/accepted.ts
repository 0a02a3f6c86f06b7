import { isWeaker, type Shift } from '../harness/facts/strength.ts';
import type { AcceptedLoss } from './baseline.ts';

const keyOf = ({ protection, from, to, reason }: AcceptedLoss): string =>
  JSON.stringify([protection, from, to, reason]);

/** The entries of `all` beyond those of `known`. An entry written twice counts twice. */
export function addedTo(known: readonly AcceptedLoss[], all: readonly AcceptedLoss[]): AcceptedLoss[] {
  const spare = new Map<string, number>();
  for (const key of known.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return all.filter((entry) => {
    const count = spare.get(keyOf(entry)) ?? 0;
    spare.set(keyOf(entry), count - 1);
    return count <= 0;
  });
}

export function unionOf(lists: readonly (readonly AcceptedLoss[])[]): AcceptedLoss[] {
  const union: AcceptedLoss[] = [];
  for (const list of lists) union.push(...addedTo(union, list));
  return union;
}

/** Whether one of the entries names this protection and goes at least as low. */
export const isCovered = ({ protection, to }: Shift, entries: readonly Shift[]): boolean =>
  entries.some((entry) => entry.protection === protection && !isWeaker(to, entry.to));
