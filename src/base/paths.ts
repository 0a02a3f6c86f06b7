import { posix } from 'node:path';

/** The folder of a path; '' at the top. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const fileIn = (folder: string, name: string): string => (folder === '' ? name : `${folder}/${name}`);

/** A reference as seen from a folder, in the form that `Tree` takes. Undefined for a URL, or if it leaves the repository. */
export function resolvePath(folder: string, reference: string): string | undefined {
  if (reference.startsWith('/') || reference.includes('://')) return undefined;
  const path = posix.join(folder, reference).replace(/\/$/, '').replace(/^\.$/, '');
  return /^\.\.(\/|$)/.test(path) ? undefined : path;
}

/** Whether a path is the folder or lies below it. */
export const isWithin = (path: string, folder: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

/** The folder and each one above it, nearest first, ending with ''. */
export const foldersUpFrom = (folder: string): string[] =>
  folder === '' ? [''] : [folder, ...foldersUpFrom(folderOf(folder))];
