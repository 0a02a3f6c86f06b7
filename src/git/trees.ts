// What a snapshot asks git: the files of a commit, and how another commit, the index or the disk differs from it.
import { nulSeparated } from '../base/text.ts';
import { type Change, commitDiffArgs, type Entry, entryOf, parseRawDiff, stagedDiffArgs } from './changes.ts';
import { Git } from './git.ts';
import type { Repository } from './repository.ts';
import { listFilesArgs } from './work-trees.ts';

/** Records of "MODE TYPE ID\tPATH\0". It is synchronous, since a reader may need it in the middle of its work. */
export const listTree = ({ git }: Repository, treeish: string): string => git.textNow(listFilesArgs(treeish));

export const changesBetween = ({ git }: Repository, from: string, to: string): Change[] =>
  from === to ? [] : parseRawDiff(git.textNow(commitDiffArgs(from, to))).changes;

export const stagedChanges = ({ git, head, emptyTree }: Repository): ReturnType<typeof parseRawDiff> =>
  parseRawDiff(git.textNow(stagedDiffArgs(head ?? emptyTree)));

/** The files below a folder of a work tree, less the ignored ones. */
export const unignoredFiles = async (folder: string): Promise<string[]> =>
  nulSeparated(await new Git(folder).text(['ls-files', '-z', '--cached', '--others', '--exclude-standard']));

export interface ChangeOnDisk extends Change {
  /** Git has no object for what the file holds now, so `after` gives at most its mode. */
  isUnstaged: boolean;
}

const STATUS = ['status', '--porcelain=v2', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all'];

/** From HEAD to the files on disk, staged or not. */
export function changesOnDisk({ git }: Repository): ChangeOnDisk[] {
  return nulSeparated(git.textNow(STATUS)).flatMap((record): ChangeOnDisk | [] => {
    const fields = record.split(' ');
    const pathFrom = (index: number): string => fields.slice(index).join(' ');
    const entryAt = (mode: number, id: number): Entry | undefined => entryOf(fields[mode] ?? '', fields[id] ?? '');
    // An untracked file that HEAD has is also listed, earlier, as a staged deletion.
    if (fields[0] === '?') return { path: pathFrom(1), before: undefined, isUnstaged: true };
    if (fields[0] === 'u') return { path: pathFrom(10), isUnstaged: true };
    if (fields[0] !== '1') return [];
    // 1 XY SUB MODE_HEAD MODE_INDEX MODE_DISK ID_HEAD ID_INDEX PATH
    const after = entryAt(5, 7);
    const isUnstaged = after !== undefined && !fields[1]?.endsWith('.');
    return { path: pathFrom(8), before: entryAt(3, 6), after, isUnstaged };
  });
}
