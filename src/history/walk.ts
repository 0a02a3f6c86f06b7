// Judges each commit of a branch against the one before it, as the guard would have.

import { lossesBetween } from '../baseline/compare.ts';
import { State } from '../baseline/state.ts';
import { judge } from '../baseline/verdict.ts';
import { interestOf } from '../baseline/watch.ts';
import type { Change } from '../git/changes.ts';
import { type Commit, changesOf } from '../git/log.ts';
import type { Repository } from '../git/repository.ts';
import { readHarness } from '../harness/harness.ts';
import { filesThatCanRefuse } from '../judge/judge.ts';
import { isEffectOf } from '../judge/score/effects.ts';
import { matchesGlob } from '../patterns/glob.ts';
import { type Report, reportOf } from '../report/findings/index.ts';
import type { Standing } from '../score/levels.ts';
import { touchedBy } from '../snapshot/interest.ts';
import { Links } from '../snapshot/links.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { Snapshots } from '../snapshot/snapshots.ts';

/** So many commits share one fetch of the files that they changed. Between two batches, the old files are freed. */
const BATCH = 25;
/** A snapshot carries all changes since the start of its stretch. */
const STRETCH = 8 * BATCH;

export interface Step {
  commit: Commit;
  score: Standing;
  /** Undefined for the first commit of a history, and for one that touches nothing that is judged. */
  verdict?: Report;
  /** The rules of the losses that it was refused for, or accepted. */
  lost: string[];
}

/** Whether these changes to a state could alter the score or lose something. */
function matter(changes: readonly Change[], state: State): boolean {
  const watched = filesThatCanRefuse(state.harness);
  if (changes.some(({ path }) => matchesGlob(path, watched))) return true;
  const { links, derivations } = state.snapshot.knowledge();
  return [...derivations.values()].some(touchedBy(changes, new Links(links)));
}

/** Keeps the files that the harness is read from, and adds those that the coming changes will want to the next fetch. */
function makeRoomFor(changes: readonly Change[], state: State): void {
  const { blobs, listing } = state.snapshot;
  const [read, watched] = [new Set(interestOf([state]).paths), filesThatCanRefuse(state.harness)];
  blobs.keepOnly(new Set([...read].map((path) => listing.get(path)?.id)));
  for (const { path, after } of changes)
    if (after && (read.has(path) || matchesGlob(path, watched))) blobs.expect(after);
}

/** An accepted loss is no finding, and the baseline does not name its rule. */
function rulesLost({ findings, accepted }: Report, base: State, head: State): string[] {
  const excused = (accepted.length > 0 ? lossesBetween(base, head) : []).filter(({ protections }) =>
    accepted.some(({ protection }) => protections.includes(protection)),
  );
  const causes = excused.filter((loss) => !excused.some((cause) => isEffectOf(loss, cause)));
  return [...new Set([...findings.filter(({ severity }) => severity === 'block'), ...causes].map(({ rule }) => rule))];
}

/** Returns the snapshot of its last commit. */
async function* walkStretch(
  snapshots: Snapshots,
  start: Snapshot,
  commits: readonly Commit[],
): AsyncGenerator<Step, Snapshot> {
  const changesById = await changesOf(snapshots.repository, commits);
  const changesIn = ({ id }: Commit): Change[] => changesById.get(id) ?? [];
  let state = State.of(start);
  let skipped: Change[][] = [];

  for (const [index, commit] of commits.entries()) {
    if (index % BATCH === 0) makeRoomFor(commits.slice(index, index + BATCH).flatMap(changesIn), state);
    const changes = changesIn(commit);
    if (!matter(changes, state)) {
      skipped.push(changes);
      yield { commit, score: state.score, lost: [] };
      continue;
    }
    const base = skipped.length === 0 ? state : State.of(state.snapshot.with(skipped.flat(), commit.parents[0]));
    skipped = [];
    state = State.of(base.snapshot.with(changes, commit.id));
    const verdict = reportOf(
      await judge(snapshots, [base.snapshot], state.snapshot, { basesAreShared: true, onlyRefusals: true }),
    );
    yield { commit, score: state.score, verdict, lost: rulesLost(verdict, base, state) };
  }
  return state.snapshot.with(skipped.flat());
}

/** @param commits Oldest first, each the first parent of the next. */
export async function* walk(repository: Repository, commits: readonly Commit[]): AsyncGenerator<Step> {
  const snapshots = new Snapshots(repository);
  // With no parent, a commit is the first or the edge of a shallow clone: there is nothing to judge it against.
  const root = commits[0]?.parents.length === 0 ? commits[0] : undefined;
  let snapshot = snapshots.commit(root?.id ?? commits[0]?.parents[0]);
  if (root) yield { commit: root, score: State.of(snapshot).score, lost: [] };
  for (let index = root ? 1 : 0; index < commits.length; index += STRETCH) {
    const previous = commits[index - 1];
    if (previous) snapshot = snapshots.restartAt(previous.id, snapshot, readHarness);
    snapshot = yield* walkStretch(snapshots, snapshot, commits.slice(index, index + STRETCH));
  }
}
