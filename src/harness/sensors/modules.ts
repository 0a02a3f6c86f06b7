// Finds the file that an import or an `extends` means, in the repository or one of its workspace packages.

import { foldersUpFrom, resolvePath } from '../../base/paths.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { fileIn, manifestOf, nearestFile, packageFolderOf } from '../../shell/packages.ts';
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

/** The range that pnpm's `catalog:` or `catalog:NAME` stands for. */
function catalogued(tree: Tree, folder: string, name: string, catalog: string): unknown {
  const path = nearestFile(tree, folder, ['pnpm-workspace.yaml']);
  const data = path && tree.parse(path, parseYaml)?.data;
  return valueAt(data, catalog ? ['catalogs', catalog, name] : ['catalog', name]);
}

/** The major version of a dependency, from the nearest manifest that states one. */
export function majorVersionOf(tree: Tree, folder: string, name: string): string | undefined {
  // Only Composer has `vendor/name` without an @.
  const [manifest, ...sections] = /^\w+\//.test(name)
    ? (['composer.json', 'require-dev', 'require'] as const)
    : (['package.json', 'devDependencies', 'dependencies'] as const);
  const range = foldersUpFrom(folder)
    .flatMap((each) => sections.map((key) => valueAt(tree.parse(fileIn(each, manifest), parseJson)?.data, [key, name])))
    .map(stringOf)
    .find(Boolean);
  const catalog = range?.match(/^catalog:(.*)/)?.[1];
  return stringOf(catalog === undefined ? range : catalogued(tree, folder, name, catalog))?.match(/^\W*(\d+)/)?.[1];
}
