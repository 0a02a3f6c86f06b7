import { countSuppressions, type SuppressionCount } from '../judge/suppressions.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { comparisonOf } from './compare.ts';
import { State } from './state.ts';

/** The lines that a change excuses from a tool, against its first base. */
export function suppressionsIn(sides: { bases: readonly Snapshot[]; head: Snapshot }): SuppressionCount[] {
  const [base = sides.head] = sides.bases;
  const comparison = comparisonOf(State.of(base), State.of(sides.head));
  return base.blobs.settle(() => countSuppressions(comparison));
}
