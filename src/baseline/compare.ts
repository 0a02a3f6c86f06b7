import { maskedName } from '../base/mask.ts';
import type { Protections } from '../harness/facts/strength.ts';
import { isWeaker, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Comparison } from '../judge/area.ts';
import { DETECTORS } from '../judge/detectors.ts';
import { concerns, judgeChange } from '../judge/judge.ts';
import { type Loss, lossOf } from '../judge/loss.ts';
import { renamesIn } from '../judge/renames.ts';
import { guardFileLosses } from './guard-files.ts';
import { scoreLosses } from './score-losses.ts';
import type { State } from './state.ts';

export interface MeasuredLoss extends Loss {
  falls: Shift[];
  /** Whether it leaves something below the floor. */
  recorded: boolean;
}

function measure(loss: Loss, before: State, after: State, floor: Readonly<Protections>): MeasuredLoss {
  const protections = loss.protections.map(maskedName);
  const measured = protections.map((protection) => {
    const [from, to] = [strengthOf(before.protections, protection), strengthOf(after.protections, protection)];
    const onRecord = strengthOf(floor, protection);
    if (isWeaker(to, from)) return { fall: { protection, from, to }, recorded: isWeaker(to, onRecord) };
    // No listed strength fell: it wore below the floor within one coarse step, or it is a fact of the change alone.
    const fall = isWeaker(to, onRecord) ? { protection, from: onRecord, to } : { protection, from: 1, to: 0 };
    return { fall, recorded: true };
  });
  return {
    ...loss,
    protections,
    falls: measured.map(({ fall }) => fall),
    recorded: measured.some(({ recorded }) => recorded),
  };
}

export async function comparisonOf(
  before: State,
  head: State,
  floor: Readonly<Protections> = before.floor,
): Promise<Comparison & { after: State }> {
  const after = await head.seenBy(before);
  const changes = before.snapshot.changesTo(after.snapshot);
  return { before, after, changes, renames: renamesIn(changes, after.tree), floor };
}

export async function lossesBetween(before: State, head: State, floor = before.floor): Promise<MeasuredLoss[]> {
  const comparison = await comparisonOf(before, head, floor);
  const { after, changes } = comparison;
  const losses = await before.snapshot.blobs.settle((): Loss[] => [
    ...judgeChange(comparison).flatMap(lossOf),
    ...DETECTORS.filter((area) => concerns(area, comparison)).flatMap((area) => area.losses(comparison)),
  ]);
  const all = [...guardFileLosses(before, head), ...losses];
  return [...all, ...scoreLosses(before, after, changes, all)].map((loss) => measure(loss, before, after, floor));
}
