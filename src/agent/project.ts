// The repository around a path, found without starting git.

import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { cacheIn, GUARD_FOLDER } from '../base/guard-paths.ts';
import { withoutBom } from '../base/text.ts';
import { MAX_FILE_BYTES } from '../snapshot/limits.ts';
import { MAX_REFERENCES } from '../snapshot/links.ts';

export interface Project {
  top: string;
  gitDir: string;
  commonDir: string;
}

/** Undefined for whatever cannot be reached: an agent may name any path. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stats = statsOf(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : '';
}

/** A file's text as a snapshot gives it, or undefined. */
export function textOf(path: string): string | undefined {
  const stats = statsOf(path);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
  return withoutBom(readFileSync(path, 'utf8')).replaceAll('\r\n', '\n');
}

/** Where a write to the path would land: links are followed, also to what does not exist yet. */
export function landingOf(path: string, hops = 0): string {
  if (statsOf(path)) return realpathSync.native(path);
  if (dirname(path) === path) return path;
  const here = join(landingOf(dirname(path), hops), basename(path));
  try {
    return hops < MAX_REFERENCES ? landingOf(resolve(dirname(here), readlinkSync(here)), hops + 1) : here;
  } catch {
    return here;
  }
}

/** What removing the path would remove, in the disk's own case: a link itself, not what it leads to. */
export function removalOf(path: string): string {
  const here = join(landingOf(dirname(path)), basename(path));
  return statsOf(here) && !lstatSync(here).isSymbolicLink() ? realpathSync.native(here) : here;
}

function projectAt(top: string): Project {
  const pointer = textOf(join(top, '.git'))?.replace(/^gitdir:/, '');
  const gitDir = resolve(top, pointer?.trim() ?? '.git');
  return { top, gitDir, commonDir: resolve(gitDir, textOf(join(gitDir, 'commondir'))?.trim() ?? '.') };
}

export const isGuarded = ({ top }: Project): boolean => existsSync(join(top, GUARD_FOLDER));

/** The repositories that hold a real path, innermost first. */
export function projectsAround(path: string): Project[] {
  const outer = dirname(path) === path ? [] : projectsAround(dirname(path));
  return existsSync(join(path, '.git')) ? [projectAt(path), ...outer] : outer;
}

/** The repository that the agent works on, even while its shell stands in a submodule or somewhere else. */
export function projectOfSession(cwd: string): Project | undefined {
  const starts = [cwd, process.env.CLAUDE_PROJECT_DIR ?? '.'];
  let first: Project | undefined;
  for (const start of starts) {
    const around = projectsAround(landingOf(resolve(start)));
    const guarded = around.find(isGuarded);
    if (guarded) return guarded;
    first ??= around[0];
  }
  return first;
}

export const cacheFileOf = ({ gitDir }: Project, name: string): string => cacheIn(gitDir, name);
