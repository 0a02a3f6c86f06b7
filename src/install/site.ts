// Where the guard is to be installed: the repository, and the hooks folder that git really uses.

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathWithin } from '../base/disk-paths.ts';
import { hooksPathSetting } from '../git/hooks-path.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import { ignoredAmong } from '../git/stage.ts';
import { isFolder } from './file-state.ts';
import { realPath } from './plan.ts';

export interface HooksFolder {
  /** As a plan names it: from the top if it is committed, else absolute. */
  path: string;
  /** `shared` is never written to: any folder outside the repository, and one that switches hooks off. */
  kind: 'local' | 'committed' | 'shared';
  /** From the top, if it is in the work tree. */
  inWorkTree?: string;
  /** Whether `core.hooksPath` chose it. */
  configured: boolean;
  /** The setting is empty, or names no folder of hooks. */
  off?: true;
  /** The environment sets `core.hooksPath` to nothing, as Gemini CLI's shell does. The rest describes other shells. */
  offInThisShell?: true;
}

export interface Site {
  repository: Repository;
  top: string;
  commonDir: string;
  hooks: HooksFolder;
}

async function findHooksFolder(
  repository: Repository,
  top: string,
  commonDir: string,
  setting: string | undefined,
): Promise<HooksFolder> {
  const path = realPath(resolve(top, setting ?? join(commonDir, 'hooks')));
  const configured = setting !== undefined;
  if (path === top || (existsSync(path) && !isFolder(path))) return { path, kind: 'shared', configured, off: true };
  if (pathWithin(commonDir, path) !== undefined) return { path, kind: 'local', configured };
  const inWorkTree = pathWithin(top, path);
  if (inWorkTree === undefined) return { path, kind: 'shared', configured };
  // Husky's generated folder ignores itself, but a new worktree does not have it yet.
  const ignored =
    inWorkTree.endsWith('/_') || (await ignoredAmong(repository, [`${inWorkTree}/pre-commit`])).length > 0;
  return { path: ignored ? path : inWorkTree, kind: ignored ? 'local' : 'committed', inWorkTree, configured };
}

export async function openSite(repository: Repository): Promise<Site> {
  const top = realPath(workTreeOf(repository));
  const commonDir = realPath(repository.commonDir);
  const { inForce, inFiles } = hooksPathSetting(top);
  const offInThisShell = inForce === '' && inFiles !== '';
  const hooks = await findHooksFolder(repository, top, commonDir, offInThisShell ? inFiles : inForce);
  return { repository, top, commonDir, hooks: offInThisShell ? { ...hooks, offInThisShell } : hooks };
}
