// Runs git, and turns its failures into errors. Each option given to simple-git undoes a default that would give a wrong
// verdict.
import type { SpawnSyncReturns } from 'node:child_process';
import { simpleGit } from 'simple-git';
import { GuardError, messageOf } from '../base/errors.ts';
import { complaintIn, failedWith, KILLED, runGit } from './quick-git.ts';

/** Git may warn before it fails. */
const causeIn = (complaint: string): string =>
  /^(fatal|error): .*/m.exec(complaint)?.[0] ?? complaint.trim().split('\n')[0] ?? '';

function explain(args: readonly string[], complaint: string): [message: string, fix?: string] {
  if (/promisor remote|lazy fetching disabled/.test(complaint)) {
    return [
      'This partial clone lacks a file that the guard must read, and git cannot fetch it.',
      'Get the remote within reach, and try again.',
    ];
  }
  const message = `git ${args.find((arg) => !/^-|=/.test(arg))} failed: ${causeIn(complaint)}`;
  return [message, complaint.includes('ENOENT') ? 'Install git, or add it to PATH.' : undefined];
}

export class GitError extends GuardError {
  readonly detail: string;

  constructor(
    args: readonly string[],
    complaint: string,
    /** Undefined when git did not start, or was killed. */
    readonly exitCode: number | undefined,
  ) {
    super(...explain(args, complaint));
    this.detail = causeIn(complaint);
  }
}

function outputOf(args: readonly string[], result: SpawnSyncReturns<Buffer>): Buffer {
  if (result.status === 0) return result.stdout;
  throw new GitError(args, complaintIn(result) || `exit ${result.status}`, result.status ?? undefined);
}

export interface GitOptions {
  input?: string | Buffer;
  /** The settings that it may write. simple-git refuses those that can run a command, unless they are named. */
  allowConfig?: string[];
}

export class Git {
  constructor(
    readonly cwd: string,
    /** The `GIT_*` variables that the asynchronous queries get. In a hook they name the repository and the index. */
    private readonly variables: readonly string[] = Object.keys(process.env).filter((name) => name.startsWith('GIT_')),
  ) {}

  /** For the queries of every commit, and for an answer that synchronous code cannot wait for. */
  textNow(args: readonly string[], input?: string): string {
    return outputOf(args, runGit(args, { cwd: this.cwd, input: input && Buffer.from(input) })).toString();
  }

  async line(args: readonly string[], options: GitOptions = {}): Promise<string> {
    return (await this.text(args, options)).replace(/\n$/, '');
  }

  async lines(args: readonly string[], options: GitOptions = {}): Promise<string[]> {
    return (await this.text(args, options)).split('\n').filter(Boolean);
  }

  /** For queries that answer "no" with exit 1, such as `rev-parse --verify -q` and `config --get`. */
  async optionalLine(args: readonly string[], options: GitOptions = {}): Promise<string | undefined> {
    try {
      return await this.line(args, options);
    } catch (error) {
      if (error instanceof GitError && error.exitCode === 1) return undefined;
      throw error;
    }
  }

  /** The exact bytes of `git cat-file --batch`, or undefined as soon as they pass the limit. */
  objects(ids: readonly string[], maxBuffer = Infinity): Buffer | undefined {
    const args = ['cat-file', '--batch'];
    const result = runGit(args, { cwd: this.cwd, input: Buffer.from(`${ids.join('\n')}\n`), maxBuffer });
    return failedWith(result, 'ENOBUFS') ? undefined : outputOf(args, result);
  }

  /** For an object that is missing. A newer git fails by itself where it cannot fetch one, but git 2.30 does not. */
  failInPartialClone(): void {
    const { status } = runGit(['config', '--get-regexp', '^remote\\..*\\.promisor$', 'true'], { cwd: this.cwd });
    if (status === 0) throw new GitError(['cat-file'], 'could not fetch from the promisor remote', undefined);
  }

  async text(args: readonly string[], { input, allowConfig }: GitOptions = {}): Promise<string> {
    let exitCode: number | undefined;
    let complaint = '';
    try {
      const git = simpleGit({
        baseDir: this.cwd,
        allowEnvironment: this.variables,
        allowConfig,
        completion: { onClose: true, onExit: false },
        // An empty string would leave stdin open.
        ...(input !== undefined && { input: () => Buffer.from(input) }),
        errors: (error, result) => {
          if (result.exitCode === 0) return error;
          exitCode = result.exitCode > 0 ? result.exitCode : undefined;
          // simple-git's own message starts with whatever git had printed before it failed.
          complaint = result.exitCode === null ? KILLED : Buffer.concat(result.stdErr).toString();
          return error ?? new Error(`exit ${exitCode}`);
        },
      });
      git.outputHandler((_command, stdout) => {
        // Without a data event, simple-git waits 50 ms for one.
        stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
      });
      return await git.raw([...args]);
    } catch (error) {
      throw new GitError(args, complaint || messageOf(error), exitCode);
    }
  }
}
