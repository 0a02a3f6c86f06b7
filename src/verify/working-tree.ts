// How the user's files stand to a commit.

import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isInside } from '../base/disk-paths.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import {
  type Differences,
  differencesFrom,
  environmentWithoutGit,
  type FileRecord,
  idsOnDisk,
  otherWorkTrees,
  pathOfRecord,
} from '../git/work-trees.ts';
import { foldersAbove, isWritable, realPathOf, statsOf } from './checkout/disk.ts';
import { editableInstalls, usualSites } from './checkout/python.ts';

export interface WorkingTree extends Differences {
  /** A real path, as the others are. */
  top: string;
  otherWorkTrees: string[];
  /** Dependency folders that no ignore rule covers. They are not among the untracked files. */
  unignoredDependencies: string[];
  /** For the steps. */
  env: NodeJS.ProcessEnv;
}

const DEPENDENCY_FOLDER = /^(?:.*?\/)??(?:node_modules|\.?venv)(?=\/|$)/;

/** Claude Code's sandbox mounts devices and empty read-only files over names such as .bashrc, and git lists them. */
function isPlaceholder(file: string): boolean {
  const stats = statsOf(file);
  if (!stats?.isFile()) return stats?.isCharacterDevice() ?? false;
  return stats.size === 0 && ((stats.mode & 0o222) === 0 || !isWritable(file));
}

export async function examineWorkingTree(repository: Repository, commit: string): Promise<WorkingTree> {
  const top = realpathSync.native(workTreeOf(repository));
  const [{ tracked, untracked }, others, env] = await Promise.all([
    differencesFrom(repository, commit),
    otherWorkTrees(repository),
    environmentWithoutGit(repository),
  ]);
  const isOwn = (path: string): boolean =>
    !DEPENDENCY_FOLDER.test(path) && !others.includes(resolve(top, path)) && !isPlaceholder(join(top, path));
  return {
    top,
    otherWorkTrees: others,
    env,
    tracked,
    untracked: untracked.filter(isOwn),
    unignoredDependencies: [...new Set(untracked.flatMap((path) => DEPENDENCY_FOLDER.exec(path)?.[0] ?? []))],
  };
}

/** The packages that Node finds from the top of a project: its own, else those of a folder above it. */
export const packagesFoundFrom = (top: string): string | undefined =>
  [top, ...foldersAbove(top)].flatMap((folder) => realPathOf(join(folder, 'node_modules')) ?? [])[0];

/** Whether its dependencies were installed for another work tree, whose code they may lead to. */
export function sharesDependencies({ top, otherWorkTrees: others, env }: WorkingTree): boolean {
  if (others.length === 0) return false;
  const innermostFirst = [top, ...others].sort((a, b) => b.length - a.length);
  const isForeign = (path: string): boolean => (innermostFirst.find((one) => isInside(path, one)) ?? top) !== top;
  const sites = usualSites(top, env);
  return [packagesFoundFrom(top) ?? top, ...editableInstalls(sites, others).map(({ real }) => real)].some(isForeign);
}

/** The files on disk as a commit of them would list them. */
export async function filesOnDisk(
  repository: Repository,
  committed: readonly FileRecord[],
  { top, tracked, untracked }: WorkingTree,
): Promise<readonly FileRecord[]> {
  const differing = new Set([...tracked, ...untracked]);
  if (differing.size === 0) return committed;
  const present = [...differing].flatMap((path) => {
    const stats = statsOf(join(top, path));
    return stats ? { path, stats } : [];
  });
  const files = present.filter(({ stats }) => stats.isFile());
  const ids = await idsOnDisk(
    repository,
    files.map(({ path }) => path),
  );
  const records = [
    ...committed.filter((record) => !differing.has(pathOfRecord(record))),
    ...files.map(({ path, stats }, index) => `${stats.mode & 0o100 ? 100755 : 100644} blob ${ids[index]}\t${path}`),
    // A changed link or submodule gets a record that nothing matches, so no pass is remembered for it.
    ...present.filter(({ stats }) => !stats.isFile()).map(({ path }) => `${randomUUID()}\t${path}`),
  ];
  return records.sort((a, b) => (pathOfRecord(a) < pathOfRecord(b) ? -1 : 1));
}
