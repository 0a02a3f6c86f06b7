import { type Judgement, judgeChange, untouchedFacts } from '../judge/judge.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { comparisonOf } from './compare.ts';
import { State } from './state.ts';

/** What became of every fact of each base, before the floor, the severities and the accepted losses are applied. */
export async function allOutcomes(bases: readonly Snapshot[], head: Snapshot): Promise<Judgement[]> {
  const outcomes: Judgement[][] = [];
  for (const base of bases) {
    const comparison = await comparisonOf(await State.of(base), await State.of(head));
    outcomes.push(await base.blobs.settle(() => [...judgeChange(comparison), ...untouchedFacts(comparison)]));
  }
  return outcomes.flat();
}
