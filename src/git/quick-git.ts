// Git without simple-git, for the small bundles, whose cost it would double, and for code that cannot wait.
import { messageOf } from '../base/errors.ts';

export interface GitAnswer {
  succeeded: boolean;
  output: string;
  complaint: string;
}

export function askGit(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): GitAnswer {
  // Most calls never get here, and loading this takes 2 ms.
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const options = { cwd, env, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr, error } = spawnSync('git', ['--no-optional-locks', ...args], options);
  return { succeeded: status === 0, output: stdout ?? '', complaint: error ? messageOf(error) : stderr.trim() };
}
