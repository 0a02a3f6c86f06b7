// What "baseline update" builds on: the baselines of the bases, never a file that was edited by hand.
import { GuardError } from '../../base/errors.ts';
import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { describeProblem } from '../../formats/validate.ts';
import { mergeBases } from '../../git/history.ts';
import { conflictStages } from '../../git/stage.ts';
import { idsOf, type Protections, strengthOf, stronger } from '../../harness/facts/strength.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isRenewedBy, unionOf } from '../accepted.ts';
import { assertKnownFormat, readBaseline, type StoredBaseline } from '../baseline.ts';
import type { Baseline } from '../floor.ts';
import type { State } from '../state.ts';
import { readAccepted } from '../stored/accepted-files.ts';

export interface Sources {
  parents: readonly State[];
  /** The bases of a push, if the update is for one. */
  earlier: readonly State[];
  staged: State;
  onDisk: Snapshot;
  /** The index has the baseline unmerged. */
  inConflict: boolean;
}

export interface Start extends Baseline {
  accepted: AcceptedLoss[];
}

const contentOf = (stored: StoredBaseline): Baseline & { accepted?: AcceptedLoss[] } =>
  stored.state === 'recorded' ? stored : { floor: {}, heldBy: {} };

export const isGuarded = ({ baseline }: State): boolean => baseline.state === 'recorded' || baseline.state === 'broken';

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
    const parted = snapshots.commit(parting).read(readBaseline);
    floor = mergeFloors(contentOf(parted).floor, floor, other.floor);
  }
  return floor;
}

function baselineIn({ snapshot }: State, id: string | undefined): ReturnType<typeof contentOf> {
  const after = id ? ({ id, mode: 'file' } as const) : undefined;
  return contentOf(snapshot.with([{ path: BASELINE_PATH, after }]).read(readBaseline));
}

/** The files on disk count as they were last edited. What they lack of the bases' entries comes back. */
function acceptedSoFar({ parents, earlier, onDisk }: Sources): AcceptedLoss[] {
  const { entries, problems } = onDisk.read(readAccepted);
  if (problems[0]) throw new GuardError(describeProblem(problems[0]), 'Correct that file, or delete it.');
  const files = new Set(entries.flatMap(({ file }) => file ?? []));
  const missingOf = ({ accepted }: State): AcceptedLoss[] => {
    const added = addedTo(accepted.entries, entries);
    return accepted.entries.filter((old) => !files.has(old.file ?? '') && !added.some((one) => isRenewedBy(old, one)));
  };
  const temporary = earlier.map((base) => missingOf(base).filter(({ until }) => until));
  return unionOf([entries, ...parents.map(missingOf), ...temporary]);
}

/** Undefined when no base has a baseline, so that this one is the first. */
export async function startingBaseline(snapshots: Snapshots, sources: Sources): Promise<Start | undefined> {
  const { staged, onDisk, inConflict } = sources;
  const [parents, earlier] = [sources.parents.filter(isGuarded), sources.earlier.filter(isGuarded)];
  for (const { baseline } of [...parents, ...earlier, staged]) assertKnownFormat(baseline);
  assertKnownFormat(onDisk.read(readBaseline));
  let accepted = acceptedSoFar(sources);
  if (parents.length + earlier.length === 0) return undefined;

  let floor = await floorOfParents(snapshots, parents);
  let heldBy: Baseline['heldBy'] = {};
  for (const base of earlier) floor = mergeFloors({}, floor, base.floor);
  // In a rebase, a cherry-pick, a squash or a stash, the other side is no parent. Its markers may have been staged.
  if ((inConflict || staged.baseline.state === 'broken') && sources.parents.length === 1) {
    const stages = await conflictStages(snapshots.repository, BASELINE_PATH);
    const [parted, theirs] = [baselineIn(staged, stages.ancestor), baselineIn(staged, stages.theirs)];
    floor = mergeFloors(parted.floor, floor, theirs.floor);
    heldBy = theirs.heldBy;
    accepted = unionOf([accepted, theirs.accepted ?? []]);
  }
  return { floor, heldBy, accepted };
}
