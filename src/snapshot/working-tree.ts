import { existsSync, lstatSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Change, Entry } from '../git/changes.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import { changesOnDisk } from '../git/trees.ts';
import { Blobs } from './blobs.ts';

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    // Below a file there is nothing, though lstat throws for it.
    if (existsSync(`${dirname(path)}/.`)) throw error;
    return undefined;
  }
}

/** Undefined for anything but a file or a link. */
export function entryOnDisk(path: string): Entry | undefined {
  const stats = statsOf(path);
  if (stats?.isSymbolicLink()) return Blobs.onDisk(path, 'link');
  return stats?.isFile() ? Blobs.onDisk(path, stats.mode & 0o100 ? 'executable' : 'file') : undefined;
}

/** From HEAD to the files on disk, staged or not. */
export function workingTreeChanges(repository: Repository): Change[] {
  const top = workTreeOf(repository);
  return changesOnDisk(repository).map(({ isUnstaged, ...change }) => {
    if (!isUnstaged) return change;
    const path = join(top, change.path);
    return { ...change, after: change.after ? Blobs.onDisk(path, change.after.mode) : entryOnDisk(path) };
  });
}
