import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, type Entry, entryOf } from '../git/changes.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import { Blobs } from './blobs.ts';

/** Undefined for anything but a file or a link. */
export function entryOnDisk(path: string): Entry | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return Blobs.onDisk(path, 'link');
  return stats?.isFile() ? Blobs.onDisk(path, stats.mode & 0o100 ? 'executable' : 'file') : undefined;
}

const STATUS = ['status', '--porcelain=v2', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all'];

/** From HEAD to the files on disk, staged or not. */
export async function workingTreeChanges(repository: Repository): Promise<Change[]> {
  const top = workTreeOf(repository);
  const records = (await repository.git.text(['--no-optional-locks', ...STATUS])).split('\0');
  return records.flatMap((record): Change[] => {
    const fields = record.split(' ');
    if (fields[0] === '1') {
      // 1 XY SUB MODE_HEAD MODE_INDEX MODE_DISK ID_HEAD ID_INDEX PATH
      const path = fields.slice(8).join(' ');
      const entry = entryOf(fields[5] ?? '', fields[7] ?? '');
      const sameAsIndex = fields[1]?.endsWith('.');
      const before = entryOf(fields[3] ?? '', fields[6] ?? '');
      return [{ path, before, after: sameAsIndex || !entry ? entry : Blobs.onDisk(join(top, path), entry.mode) }];
    }
    if (fields[0] !== '?' && fields[0] !== 'u') return [];
    const path = fields.slice(fields[0] === '?' ? 1 : 10).join(' ');
    // An untracked file that HEAD has is also listed, earlier, as a staged deletion.
    return [{ path, ...(fields[0] === '?' && { before: undefined }), after: entryOnDisk(join(top, path)) }];
  });
}
