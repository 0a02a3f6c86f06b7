// What a checkout takes of the files that git ignores.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import data from '../../../policies/checkout.yml';
import { isInside } from '../../base/disk-paths.ts';
import { folderOf, foldersUpFrom, isWithin } from '../../base/paths.ts';
import type { Differences } from '../../git/work-trees.ts';
import { isSelected, matchesGlob } from '../../patterns/glob.ts';
import type { WorkingTree } from '../working-tree.ts';
import { type Extent, extentOf, statsOf } from './disk.ts';

export const POLICY = data as Record<
  'dependencies' | 'output' | 'unneeded' | 'packageCaches' | 'caches' | 'prose' | 'code' | 'launchers',
  string[]
> & { environmentFinders: { file: string; command: [string, ...string[]] }[] };

/** Something that a step finds in the working tree and misses in the checkout. */
export type Omission = { path: string } & (
  | { because: 'cache' | 'too large' | 'another work tree' | 'leads outside' }
  | { because: 'built from'; source: string }
);

export type Treatment = 'dependency' | 'output' | 'temporary' | 'unneeded' | Omission;

const MAX_BYTES = 1024 ** 3;
const MAX_FILES = 100_000;

const isPastLimit = ({ bytes, files }: Extent): boolean => bytes > MAX_BYTES || files > MAX_FILES;
export const isTooLarge = (path: string): boolean => isPastLimit(extentOf(path, isPastLimit));

/** A conda installation's base holds all its other environments. */
export const isPythonEnvironment = (folder: string): boolean =>
  existsSync(join(folder, 'pyvenv.cfg')) ||
  (existsSync(join(folder, 'conda-meta')) && !existsSync(join(folder, 'condabin')));

export const isProse = (path: string): boolean => isSelected(path, POLICY.prose);
const isCode = (file: string): boolean => matchesGlob(basename(file), POLICY.code);

export const isCache = (top: string, path: string): boolean =>
  matchesGlob(path, POLICY.caches) ||
  (existsSync(join(top, path, 'CACHEDIR.TAG')) && !isPythonEnvironment(join(top, path)));

/**
 * The files that a build may have read and the commit lacks. An untracked one counts if it is code in a committed
 * folder, as one that somebody forgot to add is. One at the top is taken for a scratch file.
 */
export const uncommittedSources = ({ tracked, untracked }: Differences, folders: ReadonlySet<string>): string[] => [
  ...tracked.filter((path) => !isProse(path)),
  ...untracked.filter((path) => isCode(path) && foldersUpFrom(folderOf(path)).some((one) => one && folders.has(one))),
];

/** @param sources What `uncommittedSources` gives. */
export function treatmentOf(path: string, { top, otherWorkTrees }: WorkingTree, sources: readonly string[]): Treatment {
  const source = join(top, path);
  if (matchesGlob(path, POLICY.dependencies) || isPythonEnvironment(source)) return 'dependency';
  if (matchesGlob(path, POLICY.unneeded)) return 'unneeded';
  if (isCache(top, path)) return matchesGlob(path, POLICY.output) ? { path, because: 'cache' } : 'unneeded';
  if (otherWorkTrees.some((other) => isInside(other, source))) return { path, because: 'another work tree' };
  const isOutput = matchesGlob(path, POLICY.output);
  // Ignored code may be output under any name.
  const extent = extentOf(source, isPastLimit, (file) => isOutput || isCode(file));
  if (isPastLimit(extent)) return { path, because: 'too large' };
  // A single file may be the user's settings, unless it is named after its source, as a.js is after a.ts.
  const isSingle = !isOutput && !statsOf(source)?.isDirectory();
  const mayBeSource = (file: string): boolean =>
    isSingle ? path.startsWith(file.replace(/\.\w+$/, '')) : isWithin(file, folderOf(path));
  const builtFrom = sources.find(
    (file) => mayBeSource(file) && (statsOf(join(top, file))?.mtimeMs ?? Number.POSITIVE_INFINITY) < extent.newest,
  );
  if (builtFrom) return { path, because: 'built from', source: builtFrom };
  return isOutput ? 'output' : 'temporary';
}
