// How to start sh. On Windows it is git's own, which is on PATH only in a hook and in Git Bash.
import type { CommonSpawnOptions } from 'node:child_process';
import { delimiter, resolve } from 'node:path';
import { askGit } from './quick-git.ts';

let gitTools: string | undefined;

/** Git for Windows has its own programs in ROOT/mingw64/libexec/git-core, and sh with its tools in ROOT/usr/bin. */
const findGitTools = (): string => resolve(askGit('.', ['--exec-path']).output.trim(), '../../../usr/bin');

/** As git quotes for that sh, which would expand "*", "{" and "~", and drop "'" and "\", in what Node leaves bare. */
const quotedForMsys = (arg: string): string => `"${arg.replace(/["\\]/g, '\\$&')}"`;

/** The arguments of `spawn` or `spawnSync`. */
export function shellCall<const Options extends CommonSpawnOptions>(
  args: string[],
  options: Options,
): [program: string, args: string[], options: Options] {
  if (process.platform !== 'win32') return ['sh', args, options];
  gitTools ??= findGitTools();
  const env = options.env ?? process.env;
  // First, as in a hook: Windows has a find, a sort and a bash of its own.
  const withTools = { ...env, PATH: [gitTools, env.PATH].join(delimiter) };
  return ['sh', args.map(quotedForMsys), { ...options, env: withTools, windowsVerbatimArguments: true }];
}
