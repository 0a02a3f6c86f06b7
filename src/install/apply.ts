import { mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { GuardError, messageOf } from '../base/errors.ts';
import { writeAtomically } from '../base/write.ts';
import type { Edit } from './edit.ts';
import { changesNothing, namesIn, stateOnDisk } from './file-state.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Those of a run that was killed outright. */
function removeOldDrafts(path: string): void {
  for (const name of namesIn(dirname(path))) {
    if (name.replace(/\.\d+\.tmp$/, '\0') === `${basename(path)}\0`) rmSync(join(dirname(path), name), { force: true });
  }
}

function removeWithEmptyFolders(path: string): void {
  rmSync(path, { force: true });
  try {
    for (let folder = dirname(path); folder !== process.cwd(); folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The first folder that still holds something ends it.
  }
}

function linkAtomically(path: string, target: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, draft);
  renameSync(draft, path);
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
    throw new GuardError(`${messageOf(error)}. ${outcome}`, 'Make room, or make that path writable, and try again.');
  } finally {
    for (const signal of SIGNALS) process.off(signal, carryOn);
  }
}
