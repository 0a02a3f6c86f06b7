import { resolve } from 'node:path';
import { isInside } from '../../base/disk-paths.ts';
import { whyLoweringIsBarred } from '../../baseline/lowering.ts';
import { removeAlias } from '../../git/alias.ts';
import { openRepository } from '../../git/repository.ts';
import { readConfig } from '../../harness/config/config.ts';
import { applyEdits } from '../../install/apply.ts';
import { copyFolder } from '../../install/bundle-copy.ts';
import type { Edit } from '../../install/edit.ts';
import { realPath } from '../../install/plan.ts';
import { changeLines, changesOf, noteLines, paragraphs } from '../../install/report.ts';
import { planUninstall } from '../../install/uninstall.ts';
import { styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { checkoutsOf, removeCheckouts } from '../../verify/checkout/store.ts';
import { parseOptions } from '../command.ts';
import { realReason } from '../reason.ts';

export const help = `Usage: harness-guard uninstall [--reason TEXT] [--dry-run]

Takes out exactly what install put into the git hooks, the hook manager's files, package.json and the agents'
settings. The baseline, the config and the CI pipeline stay.

  --reason TEXT   retire the guard for everyone: the pipeline goes too, and the baseline holds only the reason.
                  Like lowering the baseline, this is for a person to do
  --dry-run       show the changes, and make none`;

function nextStep(isRetired: boolean): string {
  return isRetired
    ? 'Next: commit the changes. Once they are merged, .harness-guard/ may be deleted.'
    : 'Committing these changes would count as a loss. To retire the guard for everyone, add --reason "why".';
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseOptions(args, { reason: { type: 'string' }, 'dry-run': { type: 'boolean', default: false } });
  const reason = values.reason === undefined ? undefined : await realReason(values.reason);
  const snapshots = new Snapshots(await openRepository());
  const barred = reason && whyLoweringIsBarred(snapshots.head().read(readConfig).config);
  if (barred) {
    console.error(`✖ harness-guard was not retired. ${barred}`);
    return 1;
  }

  const plan = await planUninstall(snapshots, reason);
  const edits = plan.edits();
  const changes = changesOf(plan.top, edits);
  const dryRun = values['dry-run'];
  if (!dryRun) {
    // The clone's copy of the guard goes last: this run may still load a library from it.
    const copy = copyFolder(realPath(snapshots.repository.commonDir));
    const isOfCopy = ({ path }: Edit): boolean => isInside(resolve(plan.top, path), copy);
    applyEdits(
      plan.top,
      edits.filter((edit) => !isOfCopy(edit)),
    );
    await removeAlias(snapshots.repository);
    removeCheckouts(await checkoutsOf(snapshots.repository));
    applyEdits(plan.top, edits.filter(isOfCopy));
  }

  const style = styleFor(process.stdout);
  const done = changes.length === 0 ? 'was not wired here' : reason ? 'is retired' : 'is unwired';
  console.log(
    paragraphs(
      [dryRun ? 'Dry run: nothing was changed.' : `${style.green('✔')} harness-guard ${done}.`],
      changeLines(changes, dryRun, style),
      noteLines(plan.notes, style),
      !dryRun && changes.some(({ committed }) => committed) ? [nextStep(reason !== undefined)] : [],
    ),
  );
  return 0;
}
