// Git without simple-git, for the queries that every commit waits for: loading the library and its streams costs more
// than they do.
import { type SpawnSyncOptions, type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { GuardError, messageOf } from '../base/errors.ts';

export interface GitAnswer {
  succeeded: boolean;
  output: string;
  complaint: string;
}

export const KILLED = 'it was killed';

let deadline: number | undefined;

/** No timer can fire while these queries wait, as for the remote of a partial clone. This ends them in time. */
export function endGitWithin(milliseconds: number): void {
  deadline = Date.now() + milliseconds;
}

export const failedWith = ({ error }: SpawnSyncReturns<Buffer>, code: string): boolean =>
  (error as NodeJS.ErrnoException | undefined)?.code === code;

/** Throws at the deadline, since many callers take a failure of git for the answer "no". */
export function runGit(args: readonly string[], options: SpawnSyncOptions): SpawnSyncReturns<Buffer> {
  const timeout = deadline && Math.max(1, deadline - Date.now());
  const result = spawnSync('git', ['--no-optional-locks', ...args], {
    maxBuffer: Infinity,
    timeout,
    ...options,
    encoding: 'buffer',
  });
  if (failedWith(result, 'ETIMEDOUT')) throw new GuardError('git took too long.');
  return result;
}

export function complaintIn({ stderr, signal, error }: SpawnSyncReturns<Buffer>): string {
  // What a killed git had printed is not the cause.
  if (signal) return KILLED;
  return String(stderr ?? '').trim() || (error ? messageOf(error) : '');
}

export function askGit(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): GitAnswer {
  const result = runGit(args, { cwd, env });
  return { succeeded: result.status === 0, output: String(result.stdout ?? ''), complaint: complaintIn(result) };
}
