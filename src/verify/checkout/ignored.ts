// What a checkout takes of the files that git ignores.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import data from '../../../policies/checkout.yml';
import { folderOf, isWithin } from '../../base/paths.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import { type Extent, extentOf, isInside, statsOf } from './disk.ts';

export const POLICY = data as Record<
  'dependencies' | 'output' | 'unneeded' | 'packageCaches' | 'caches' | 'prose' | 'launchers',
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

export const isProse = (path: string): boolean => matchesGlob(path, POLICY.prose);

export const isCache = (top: string, path: string): boolean =>
  matchesGlob(path, POLICY.caches) ||
  (existsSync(join(top, path, 'CACHEDIR.TAG')) && !isPythonEnvironment(join(top, path)));

/** @param differing The tracked files in which the working tree differs from the commit. */
export function treatmentOf(
  path: string,
  { top, otherWorkTrees, differing }: { top: string; otherWorkTrees: readonly string[]; differing: readonly string[] },
): Treatment {
  const source = join(top, path);
  if (matchesGlob(path, POLICY.dependencies) || isPythonEnvironment(source)) return 'dependency';
  if (matchesGlob(path, POLICY.unneeded)) return 'unneeded';
  if (isCache(top, path)) return matchesGlob(path, POLICY.output) ? { path, because: 'cache' } : 'unneeded';
  if (otherWorkTrees.some((other) => isInside(other, source))) return { path, because: 'another work tree' };
  const extent = extentOf(source, isPastLimit);
  if (isPastLimit(extent)) return { path, because: 'too large' };
  if (!matchesGlob(path, POLICY.output)) return 'temporary';
  const builtFrom = differing.find(
    (file) =>
      isWithin(file, folderOf(path)) &&
      (statsOf(join(top, file))?.mtimeMs ?? Number.POSITIVE_INFINITY) < extent.newest &&
      !isProse(file),
  );
  return builtFrom ? { path, because: 'built from', source: builtFrom } : 'output';
}
