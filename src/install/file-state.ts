import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Edit } from './edit.ts';

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The edit that would put a path back as it is now. */
export function stateOnDisk(path: string): Edit {
  const stats = isFolder(dirname(path)) && lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return { path, content: undefined };
  if (stats.isSymbolicLink()) return { path, content: readlinkSync(path), link: true };
  return { path, content: readFileSync(path), mode: stats.mode & 0o777 };
}

export function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort() : [];
}

/** Windows has no run bit: git there runs any hook that exists. */
export const isRunnable = ({ content, mode = 0 }: Edit): boolean =>
  content !== undefined && (process.platform === 'win32' || (mode & 0o100) !== 0);

export function changesNothing(edit: Edit, now: Edit): boolean {
  if (edit.content === undefined || now.content === undefined) return edit.content === now.content;
  const sameMode =
    edit.link || process.platform === 'win32' || ((edit.mode ?? 0) & 0o100) === ((now.mode ?? 0) & 0o100);
  return sameMode && !edit.link === !now.link && Buffer.from(edit.content).equals(Buffer.from(now.content));
}
