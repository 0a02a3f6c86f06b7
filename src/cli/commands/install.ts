import { GuardError } from '../../errors.ts';
import { openRepository } from '../../git/repository.ts';
import { applyEdits } from '../../install/apply.ts';
import { planInstall } from '../../install/install.ts';
import { openSite } from '../../install/site.ts';
import { parseOptions } from '../command.ts';
import { bundleFolder } from '../self.ts';

export const help = 'Usage: harness-guard install';

export async function run(args: string[]): Promise<number> {
  parseOptions(args, {});
  const site = await openSite(await openRepository());
  if (site.hooks.kind === 'shared') throw new GuardError(`${site.hooks.path} is outside this repository.`);
  applyEdits(site.top, planInstall(site, bundleFolder()).edits());
  console.log('✔ harness-guard is installed.');
  return 0;
}
