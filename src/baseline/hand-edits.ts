// What a change took out of the baseline that "baseline update" would have kept.
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { fallsBetween, isWeaker, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isCovered } from './accepted.ts';
import type { MeasuredLoss } from './compare.ts';
import { type BaselineLoss, lossesForFiles, lossFor } from './faults.ts';
import { holdersOf } from './floor.ts';
import { entryFor } from './next-baseline.ts';
import { isBack } from './restored.ts';
import type { State } from './state.ts';
import { type Traced, trace } from './trace.ts';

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

async function loweredByHand(snapshots: Snapshots, edited: Edited): Promise<Shift[]> {
  const { base, head, added, refused } = edited;
  const isRefused = (name: string): boolean => refused.some(({ protections }) => protections.includes(name));
  const lowered = fallsBetween(base.floor, head.floor).filter(({ protection }) => !isRefused(protection));
  const stillThere = lowered.filter(
    (fall) =>
      !isCovered(fall, added) &&
      (!head.lacks(fall) || isWeaker(fall.to, strengthOf(head.protections, fall.protection))),
  );
  const isEdited = ({ protection, from }: Shift): boolean =>
    isWeaker(strengthOf(head.floor, protection), from) || !holdersOf(base, protection) !== !holdersOf(head, protection);
  const falls = head.below(base.floor).filter((fall) => isEdited(fall) && !isRefused(fall.protection));
  const untrue = (await trace(snapshots, base, head, { falls })).filter((traced) => {
    const cause = traced.fate.is === 'lost' ? traced.fate.cause : undefined;
    return !cause?.protections.some(isRefused) && !isRecordedTruly(traced, edited);
  });
  const unlisted = untrue.filter(({ protection }) => !stillThere.some((fall) => fall.protection === protection));
  return [...stillThere, ...unlisted.map(({ protection, from, to }) => ({ protection, from, to }))];
}

/** Deleting the file of a temporary loss would make it last for ever. */
async function droppedDueDates(snapshots: Snapshots, { base, head, added }: Edited): Promise<AcceptedLoss[]> {
  const dropped: AcceptedLoss[] = [];
  for (const entry of addedTo(head.accepted.entries, base.accepted.entries)) {
    const isBroken = head.accepted.problems.some(({ path }) => path === entry.file);
    if (!entry.until || isBroken || isCovered(entry, added)) continue;
    if (!(await isBack(snapshots, base, head, entry))) dropped.push(entry);
  }
  return dropped;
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
