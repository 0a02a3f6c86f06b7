// Which accepted losses have been made good.

import { BASELINE_PATH } from '../base/guard-paths.ts';
import { findCommit } from '../git/repository.ts';
import { isWeaker, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { AcceptedLoss } from './baseline.ts';
import { lossesBetween } from './compare.ts';
import { recordedState } from './standing.ts';
import { State } from './state.ts';

const lostBetween = async (from: State, to: State): Promise<string[]> =>
  (await lossesBetween(from, to)).flatMap(({ protections }) => protections);

/**
 * A severity, a verify step or the absence of a focused test has no strength to look up. It is back if returning to
 * the time when the baseline was written would lose it, and nothing of it is missing since before it was accepted.
 */
async function unlistedAndBack(snapshots: Snapshots, base: State, head: State, ids: string[]): Promise<string[]> {
  const { repository } = snapshots;
  const regained = await lostBetween(head, await recordedState(snapshots, base));
  const back: string[] = [];
  for (const id of ids.filter((one) => regained.includes(one))) {
    const search = ['log', '-1', '--format=%H', '--no-show-signature', `-S${id}`, base.snapshot.commit ?? 'HEAD'];
    const accepting = await repository.git.line([...search, '--', BASELINE_PATH]);
    const before = accepting && (await findCommit(repository, `${accepting}^`));
    const missing = before ? await lostBetween(await State.of(await snapshots.commit(before)), head) : [];
    if (!missing.includes(id)) back.push(id);
  }
  return back;
}

export async function stillLost(
  snapshots: Snapshots,
  [base]: readonly State[],
  head: State,
  accepted: readonly AcceptedLoss[],
): Promise<AcceptedLoss[]> {
  const below = accepted.filter(({ protection, from }) => isWeaker(strengthOf(head.protections, protection), from));
  const switches = below.flatMap(({ protection, from, to }) => (from === 1 && to === 0 ? protection : []));
  const back = base && switches.length > 0 ? await unlistedAndBack(snapshots, base, head, switches) : [];
  return below.filter(({ protection }) => !back.includes(protection));
}
