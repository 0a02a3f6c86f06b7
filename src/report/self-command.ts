import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { slashed } from '../base/disk-paths.ts';
import { masked } from '../base/mask.ts';
import { shellWord } from '../base/text.ts';
import { ALIAS, ALIASED_ENTRY } from '../git/alias.ts';

/** The folder of the running bundles: all that the guard needs in order to run. */
export const bundleFolder = (): string => __dirname;

/** Whether the bundle is a clone's own copy, with the git alias that starts it. Asking git would slow every commit. */
function hasAlias(bundle: string): boolean {
  const config = join(bundle, '..', '..', 'config');
  return basename(bundle) === 'bundle' && existsSync(config) && readFileSync(config, 'utf8').includes(ALIASED_ENTRY);
}

/**
 * A command that runs this guard as typed in the current folder.
 * @param bundle The folder to name where the guard is not in node_modules.
 */
export function selfCommand(bundle = bundleFolder()): string {
  const installed = join('node_modules', 'harness-guard', 'dist');
  if (existsSync(installed) && realpathSync(installed) === bundleFolder()) return 'npx harness-guard';
  if (hasAlias(bundle)) return `git ${ALIAS}`;
  // npx names the package that it was given, and keeps it in a cache with a long path.
  const given = bundle.includes('_npx') && process.env.npm_config_package;
  if (given && masked(given) === given) return `npx --yes --package ${shellWord(given)} harness-guard`;
  const script = join(bundle, 'launch.cjs');
  // Git runs hooks at the top of the work tree, wherever the user typed the command.
  const nearby = relative(join(process.cwd(), process.env.GIT_PREFIX ?? ''), script);
  return `node ${shellWord(slashed(nearby.startsWith('..') ? script : nearby))}`;
}
