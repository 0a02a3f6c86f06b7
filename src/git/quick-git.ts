// Git without simple-git, for the queries that every commit waits for: loading the library and its streams costs more
// than they do.
import type { SpawnSyncOptions, SpawnSyncReturns } from 'node:child_process';
import { messageOf } from '../base/errors.ts';

export interface GitAnswer {
  succeeded: boolean;
  output: string;
  complaint: string;
}

let deadline: number | undefined;

/** No timer can fire while these queries wait, as for the remote of a partial clone. This ends them in time. */
export function endGitWithin(milliseconds: number): void {
  deadline = Date.now() + milliseconds;
}

export function runGit(args: readonly string[], options: SpawnSyncOptions): SpawnSyncReturns<Buffer> {
  // Most calls of the agent gate never get here, and loading this takes 2 ms.
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const timeout = deadline && Math.max(1, deadline - Date.now());
  return spawnSync('git', ['--no-optional-locks', ...args], {
    maxBuffer: Infinity,
    timeout,
    ...options,
    encoding: 'buffer',
  });
}

export function complaintIn({ stderr, error }: SpawnSyncReturns<Buffer>): string {
  if (error && 'code' in error && error.code === 'ETIMEDOUT') return 'it took too long';
  return String(stderr ?? '').trim() || (error ? messageOf(error) : '');
}

export function askGit(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): GitAnswer {
  const result = runGit(args, { cwd, env });
  return { succeeded: result.status === 0, output: String(result.stdout ?? ''), complaint: complaintIn(result) };
}
