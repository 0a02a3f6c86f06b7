import { groupBy } from '../base/group-by.ts';
import { isWeaker, type Shift } from '../harness/facts/strength.ts';

/** What a person decided about one protection. */
export interface AcceptedLoss extends Shift {
  reason: string;
  /** The last day of a temporary loss. */
  until?: string;
  /** Set by --not-a-loss: the protection stays on the floor, held by these. */
  heldBy?: string[];
  /** The file in which it was lost. */
  path?: string;
  /** The file that stores it. Format 1 had none. */
  file?: string;
}

/** Where an entry is stored is no part of it, so a migration or a move adds none. */
export const keyOf = ({ protection, from, to, reason, until, heldBy }: AcceptedLoss): string =>
  JSON.stringify([protection, from, to, reason, until, heldBy]);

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

/** A temporary loss gives way to a new decision about all of it. */
export const isRenewedBy = (old: AcceptedLoss, entry: AcceptedLoss): boolean =>
  old.until !== undefined && isCovered(old, [entry]) && !isWeaker(entry.from, old.from) && keyOf(entry) !== keyOf(old);

export const byReason = (accepted: readonly AcceptedLoss[]): { reason: string; losses: Shift[] }[] =>
  [...groupBy(accepted, ({ reason }) => reason)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([reason, losses]) => ({ reason, losses: shiftsOf(losses) }));

/** Sorted, and with nothing but the name and the strengths. */
export const shiftsOf = (entries: readonly Shift[]): Shift[] =>
  entries
    .map(({ protection, from, to }) => ({ protection, from, to }))
    .sort((a, b) => (Object.values(a).join('\0') < Object.values(b).join('\0') ? -1 : 1));
