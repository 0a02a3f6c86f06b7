// How one snapshot stands to its own baseline, for "doctor" and "status".
import { isWeaker, risesBetween, type Shift } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { AcceptedLoss } from './accepted.ts';
import type { MeasuredLoss } from './compare.ts';
import { toleranceOf } from './floor.ts';
import { temporaryLosses } from './restored.ts';
import { State } from './state.ts';
import { trace } from './trace.ts';

/** A protection that is below the floor, with nothing standing in for it. */
export interface StandingLoss extends Shift {
  /** Where and how it was lost, if history shows that. */
  cause?: MeasuredLoss;
}

/** What is above the floor. A longer text is no improvement. */
export const gainsOf = ({ floor, protections }: Pick<State, 'floor' | 'protections'>): Shift[] =>
  risesBetween(floor, protections).filter(
    ({ protection, from }) => toleranceOf(protection) === 1 || !isWeaker(0, from),
  );

export interface Standing {
  state: State;
  losses: StandingLoss[];
  temporary: AcceptedLoss[];
}

export async function standingOf(snapshots: Snapshots, snapshot: Snapshot): Promise<Standing> {
  const state = State.of(snapshot);
  const losses = (await trace(snapshots, state, state)).flatMap(({ fate, ...fall }) =>
    fate.is === 'lost' ? { ...fall, cause: fate.cause } : [],
  );
  return { state, losses, temporary: await temporaryLosses(snapshots, state) };
}
