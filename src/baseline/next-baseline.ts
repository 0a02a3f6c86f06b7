import { fallsBetween, type Shift } from '../harness/facts/strength.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { addedTo, isCovered, unionOf } from './accepted.ts';
import type { AcceptedLoss, Baseline } from './baseline.ts';
import { stillLost } from './restored.ts';
import { standingLosses } from './standing.ts';
import type { State } from './state.ts';
import { acceptedIn } from './weigh.ts';

interface Judged {
  /** Those that the change is judged against, and that have a baseline. */
  bases: readonly State[];
  head: State;
  /** The floor and the accepted losses to start from. */
  start: Baseline;
  /** What the change itself lost, and nothing excuses yet. */
  falls: readonly Shift[];
  /** Set to accept every loss, old ones too. */
  reason?: string;
}

/** Raises the floor to the harness. It falls only by an accepted loss, or where a refactoring replaced a name. */
export async function nextBaseline(snapshots: Snapshots, judged: Judged): Promise<Baseline> {
  const { bases, head, start, falls, reason } = judged;
  const excuses = unionOf(bases.map((base) => addedTo(acceptedIn(base), start.accepted)));
  const below = head.below(start.floor);

  // Old losses, as opposed to names that a refactoring on either side of a merge replaced.
  let standing = below.filter((fall) => !isCovered(fall, excuses));
  for (const base of bases) {
    const lost = [...falls, ...(await standingLosses(snapshots, base, head, start.floor))];
    standing = standing.filter((fall) => isCovered(fall, lost));
  }

  const newlyAccepted: AcceptedLoss[] = [];
  for (const fall of [...falls, ...standing]) {
    if (reason !== undefined && !isCovered(fall, newlyAccepted)) newlyAccepted.push({ ...fall, reason });
  }

  const isReplaced = (fall: Shift): boolean => isCovered(fall, below) && !isCovered(fall, standing);
  const kept = fallsBetween(start.floor, head.protections).filter(
    (fall) => !isCovered(fall, [...excuses, ...newlyAccepted]) && !isReplaced(fall),
  );
  return {
    floor: { ...head.protections, ...Object.fromEntries(kept.map(({ protection, from }) => [protection, from])) },
    accepted: [...(await stillLost(snapshots, bases, head, start.accepted)), ...newlyAccepted],
  };
}
