// Which accepted losses have been made good, and which are overdue.
import { ACCEPTED_FOLDER, BASELINE_PATH } from '../base/guard-paths.ts';
import { lastCommitsOf } from '../git/history.ts';
import { findCommit } from '../git/repository.ts';
import { isWeaker, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { AcceptedLoss } from './accepted.ts';
import { readAccepted } from './accepted-files.ts';
import { readBaseline } from './baseline.ts';
import { compare, lossesBetween } from './compare.ts';
import { fateOf } from './fate.ts';
import { State } from './state.ts';

const loses = async (from: State, to: State, name: string): Promise<boolean> =>
  (await lossesBetween(from, to)).some(({ protections }) => protections.includes(name));

async function lastWritten(snapshots: Snapshots, base: State, paths: string[]): Promise<State | undefined> {
  const [commit] = await lastCommitsOf(snapshots.repository, base.snapshot.commit, paths, 1);
  return commit ? State.of(await snapshots.commit(commit)) : undefined;
}

/**
 * Strengths do not settle it: a severity or the absence of a focused test has none, and another tool may have taken
 * over. So `head` is compared with the commit that accepted the loss, and with the one before.
 */
export async function isBack(snapshots: Snapshots, base: State, head: State, entry: AcceptedLoss): Promise<boolean> {
  const { protection, from, file = BASELINE_PATH } = entry;
  const now = strengthOf(head.protections, protection);
  const accepting = await lastWritten(snapshots, base, [file]);
  if (!accepting) return false;
  if (!isWeaker(now, from) && isWeaker(strengthOf(accepting.protections, protection), from)) return true;

  const parent = await findCommit(snapshots.repository, `${accepting.snapshot.commit}^`);
  const earlier = await State.of(await snapshots.commit(parent));
  if (await loses(earlier, head, protection)) return false;
  const fate = fateOf(await compare(earlier, head), protection);
  if (fate) return (fate.is === 'replaced' || fate.is === 'obsolete') && loses(earlier, accepting, protection);
  return (now === 0 || !isWeaker(now, from)) && loses(head, accepting, protection);
}

/** Those of the base's entries that are back. One comparison spares the walk through history for most of them. */
export async function restoredIn(
  snapshots: Snapshots,
  base: State,
  head: State,
  entries: readonly AcceptedLoss[],
): Promise<AcceptedLoss[]> {
  const recorded = entries.length > 0 && (await lastWritten(snapshots, base, [BASELINE_PATH, ACCEPTED_FOLDER]));
  const restored: AcceptedLoss[] = [];
  for (const entry of entries) {
    const { protection, from, until } = entry;
    const mayBeBack =
      until !== undefined ||
      !isWeaker(strengthOf(head.protections, protection), from) ||
      (recorded && (await loses(head, recorded, protection)));
    if (mayBeBack && (await isBack(snapshots, base, head, entry))) restored.push(entry);
  }
  return restored;
}

/** The temporary losses of a state that are not back yet, the most urgent first. */
export async function temporaryLosses(snapshots: Snapshots, state: State): Promise<AcceptedLoss[]> {
  const pending: AcceptedLoss[] = [];
  for (const entry of state.baseline.state === 'recorded' ? state.accepted.entries : []) {
    if (entry.until && !(await isBack(snapshots, state, state, entry))) pending.push(entry);
  }
  return pending.sort((a, b) => `${a.until}`.localeCompare(`${b.until}`));
}

export const isOverdue = ({ until }: AcceptedLoss, today: string): boolean => until !== undefined && until < today;

/** One entry for each protection. The harness is read only if a day is past. */
export async function acceptedLossesOf(
  snapshots: Snapshots,
  snapshot: Snapshot,
  today: string,
): Promise<{ accepted: AcceptedLoss[]; overdue: AcceptedLoss[] }> {
  const { entries } = await snapshot.read(readAccepted);
  const accepted = entries.filter(({ heldBy }) => !heldBy);
  if ((await snapshot.read(readBaseline)).state !== 'recorded') return { accepted: [], overdue: [] };
  const mayBeDue = accepted.some((entry) => isOverdue(entry, today));
  const temporary = mayBeDue ? await temporaryLosses(snapshots, await State.of(snapshot)) : [];
  return { accepted, overdue: temporary.filter((entry) => isOverdue(entry, today)) };
}
