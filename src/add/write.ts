// From an addition to edits that overwrite nothing and stay inside the repository.

import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { lineEndOf } from '../base/text.ts';
import type { Edit } from '../install/edit.ts';
import { type Addition, NothingToAdd } from './addition.ts';

/** Whether anything has that name, a broken link included. */
function isTaken(path: string): boolean {
  return existsSync(dirname(path)) && lstatSync(realpathSync(dirname(path))).isDirectory()
    ? lstatSync(path, { throwIfNoEntry: false }) !== undefined
    : false;
}

/** Where a write would land. Undefined behind a link that leads nowhere. */
function writeTarget(path: string): string | undefined {
  if (existsSync(path)) return realpathSync(path);
  const folder = isTaken(path) ? undefined : writeTarget(dirname(path));
  return folder && join(folder, basename(path));
}

function insidePath(top: string, path: string): string {
  const real = writeTarget(join(top, path));
  const inside = real === undefined ? '..' : relative(realpathSync(top), real);
  const names = inside.split(sep);
  if (names[0] === '..' || isAbsolute(inside) || names.includes('.git')) {
    throw new GuardError(
      `${path} lies behind a link that is broken or leaves the repository's files. Nothing was written.`,
      'Remove the link, or point it at a place in the repository.',
    );
  }
  return names.join('/');
}

/** The old bytes stay as they are, and the new lines end as theirs do. */
function appended(path: string, file: string, lines: string[]): Buffer {
  const old = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  if (old.includes(0)) throw new GuardError(`${path} is not UTF-8 text. Nothing was written.`, 'Save it as UTF-8.');
  const text = old.toString('latin1');
  const end = lineEndOf(text);
  const gap = text === '' || /\n\r?\n$/.test(text) ? '' : text.endsWith('\n') ? end : end + end;
  return Buffer.concat([old, Buffer.from(gap + lines.join(end) + end)]);
}

export function editsFor(top: string, { create, append }: Addition): Edit[] {
  const created = create.map(({ path, text }) => {
    // The snapshot does not show a file that git ignores.
    if (isTaken(join(top, path))) throw new NothingToAdd(`${path} exists already.`);
    return { path: insidePath(top, path), content: text };
  });
  const extended = append.map(({ path, lines }) => {
    const real = insidePath(top, path);
    if (path === '.gitignore' && real !== path)
      throw new GuardError('.gitignore is a link, and git does not follow it.', 'Make it a plain file.');
    return { path: real, content: appended(path, join(top, real), lines) };
  });
  return [...created, ...extended];
}
