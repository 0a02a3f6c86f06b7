import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { shellWord } from '../base/text.ts';

/** The folder of the running bundles: all that the guard needs in order to run. */
export const bundleFolder = (): string => __dirname;

/**
 * A command that runs this guard as typed in the current folder, without the network.
 * @param bundle The folder to name where the guard is not in node_modules.
 */
export function selfCommand(bundle = bundleFolder()): string {
  const installed = join('node_modules', 'harness-guard', 'dist');
  if (existsSync(installed) && realpathSync(installed) === bundleFolder()) return 'npx harness-guard';
  const script = join(bundle, 'launch.cjs');
  // Git runs hooks at the top of the work tree, wherever the user typed the command.
  const nearby = relative(join(process.cwd(), process.env.GIT_PREFIX ?? ''), script);
  return `node ${shellWord((nearby.startsWith('..') ? script : nearby).replaceAll('\\', '/'))}`;
}
