// Paths as this system spells them. Those of a repository always have "/": see paths.ts.
import { isAbsolute, relative, sep } from 'node:path';

/** With "/", which git, sh and Windows itself all take. */
export const slashed = (path: string): string => path.replaceAll(sep, '/');

/** Both must be spelt alike. `realpathSync.native` does that: unlike `realpathSync`, it settles case and short names. */
export const isInside = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** The path from a folder, with "/", or undefined if it is not below that folder. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = slashed(relative(folder, path));
  return inner === '..' || inner.startsWith('../') || isAbsolute(inner) ? undefined : inner;
}
