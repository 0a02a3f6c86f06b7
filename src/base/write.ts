import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Replaces a path in one step, so that a reader or a crash never meets half of it. */
function replace(path: string, create: (draft: string) => void): void {
  // Git never adds a file named ".git", so a process that is killed here leaves nothing to commit by mistake.
  const folder = `${path}.${process.pid}.tmp`;
  const draft = join(folder, '.git');
  mkdirSync(folder, { recursive: true });
  try {
    create(draft);
    renameSync(draft, path);
    rmdirSync(folder);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

export const writeAtomically = (path: string, content: string | Uint8Array, mode?: number): void =>
  replace(path, (draft) => {
    writeFileSync(draft, content);
    if (mode !== undefined) chmodSync(draft, mode);
  });

export const linkAtomically = (path: string, target: string): void =>
  replace(path, (draft) => symlinkSync(target, draft));

/** Those of a run that was killed outright. */
export function removeOldDrafts(path: string): void {
  const folder = dirname(path);
  // The "/." fails where a file stands in the folder's place.
  for (const name of existsSync(`${folder}/.`) ? readdirSync(folder) : []) {
    if (/^(.*)\.\d+\.tmp$/.exec(name)?.[1] === basename(path))
      rmSync(join(folder, name), { recursive: true, force: true });
  }
}
