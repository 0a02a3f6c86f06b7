// What "baseline update" comes to: a refusal, or the baseline to write.
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { risesBetween, type Shift } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { addedTo } from './accepted.ts';
import { type AcceptedLoss, type Baseline, formatBaseline } from './baseline.ts';
import { nextBaseline } from './next-baseline.ts';
import { type Sources, startingBaseline } from './starting-baseline.ts';
import { State } from './state.ts';
import { judge, type Verdict } from './verdict.ts';

export interface Update {
  baseline: Baseline;
  /** Undefined for a first baseline. */
  raised?: Shift[];
  accepted: AcceptedLoss[];
  /** Old losses that stay on record. */
  standing: Shift[];
}

const recordOf = ({ protections }: State): Baseline => ({ floor: protections, accepted: [] });

export const firstBaseline = async (snapshot: Snapshot): Promise<string> =>
  formatBaseline(recordOf(await State.of(snapshot)));

/** @param reason Set to accept every loss, old ones too. */
export async function planUpdate(
  snapshots: Snapshots,
  sources: Sources,
  reason: string | undefined,
): Promise<Update | { refusal: Verdict }> {
  const begun = await startingBaseline(snapshots, sources);
  const head = await State.of(sources.staged);
  if (!begun) return { baseline: recordOf(head), accepted: [], standing: [] };

  // Judged with the baseline that it starts from, so that no edit by hand counts for or against the change.
  const change = sources.staged.withEdits({ [BASELINE_PATH]: formatBaseline(begun.start) });
  const falls: Shift[] = [];
  for (const bases of [sources.earlier, sources.parents].filter((some) => some.length > 0)) {
    const verdict = await judge(snapshots, bases, change);
    for (const loss of verdict.losses.filter(({ path }) => path !== BASELINE_PATH)) {
      if (loss.severity === 'block' && reason === undefined) return { refusal: verdict };
      if (loss.severity === 'block' || !loss.doubtful) falls.push(...loss.falls);
    }
  }
  const baseline = await nextBaseline(snapshots, { ...begun, head, falls, reason });
  return {
    baseline,
    raised: risesBetween(begun.start.floor, baseline.floor),
    accepted: addedTo(begun.start.accepted, baseline.accepted),
    standing: head.below(baseline.floor),
  };
}
