import { resolve } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { Git, GitError } from './git.ts';

export interface Repository {
  /** Runs at the top of the work tree, or in the folder of a bare repository. */
  git: Git;
  /** Undefined in a bare repository. */
  top: string | undefined;
  /** This worktree's git folder. */
  gitDir: string;
  /** The git folder that all worktrees share. */
  commonDir: string;
  /** The commit that was checked out on opening; undefined before the first commit. */
  head: string | undefined;
  emptyTree: string;
}

const EMPTY_TREES: Record<string, string> = {
  sha1: '4b825dc642cb6eb9a060e54bf8d69288fbee4904',
  sha256: '6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321',
};

/** The first that has "rev-parse --end-of-options". "npm run test:runtimes" runs the journeys on it. */
const OLDEST_GIT = '2.30';

/** rev-parse echoes an option that it does not know, so a newer git need not be asked for its version. */
const SINCE_2_31 = '--path-format=relative';

/** An older git takes an option that it does not know for a name, and may answer "no" where it should fail. */
async function refuseOldGit(git: Git): Promise<void> {
  const version = /\d+\.\d+(\.\d+)?/.exec(await git.line(['version']))?.[0] ?? '';
  const numbers = (text: string): number[] => text.split('.').map(Number);
  const [[major = 0, minor = 0], [oldestMajor = 0, oldestMinor = 0]] = [numbers(version), numbers(OLDEST_GIT)];
  if (major > oldestMajor || (major === oldestMajor && minor >= oldestMinor)) return;
  throw new GuardError(`It needs git ${OLDEST_GIT} or later, and this is git ${version}.`, 'Upgrade git.');
}

/** The repository around a folder, or undefined outside git. */
export async function findRepository(cwd: string): Promise<Repository | undefined> {
  const git = new Git(cwd);
  const queries = ['--is-inside-work-tree', '--show-object-format', '--absolute-git-dir', '--git-common-dir'];
  let lines: string[];
  try {
    lines = git.textNow(['rev-parse', ...queries, '--show-cdup', SINCE_2_31, '--revs-only', 'HEAD']).split('\n');
  } catch (error) {
    if (error instanceof GitError && /not a git repository|\.git$/.test(error.detail)) return undefined;
    throw error;
  }
  if (lines.includes(SINCE_2_31)) await refuseOldGit(git);
  const [insideWorkTree, format = '', gitDir = '', commonDir = '', ...rest] = lines;
  const top = insideWorkTree === 'true' ? resolve(cwd, rest.shift() ?? '') : undefined;
  return {
    git: top ? new Git(top) : git,
    top,
    gitDir,
    commonDir: resolve(cwd, commonDir),
    head: rest.find((line) => /^[0-9a-f]{40,64}$/.test(line)),
    emptyTree: EMPTY_TREES[format] ?? '',
  };
}

export async function openRepository(cwd: string = process.cwd()): Promise<Repository> {
  const repository = await findRepository(cwd);
  if (!repository) throw new GuardError('This folder is not in a git repository.', 'Go to one, or run "git init".');
  return repository;
}

export function workTreeOf({ top }: Repository): string {
  if (top === undefined) throw new GuardError('This command needs a work tree.', 'Run it in a checkout.');
  return top;
}

/** The commit that a revision names, or undefined if this repository does not have it. */
export function findCommit({ git }: Repository, revision: string): Promise<string | undefined> {
  return git.optionalLine(['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{commit}`]);
}

export async function resolveCommit(repository: Repository, revision: string): Promise<string> {
  const commit = await findCommit(repository, revision);
  if (commit) return commit;
  throw new GuardError(
    `"${revision}" is not a commit of this repository.`,
    'Check the name, or fetch it. A shallow clone needs "git fetch --unshallow" (in GitHub Actions, fetch-depth: 0).',
  );
}
