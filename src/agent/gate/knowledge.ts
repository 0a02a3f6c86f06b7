// What the gate keeps from the main bundle's readings, so that most calls need neither git nor a parser.

import { join } from 'node:path';
import { readCache, writeCache } from '../../base/cache.ts';
import { isInside } from '../../base/disk-paths.ts';
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import type { Change } from '../../git/changes.ts';
import { anyOf } from '../../patterns/stored.ts';
import { type Interest, touching } from '../../snapshot/interest.ts';
import { Links, type LinkTargets } from '../../snapshot/links.ts';
import { cacheFileOf, type Project, stampOf, statsOf, textOf } from '../project.ts';
import type { FileChange } from './files/draft.ts';
import { pathIn } from './files/protected.ts';

interface Named {
  id: string;
  reason: string;
}

export interface GatePolicy {
  /** The texts of the config and the files that it extends. It holds while they are the same. */
  sources: Record<string, string>;
  commands: (Named & { command: string })[];
  /** `covered` and `spared` are stored patterns for paths. */
  forbidden: (Named & { forbid: string; covered: string[]; spared: string[] })[];
  /** The patterns under "allow". */
  allowed: string[];
  anyoneMayLower: boolean;
  /** Set when no config could be read. */
  problem?: string;
}

/** Which paths make up the harness on disk. */
export interface HarnessMap extends Interest {
  watched: string[];
  links: LinkTargets;
  /** By absolute path. It holds until one of these files changes, since that may bring in others. */
  stamps: [path: string, stamp: string][];
}

export const NO_POLICY: GatePolicy = { sources: {}, commands: [], forbidden: [], allowed: [], anyoneMayLower: false };

export function knownPolicy(project: Project): GatePolicy | undefined {
  if (!statsOf(join(project.top, CONFIG_PATH))) return NO_POLICY;
  const policy = readCache<GatePolicy>(cacheFileOf(project, 'gate-policy'));
  const holds =
    policy && Object.entries(policy.sources).every(([path, text]) => textOf(join(project.top, path)) === text);
  return holds ? policy : undefined;
}

export const keepPolicy = (project: Project, policy: GatePolicy): void =>
  writeCache(cacheFileOf(project, 'gate-policy'), policy);

export const keepHarnessMap = (project: Project, map: HarnessMap): void =>
  writeCache(cacheFileOf(project, 'gate-harness'), map);

/** False only when the changes are known to leave the harness alone. */
export function mayTouchHarness(project: Project, changes: readonly FileChange[]): boolean {
  const map = readCache<HarnessMap>(cacheFileOf(project, 'gate-harness'));
  if (!map || map.stamps.some(([path, stamp]) => stampOf(path) !== stamp)) return true;
  const [touches, watched] = [touching(map, new Links(map.links)), anyOf(map.watched)];
  const entry: Change['after'] = { id: '', mode: 'file' };
  return changes.some(({ path, after, copyOfFolder, revision }) => {
    const stats = statsOf(path);
    if (copyOfFolder || revision) return true;
    if (stats?.isDirectory()) return map.stamps.some(([file]) => isInside(file, path));
    const change = { path: pathIn(project, path), before: stats && entry, after: after === null ? undefined : entry };
    return watched.test(change.path) || touches(change);
  });
}
