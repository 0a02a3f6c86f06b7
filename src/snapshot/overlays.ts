// Harness files that an agent loads and git does not track, laid under a snapshot as if they were the project's.
import { readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import scopes from '../../policies/maturity-scopes.yml';
import { GuardError } from '../base/errors.ts';
import type { Change } from '../git/changes.ts';
import { Blobs } from './blobs.ts';
import { NEVER_LISTED } from './folder.ts';
import type { Listing } from './listing.ts';
import type { Snapshot } from './snapshot.ts';

/** A file or folder on disk, and the path at which readers should see it. */
export type Mount = [onDisk: string, path: string];

interface AgentFolder {
  folder: string;
  variable?: string;
  as: string;
  also?: Record<string, string>;
}

const SCOPES = scopes as Record<'user' | 'system', AgentFolder[]> & {
  parts: string[];
  project: Record<'folders' | 'paths', string[]>;
};

const MAX_FILES = 50_000;

export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** Follows links, since dotfile managers link these folders in. A link that leads nowhere is no file. */
function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (/^(ELOOP|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

function partsOf({ folder, as, also = {} }: AgentFolder): Mount[] {
  if (!isFolder(folder)) return [];
  const places = [...SCOPES.parts.map((part) => [part, `${as}/${part}`] as const), ...Object.entries(also)];
  return places.map(([part, path]) => [join(folder, part), path]);
}

/** The harness of a folder that is laid out like a project. */
export const projectMounts = (root: string): Mount[] => [
  ...SCOPES.project.paths.map((path): Mount => [join(root, path), path]),
  ...SCOPES.project.folders.flatMap((name) => partsOf({ folder: join(root, name), as: name })),
];

export const scopeMounts = (scope: 'user' | 'system'): Mount[] =>
  SCOPES[scope].flatMap((agent) =>
    partsOf({ ...agent, folder: process.env[agent.variable ?? ''] || expandHome(agent.folder) }),
  );

function* filesIn([onDisk, path]: Mount, known: Listing, above: readonly string[] = []): Generator<Change> {
  const stats = statOf(onDisk);
  if (!stats || known.get(path)?.mode === 'file') return;
  if (stats.isFile()) yield { path, after: Blobs.onDisk(onDisk, Number(stats.mode) & 0o100 ? 'executable' : 'file') };
  if (!stats.isDirectory()) return;
  const real = realpathSync.native(onDisk);
  if (above.includes(real)) return;
  for (const name of readdirSync(onDisk)) {
    if (!NEVER_LISTED.has(name)) yield* filesIn([join(onDisk, name), `${path}/${name}`], known, [...above, real]);
  }
}

/** On the same path the snapshot wins, then the earlier mount. Gives the very same snapshot if they add nothing. */
export function withMounts(snapshot: Snapshot, mounts: readonly Mount[]): Snapshot {
  const tree = snapshot.tree();
  const added = new Map<string, Change>();
  for (const mount of mounts) {
    let count = 0;
    for (const change of filesIn(mount, snapshot.listing)) {
      count += 1;
      if (count > MAX_FILES) throw new GuardError(`${mount[0]} holds over ${MAX_FILES} files.`);
      const path = tree.realPath(change.path);
      if (!added.has(path) && !snapshot.listing.get(path)) added.set(path, { ...change, path });
    }
  }
  return added.size === 0 ? snapshot : snapshot.with([...added.values()]);
}
