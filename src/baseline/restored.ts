// Which accepted losses have been made good, and which are overdue.
import { groupBy } from '../base/group-by.ts';
import { ACCEPTED_FOLDER, BASELINE_PATH } from '../base/guard-paths.ts';
import { findCommit } from '../git/repository.ts';
import { isWeaker, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { AcceptedLoss } from './accepted.ts';
import { readBaseline } from './baseline.ts';
import { compare, lossesBetween } from './compare.ts';
import { fateOf } from './fate.ts';
import { State } from './state.ts';
import { readAccepted } from './stored/accepted-files.ts';
import { lastWritten } from './trace.ts';

const loses = (from: State, to: State, name: string): boolean =>
  lossesBetween(from, to).some(({ protections }) => protections.includes(name));

export const hasStrength = ({ protections }: State, { protection, from }: Shift): boolean =>
  !isWeaker(strengthOf(protections, protection), from);

/**
 * Strengths do not settle it: a severity or the absence of a focused test has none, and another tool may have taken
 * over. So `head` is compared with the commit that accepted the loss, and with the one before that.
 */
function isBack(entry: Shift, earlier: State, accepting: State, head: State): boolean {
  const { protection } = entry;
  if (hasStrength(head, entry) && !hasStrength(accepting, entry)) return true;
  if (loses(earlier, head, protection)) return false;
  if (strengthOf(head.protections, protection) !== 0) return hasStrength(head, entry);
  const fate = fateOf(compare(earlier, head), protection);
  if (!fate) return loses(head, accepting, protection);
  return (fate.is === 'replaced' || fate.is === 'obsolete') && loses(earlier, accepting, protection);
}

/** Those entries of `base` that `head` has made good. */
export async function restoredIn(
  snapshots: Snapshots,
  base: State,
  head: State,
  entries: readonly AcceptedLoss[],
): Promise<AcceptedLoss[]> {
  const restored: AcceptedLoss[] = [];
  for (const [file, inFile] of groupBy(entries, ({ file = BASELINE_PATH }) => file)) {
    const accepting = await lastWritten(snapshots, base, [file]);
    if (!accepting) continue;
    const parent = await findCommit(snapshots.repository, `${accepting.snapshot.commit}^`);
    const earlier = State.of(snapshots.commit(parent));
    for (const entry of inFile) if (isBack(entry, earlier, accepting, head)) restored.push(entry);
  }
  return restored;
}

/** With one comparison, spares `restoredIn` the history of the entries that nothing has happened to since the last update. */
export async function mayBeRestored(
  snapshots: Snapshots,
  base: State,
  head: State,
  entries: readonly AcceptedLoss[],
): Promise<AcceptedLoss[]> {
  const updated = entries.length > 0 && (await lastWritten(snapshots, base, [BASELINE_PATH, ACCEPTED_FOLDER]));
  const regained = new Set(updated ? lossesBetween(head, updated).flatMap(({ protections }) => protections) : []);
  return entries.filter((entry) => entry.until || hasStrength(head, entry) || regained.has(entry.protection));
}

/** The temporary losses of a state that are not back yet, the most urgent first. */
export async function temporaryLosses(snapshots: Snapshots, state: State): Promise<AcceptedLoss[]> {
  const temporary = state.baseline.state === 'recorded' ? state.accepted.entries.filter(({ until }) => until) : [];
  const restored = await restoredIn(snapshots, state, state, temporary);
  return temporary
    .filter((entry) => !restored.includes(entry))
    .sort((a, b) => `${a.until}`.localeCompare(`${b.until}`));
}

export const isOverdue = ({ until }: AcceptedLoss, today: string): boolean => until !== undefined && until < today;

/** One entry for each protection. The harness is read only if a day is past. */
export async function acceptedLossesOf(
  snapshots: Snapshots,
  snapshot: Snapshot,
  today: string,
): Promise<{ accepted: AcceptedLoss[]; overdue: AcceptedLoss[] }> {
  const isRecorded = snapshot.read(readBaseline).state === 'recorded';
  const accepted = isRecorded ? snapshot.read(readAccepted).entries.filter(({ heldBy }) => !heldBy) : [];
  const mayBeDue = accepted.some((entry) => isOverdue(entry, today));
  const temporary = mayBeDue ? await temporaryLosses(snapshots, State.of(snapshot)) : [];
  return { accepted, overdue: temporary.filter((entry) => isOverdue(entry, today)) };
}
