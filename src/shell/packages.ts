// package.json files and the workspaces that they make up.

import { fileIn, folderOf, foldersUpFrom, resolvePath } from '../base/paths.ts';
import type { Document } from '../formats/document.ts';
import { parseJson } from '../formats/json.ts';
import { type Fields, fieldsOf, stringOf, stringsOf, valueAt } from '../formats/values.ts';
import { parseYaml } from '../formats/yaml.ts';
import { matchesGlob, splitNegated } from '../patterns/glob.ts';
import { derived, type Tree } from '../snapshot/tree.ts';

export interface Package {
  folder: string;
  name?: string;
  /** The packages of its workspace that it depends on. */
  uses: string[];
}

/** All of the package.json in a folder. */
export const manifestOf = (tree: Tree, folder: string): Document | undefined =>
  tree.parse(fileIn(folder, 'package.json'), parseJson);

interface Scripted {
  name?: string;
  scripts: Record<string, string>;
  scriptLines: Record<string, number | undefined>;
}

/** What running the scripts of a folder's package.json depends on. A new dependency leaves it as it was. */
export const scriptedPartOf = derived('package scripts', (tree, folder: string): Scripted => {
  const document = manifestOf(tree, folder);
  const { name, scripts: written } = fieldsOf(document?.data);
  const scripts = Object.entries(fieldsOf(written)).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  return {
    name: stringOf(name),
    scripts: Object.fromEntries(scripts),
    scriptLines: Object.fromEntries(scripts.map(([script]) => [script, document?.lineOf(['scripts', script])])),
  };
});

export const scriptsOf = (tree: Tree, folder: string): Scripted['scripts'] => scriptedPartOf(tree, folder).scripts;

/** The first of these files that a folder has. */
export const firstFile = (tree: Tree, folder: string, names: readonly string[]): string | undefined =>
  names.map((name) => fileIn(folder, name)).find((path) => tree.has(path));

/** The nearest of these files, in the folder or above it. */
export const nearestFile = (tree: Tree, folder: string, names: readonly string[]): string | undefined =>
  foldersUpFrom(folder)
    .flatMap((each) => names.map((name) => fileIn(each, name)))
    .find((path) => tree.has(path));

const memberGlobs = derived('workspace members', (tree, folder: string): string[] => {
  const declared = valueAt(manifestOf(tree, folder)?.data, ['workspaces']);
  return [
    valueAt(tree.parse(fileIn(folder, 'pnpm-workspace.yaml'), parseYaml)?.data, ['packages']),
    valueAt(declared, ['packages']) ?? declared,
    valueAt(tree.parse(fileIn(folder, 'lerna.json'), parseJson)?.data, ['packages']),
  ].flatMap(stringsOf);
});

/** The folder of the workspace that a folder lies in. */
export const workspaceRootOf = (tree: Tree, folder: string): string | undefined =>
  foldersUpFrom(folder).find((each) => memberGlobs(tree, each).length > 0);

export const dependenciesOf = (manifest: Fields): string[] =>
  ['dependencies', 'devDependencies', 'peerDependencies'].flatMap((key) => Object.keys(fieldsOf(manifest[key])));

/** The packages of the workspace at `root`, without the root's own. */
export const workspacePackages = derived('workspace packages', (tree, root: string): Package[] => {
  const [wanted, unwanted] = splitNegated(memberGlobs(tree, root));
  const manifests = (some: string[]): string[] =>
    some.flatMap((glob) => resolvePath(root, `${glob}/package.json`) ?? []);
  const found = tree
    .glob(manifests(wanted))
    .filter((path) => !matchesGlob(path, [...manifests(unwanted), '**/node_modules/**']) && folderOf(path) !== root)
    .map((path) => ({ folder: folderOf(path), manifest: fieldsOf(tree.parse(path, parseJson)?.data) }));
  const names = new Set(found.map(({ manifest }) => manifest.name));
  return found.map(({ folder, manifest }) => ({
    folder,
    name: stringOf(manifest.name),
    uses: dependenciesOf(manifest).filter((name) => names.has(name)),
  }));
});

/** The folder of the package with this name, in the workspace that `from` lies in. */
export function packageFolderOf(tree: Tree, from: string, name: string): string | undefined {
  const root = workspaceRootOf(tree, from);
  return root === undefined ? undefined : workspacePackages(tree, root).find((each) => each.name === name)?.folder;
}
