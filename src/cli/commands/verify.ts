import { GuardError } from '../../base/errors.ts';
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import { counted, printable } from '../../base/text.ts';
import { describeProblem } from '../../formats/validate.ts';
import { basesOfNextPush } from '../../git/next-push.ts';
import { openRepository, type Repository, resolveCommit } from '../../git/repository.ts';
import { readConfig } from '../../harness/config/config.ts';
import { styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { checkoutsOf, removeCheckouts } from '../../verify/checkout/store.ts';
import { verifyAsPushed } from '../../verify/commit.ts';
import { hasPassed, verifyWorkingTree } from '../../verify/gate.ts';
import { narrowingLines } from '../../verify/proposals/narrowing.ts';
import { describeCommit, verifyProgress } from '../../verify/report.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard verify [REV]
       harness-guard verify --clean

Runs the steps under "verify" in .harness-guard/config.yml, side by side: all of them on the working tree, or on
the commit REV exactly as a push of it would. A push does not repeat a step that has passed on the same content.

  --clean   remove the checkouts that the gate keeps for this repository

HARNESS_GUARD_SKIP=NAME[,NAME] skips steps, visibly.

Exit status: 0 passes, 1 a step failed, 2 could not run.`;

async function clean(repository: Repository): Promise<number> {
  const folders = await checkoutsOf(repository);
  const [busy] = removeCheckouts(folders);
  if (busy) throw new GuardError(`A running push is using ${printable(busy)}.`, 'Try again once it has ended.');
  console.log(`Removed ${counted(folders.length, 'checkout')}.`);
  return 0;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, { clean: { type: 'boolean' } }, 1);
  const [revision] = positionals;
  if (values.clean && revision !== undefined) throw new UsageError('--clean takes no commit');
  const repository = await openRepository();
  if (values.clean) return clean(repository);

  const snapshots = new Snapshots(repository);
  const commit = revision === undefined ? undefined : await resolveCommit(repository, revision);
  const snapshot = commit ? snapshots.commit(commit) : snapshots.workingTree();
  const { config, problem } = snapshot.read(readConfig);
  if (problem) throw new GuardError(describeProblem(problem), 'Correct that line.');
  const steps = config.verify;
  if (steps.length === 0) {
    console.log(
      `Nothing was verified: ${CONFIG_PATH} has no step. Add one:\n\nverify:\n  - { name: test, run: YOUR TEST COMMAND }`,
    );
    return 0;
  }
  const result = commit
    ? await verifyAsPushed(snapshots, commit, await basesOfNextPush(repository, commit))
    : { results: await verifyWorkingTree({ repository, steps, progress: verifyProgress(), trustPasses: false }) };
  if (!result) {
    console.log('Nothing was verified: the guard is retired in that commit.');
    return 0;
  }
  const advice = snapshot.read((tree) => narrowingLines(tree, steps, result.results));
  console.log([describeCommit(result, styleFor(process.stdout)), ...advice].join('\n'));
  return hasPassed(result) ? 0 : 1;
}
