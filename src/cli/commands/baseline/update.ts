import { today } from '../../../base/day.ts';
import { GuardError } from '../../../base/errors.ts';
import { ACCEPTED_FOLDER, BASELINE_PATH } from '../../../base/guard-paths.ts';
import { isWithin } from '../../../base/paths.ts';
import { lossesBetween } from '../../../baseline/compare.ts';
import { whyLoweringIsBarred } from '../../../baseline/lowering.ts';
import { State } from '../../../baseline/state.ts';
import type { Decision } from '../../../baseline/update/decision.ts';
import { filesFor } from '../../../baseline/update/files.ts';
import { planUpdate } from '../../../baseline/update/plan.ts';
import { harnessChanges } from '../../../baseline/watch.ts';
import { describeProblem } from '../../../formats/validate.ts';
import { partingFrom, pendingParents } from '../../../git/history.ts';
import { openRepository, type Repository, resolveCommit } from '../../../git/repository.ts';
import { writeAndStage } from '../../../git/stage.ts';
import { describeUpdate } from '../../../report/baseline.ts';
import { reportOf } from '../../../report/findings/index.ts';
import { styleFor } from '../../../report/style.ts';
import { occasionOf } from '../../../report/verdict/occasion.ts';
import { verdictForTerminal } from '../../../report/verdict/terminal.ts';
import { Snapshots, snapshotsOf } from '../../../snapshot/snapshots.ts';
import { resolvedIndex } from '../../judging.ts';
import { realReason } from '../../reason.ts';

/** A commit id is taken as it is, because the base of a forced push is no ancestor of it. */
async function basesNamed(repository: Repository, revision: string): Promise<string[]> {
  if (/^[0-9a-f]{7,64}$/.test(revision)) return [await resolveCommit(repository, revision)];
  return partingFrom(repository, revision, await resolveCommit(repository, 'HEAD'));
}

type Request = Omit<Decision, 'reason'> & { reason?: string };

export async function updateBaseline(request: Request | undefined, revisions: readonly string[]): Promise<number> {
  const repository = await openRepository();
  const decision = request && { ...request, reason: await realReason(request.reason) };
  const snapshots = new Snapshots(repository);
  const { snapshot: index, unmerged } = resolvedIndex(snapshots, BASELINE_PATH);
  const named = (await Promise.all(revisions.map((revision) => basesNamed(repository, revision)))).flat();
  const parentSnapshots = snapshotsOf(snapshots, pendingParents(repository));
  const parents = parentSnapshots.map(State.of);
  const earlier = named.map((commit) => State.of(snapshots.commit(commit)));
  const [staged, onDisk] = [State.of(index), snapshots.workingTree()];
  const { problem } = staged.harness.policy;
  if (problem) throw new GuardError(describeProblem(problem), 'Correct it, and stage it.');

  // Every base has a say, so that naming an old one opens nothing.
  const barred = [...earlier, ...parents]
    .map(({ harness }) => whyLoweringIsBarred(harness.policy.config))
    .find(Boolean);
  if (decision && barred) {
    console.error(`✖ harness-guard left the baseline as it is. ${barred}`);
    return 1;
  }

  const inConflict = unmerged.includes(BASELINE_PATH);
  const update = await planUpdate(snapshots, { parents, earlier, staged, onDisk, inConflict }, decision, today());
  if ('refusal' in update) {
    const occasion = occasionOf('to update the baseline: this change loses something', parentSnapshots, named);
    console.error(verdictForTerminal(reportOf(update.refusal), occasion, styleFor(process.stderr)));
    return 1;
  }

  const unstagedLosses = update.decidesOld ? lossesBetween(staged, State.of(onDisk)) : [];
  const meant = unstagedLosses.find(({ falls }) => falls.length > 0);
  if (meant) {
    throw new GuardError(
      `The loss in ${meant.path} is not staged, so your reason would go to older losses.`,
      'Stage it. Or, if you mean the older ones, set it aside first.',
    );
  }

  const { files, changed } = filesFor(update, index, onDisk);
  const edits = index
    .changesTo(onDisk)
    .filter(({ path }) => path !== BASELINE_PATH && !isWithin(path, ACCEPTED_FOLDER));
  const unstaged = harnessChanges(index, edits).map(({ path }) => path);
  await writeAndStage(repository, files);
  const summary = { ...update, changed: changed || inConflict, wasAsked: decision !== undefined, unstaged };
  console.log(describeUpdate(summary, styleFor(process.stdout)));
  return 0;
}
