// What the root manifests declare. Each lookup answers with the manifest that does.
import { parseIni } from '../../formats/ini.ts';
import { parseJson } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { stringsOf, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';

const DEPENDENCY_KEYS = {
  'package.json': ['dependencies', 'devDependencies'],
  'composer.json': ['require', 'require-dev'],
};
const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];

function dataOf(tree: Tree, path: string): unknown {
  const parser = path.endsWith('.json') ? parseJson : path.endsWith('.toml') ? parseToml : parseIni;
  return tree.parse(path, parser)?.data;
}

/** A Gemfile is a program; its `gem "name"` calls are all that can be read without running it. */
const gemsIn = (text: string): string[] =>
  [...text.matchAll(/^[ \t]*gem[ (]+["']([\w-]+)/gm)].map(([, name = '']) => name);

export const manifestWithPackage = (tree: Tree, names: readonly string[]): string | undefined =>
  Object.entries(DEPENDENCY_KEYS).find(([path, keys]) =>
    keys.some((key) => names.some((name) => valueAt(dataOf(tree, path), [key, name]) !== undefined)),
  )?.[0];

export const manifestWithGem = (tree: Tree, names: readonly string[]): string | undefined =>
  tree.parse('Gemfile', gemsIn)?.some((name) => names.includes(name)) ? 'Gemfile' : undefined;

export const manifestWithKey = (tree: Tree, keysByFile: Record<string, string[]>): string | undefined =>
  Object.entries(keysByFile).find(([path, keys]) => valueAt(dataOf(tree, path), keys) !== undefined)?.[0];

export const manifestWithPlugin = (tree: Tree, names: readonly string[]): string | undefined =>
  BUILD_FILES.find((path) => names.some((name) => tree.text(path)?.includes(name)));

/** Not the placeholder that `npm init` writes. */
export const manifestWithTestScript = (tree: Tree): string | undefined =>
  Object.keys(DEPENDENCY_KEYS).find((path) =>
    stringsOf(valueAt(dataOf(tree, path), ['scripts', 'test'])).some(
      (script) => script.trim() !== '' && !script.includes('no test specified'),
    ),
  );
