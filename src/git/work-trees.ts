// What the verify gate asks about the files on disk.

import { existsSync, realpathSync } from 'node:fs';
import { nulSeparated } from '../base/text.ts';
import { commitDiffArgs, parseRawDiff } from './changes.ts';
import { type Repository, workTreeOf } from './repository.ts';

/** One file of a commit as git lists it: "MODE TYPE ID\tPATH". */
export type FileRecord = string;

export const pathOfRecord = (record: FileRecord): string => record.slice(record.indexOf('\t') + 1);

export const listFilesArgs = (commit: string): string[] => ['ls-tree', '-r', '-z', '--full-tree', commit];

export const filesOfCommit = async ({ git }: Repository, commit: string): Promise<FileRecord[]> =>
  nulSeparated(await git.text(listFilesArgs(commit)));

export const treeOf = ({ git }: Repository, commit: string): Promise<string> =>
  git.line(['rev-parse', `${commit}^{tree}`]);

export interface Differences {
  /** Edited, deleted, outside a sparse checkout, or marked so that git does not look at them. */
  tracked: string[];
  untracked: string[];
}

/** Where the files on disk may differ from a commit, ignored files aside. */
export async function differencesFrom(repository: Repository, commit: string): Promise<Differences> {
  const { git, emptyTree } = repository;
  const status = ['status', '--porcelain', '-z', '-uall', '--no-renames', '--ignore-submodules=none'];
  const [head, uncommitted, flags] = await Promise.all([
    // Asked anew, since it may have moved while the steps ran.
    git.optionalLine(['rev-parse', '--verify', '-q', 'HEAD']),
    git.text(['--no-optional-locks', ...status]).then(nulSeparated),
    git.text(['ls-files', '-v', '-z']).then(nulSeparated),
  ]);
  const committed = head === commit ? '' : await git.text(commitDiffArgs(commit, head ?? emptyTree));
  const isUntracked = (line: string): boolean => line.startsWith('??');
  const tracked = new Set([
    ...uncommitted.filter((line) => !isUntracked(line)).map((line) => line.slice(3)),
    ...parseRawDiff(committed).changes.map(({ path }) => path),
    // Lower case is assume-unchanged, and S is skip-worktree.
    ...flags.filter((line) => /^[a-zS]/.test(line)).map((line) => line.slice(2)),
  ]);
  return { tracked: [...tracked], untracked: uncommitted.filter(isUntracked).map((line) => line.slice(3)) };
}

/** The ids that these files would have once committed. Nothing is written. */
export async function idsOnDisk({ git }: Repository, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const quoted = paths.map((path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`);
  return git.lines(['hash-object', '--stdin-paths'], { input: quoted.join('') });
}

/** The real paths of the repository's other work trees. */
export async function otherWorkTrees(repository: Repository): Promise<string[]> {
  const entries = (await repository.git.text(['worktree', 'list', '--porcelain'])).split('\n\n');
  const top = realpathSync.native(workTreeOf(repository));
  return entries
    .flatMap((entry) => (/^bare$/m.test(entry) ? [] : (/^worktree (.+)/.exec(entry)?.[1] ?? [])))
    .flatMap((folder) => (existsSync(folder) ? realpathSync.native(folder) : []))
    .filter((folder) => folder !== top);
}

/** With GIT_DIR or GIT_INDEX_FILE from the hook, a test that makes a repository would commit to the user's. */
export async function environmentWithoutGit({ git }: Repository): Promise<NodeJS.ProcessEnv> {
  const local = await git.lines(['rev-parse', '--local-env-vars']);
  const kept = Object.entries(process.env).filter(([name]) => !local.includes(name));
  // Windows spells it "Path", and only process.env itself ignores case.
  return { ...Object.fromEntries(kept), PATH: process.env.PATH };
}
