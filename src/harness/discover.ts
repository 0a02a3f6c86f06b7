// Which files are this repository's own harness, as opposed to a dependency's, a fixture's or a template's.
import folders from '../../policies/folders.yml';
import { folderOf, foldersUpFrom, nameOf } from '../base/paths.ts';
import { type Globs, isSelected } from '../patterns/glob.ts';
import { derived, type Tree } from '../snapshot/tree.ts';
import { readConfig } from './config/config.ts';
import { isWorkspaceMember } from './workspaces.ts';

const { generated, samples } = folders as Record<'generated' | 'samples', string[]>;

export const GENERATED_FOLDERS: ReadonlySet<string> = new Set(generated);
const NOT_OWN = new Set([...generated, ...samples]);
const isNotOwn = (name: string): boolean => NOT_OWN.has(name) || /^fixtures[-_]|[-_]fixtures$/.test(name);
/** What lies below one of these is named by its author: a skill may be called "build" or "examples". */
const NAMED_BY_AUTHOR = new Set(['skills', 'commands', 'agents', 'rules', 'prompts', 'workflows', 'actions']);

const ignoredGlobs = derived('ignored', (tree) => {
  const { ignore } = readConfig(tree).config;
  // Exceptions alone would select everything else.
  return ignore.some((glob) => !glob.startsWith('!')) ? ignore : [];
});

/** Such as `.claude/worktrees/NAME/`: a second checkout, which is only ever committed by accident. */
const AGENT_WORKTREE = /(^|\/)\.([\w-]+\/)?worktrees\/[^/]+\//;

const isForeign = (tree: Tree, folder: string): boolean =>
  isNotOwn(nameOf(folder)) && !NAMED_BY_AUTHOR.has(nameOf(folderOf(folder))) && !isWorkspaceMember(tree, folder);

export function isOwn(tree: Tree, path: string): boolean {
  if (AGENT_WORKTREE.test(path)) return false;
  if (path.split('/').some(isNotOwn) && foldersUpFrom(folderOf(path)).findLast((folder) => isForeign(tree, folder)))
    return false;
  const ignored = ignoredGlobs(tree);
  return ignored.length === 0 || !isSelected(path, ignored);
}

const ownFiles = derived('own', (tree, ...globs) => tree.glob(globs).filter((path) => isOwn(tree, path)));
const anyOwnFile = derived('any-own', (tree, ...globs) => tree.any(globs, (path) => isOwn(tree, path)));

/** How readers find the files that they claim. */
export const findOwn = (tree: Tree, globs: Globs): string[] => [...ownFiles(tree, ...[globs].flat())];

export const anyOwn = (tree: Tree, globs: Globs): string | undefined => anyOwnFile(tree, ...[globs].flat());
