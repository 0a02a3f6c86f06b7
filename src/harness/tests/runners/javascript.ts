// What Vitest and Jest share: configs written as code, and projects that each have one.
import { folderOf, resolvePath } from '../../../base/paths.ts';
import { isOpaque } from '../../../formats/javascript-values.ts';
import { matchesGlob, splitNegated } from '../../../patterns/glob.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { isOwn } from '../../discover.ts';
import type { Field } from '../../sensors/field.ts';
import { configsIn, Loader } from '../../sensors/loader.ts';
import { type Filter, joined, type Origin, type Runner, type Selection } from '../selection.ts';

export const JAVASCRIPT_TESTS: Pick<Runner, 'files' | 'usualNames' | 'hasTests'> = {
  files: ['**/*.{js,jsx,ts,tsx,mjs,cjs,mts,cts}'],
  usualNames: ['**/*.{test,spec}.*'],
  hasTests: /\b(it|test|describe)(\.\w+)*\(/,
};

/** Reading any other import would put ordinary source on the slow path. */
const MAY_HOLD_SETTINGS = /config|vitest|jest|preset/i;

export const fromRoot = (text: string): string => text.replace(/^<rootDir>\/?/, '');

export const computed = (key: string, { at }: Pick<Origin, 'at'>): Filter => ({ key, at, isComputed: true });

export function byName(config: Field): Filter[] {
  const { exists, text = '', at } = config.get('testNamePattern');
  return exists ? [{ key: `testNamePattern ${text}`.trim(), at }] : [];
}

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

/** How a runner reads a project: one that is written in the list, or a folder with its config file if one is named. */
interface ProjectReader {
  configs: string;
  inline(config: Field): Selection | [];
  inFolder(folder: string, file?: string): Selection;
}

export function inProjects(
  tree: Tree,
  list: Field,
  base: string,
  { configs, inline, inFolder }: ProjectReader,
): Selection {
  const globs = splitNegated(list.texts().map(fromRoot));
  const [wanted = [], unwanted = []] = globs.map((some) => some.flatMap((glob) => resolvePath(base, glob) ?? []));
  const isWanted = (path: string): boolean => !matchesGlob(path, unwanted) && isOwn(tree, path);
  const named = wanted.flatMap((glob) => {
    if (/config[^/]*$|\.([cm]?[jt]s|json)$/.test(glob))
      return tree.glob(glob).flatMap((path) => (isWanted(path) ? inFolder(folderOf(path), path) : []));
    const folders = /[*{]/.test(glob) ? tree.glob(`${glob}/{package.json,${configs}}`).map(folderOf) : [glob];
    return [...new Set(folders)].filter(isWanted).map((folder) => inFolder(folder));
  });
  const others = list.items().filter(({ text }) => text === undefined);
  const written = others.flatMap((one) =>
    one.isObject ? inline(one) : { suites: [], filters: [computed('projects', list)] },
  );
  return joined([...named, ...written], { key: 'projects', at: list.at });
}
