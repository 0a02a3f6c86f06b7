// Whether a workspace lists a folder among its packages: npm and its kin, Cargo, uv and Go.
import { fileIn, folderOf, foldersUpFrom, resolvePath } from '../base/paths.ts';
import { parseToml } from '../formats/toml.ts';
import { stringsOf, valueAt } from '../formats/values.ts';
import { matchesGlob } from '../patterns/glob.ts';
import { workspacePackages, workspaceRootOf } from '../shell/packages.ts';
import { derived, type Tree } from '../snapshot/tree.ts';

const tomlList = (tree: Tree, path: string, keys: string[]): string[] =>
  stringsOf(valueAt(tree.parse(path, parseToml)?.data, keys));

/** By a package's manifest, the members that a workspace in `root` lists. */
const MEMBERS: Record<string, (tree: Tree, root: string) => string[]> = {
  'Cargo.toml': (tree, root) => tomlList(tree, fileIn(root, 'Cargo.toml'), ['workspace', 'members']),
  'pyproject.toml': (tree, root) =>
    tomlList(tree, fileIn(root, 'pyproject.toml'), ['tool', 'uv', 'workspace', 'members']),
  'go.mod': (tree, root) => tree.text(fileIn(root, 'go.work'))?.match(/(?<=\s)\.\/\S+/g) ?? [],
};

function isNodePackage(tree: Tree, folder: string): boolean {
  const root = tree.has(`${folder}/package.json`) ? workspaceRootOf(tree, folderOf(folder)) : undefined;
  return root !== undefined && workspacePackages(tree, root).some((one) => one.folder === folder);
}

export const isWorkspaceMember = derived('workspace member', (tree, folder: string): boolean => {
  const isListed = (members: string[], root: string): boolean =>
    members.some((glob) => matchesGlob(folder, resolvePath(root, glob) ?? []));
  return (
    isNodePackage(tree, folder) ||
    Object.entries(MEMBERS).some(
      ([manifest, membersIn]) =>
        tree.has(`${folder}/${manifest}`) &&
        foldersUpFrom(folderOf(folder)).some((root) => isListed(membersIn(tree, root), root)),
    )
  );
});
