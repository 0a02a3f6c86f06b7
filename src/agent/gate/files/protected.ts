// The paths that no agent changes, whatever it would write there.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import table from '../../../../policies/gate/paths.yml';
import { isInside, slashed } from '../../../base/disk-paths.ts';
import { WIRED_AGENTS } from '../../../catalog/wired-agents.ts';
import { isGuarded, landingOf, type Project, projectsAround } from '../../project.ts';
import type { Refusal } from '../../protocol/dialects.ts';
import { ask, deny, NO_WAY_AROUND, quote } from '../refusals.ts';
import type { Draft, FileChange } from './draft.ts';

/** policies/gate/paths.yml, where the fields are explained. */
export const PATHS = table as Record<
  'floor' | 'guard' | 'installed' | 'history' | 'personal' | 'inHome' | 'temporary',
  string[]
> &
  Record<'system' | 'disks' | 'caches' | 'vendored', string>;

/** From the top of a repository, as git spells it. On macOS git composes the accents that the disk may hold apart. */
export function pathIn({ top }: Project, path: string): string {
  const inner = slashed(relative(top, path));
  return process.platform === 'darwin' ? inner.normalize() : inner;
}

function placesOf({ top, gitDir, commonDir }: Project, list: readonly string[]): string[] {
  return list.flatMap((path) =>
    path.startsWith('GIT/') ? [gitDir, commonDir].map((folder) => join(folder, path.slice(4))) : join(top, path),
  );
}

export const guardPathsOf = (project: Project): string[] => placesOf(project, [...PATHS.floor, ...PATHS.guard]);

function isVital(folder: string, project: Project | undefined): boolean {
  const home = landingOf(homedir());
  const kept = [home, ...PATHS.inHome.map((name) => join(home, name)), ...(project ? [project.top] : [])];
  return kept.some((path) => isInside(path, folder)) || new RegExp(PATHS.system).test(slashed(folder));
}

function guardRefusal(change: FileChange, project: Project): Refusal | undefined {
  const { path, named, after, revision, losesRunBit, copyOfFolder } = change;
  const within = (place: string): boolean => isInside(path, place) || isInside(named, place);
  const takesAll = Boolean(after === null || revision || losesRunBit);
  const holds = (place: string): boolean =>
    copyOfFolder ? existsSync(join(copyOfFolder, relative(path, place))) : takesAll && existsSync(place);
  const reaches = (place: string): boolean => within(place) || (isInside(place, path) && holds(place));
  const shown = (): string => quote(isInside(path, project.top) ? pathIn(project, path) : path);
  if (path.endsWith('.sample') || path.endsWith('.lock')) return undefined;
  if (after === null && (placesOf(project, PATHS.history).some(reaches) || path === join(project.top, '.git'))) {
    return deny(`removing ${shown()} destroys the repository's history.`);
  }
  const floor = PATHS.floor.find((place) => reaches(join(project.top, place)));
  if (floor) {
    return deny(
      `${floor} is written only by "harness-guard baseline update", and lowered only by a person.`,
      NO_WAY_AROUND,
    );
  }
  const unwires =
    guardPathsOf(project).some(reaches) ||
    placesOf(project, PATHS.installed).some(within) ||
    new RegExp(PATHS.vendored).test(pathIn(project, path));
  return unwires ? deny(`changing ${shown()} could unwire the guard.`, NO_WAY_AROUND) : undefined;
}

export function protectedPathRefusal(draft: Draft, session: Project | undefined): Refusal | undefined {
  const { changes, emptied } = draft;
  const removed = [...emptied, ...changes.flatMap(({ path, named, after }) => (after === null ? [path, named] : []))];
  const vital = removed.find((path) => isVital(path, session));
  if (vital) return deny(`it would remove all of ${quote(vital)}.`);
  const disk = changes.find(({ path }) => new RegExp(PATHS.disks).test(path));
  if (disk) return deny(`it would overwrite the disk ${quote(disk.path)}.`);

  const folders = new Set(changes.map(({ path }) => dirname(path)));
  const others = [...folders].flatMap(projectsAround).filter(isGuarded);
  const projects = new Map([...(session ? [session] : []), ...others].map((project) => [project.top, project]));
  for (const project of projects.values()) {
    for (const change of changes) {
      const refusal = guardRefusal(change, project);
      if (refusal) return refusal;
    }
  }
  return undefined;
}

export function personalSettingsRefusal({ changes }: Draft): Refusal | undefined {
  const places =
    changes.length > 0
      ? [...PATHS.personal, ...Object.values(WIRED_AGENTS).flatMap(({ personal = [] }) => personal)].map((path) =>
          join(homedir(), path),
        )
      : [];
  const touches = ({ path, named, after }: FileChange, place: string): boolean =>
    isInside(named, place) ||
    isInside(path, landingOf(place)) ||
    (after === null && isInside(place, named) && existsSync(place));
  const change = changes.find((one) => places.some((place) => touches(one, place)));
  return change && ask(`${quote(change.named)} holds personal settings that can switch hooks off in every repository.`);
}
