// Which env files git would ignore, by its own rules.
import ignore, { type Ignore } from 'ignore';
import policy from '../../../policies/credentials.yml';
import { fileIn, folderOf, foldersUpFrom } from '../../base/paths.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';

export const ENV_NAMES = (policy as { envNames: string[] }).envNames;

const parseRules = (text: string): Ignore => ignore({ ignorecase: false, allowRelativePaths: true }).add(text);

/** What one ignore file says of a path below it, if anything. Git does not read one that is a link. */
export function ignores(tree: Tree, file: string, path: string): boolean | undefined {
  const rules = tree.parse(file, parseRules);
  const opinion = tree.realPath(file) === file ? rules?.test(path.slice(file.lastIndexOf('/') + 1)) : undefined;
  return opinion?.ignored || opinion?.unignored ? opinion.ignored : undefined;
}

/** The nearest ignore file that has an opinion decides. */
export function rulingOn(tree: Tree, path: string, name: string): { file: string; ignores: boolean } | undefined {
  // The path of a folder ends in a slash.
  for (const folder of foldersUpFrom(folderOf(path.replace(/\/$/, '')))) {
    const file = fileIn(folder, name);
    const opinion = ignores(tree, file, path);
    if (opinion !== undefined) return { file, ignores: opinion };
  }
  return undefined;
}

export const isIgnored = (tree: Tree, path: string): boolean => rulingOn(tree, path, '.gitignore')?.ignores ?? false;

/** The usual env files that are ignored at the top, and those that a .gitignore further down adds. */
export const readIgnoredEnv = derived('ignored-env', (tree): string[] => {
  const nested = findOwn(tree, '*/**/.gitignore').filter((file) => tree.text(file)?.includes('env'));
  const atTop = ENV_NAMES.filter((name) => isIgnored(tree, name));
  const below = nested.flatMap((file) =>
    ENV_NAMES.filter((name) => !atTop.includes(name))
      .map((name) => fileIn(folderOf(file), name))
      .filter((path) => isIgnored(tree, path)),
  );
  return [...atTop, ...below];
});

export const ignoredBy = (pattern: string, path: string): boolean => parseRules(pattern).ignores(path);
