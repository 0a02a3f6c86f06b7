// A temporary checkout of the pushed commit. The user's files and index are never touched.
import { existsSync, mkdtempSync, realpathSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Git } from '../git/git.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import { dependenciesAmong, hasEditableInstall, lend } from './dependencies.ts';

export interface Borrowed {
  dependencies: string[];
  submodules: string[];
  /** Why a checkout would still run the working tree's code. */
  leak?: string;
}

const paths = (output: string): string[] => output.split('\0').filter(Boolean);

/** Whether the files on disk are exactly a tree, ignored files aside. */
export async function workingTreeIs({ git }: Repository, tree: string): Promise<boolean> {
  const [checkedOut, status, flags] = await Promise.all([
    git.optionalLine(['rev-parse', '--verify', '-q', 'HEAD^{tree}']),
    git.text(['--no-optional-locks', 'status', '--porcelain', '--untracked-files=normal', '--ignore-submodules=none']),
    git.text(['ls-files', '-v', '-z']),
  ]);
  // Status does not see edits to a file that is marked assume-unchanged (lower case) or skip-worktree (S).
  const hidden = paths(flags).some(
    (line) => /^[a-z]/.test(line) || (line[0] === 'S' && existsSync(join(git.cwd, line.slice(2)))),
  );
  return checkedOut === tree && status === '' && !hidden;
}

/** What a checkout of the commit would take from the working tree. */
export async function whatToBorrow(repository: Repository, commit: string): Promise<Borrowed> {
  const top = workTreeOf(repository);
  const { git } = repository;
  const [ignored, entries] = await Promise.all([
    git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
    existsSync(join(top, '.gitmodules')) ? git.text(['ls-tree', '-r', '-d', '-z', commit]) : '',
  ]);
  const dependencies = dependenciesAmong(paths(ignored));
  const submodules = paths(entries)
    .flatMap((entry) => (entry.startsWith('160000') ? entry.slice(entry.indexOf('\t') + 1) : []))
    .filter((path) => existsSync(join(top, path, '.git')));
  const editable = dependencies.find((path) => hasEditableInstall(top, path));
  if (editable) return { dependencies, submodules, leak: `${editable} holds an editable install` };
  const differing = [
    '--literal-pathspecs',
    'diff-index',
    '-z',
    '--name-only',
    '--ignore-submodules=none',
    commit,
    '--',
  ];
  const [moved] = submodules.length > 0 ? paths(await git.text([...differing, ...submodules])) : [];
  return { dependencies, submodules, leak: moved && `the submodule ${moved} differs from the pushed commit's` };
}

/** @param env With none of the variables that tie git to the user's work tree and index. */
export async function inCheckout<T>(
  repository: Repository,
  { commit, borrowed, env }: { commit: string; borrowed: Borrowed; env: NodeJS.ProcessEnv },
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const top = workTreeOf(repository);
  const variables = Object.keys(env).filter((name) => name.startsWith('GIT_'));
  const shared = new Git(repository.commonDir, variables);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'harness-guard-')));
  const folder = join(scratch, basename(top));
  let registered = false;
  try {
    // In two steps, which runs no post-checkout hook.
    await shared.text(['worktree', 'add', '--quiet', '--detach', '--no-checkout', folder, commit]);
    registered = true;
    await new Git(folder, variables).text(['read-tree', '--reset', '-u', '--no-recurse-submodules', commit]);
    for (const path of borrowed.dependencies) lend(top, folder, path);
    for (const path of borrowed.submodules.filter((one) => existsSync(join(folder, one)))) {
      rmdirSync(join(folder, path));
      symlinkSync(join(top, path), join(folder, path), 'junction');
    }
    return await work(folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    if (registered) await shared.text(['worktree', 'remove', '--force', folder]);
  }
}
