// Where a change moved files and folders. It is worked out from paths and blob ids alone, and only when asked.
import { groupBy } from '../base/group-by.ts';
import { folderOf, foldersUpFrom, nameOf } from '../base/paths.ts';
import type { Change } from '../git/changes.ts';
import type { Tree } from '../snapshot/tree.ts';

export interface Renames {
  /** Where a file or folder of the base is after the change. One that stayed or was deleted keeps its path. */
  follow(path: string): string;
  /** Whether the change deleted a file of the base, as opposed to moving it. */
  isDeleted(path: string): boolean;
  /** The files, if there are some and all are deleted. Listing them is costly, so it waits until any file is gone. */
  ifAllDeleted(list: () => readonly string[]): readonly string[] | undefined;
  /** False if no file was deleted or moved. */
  deletesAny: boolean;
}

/** What pairs a deleted file with an added one, surest first. */
const LIKENESSES: ((change: Change) => string)[] = [
  ({ path, before, after }) => `${(before ?? after)?.id} ${nameOf(path)}`,
  ({ before, after }) => `${(before ?? after)?.id}`,
  ({ path }) => path.split('/').slice(-2).join('/'),
];

/** Pairs the files that are alone in being alike, and takes them out of both sets. */
function pairFiles(deleted: Set<Change>, added: Set<Change>): Map<string, string> {
  const moves = new Map<string, string>();
  for (const likeness of LIKENESSES) {
    const arrivals = groupBy([...added], likeness);
    for (const [key, [from, ...others]] of groupBy([...deleted], likeness)) {
      const [to, ...rivals] = arrivals.get(key) ?? [];
      if (!from || !to || others.length + rivals.length > 0) continue;
      moves.set(from.path, to.path);
      deleted.delete(from);
      added.delete(to);
    }
  }
  return moves;
}

/** A folder that is gone went where most of its files went, if that is at least half of them. */
function pairFolders(gone: readonly string[], moves: Map<string, string>, after: Tree): Map<string, string> {
  const destinations = new Map<string, (string | undefined)[]>();
  for (const path of gone) {
    const to = `/${moves.get(path) ?? ''}`;
    for (const folder of foldersUpFrom(folderOf(path)).slice(0, -1)) {
      const rest = path.slice(folder.length);
      const all = destinations.get(folder) ?? [];
      all.push(to.endsWith(rest) ? to.slice(1, -rest.length) : undefined);
      destinations.set(folder, all);
    }
  }
  const folders = new Map<string, string>();
  for (const [folder, all] of destinations) {
    const known = all.filter((to) => to !== undefined);
    const [most = []] = [...groupBy(known, (to) => to).values()].sort((a, b) => b.length - a.length);
    if (most[0] !== undefined && most.length * 2 >= all.length && !after.hasFolder(folder))
      folders.set(folder, most[0]);
  }
  return folders;
}

function movesIn(changes: readonly Change[], after: Tree): Map<string, string> {
  const deleted = new Set(changes.filter((change) => !change.after));
  const added = new Set(changes.filter((change) => change.after && !change.before));
  const gone = [...deleted].map(({ path }) => path);
  const files = pairFiles(deleted, added);
  const folders = pairFolders(gone, files, after);
  // A file that was edited on the way moved with its folder.
  const arrived = new Set([...added].map(({ path }) => path));
  for (const { path } of deleted) {
    const folder = foldersUpFrom(folderOf(path)).find((one) => folders.has(one));
    const to = folder && `${folders.get(folder)}${path.slice(folder.length)}`.replace(/^\//, '');
    if (to && arrived.has(to)) files.set(path, to);
  }
  return new Map([...folders, ...files]);
}

export function renamesIn(changes: readonly Change[], after: Tree): Renames {
  const gone = new Set(changes.flatMap(({ path, after: entry }) => (entry ? [] : path)));
  let moves: Map<string, string> | undefined;
  const movedTo = (path: string): string | undefined => {
    moves ??= movesIn(changes, after);
    return moves.get(path);
  };
  const isDeleted = (path: string): boolean => gone.has(path) && movedTo(path) === undefined;
  return {
    follow: (path) => (gone.size > 0 ? (movedTo(path) ?? path) : path),
    isDeleted,
    ifAllDeleted(list) {
      const files = gone.size > 0 ? list() : [];
      return files.length > 0 && files.every(isDeleted) ? files : undefined;
    },
    deletesAny: gone.size > 0,
  };
}
