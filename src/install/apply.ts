import { rmdirSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { GuardError, messageOf } from '../base/errors.ts';
import { linkAtomically, removeOldDrafts, writeAtomically } from '../base/write.ts';
import type { Edit } from './edit.ts';
import { changesNothing, stateOnDisk } from './file-state.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function removeWithEmptyFolders(path: string): void {
  rmSync(path, { force: true });
  try {
    for (let folder = dirname(path); folder !== process.cwd(); folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The first folder that still holds something ends it.
  }
}

function applyEdit({ path, content, mode, link }: Edit): void {
  removeOldDrafts(path);
  if (content === undefined) removeWithEmptyFolders(path);
  else if (link) linkAtomically(path, content.toString());
  else writeAtomically(path, content, mode);
}

function restore(state: Edit): boolean {
  try {
    if (state.content === undefined || !changesNothing(state, stateOnDisk(state.path))) applyEdit(state);
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes every edit, or takes back those made. Ctrl-C cannot come between two. A kill can, so each file is replaced in
 * one step, and planners write a file before anything that needs it.
 */
export function applyEdits(top: string, edits: readonly Edit[]): void {
  const undo: Edit[] = [];
  const carryOn = (): void => {};
  for (const signal of SIGNALS) process.on(signal, carryOn);
  try {
    for (const edit of edits) {
      const before = stateOnDisk(resolve(top, edit.path));
      undo.unshift(before);
      applyEdit({ ...edit, path: before.path });
    }
  } catch (error) {
    const left = undo.filter((state) => !restore(state)).map(({ path }) => path);
    const outcome = left.length > 0 ? `These could not be put back: ${left.join(', ')}.` : 'Nothing was changed.';
    throw new GuardError(
      `${messageOf(error)}. ${outcome}`,
      'Make room, make that path writable or close what has it open, and try again.',
    );
  } finally {
    for (const signal of SIGNALS) process.off(signal, carryOn);
  }
}
