// Judges each commit of a branch against the one before it, as the guard would have.

import { lossesBetween } from '../baseline/compare.ts';
import { State } from '../baseline/state.ts';
import { judge } from '../baseline/verdict.ts';
import { touchingHarness } from '../baseline/watch.ts';
import type { Change } from '../git/changes.ts';
import { type Commit, changesOf } from '../git/log.ts';
import type { Repository } from '../git/repository.ts';
import { filesThatCanRefuse } from '../judge/judge.ts';
import { isEffectOf } from '../judge/score/effects.ts';
import { matchesGlob } from '../patterns/glob.ts';
import { type Report, reportOf } from '../report/findings/index.ts';
import type { Standing } from '../score/levels.ts';
import { Snapshots } from '../snapshot/snapshots.ts';

/** Snapshots keep every file that they read, so each stretch of this many commits starts afresh. */
const STRETCH = 250;
/** So many commits share one fetch of the files that they changed. */
const PREFETCH = 50;

export interface Step {
  commit: Commit;
  score: Standing;
  /** Undefined for the first commit of a history, and for one that touches nothing that is judged. */
  verdict?: Report;
  /** The rules of the losses that it was refused for, or accepted. */
  lost: string[];
}

/** Returns a test for whether a change to this state could alter the score or lose something. */
async function mattersTo(state: State): Promise<(change: Change) => boolean> {
  const watched = filesThatCanRefuse(state.harness);
  const touches = await touchingHarness(state);
  return (change) => matchesGlob(change.path, watched) || touches(change);
}

/** Only edited files: testing whether a new one matters costs more than fetching it later. */
function prefetch({ blobs }: Snapshots, changes: readonly Change[], matters: (change: Change) => boolean): void {
  for (const change of changes) {
    if (!change.before || !change.after || !matters(change)) continue;
    blobs.expect(change.before);
    blobs.expect(change.after);
  }
}

/** An accepted loss is no finding, and the baseline does not name its rule. */
async function rulesLost({ findings, accepted }: Report, base: State, head: State): Promise<string[]> {
  const excused = (accepted.length > 0 ? await lossesBetween(base, head) : []).filter(({ protections }) =>
    accepted.some(({ protection }) => protections.includes(protection)),
  );
  const causes = excused.filter((loss) => !excused.some((cause) => isEffectOf(loss, cause)));
  return [...new Set([...findings.filter(({ severity }) => severity === 'block'), ...causes].map(({ rule }) => rule))];
}

async function* walkStretch(repository: Repository, commits: readonly Commit[]): AsyncGenerator<Step> {
  const snapshots = new Snapshots(repository);
  const [start, changesById] = await Promise.all([
    snapshots.commit(commits[0]?.parents[0]),
    changesOf(repository, commits),
  ]);
  const changesIn = ({ id }: Commit): Change[] => changesById.get(id) ?? [];
  let state = await State.of(start);
  let matters = await mattersTo(state);
  let skipped: Change[][] = [];

  for (const [index, commit] of commits.entries()) {
    if (index % PREFETCH === 0) prefetch(snapshots, commits.slice(index, index + PREFETCH).flatMap(changesIn), matters);
    const changes = changesIn(commit);
    if (!changes.some(matters)) {
      skipped.push(changes);
      yield { commit, score: state.score, lost: [] };
      continue;
    }
    const base = skipped.length === 0 ? state : await State.of(state.snapshot.with(skipped.flat(), commit.parents[0]));
    skipped = [];
    state = await State.of(base.snapshot.with(changes, commit.id));
    const verdict = reportOf(
      await judge(snapshots, [base.snapshot], state.snapshot, { basesAreShared: true, onlyRefusals: true }),
    );
    matters = await mattersTo(state);
    yield { commit, score: state.score, verdict, lost: await rulesLost(verdict, base, state) };
  }
}

/** @param commits Oldest first, each the first parent of the next. */
export async function* walk(repository: Repository, commits: readonly Commit[]): AsyncGenerator<Step> {
  // With no parent, a commit is the first or the edge of a shallow clone: there is nothing to judge it against.
  const root = commits[0]?.parents.length === 0 ? commits[0] : undefined;
  if (root) {
    const { score } = await State.of(await new Snapshots(repository).commit(root.id));
    yield { commit: root, score, lost: [] };
  }
  for (let index = root ? 1 : 0; index < commits.length; index += STRETCH) {
    yield* walkStretch(repository, commits.slice(index, index + STRETCH));
  }
}
