// Keeps real copies of files and folders up to date. A copy shares nothing with its source: no hard link, and no
// symbolic link that leads back. An unchanged file costs one lstat on each side.

import fs from 'node:fs';
import { basename, dirname, isAbsolute, resolve, sep } from 'node:path';
import { readCache, writeCacheBytes } from '../../base/cache.ts';
import { isInside, slashed } from '../../base/disk-paths.ts';
import { namesIn, realPathOf, remove, statsOf } from './disk.ts';

/** How a path and its copy were when they last agreed. A folder has entries. */
type Entry = [name: string, source: number, copy: number, entries?: Entry[]];

/** Matches no file, so the entry is looked at each time. */
const UNSETTLED = -1;

/** No program can set ctime back. A folder's changes when a name in it comes or goes. */
const stampOf = (stats: fs.Stats | undefined): number => (stats ? stats.ctimeMs + stats.ino + stats.size : 0);

export interface CopyRules {
  /** A relative link that stays within this folder is copied as it is. */
  within: string;
  skips(folder: string, name: string): boolean;
  /** Makes what stands for any other link. */
  placeLink(source: string, target: string): void;
  /** A file to copy in place of this one. It may not exist. */
  substituteFor(source: string, name: string, stats: fs.Stats): string | undefined;
  copyFile(source: string, target: string, stats: fs.Stats): void;
}

export class Mirror {
  private readonly before: Map<string, Entry>;
  private readonly now = new Map<string, Entry>();
  private writes = 0;
  private isOutdated = false;

  constructor(private readonly stateFile: string) {
    this.before = new Map(readCache<[string, Entry][]>(stateFile));
  }

  update(source: string, target: string, rules: CopyRules): void {
    const writes = this.writes;
    const known = this.before.get(target);
    const entry = this.sync(basename(source), source, target, known, rules);
    if (!entry[3]) return;
    this.now.set(target, entry);
    this.isOutdated ||= this.writes !== writes;
  }

  save(): void {
    if (this.isOutdated) writeCacheBytes(this.stateFile, Buffer.from(JSON.stringify([...this.now])));
  }

  private sync(name: string, source: string, target: string, known: Entry | undefined, rules: CopyRules): Entry {
    const from = statsOf(source);
    const to = statsOf(target);
    const isIntact = known !== undefined && known[1] === stampOf(from) && known[2] === stampOf(to);
    if (from?.isDirectory()) {
      const writes = this.writes;
      const entries = isIntact && known[3] ? known[3] : this.alignFolder(source, target, to, known?.[3] ?? [], rules);
      const synced = entries.map((entry) =>
        this.sync(entry[0], source + sep + entry[0], target + sep + entry[0], entry, rules),
      );
      return [name, stampOf(from), stampOf(this.writes === writes ? to : statsOf(target)), synced];
    }
    const substitute = from?.isFile() ? rules.substituteFor(source, name, from) : undefined;
    if (isIntact && !substitute) return known;

    this.writes += 1;
    if (to) remove(target);
    const isSettled = from
      ? this.write(substitute ?? source, target, substitute ? statsOf(substitute) : from, rules)
      : true;
    return [name, isSettled && !substitute ? stampOf(from) : UNSETTLED, stampOf(statsOf(target))];
  }

  /** Makes the folder, and removes from it what the source lacks. Returns an entry for each name of the source. */
  private alignFolder(
    source: string,
    target: string,
    to: fs.Stats | undefined,
    known: Entry[],
    rules: CopyRules,
  ): Entry[] {
    this.writes += 1;
    const names = new Set(namesIn(source).filter((name) => !rules.skips(source, name)));
    if (to?.isDirectory() && (to.mode & 0o700) === 0o700) {
      for (const name of namesIn(target)) if (!names.has(name)) remove(target + sep + name);
    } else {
      if (to) remove(target);
      fs.mkdirSync(target);
    }
    const byName = new Map(known.map((entry) => [entry[0], entry]));
    return [...names].map((name) => byName.get(name) ?? [name, UNSETTLED, UNSETTLED]);
  }

  /** Returns whether the copy holds for as long as the source does. Sockets and devices are left out. */
  private write(source: string, target: string, stats: fs.Stats | undefined, rules: CopyRules): boolean {
    if (stats?.isFile()) rules.copyFile(source, target, stats);
    if (!stats?.isSymbolicLink()) return true;
    const written = fs.readlinkSync(source);
    const isNear = staysWithin(source, written, rules.within);
    // Windows has two kinds of link, and Node cannot tell which while the destination is not copied yet.
    if (isNear) fs.symlinkSync(written, target, statsOf(realPathOf(source) ?? '')?.isDirectory() ? 'dir' : 'file');
    else rules.placeLink(source, target);
    return isNear;
  }
}

/** "../../project/src" ends inside the project, but leaves it on the way. */
export function staysWithin(link: string, written: string, folder: string): boolean {
  const upwards = /^(\.\.?(\/|$))*/.exec(slashed(written))?.[0] ?? '';
  return !isAbsolute(written) && [upwards, written].every((path) => isInside(resolve(dirname(link), path), folder));
}
