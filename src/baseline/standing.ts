// A protection can be missing from the harness for two reasons: it was lost, or an honest refactoring renamed it and
// nobody has run "baseline update" since. Comparing with the commit that last wrote the baseline tells them apart.

import { BASELINE_PATH } from '../base/guard-paths.ts';
import { severityOf } from '../harness/config/config.ts';
import type { Protections } from '../harness/facts/strength.ts';
import { risesBetween, type Shift } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { lossesBetween, type MeasuredLoss } from './compare.ts';
import { State } from './state.ts';

export interface StandingLoss extends Shift {
  /** Where and how it was lost, if that happened after the baseline was written. */
  cause?: MeasuredLoss;
}

/** The state in which the baseline that `base` holds was written. */
export async function recordedState(snapshots: Snapshots, base: State): Promise<State> {
  const { git, head, emptyTree } = snapshots.repository;
  const from = base.snapshot.commit ?? head;
  if (base.baseline.state !== 'recorded' || !from || from === emptyTree) return base;
  const commit = await git.line(['rev-list', '-1', from, '--', BASELINE_PATH]);
  return commit ? State.of(await snapshots.commit(commit)) : base;
}

/** What `now` has below the floor of `base`, with nothing standing in for it. */
export async function standingLosses(
  snapshots: Snapshots,
  base: State,
  now: State,
  floor: Readonly<Protections> = base.floor,
): Promise<StandingLoss[]> {
  const below = now.below(floor);
  if (below.length === 0) return [];
  const recorded = await recordedState(snapshots, base);
  const missingThen = new Set(recorded.below(floor).map(({ protection }) => protection));
  const losses = (await lossesBetween(recorded, now, floor)).filter(({ doubtful }) => !doubtful);
  // What the base's config does not guard is not held against anyone.
  const counts = ({ rule }: MeasuredLoss): boolean => severityOf(base.harness.policy.config, rule) !== 'off';
  return below.flatMap((fall) => {
    const cause = losses.find(({ protections }) => protections.includes(fall.protection));
    return (cause ? counts(cause) : missingThen.has(fall.protection)) ? { ...fall, cause } : [];
  });
}

/** How a snapshot stands to its own baseline. */
export async function standingOf(
  snapshots: Snapshots,
  snapshot: Snapshot,
): Promise<{ state: State; losses: StandingLoss[]; gains: Shift[] }> {
  const state = await State.of(snapshot);
  const losses = await standingLosses(snapshots, state, state);
  return { state, losses, gains: risesBetween(state.floor, state.protections) };
}
