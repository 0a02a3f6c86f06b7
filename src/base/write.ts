import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Replaces a file in one step, so that a reader or a crash never meets half of it. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  // Git never adds a file named ".git", so a process that is killed here leaves nothing to commit by mistake.
  const folder = `${path}.${process.pid}.tmp`;
  const draft = join(folder, '.git');
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, content);
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
