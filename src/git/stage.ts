import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { writeAtomically } from '../base/write.ts';
import { Git } from './git.ts';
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

/** The blobs of a file's conflict. The index still knows them after "git add". */
export async function conflictStages(
  { git }: Repository,
  path: string,
): Promise<{ ancestor?: string; theirs?: string }> {
  const listed = (option: string): Promise<string[]> => git.lines(['ls-files', option, '--', path]);
  const unmerged = await listed('--unmerged');
  const entries = (unmerged.length > 0 ? unmerged : await listed('--resolve-undo')).map((line) => line.split(/\s/));
  const ids = new Map(entries.map(([, id, stage]) => [stage, id]));
  return { ancestor: ids.get('1'), theirs: ids.get('3') };
}

/** "commit -a" and "commit PATH" show their hooks an index of their own. These paths are not so in the real one. */
export async function unstagedUnderCommit(repository: Repository): Promise<string[]> {
  if (!process.env.GIT_INDEX_FILE?.endsWith('.lock')) return [];
  const variables = Object.keys(process.env).filter((name) => name.startsWith('GIT_') && name !== 'GIT_INDEX_FILE');
  const output = await new Git(workTreeOf(repository), variables).text(['diff-files', '--name-only', '-z']);
  return output.split('\0').filter(Boolean);
}
