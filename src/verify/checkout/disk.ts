import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';

/** Undefined if the path is missing or may not be read. */
function ifThere<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export const statsOf = (path: string): fs.Stats | undefined =>
  ifThere(() => fs.lstatSync(path, { throwIfNoEntry: false }));
export const realPathOf = (path: string): string | undefined => ifThere(() => fs.realpathSync.native(path));
export const bytesOf = (path: string): Buffer | undefined => ifThere(() => fs.readFileSync(path));
export const namesIn = (folder: string): string[] => ifThere(() => fs.readdirSync(folder)) ?? [];
export const isWritable = (path: string): boolean =>
  ifThere(() => fs.accessSync(path, fs.constants.W_OK) ?? true) ?? false;

/** The folders above an absolute path, nearest first. */
export const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/** A short file name that stands for a path. */
export const nameFor = (path: string): string => createHash('sha256').update(path).digest('hex').slice(0, 12);

/** To an absolute path. On Windows a junction needs no privilege, but leads only to a folder. */
export const makeLink = (destination: string, path: string): void =>
  fs.symlinkSync(destination, path, statsOf(destination)?.isFile() ? 'file' : 'junction');

/** Follows no link. */
export function remove(path: string): void {
  try {
    fs.rmSync(path, { recursive: true, force: true });
  } catch (error) {
    // Go, for one, leaves folders that may not be written. chmod would follow a link.
    if (!statsOf(path)?.isDirectory()) throw error;
    spawnSync('chmod', ['-R', 'u+rwx', path]);
    fs.rmSync(path, { recursive: true, force: true });
  }
}

export interface Extent {
  files: number;
  bytes: number;
  /** When the newest of the dated files was written. */
  newest: number;
}

/** Follows no link, and stops counting once `isEnough` says so. */
export function extentOf(
  path: string,
  isEnough: (soFar: Extent) => boolean = () => false,
  isDated: (file: string) => boolean = () => true,
): Extent {
  const extent = { files: 0, bytes: 0, newest: 0 };
  const waiting = [path];
  for (let next = waiting.pop(); next !== undefined && !isEnough(extent); next = waiting.pop()) {
    const stats = statsOf(next);
    if (stats?.isDirectory()) for (const name of namesIn(next)) waiting.push(join(next, name));
    else if (stats) {
      extent.files += 1;
      extent.bytes += stats.size;
      if (stats.mtimeMs > extent.newest && isDated(next)) extent.newest = stats.mtimeMs;
    }
  }
  return extent;
}
