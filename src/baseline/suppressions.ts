import { countSuppressions, type SuppressionCount } from '../judge/suppressions.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { comparisonOf } from './compare.ts';
import { State } from './state.ts';

/** The lines that a change excuses from a tool, against its first base. */
export async function suppressionsIn(sides: {
  bases: readonly Snapshot[];
  head: Snapshot;
}): Promise<SuppressionCount[]> {
  const [base = sides.head] = sides.bases;
  const comparison = await comparisonOf(await State.of(base), await State.of(sides.head));
  return base.blobs.settle(() => countSuppressions(comparison));
}
