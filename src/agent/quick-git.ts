// The few questions that the small bundle puts to git. simple-git would double the cost of every call.
import { messageOf } from '../errors.ts';

export interface GitAnswer {
  succeeded: boolean;
  output: string;
  complaint: string;
}

export function askGit(cwd: string, args: readonly string[]): GitAnswer {
  // Most calls never get here, and loading this takes 2 ms.
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const options = { cwd, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr, error } = spawnSync('git', ['--no-optional-locks', ...args], options);
  return { succeeded: status === 0, output: stdout ?? '', complaint: error ? messageOf(error) : stderr.trim() };
}
