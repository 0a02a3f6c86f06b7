import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GuardError } from '../errors.ts';
import { writeAtomically } from '../files/write.ts';
import { type Repository, workTreeOf } from './repository.ts';

/** Writes a file of the work tree and stages it. If staging fails, the file is put back as it was. */
export async function writeAndStage(repository: Repository, path: string, text: string): Promise<void> {
  const file = join(workTreeOf(repository), path);
  if (lstatSync(dirname(file), { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new GuardError(`${dirname(path)} is a link, and git cannot stage a file behind one.`, 'Make it a folder.');
  }
  const earlier = existsSync(file) ? readFileSync(file) : undefined;
  writeAtomically(file, text);
  try {
    // --sparse: the folder may lie outside a sparse checkout's cone.
    await repository.git.text(['add', '--force', '--sparse', '--', path]);
  } catch (error) {
    if (earlier) writeAtomically(file, earlier);
    else rmSync(file);
    throw error;
  }
}
