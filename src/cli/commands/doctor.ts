import { diagnose } from '../../doctor/diagnose.ts';
import { openRepository } from '../../git/repository.ts';
import { describeDiagnosis } from '../../report/doctor.ts';
import { styleFor } from '../../report/style.ts';
import { parseOptions } from '../command.ts';
import { selfCommand } from '../self.ts';

export const help = `Usage: harness-guard doctor [--json]

Says what git will really run at a commit, a merge and a push, and what is wrong with the harness, each with its fix.
Changes nothing. Exits 1 when the guard is not live; warnings alone exit 0.

  --json   print { live, manager, hooksPath, hooks, problems }`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseOptions(args, { json: { type: 'boolean' } });
  const diagnosis = await diagnose(await openRepository(), selfCommand());
  console.log(
    values.json ? JSON.stringify(diagnosis, null, 2) : describeDiagnosis(diagnosis, styleFor(process.stdout)),
  );
  return diagnosis.live ? 0 : 1;
}
