// Finds the file that an import or an `extends` means, in the repository or one of its workspace packages.

import { resolvePath } from '../../base/paths.ts';
import { fieldsOf, stringOf, stringsOf } from '../../formats/values.ts';
import { manifestOf, packageFolderOf } from '../../shell/packages.ts';
import type { Tree } from '../../snapshot/tree.ts';

type Kind = 'code' | 'tsconfig';

const CODE = ['.js', '.ts', '.mjs', '.cjs', '.mts', '.cts', '.json'];
const ENDINGS: Record<Kind, string[]> = {
  code: ['', ...CODE, ...CODE.map((ending) => `/index${ending}`), '/jest-preset.js', '/jest-preset.json'],
  tsconfig: ['', '.json', '/tsconfig.json'],
};

function fileFor(tree: Tree, folder: string, reference: string, kind: Kind): string | undefined {
  const paths = [...ENDINGS[kind].map((ending) => `${reference}${ending}`), reference.replace(/js$/, 'ts')];
  return paths.map((path) => resolvePath(folder, path)).find((path) => path && tree.has(path));
}

/** The files behind every condition of an entry in `exports`. */
function targetsOf(entry: unknown): string[] {
  if (typeof entry !== 'object' || entry === null) return stringsOf(entry);
  return Object.entries(entry).flatMap(([condition, target]) => (condition === 'types' ? [] : targetsOf(target)));
}

function exported(exports: unknown, subpath: string): string[] {
  const entries = Object.entries(fieldsOf(exports)).filter(([key]) => key.startsWith('.'));
  if (entries.length === 0) return subpath === '.' ? targetsOf(exports) : [];
  return entries.flatMap(([key, entry]) => {
    const [start = '', end] = key.split('*');
    if (end === undefined) return key === subpath ? targetsOf(entry) : [];
    const star = subpath.slice(start.length, subpath.length - end.length);
    return subpath.startsWith(start) && subpath.endsWith(end)
      ? targetsOf(entry).map((one) => one.replace('*', () => star))
      : [];
  });
}

export function resolveModule(tree: Tree, from: string, specifier: string, kind: Kind): string | undefined {
  if (specifier.startsWith('.')) return fileFor(tree, from, specifier, kind);
  const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const folder = packageFolderOf(tree, from, name);
  if (folder === undefined) return undefined;
  const { exports, main, tsconfig } = fieldsOf(manifestOf(tree, folder)?.data);
  const entry = rest === '' ? stringOf(kind === 'tsconfig' ? tsconfig : main) : undefined;
  // A package that is built first names files under dist/, which come from the same under src/.
  const references = [...exported(exports, `.${rest}`), entry ?? `.${rest}`].flatMap((one) => [
    one,
    one.replace(/\bdist\//, 'src/'),
  ]);
  return references.map((reference) => fileFor(tree, folder, reference, kind)).find(Boolean);
}
