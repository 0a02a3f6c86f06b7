// Verdict rules 5 and 6: where judging starts, and what a change only inherits.
import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { commitsChanging, mergeBases } from '../../git/history.ts';
import { fallsBetween, type Shift } from '../../harness/facts/strength.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { isCovered } from '../accepted.ts';
import { readBaseline } from '../baseline.ts';
import type { BaselineLoss } from '../faults.ts';
import { State } from '../state.ts';
import { unexcusedLosses } from './excuses.ts';

/** The commits of the change that wrote or deleted the baseline, oldest first. */
async function baselineCommits({ repository }: Snapshots, base: State, head: State): Promise<string[]> {
  const [from, to] = [base.snapshot.commit, head.snapshot.commit ?? repository.head];
  return from && to && from !== to ? commitsChanging(repository, BASELINE_PATH, from, to) : [];
}

/** The base to judge from. The commit that first adds a baseline sets the floor, and nothing before it is judged. */
export async function startingPoint(snapshots: Snapshots, base: State, head: State): Promise<State | undefined> {
  const unguarded = base.baseline.state === 'missing' || base.baseline.state === 'retired';
  if (!unguarded || head.baseline.state === 'missing') return base.baseline.state === 'retired' ? undefined : base;
  for (const commit of await baselineCommits(snapshots, base, head)) {
    const snapshot = snapshots.commit(commit);
    if (snapshot.read(readBaseline).state === 'recorded') return State.of(snapshot);
  }
  return undefined;
}

/** The reason, if the guard is retired. One change may both retire it and delete the baseline that says so. */
export async function retirementOf(
  snapshots: Snapshots,
  bases: readonly State[],
  head: State,
): Promise<string | undefined> {
  let last = head.baseline;
  const guarded = bases.find(({ baseline }) => baseline.state !== 'missing');
  const commits = last.state === 'missing' && guarded ? await baselineCommits(snapshots, guarded, head) : [];
  while (last.state === 'missing' && commits.length > 0) {
    last = snapshots.commit(commits.pop()).read(readBaseline);
  }
  return last.state === 'retired' ? last.reason : undefined;
}

/** A loss against `base` is not this change's doing if another base brought it in after the two parted. */
export async function withoutInherited(
  snapshots: Snapshots,
  base: State,
  other: State,
  losses: BaselineLoss[],
): Promise<BaselineLoss[]> {
  const [ours, theirs] = [base.snapshot.commit, other.snapshot.commit];
  if (losses.length === 0 || !ours || !theirs) return losses;
  const brought: BaselineLoss[] = [];
  const falls: Shift[] = [];
  // Branches that merged each other parted in several places; unrelated ones, before the first commit.
  const partings = await mergeBases(snapshots.repository, ours, theirs);
  for (const parting of partings.length > 0 ? partings : [undefined]) {
    const parted = State.of(snapshots.commit(parting));
    brought.push(...(await unexcusedLosses(snapshots, parted, other)));
    falls.push(...fallsBetween(parted.protections, other.protections));
  }
  falls.push(...brought.flatMap((loss) => loss.falls));
  return losses.flatMap((loss) => {
    if (loss.falls.length === 0) {
      return brought.some(({ rule, path }) => rule === loss.rule && path === loss.path) ? [] : loss;
    }
    const own = loss.falls.filter((fall) => !isCovered(fall, falls));
    return own.length > 0 ? { ...loss, falls: own } : [];
  });
}
