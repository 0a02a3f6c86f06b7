// Verdict rule 4: the floor rises to the harness, and a protection leaves it only as replaced, obsolete or accepted.
import { fallsBetween, type Shift } from '../../harness/facts/strength.ts';
import { type AcceptedLoss, isCovered } from '../accepted.ts';
import type { Fate } from '../fate.ts';
import type { Baseline } from '../floor.ts';
import type { State } from '../state.ts';
import type { Traced } from '../trace.ts';

export interface Settled extends Shift {
  fate: Fate | { is: 'accepted' };
}

/** The entry that speaks for a protection, or for the loss that it merely follows from. */
export function entryFor({ fate, ...fall }: Traced, entries: readonly AcceptedLoss[]): AcceptedLoss | undefined {
  const causes = fate.is === 'lost' && fate.isEffect ? (fate.cause?.protections ?? []) : [];
  const named = entries.filter((entry) => isCovered(fall, [entry]) || causes.includes(entry.protection));
  // What was overruled first and accepted later is lost.
  return named.find(({ heldBy }) => !heldBy) ?? named[0];
}

function settle(traced: Traced, added: readonly AcceptedLoss[]): Settled {
  const entry = entryFor(traced, added);
  if (entry && !entry.heldBy) return { ...traced, fate: { is: 'accepted' } };
  return entry?.heldBy && traced.fate.is === 'lost' ? { ...traced, fate: { is: 'held', by: entry.heldBy } } : traced;
}

/**
 * @param traced What became of all that `head` lacks of the floor.
 * @param added The accepted losses that the change adds.
 */
export function nextBaseline(
  floor: Baseline['floor'],
  head: State,
  traced: readonly Traced[],
  added: readonly AcceptedLoss[],
): { baseline: Baseline; settled: Settled[] } {
  const settled = traced.map((one) => settle(one, added));
  // A size that shrank a little keeps its record, so that it cannot wear away.
  const tolerated = fallsBetween(floor, head.protections).filter(
    (fall) => !head.lacks(fall) && !isCovered(fall, added),
  );
  const kept = [...tolerated, ...settled.filter(({ fate }) => fate.is === 'lost' || fate.is === 'held')];
  const held = settled.flatMap(({ protection, fate }) => (fate.is === 'held' ? [[protection, fate.by]] : []));
  return {
    baseline: {
      floor: { ...head.protections, ...Object.fromEntries(kept.map(({ protection, from }) => [protection, from])) },
      heldBy: Object.fromEntries(held),
    },
    settled,
  };
}
