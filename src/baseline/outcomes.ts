import { type Judgement, judgeChange, untouchedFacts } from '../judge/judge.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { comparisonOf } from './compare.ts';
import { State } from './state.ts';

/** What became of every fact of each base, before the floor, the severities and the accepted losses are applied. */
export function allOutcomes(bases: readonly Snapshot[], head: Snapshot): Judgement[] {
  return bases.flatMap((base) => {
    const comparison = comparisonOf(State.of(base), State.of(head));
    return base.blobs.settle(() => [...judgeChange(comparison), ...untouchedFacts(comparison)]);
  });
}
