// What "baseline update" builds on: the baselines of the bases, never a file that was edited by hand.
import { GuardError } from '../base/errors.ts';
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { mergeBases } from '../git/history.ts';
import { conflictStages } from '../git/stage.ts';
import type { Protections } from '../harness/facts/strength.ts';
import { idsOf, strengthOf, stronger } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { unionOf } from './accepted.ts';
import { type Baseline, readBaseline, type StoredBaseline } from './baseline.ts';
import { State } from './state.ts';

export interface Sources {
  parents: readonly Snapshot[];
  /** The bases of a push, if the update is for one. */
  earlier: readonly Snapshot[];
  staged: Snapshot;
  onDisk: Snapshot;
  /** The index has the baseline unmerged. */
  inConflict: boolean;
}

const contentOf = (stored: StoredBaseline | undefined): Baseline =>
  stored?.state === 'recorded' ? stored : { floor: {}, accepted: [] };

/** Keeps what either side changed. Where both changed a protection, the stronger value stands. */
function mergeFloors(parted: Protections, ours: Protections, theirs: Protections): Protections {
  return Object.fromEntries(
    idsOf(parted, ours, theirs).map((id) => {
      const [was, a, b] = [strengthOf(parted, id), strengthOf(ours, id), strengthOf(theirs, id)];
      return [id, a === was ? b : b === was ? a : stronger(a, b)];
    }),
  );
}

async function floorOfParents(snapshots: Snapshots, [first, ...others]: readonly State[]): Promise<Protections> {
  let floor = first?.floor ?? {};
  for (const other of others) {
    const [parting] = await mergeBases(snapshots.repository, first?.snapshot.commit ?? '', other.snapshot.commit ?? '');
    const parted = await (await snapshots.commit(parting)).read(readBaseline);
    floor = mergeFloors(contentOf(parted).floor, floor, other.floor);
  }
  return floor;
}

async function baselineIn(staged: Snapshot, id: string | undefined): Promise<Baseline> {
  const after = id ? ({ id, mode: 'file' } as const) : undefined;
  return contentOf(await staged.with([{ path: BASELINE_PATH, after }]).read(readBaseline));
}

async function guardedStates(snapshots: readonly Snapshot[]): Promise<State[]> {
  const states: State[] = [];
  for (const snapshot of snapshots) states.push(await State.of(snapshot));
  return states.filter(({ baseline }) => baseline.state === 'recorded' || baseline.state === 'broken');
}

/** Undefined when no base has a baseline, so that this one is the first. */
export async function startingBaseline(
  snapshots: Snapshots,
  { staged, onDisk, inConflict, ...sources }: Sources,
): Promise<{ bases: State[]; start: Baseline } | undefined> {
  const [parents, earlier] = [await guardedStates(sources.parents), await guardedStates(sources.earlier)];
  const bases = [...parents, ...earlier];
  const drafts = [await onDisk.read(readBaseline), await staged.read(readBaseline)];
  for (const stored of [...bases.map(({ baseline }) => baseline), ...drafts]) {
    if (stored.state === 'broken' && stored.fromNewerRelease) {
      throw new GuardError(`${BASELINE_PATH}: ${stored.problem.message}.`, 'Upgrade harness-guard.');
    }
  }
  if (bases.length === 0) return undefined;

  // Losses that were accepted but not committed yet, with their reasons as last edited.
  const draft = contentOf(drafts.find(({ state }) => state === 'recorded'));
  const accepted = [...bases.map(({ baseline }) => contentOf(baseline).accepted), draft.accepted];
  let floor = await floorOfParents(snapshots, parents);
  for (const base of earlier) floor = mergeFloors({}, floor, base.floor);
  // In a rebase, a cherry-pick, a squash or a stash, the other side is no parent. Its markers may have been staged.
  if ((inConflict || drafts[1]?.state === 'broken') && sources.parents.length === 1) {
    const stages = await conflictStages(snapshots.repository, BASELINE_PATH);
    const [parted, theirs] = [await baselineIn(staged, stages.ancestor), await baselineIn(staged, stages.theirs)];
    floor = mergeFloors(parted.floor, floor, theirs.floor);
    accepted.push(theirs.accepted);
  }
  return { bases, start: { floor, accepted: unionOf(accepted) } };
}
