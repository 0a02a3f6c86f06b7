// Brings a folder to a commit: its files and submodules, and nothing that an earlier run left.
import fs from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { GuardError } from '../../base/errors.ts';
import { fileIn, folderOf, foldersUpFrom } from '../../base/paths.ts';
import { SecondCheckout } from '../../git/second-checkout.ts';
import { type FileRecord, pathOfRecord } from '../../git/work-trees.ts';
import type { WorkingTree } from '../working-tree.ts';
import { nameFor, namesIn, remove, statsOf } from './disk.ts';
import { staysWithin } from './mirror.ts';
import type { Slot } from './store.ts';

/** All paths start at the top of the outermost repository. */
export interface CheckedOut {
  files: Set<string>;
  folders: Set<string>;
  /** Committed links that leave the checkout, and where each leads from the working tree. */
  farLinks: [path: string, destination: string][];
  /** What the working tree has and git ignores, where the commit leaves room for it. */
  ignored: string[];
  /** What the folder holds besides the commit. */
  others: string[];
}

export function checkOut(
  slot: Slot,
  checkout: string,
  user: WorkingTree,
  outermost: { commit: string; records: readonly FileRecord[] },
): CheckedOut {
  const result: CheckedOut = { files: new Set(), folders: new Set(['']), farLinks: [], ignored: [], others: [] };
  const { files, folders } = result;
  const ignored = new Set(user.unignoredDependencies);

  function addFolder(folder: string): void {
    for (let next = folder; !folders.has(next); next = folderOf(next)) folders.add(next);
  }

  function noteLink(path: string): void {
    const link = join(checkout, path);
    // Where core.symlinks is off, it is a plain file.
    if (!statsOf(link)?.isSymbolicLink()) return;
    const written = fs.readlinkSync(link);
    if (!staysWithin(link, written, checkout))
      result.farLinks.push([path, resolve(dirname(join(user.top, path)), written)]);
  }

  function visit(prefix: string, commit: string, known?: readonly FileRecord[]): void {
    const [source, folder] = [join(user.top, prefix), join(checkout, prefix)];
    addFolder(prefix);
    if (!fs.existsSync(join(source, '.git')) && prefix !== '') {
      for (const name of namesIn(folder)) remove(join(folder, name));
      return;
    }
    const git = new SecondCheckout(source, folder, join(slot.folder, `index.${nameFor(prefix)}`), user.env);
    if (!known && !git.has(commit)) {
      throw new GuardError(
        `The commit needs ${commit.slice(0, 12)} of the submodule ${prefix}, which does not have it.`,
        'Run "git fetch" in that submodule.',
      );
    }
    const full = (path: string): string => fileIn(prefix, path);
    for (const path of git.reset(commit)) result.others.push(full(path));
    for (const path of git.ignoredInSource()) ignored.add(full(path));
    for (const record of known ?? git.filesOf(commit)) {
      const path = full(pathOfRecord(record));
      if (record.startsWith('160000')) visit(path, record.split(/\s/)[2] ?? '');
      else files.add(path);
      addFolder(folderOf(path));
      if (record.startsWith('120000')) noteLink(path);
    }
  }

  /** The commit may track what the working tree ignores, and then its files count. */
  function withRoom(path: string): string[] {
    if (files.has(path) || !folders.has(folderOf(path))) return [];
    if (!folders.has(path)) return [path];
    return namesIn(join(user.top, path)).flatMap((name) => (name === '.git' ? [] : withRoom(posix.join(path, name))));
  }

  visit('', outermost.commit, outermost.records);
  const isOutermost = (path: string): boolean => !foldersUpFrom(folderOf(path)).some((above) => ignored.has(above));
  return { ...result, ignored: [...ignored].filter(isOutermost).flatMap(withRoom) };
}
