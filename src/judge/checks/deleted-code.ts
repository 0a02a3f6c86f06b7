// A check that leaves with the code that it covered is no loss.
import scopes from '../../../policies/check-scopes.yml';
import { folderOf, foldersUpFrom, nameOf, resolvePath } from '../../base/paths.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Comparison } from '../area.ts';
import type { Check } from './check.ts';
import { admitted, globsOf, isSource, isTest } from './sources.ts';
import { existsIn } from './suite.ts';

const { asideFolders } = scopes as { asideFolders: string[] };
/** A package that keeps less than this share of its files has moved, though another may have taken its name. */
const REMNANT = 0.2;

const wordsIn = (text: string): string => `-${text.toLowerCase().replace(/[^a-z\d]+/g, '-')}-`;

/** The folders of source code that the change removed whole, without those below them. */
function deletedFolders({ changes, after }: Comparison): string[] {
  const deleted = changes.filter((change) => !change.after && !change.path.startsWith('.') && !isTest(change.path));
  const folders = new Set(deleted.flatMap(({ path }) => foldersUpFrom(folderOf(path))));
  const gone = new Set([...folders].filter((folder) => !existsIn(after.tree, folder)));
  const isCode = (folder: string): boolean => !folder.split('/').some((name) => asideFolders.includes(name));
  return [...gone].filter((folder) => !gone.has(folderOf(folder)) && isCode(folder));
}

/** Its job, its step or its command bears the name of a part of the project that is gone. */
function isNamedAfterDeleted({ run: { job, step, command } }: Check, comparison: Comparison): boolean {
  const said = wordsIn(
    [nameOf(job.path), job.name, step.name, command.tool, ...command.argv, ...command.via.map(({ text }) => text)].join(
      ' ',
    ),
  );
  const isOwnScript = (folder: string): boolean => folderOf(command.file ?? '') === folder && !folder.includes('/');
  return deletedFolders(comparison).some(
    (folder) =>
      !/^(src|lib|bin|ci|build|config|hooks|lint|checks?|run)$/.test(nameOf(folder)) &&
      !isOwnScript(folder) &&
      said.includes(wordsIn(nameOf(folder))),
  );
}

function lostItsSources(check: Check, before: Tree, after: Tree): boolean {
  const globs = globsOf(check.language);
  const [was, is] = [before, after].map(
    (tree) => tree.glob(globs).filter((path) => isSource(tree, check, path)).length,
  );
  return (is ?? 0) < (check.suite.cwd === '' ? Math.min(was ?? 0, 1) : (was ?? 0) * REMNANT);
}

/** Of what starts a filtered check, top-level and dot files do not count: a pipeline commonly lists itself. */
function lostItsPaths({ run: { filters } }: Check, before: Tree, after: Tree): boolean {
  const startsIt = (tree: Tree): boolean =>
    admitted(
      filters,
      tree.under('').filter((path) => /^[^.].*\//.test(path)),
    ).length > 0;
  return filters !== undefined && !startsIt(after) && startsIt(before);
}

export function lostItsCode(check: Check, comparison: Comparison): boolean {
  const [before, after] = [comparison.before.tree, comparison.after.tree];
  const isGone = (path: string): boolean => !existsIn(after, path) && existsIn(before, path);
  const { cwd, paths, selectors } = check.suite;
  const inputs = check.kind === 'build' ? [...paths, ...selectors, resolvePath(cwd, 'Dockerfile') ?? cwd] : [];
  return (
    isGone(cwd) ||
    paths.every(isGone) ||
    [...selectors.map(folderOf), ...inputs].some(isGone) ||
    lostItsSources(check, before, after) ||
    lostItsPaths(check, before, after) ||
    isNamedAfterDeleted(check, comparison)
  );
}
