import { GuardError } from '../../base/errors.ts';
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import { describeProblem } from '../../formats/validate.ts';
import { openRepository } from '../../git/repository.ts';
import { readConfig } from '../../harness/config/config.ts';
import { styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { verifyWorkingTree } from '../../verify/gate.ts';
import { describeVerify, verifyProgress } from '../../verify/report.ts';
import { isFailure } from '../../verify/step.ts';
import { parseOptions } from '../command.ts';

export const help = `Usage: harness-guard verify

Runs the steps under "verify" in .harness-guard/config.yml on the working tree, side by side.
If the working tree is a clean commit, its passes are remembered and a push does not repeat them.

HARNESS_GUARD_SKIP=NAME[,NAME] skips steps, visibly.

Exit status: 0 passes, 1 a step failed, 2 could not run.`;

export async function run(args: string[]): Promise<number> {
  parseOptions(args, {});
  const repository = await openRepository();
  const { config, problem } = await (await new Snapshots(repository).workingTree()).read(readConfig);
  if (problem) throw new GuardError(describeProblem(problem), 'Correct that line.');
  if (config.verify.length === 0) {
    console.log(
      `Nothing was verified: ${CONFIG_PATH} has no step. Add one:\n\nverify:\n  - { name: test, run: YOUR TEST COMMAND }`,
    );
    return 0;
  }
  const results = await verifyWorkingTree({
    repository,
    steps: config.verify,
    progress: await verifyProgress(),
    trustPasses: false,
  });
  console.log(describeVerify(results, styleFor(process.stdout)));
  return results.some(isFailure) ? 1 : 0;
}
