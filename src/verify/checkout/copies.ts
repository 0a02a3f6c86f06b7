// Copies the user's dependencies and build output so that nothing in them leads back to the user's files.

import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isInside, slashed } from '../../base/disk-paths.ts';
import { groupBy } from '../../base/group-by.ts';
import { nameOf } from '../../base/paths.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { WorkingTree } from '../working-tree.ts';
import { bytesOf, foldersAbove, isWritable, makeLink, nameFor, namesIn, realPathOf, remove, statsOf } from './disk.ts';
import { isPythonEnvironment, isTooLarge, type Omission, POLICY } from './ignored.ts';
import { type CopyRules, Mirror } from './mirror.ts';
import { Relocation } from './relocation.ts';
import type { Slot } from './store.ts';
import { isPlugAndPlayMap, movedPlugAndPlayMap } from './yarn.ts';

type Kind = 'dependency' | 'output' | 'temporary';

const MAX_TEXT_BYTES = 4 * 1024 * 1024;
/** Build output gets this date, so that make and its kin build it again from the commit. */
const LONG_AGO = new Date('2000-01-01');
/** A copy of one would not find its standard library. */
const INTERPRETER = /^(python|pypy|node|ruby|php)[\d.]*t?(\.exe)?$/;

export class Copies {
  readonly relocation = new Relocation();
  readonly omissions: Omission[] = [];
  private readonly mirror: Mirror;
  private readonly outside: string;
  private readonly copiedFromOutside = new Set<string>();
  private readonly differingByName: Map<string, string[]>;

  /** @param isCommitted Whether the commit has a file or a folder at a path. */
  constructor(
    private readonly slot: Slot,
    private readonly checkout: string,
    private readonly user: WorkingTree,
    private readonly isCommitted: (path: string) => boolean,
  ) {
    this.mirror = new Mirror(join(slot.folder, 'copies'));
    this.outside = join(slot.folder, 'outside');
    this.differingByName = groupBy([...user.tracked, ...user.untracked], nameOf);
    for (const folder of [user.top, ...user.otherWorkTrees]) this.relocation.add(folder, checkout);
  }

  copy(source: string, target: string, kind: Kind, within = this.user.top): void {
    if (kind === 'temporary') this.slot.removeAfterwards(target);
    const rules: CopyRules = {
      within,
      skips: (folder, name) =>
        // Bundler runs git in the gems that it cloned. A file of that name would lead git to the user's repository.
        (name === '.git' && (kind !== 'dependency' || !statsOf(join(folder, name))?.isDirectory())) ||
        (POLICY.packageCaches.includes(name) && basename(folder) === 'node_modules'),
      placeLink: (link, place) => this.placeLink(link, resolve(dirname(link), fs.readlinkSync(link)), place, kind),
      substituteFor: (file, name, stats) => this.committedVersionOf(file, name, stats),
      copyFile: (file, place, stats) => this.copyFile(file, place, stats, kind),
    };
    this.mirror.update(source, target, rules);
  }

  standInFolderFor(outside: string): string {
    return join(this.outside, nameFor(outside), basename(outside));
  }

  /** Copies a folder that is not in the working tree, and returns where to. */
  copyFromOutside(folder: string, kind: Kind): string {
    const name = nameFor(folder);
    const target = this.standInFolderFor(folder);
    if (this.copiedFromOutside.has(name)) return target;
    this.copiedFromOutside.add(name);
    this.relocation.add(folder, target);
    fs.mkdirSync(dirname(target), { recursive: true });
    this.copy(folder, target, kind, folder);
    return target;
  }

  /** Makes at `target` what stands for the user's link to `destination`. */
  placeLink(link: string, destination: string, target: string, kind: Kind): void {
    const real = realPathOf(destination) ?? destination;
    const standIn = this.standInFor(real);
    const stats = statsOf(real);
    if (standIn) makeLink(standIn, target);
    else if (!stats) return;
    else if (stats.isFile() && !INTERPRETER.test(basename(real))) this.copyFile(real, target, stats, kind);
    else if (!stats.isDirectory() || !isWritable(real)) makeLink(real, target);
    else {
      // A package finds its own dependencies beside it.
      const packages = [real, ...foldersAbove(real)].findLast((folder) => basename(folder) === 'node_modules');
      const holdsUs = [this.user.top, this.checkout].some((folder) => isInside(folder, packages ?? real));
      if (holdsUs || (!packages && !isPythonEnvironment(real) && isTooLarge(real))) {
        this.omissions.push({ path: relative(this.user.top, link), because: 'leads outside' });
        return;
      }
      const copy = this.copyFromOutside(packages ?? real, kind);
      makeLink(join(copy, relative(packages ?? real, real)), target);
    }
  }

  finish(): void {
    for (const name of namesIn(this.outside)) if (!this.copiedFromOutside.has(name)) remove(join(this.outside, name));
    this.mirror.save();
  }

  /** Another work tree's dependencies and env files have no stand-in in the checkout. Its packages do. */
  private standInFor(path: string): string | undefined {
    const folder = this.relocation.folderOf(path);
    if (folder && this.user.otherWorkTrees.includes(folder)) {
      const inRepository = slashed(relative(folder, path));
      const isPackage = (): boolean =>
        fs.existsSync(join(path, 'package.json')) && !inRepository.includes('node_modules');
      if (!this.isCommitted(inRepository) && !isPackage()) return undefined;
    }
    return this.relocation.path(path);
  }

  /** pnpm's injected packages are hard links to the working tree's files, and Composer's mirrored ones are copies. */
  private committedVersionOf(file: string, name: string, stats: fs.Stats): string | undefined {
    const original = this.differingByName.get(name)?.find((path) => {
      const edited = join(this.user.top, path);
      const other = statsOf(edited);
      if (other?.ino === stats.ino && other.dev === stats.dev) return true;
      const isLike =
        other?.size === stats.size && stats.size > 0 && basename(dirname(edited)) === basename(dirname(file));
      return isLike && this.user.tracked.includes(path) && bytesOf(edited)?.equals(bytesOf(file) ?? Buffer.of());
    });
    return original && join(this.checkout, original);
  }

  private copyFile(source: string, target: string, stats: fs.Stats, kind: Kind): void {
    const relocated = this.relocatedText(source, target, stats);
    try {
      if (relocated === undefined) fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
      else fs.writeFileSync(target, relocated, { mode: stats.mode });
    } catch (error) {
      // A file that is gone or may not be read is of no use to a step in the working tree either.
      if (['ENOENT', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) return;
      throw error;
    }
    // Python's bytecode holds for a source of the same date, so only a true copy may keep its date.
    const isTrueCopy = kind === 'dependency' && relocated === undefined && !isInside(source, this.checkout);
    const date = isTrueCopy ? stats.mtimeMs / 1000 : LONG_AGO;
    fs.utimesSync(target, date, date);
  }

  private relocatedText(source: string, target: string, { size }: fs.Stats): string | undefined {
    if (isPlugAndPlayMap(basename(source)))
      return movedPlugAndPlayMap(fs.readFileSync(source, 'utf8'), dirname(source), dirname(target));
    const content = size <= MAX_TEXT_BYTES ? bytesOf(source) : undefined;
    if (!content || !this.relocation.mayBeNamedIn(content) || content.includes(0) || !isUtf8(content)) return undefined;
    // A project at /app shares its path with many a URL.
    const isAmbiguous = foldersAbove(this.user.top).length < 2;
    if (isAmbiguous && !matchesGlob(slashed(source), POLICY.launchers)) return undefined;
    return this.relocation.text(content.toString());
  }
}
