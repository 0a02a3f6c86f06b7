import { fileIn, folderOf, resolvePath } from '../../../base/paths.ts';
import { firstFile, nearestFile } from '../../../shell/packages.ts';
import { isUnknown, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { Field } from '../../sensors/field.ts';
import {
  COMMAND_LINE,
  excluding,
  globsFrom,
  joined,
  type Runner,
  type RunnerCall,
  type Selection,
  selecting,
} from '../selection.ts';
import { byName, computed, inProjects, JAVASCRIPT_TESTS, listAt, openConfig } from './javascript.ts';

const ENDINGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];
const CONFIGS = ['vitest', 'vite'].flatMap((name) => ENDINGS.map((ending) => `${name}.config.${ending}`));
const WORKSPACES = [...ENDINGS, 'json'].map((ending) => `vitest.workspace.${ending}`);
const DEFAULT_INCLUDE = '**/*.{test,spec}.?(c|m)[jt]s?(x)';

/** @param configs A project's own, after the one that it extends: Vite joins their lists. */
function projectOf(configs: Field[], folder: string, dir?: string): Selection {
  const last = (...keys: string[]): Field | undefined =>
    configs.map((config) => config.get(...keys)).findLast(({ exists }) => exists);
  const [own] = configs.slice(-1) as [Field];
  const rootKey = last('test', 'root') ?? last('root');
  const root = resolvePath(folder, rootKey?.text ?? '') ?? folder;
  const base = resolvePath(root, dir ?? last('test', 'dir')?.text ?? '') ?? root;
  const listsAt = (key: string) =>
    configs
      .map((config) => config.get('test', key))
      .filter(({ exists }) => exists)
      .map((field) => listAt(field, key));
  const [includes, excludes] = [listsAt('include'), listsAt('exclude')];

  const globs = includes.flatMap(({ texts }) => texts.map(({ text = '' }) => text));
  const hasDefaults = includes.length === 0 || includes.some((list) => list.hasDefaults);
  const [key, field = own] = Object.entries({
    include: last('test', 'include'),
    dir: last('test', 'dir'),
    root: rootKey,
  }).find(([, one]) => one) ?? ['include'];
  return {
    suites: [
      [
        ...selecting({ key, at: field.at }, base, hasDefaults ? [...globs, DEFAULT_INCLUDE] : globs),
        ...excludes
          .flatMap(({ texts }) => texts)
          .map(({ text = '', at }) => excluding({ key: 'exclude', at }, globsFrom(base, [text]))),
      ],
    ],
    filters: [
      ...[...includes, ...excludes].flatMap(({ filters }) => filters),
      ...configs.flatMap((config) => byName(config.get('test'))),
    ],
  };
}

function inFile(tree: Tree, folder: string, file?: string): Selection {
  const path = file ?? firstFile(tree, folder, CONFIGS);
  if (path === undefined) return projectOf([Field.at({}, { path: fileIn(folder, 'package.json') })], folder);
  const { config, filters } = openConfig(tree, path);
  return joined([projectOf([config], folder), { suites: [], filters }]);
}

/** @param names Those that --project gives. */
function chosenProjects(tree: Tree, root: Field, projects: Field, folder: string, names: string[]): Selection {
  const isChosen = (config: Field): boolean => {
    const name = config.get('test', 'name').text;
    return !name || names.length === 0 || names.some((one) => one === name || /[*!]/.test(one) || isUnknown(one));
  };
  const extended = ({ value }: Field): Field[] => {
    const path = typeof value === 'string' ? resolvePath(folder, value) : undefined;
    return value === true ? [root] : path ? [openConfig(tree, path).config] : [];
  };
  return inProjects(tree, projects, folder, {
    configs: 'vite{st,}.config.*',
    inline: (config) => (isChosen(config) ? projectOf([...extended(config.get('extends')), config], folder) : []),
    inFolder: (one, file) => inFile(tree, one, file),
  });
}

function read(tree: Tree, { cwd, args }: RunnerCall): Selection {
  const given = readArguments(args, ['-c', '--config', '-r', '--root', '--dir', '--exclude', '--project']);
  const root = resolvePath(cwd, valuesOf(given, '-r', '--root')[0] ?? '') ?? cwd;
  const [named] = valuesOf(given, '-c', '--config');
  const path = named ? resolvePath(root, named) : nearestFile(tree, root, CONFIGS);
  const { config, filters } =
    path && tree.has(path)
      ? openConfig(tree, path)
      : {
          config: Field.at({}, { path: fileIn(root, 'package.json') }),
          filters: named ? [computed('--config', { at: { path: named } })] : [],
        };
  const workspace = firstFile(tree, path ? folderOf(path) : root, WORKSPACES);
  const projects = [
    config.get('test', 'projects'),
    config.get('test', 'workspace'),
    workspace ? openConfig(tree, workspace).config : undefined,
  ].find((field) => field?.exists);
  const own = projects
    ? chosenProjects(tree, config, projects, root, valuesOf(given, '--project'))
    : projectOf([config], root, valuesOf(given, '--dir')[0]);
  const excluded = excluding({ key: '--exclude', at: COMMAND_LINE }, globsFrom(root, valuesOf(given, '--exclude')));
  return { suites: own.suites.map((rules) => [...rules, excluded]), filters: [...own.filters, ...filters] };
}

export const vitest: Runner = { ...JAVASCRIPT_TESTS, read };
