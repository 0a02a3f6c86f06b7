import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { folderOf, foldersUpFrom } from '../base/paths.ts';
import { nulSeparated } from '../base/text.ts';
import { removeOldDrafts, writeAtomically } from '../base/write.ts';
import { Git } from './git.ts';
import { type Repository, workTreeOf } from './repository.ts';

/** Writes files of the work tree, deletes those with no text, and stages that. If it fails, they are put back. */
export async function writeAndStage(
  repository: Repository,
  files: ReadonlyMap<string, string | undefined>,
): Promise<void> {
  const onDisk = (path: string): string => join(workTreeOf(repository), path);
  const paths = [...files.keys()];
  const link = paths
    .flatMap((path) => foldersUpFrom(folderOf(path)).slice(0, -1))
    .find((folder) => lstatSync(onDisk(folder), { throwIfNoEntry: false })?.isSymbolicLink());
  if (link) throw new GuardError(`${link} is a link, and git cannot stage a file behind one.`, 'Make it a folder.');

  const put = (path: string, content: string | Buffer | undefined): void =>
    content === undefined ? rmSync(onDisk(path), { force: true }) : writeAtomically(onDisk(path), content);
  const earlier = paths.map(
    (path) => [path, existsSync(onDisk(path)) ? readFileSync(onDisk(path)) : undefined] as const,
  );
  try {
    for (const path of paths) removeOldDrafts(onDisk(path));
    for (const [path, text] of files) put(path, text);
    // Unlike "add", this takes a path outside a sparse checkout on every git, once its old entry is out of the way.
    const written = paths.filter((path) => files.get(path) !== undefined);
    await repository.git.text([
      'update-index',
      '--force-remove',
      ...paths.map((path) => `./${path}`),
      '--no-force-remove',
      '--add',
      '--',
      ...written,
    ]);
  } catch (error) {
    for (const [path, content] of earlier) put(path, content);
    throw error;
  }
}

/** Those of the paths that git would ignore. One that it tracks is never among them. */
export async function ignoredAmong({ git }: Repository, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const input = `${paths.join('\0')}\0`;
  return nulSeparated((await git.optionalLine(['check-ignore', '-z', '--stdin'], { input })) ?? '');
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
  return nulSeparated(output);
}
