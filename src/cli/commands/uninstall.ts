import { openRepository } from '../../git/repository.ts';
import { applyEdits } from '../../install/apply.ts';
import { openSite } from '../../install/site.ts';
import { planUninstall } from '../../install/uninstall.ts';
import { parseOptions } from '../command.ts';

export const help = 'Usage: harness-guard uninstall';

export async function run(args: string[]): Promise<number> {
  parseOptions(args, {});
  const site = await openSite(await openRepository());
  applyEdits(site.top, planUninstall(site).edits());
  console.log('✔ harness-guard is unwired.');
  return 0;
}
