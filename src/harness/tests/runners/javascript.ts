// What Vitest and Jest share: configs written as code, and projects that each have one.
import { folderOf, resolvePath } from '../../../base/paths.ts';
import { isOpaque } from '../../../formats/javascript-values.ts';
import { matchesGlob } from '../../../patterns/glob.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { isOwn } from '../../discover.ts';
import type { Field } from '../../sensors/field.ts';
import { configsIn, Loader } from '../../sensors/loader.ts';
import type { Filter, Origin, Runner, Selection } from '../selection.ts';

export const JAVASCRIPT_TESTS: Pick<Runner, 'files' | 'usualNames' | 'hasTests'> = {
  files: ['**/*.{js,jsx,ts,tsx,mjs,cjs,mts,cts}'],
  usualNames: ['**/*.{test,spec}.*'],
  hasTests: /\b(it|test|describe)(\.\w+)*\(/,
};

/** Reading any other import would put ordinary source on the slow path. */
const MAY_HOLD_SETTINGS = /config|vitest|jest|preset/i;

export const computed = (key: string, { at }: Pick<Origin, 'at'>): Filter => ({ key, at, isComputed: true });

export function byName(config: Field): Filter[] {
  const { exists, text = '', at } = config.get('testNamePattern');
  return exists ? [{ key: `testNamePattern ${text}`.trim(), at }] : [];
}

export const joined = (selections: readonly Selection[]): Selection => ({
  suites: selections.flatMap(({ suites }) => suites),
  filters: selections.flatMap(({ filters }) => filters),
});

/** What a config file exports, and a filter if that cannot be told. */
export function openConfig(tree: Tree, path: string): { config: Field; filters: Filter[] } {
  const loader = new Loader(tree, (specifier) => MAY_HOLD_SETTINGS.test(specifier));
  const content = loader.open(path);
  const [config = content] = configsIn(content).slice(-1);
  return { config, filters: loader.problem || isOpaque(config.value) ? [computed('the config', config)] : [] };
}

/** The items of a list that are text, and a filter if there are others. The runner's own defaults are known. */
export function listAt(field: Field, key: string): { texts: Field[]; hasDefaults: boolean; filters: Filter[] } {
  const others = field.items().filter(({ text }) => text === undefined);
  const isDefault = ({ value }: Field): boolean => isOpaque(value) && /default/i.test(value.name);
  return {
    texts: field.items().filter(({ text }) => text !== undefined),
    hasDefaults: !field.exists || others.length > 0,
    filters: others.every(isDefault) ? [] : [computed(key, field)],
  };
}

/** The projects that globs name: each is a config file, or a folder that may hold one. */
export function projectsAt(
  tree: Tree,
  base: string,
  globs: readonly string[],
  configs: string,
): [folder: string, file?: string][] {
  const resolved = (some: string[]): string[] => some.flatMap((glob) => resolvePath(base, glob) ?? []);
  const unwanted = resolved(globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])));
  const isWanted = (path: string): boolean => !matchesGlob(path, unwanted) && isOwn(tree, path);
  return resolved(globs.filter((glob) => !glob.startsWith('!'))).flatMap((glob): [string, string?][] => {
    if (/config[^/]*$|\.([cm]?[jt]s|json)$/.test(glob))
      return tree
        .glob(glob)
        .filter(isWanted)
        .map((path) => [folderOf(path), path]);
    const folders = /[*{]/.test(glob) ? tree.glob(`${glob}/{package.json,${configs}}`).map(folderOf) : [glob];
    return [...new Set(folders)].filter(isWanted).map((folder) => [folder]);
  });
}
