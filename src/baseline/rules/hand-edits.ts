// What a change took out of the baseline that "baseline update" would have kept.
import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { fallsBetween, isWeaker, type Shift, strengthOf } from '../../harness/facts/strength.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isCovered, isRenewedBy, shiftsOf } from '../accepted.ts';
import type { MeasuredLoss } from '../compare.ts';
import { type BaselineLoss, lossesForFiles, lossFor } from '../faults.ts';
import { holdersOf } from '../floor.ts';
import { restoredIn } from '../restored.ts';
import type { State } from '../state.ts';
import { lastWritten, type Traced, trace } from '../trace.ts';
import { entryFor } from '../update/next-baseline.ts';

export interface Edited {
  base: State;
  head: State;
  added: readonly AcceptedLoss[];
  /** These refuse the change anyway, and one cause is one finding. */
  refused: readonly MeasuredLoss[];
}

/** Whether the head's baseline says what became of a protection. */
function isRecordedTruly(traced: Traced, { base, head, added }: Edited): boolean {
  const { protection, from, fate } = traced;
  const isKept = !isWeaker(strengthOf(head.floor, protection), from);
  const entry = entryFor(traced, added);
  if (entry) return isKept || !entry.heldBy;
  if (fate.is === 'lost') return isKept && !holdersOf(head, protection);
  if (fate.is !== 'held') return true;
  if (isKept) return holdersOf(head, protection) !== undefined || !holdersOf(base, protection);
  // Over several commits and updates, the floor may have passed on to what holds it.
  const holders = Object.values(head.heldBy).flat();
  return fate.by.some(
    (name) => isWeaker(strengthOf(base.floor, name), strengthOf(head.floor, name)) || holders.includes(name),
  );
}

/** Whether the baseline fell further than the harness of this state did. */
const hasMoreThan = (state: State, fall: Shift): boolean =>
  !state.lacks(fall) || isWeaker(fall.to, strengthOf(state.protections, fall.protection));

async function loweredByHand(snapshots: Snapshots, edited: Edited): Promise<Shift[]> {
  const { base, head, added, refused } = edited;
  const isRefused = (name: string): boolean => refused.some(({ protections }) => protections.includes(name));

  const dropped = fallsBetween(base.floor, head.floor).filter(
    (fall) => !isCovered(fall, added) && hasMoreThan(head, fall),
  );
  // Within a range, a protection may have come back after the update that dropped it.
  const updated = dropped.length > 0 && head.snapshot.commit && (await lastWritten(snapshots, head, [BASELINE_PATH]));
  const present = dropped.filter((fall) => !updated || hasMoreThan(updated, fall));

  const isEdited = ({ protection, from }: Shift): boolean =>
    isWeaker(strengthOf(head.floor, protection), from) || !holdersOf(base, protection) !== !holdersOf(head, protection);
  const absent = head.below(base.floor).filter((fall) => isEdited(fall) && !isCovered(fall, present));
  const untrue = (await trace(snapshots, base, head, absent)).filter((traced) => {
    const cause = traced.fate.is === 'lost' ? traced.fate.cause : undefined;
    return !cause?.protections.some(isRefused) && !isRecordedTruly(traced, edited);
  });
  return shiftsOf([...present, ...untrue]).filter(({ protection }) => !isRefused(protection));
}

/** Deleting the file of a temporary loss would make it last for ever. */
async function droppedDueDates(snapshots: Snapshots, { base, head, added }: Edited): Promise<AcceptedLoss[]> {
  const isBroken = ({ file }: AcceptedLoss): boolean => head.accepted.problems.some(({ path }) => path === file);
  const dropped = addedTo(head.accepted.entries, base.accepted.entries).filter(
    (old) => old.until && !isBroken(old) && !added.some((entry) => isRenewedBy(old, entry)),
  );
  const restored = await restoredIn(snapshots, base, head, dropped);
  return dropped.filter((entry) => !restored.includes(entry));
}

export async function handEdits(snapshots: Snapshots, edited: Edited): Promise<BaselineLoss[]> {
  const { base, head } = edited;
  if (base.baseline.state !== 'recorded' || head.baseline.state !== 'recorded') return [];
  const rule = 'guard/baseline-lowered';
  const falls = base.baseline === head.baseline ? [] : await loweredByHand(snapshots, edited);
  return [
    ...(falls.length > 0 ? [lossFor(rule, { path: BASELINE_PATH }, { is: 'lowered by hand', falls }, falls)] : []),
    ...lossesForFiles(rule, 'due date removed', await droppedDueDates(snapshots, edited)),
  ];
}
