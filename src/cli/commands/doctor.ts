import { jsonText } from '../../base/text.ts';
import { diagnose } from '../../doctor/diagnose.ts';
import { describeDiagnosis } from '../../doctor/report.ts';
import { openRepository } from '../../git/repository.ts';
import { lastingBundle } from '../../install/bundle-copy.ts';
import { bundleFolder, selfCommand } from '../../report/self-command.ts';
import { styleFor } from '../../report/style.ts';
import { parseOptions } from '../command.ts';

export const help = `Usage: harness-guard doctor [--all | --json]

Says what git will really run at a commit, a merge and a push, and what is wrong with the harness, each with its fix.
It changes nothing.

  --all    also print the advice about skills and context files, and shorten no list
  --json   print JSON: { live, manager, hooksPath, hooks, checkouts, problems, unread }

Exit status: 0 live, with or without warnings, 1 not live, 2 could not run.`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseOptions(args, { all: { type: 'boolean' }, json: { type: 'boolean' } });
  const repository = await openRepository();
  const diagnosis = await diagnose(repository, selfCommand(lastingBundle(repository.commonDir, bundleFolder())));
  console.log(values.json ? jsonText(diagnosis) : describeDiagnosis(diagnosis, styleFor(process.stdout), values.all));
  return diagnosis.live ? 0 : 1;
}
