import { fileIn, folderOf, resolvePath } from '../../../base/paths.ts';
import { nearestFile } from '../../../shell/packages.ts';
import { isUnknown, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { Field } from '../../sensors/field.ts';
import {
  COMMAND_LINE,
  excluding,
  globsFrom,
  including,
  type Runner,
  type RunnerCall,
  type Selection,
} from '../selection.ts';
import { byName, computed, JAVASCRIPT_TESTS, joined, listAt, openConfig, projectsAt } from './javascript.ts';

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
  const wanted = [...globs.filter((glob) => !glob.startsWith('!')), ...(hasDefaults ? [DEFAULT_INCLUDE] : [])];
  const [key, field = own] = Object.entries({
    include: last('test', 'include'),
    dir: last('test', 'dir'),
    root: rootKey,
  }).find(([, one]) => one) ?? ['include'];
  const negated = globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : []));
  return {
    suites: [
      [
        including({ key, at: field.at }, globsFrom(base, wanted)),
        excluding({ key, at: field.at }, globsFrom(base, negated)),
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
  const path = file ?? CONFIGS.map((name) => fileIn(folder, name)).find((one) => tree.has(one));
  if (path === undefined) return projectOf([Field.at({}, { path: fileIn(folder, 'package.json') })], folder);
  const { config, filters } = openConfig(tree, path);
  return joined([projectOf([config], folder), { suites: [], filters }]);
}

/** @param names Those that --project gives. */
function inProjects(tree: Tree, root: Field, projects: Field, folder: string, names: string[]): Selection {
  const isChosen = (config: Field): boolean => {
    const name = config.get('test', 'name').text;
    return !name || names.length === 0 || names.some((one) => one === name || /[*!]/.test(one) || isUnknown(one));
  };
  const inline = projects.items().filter(({ isObject }) => isObject);
  const globs = projects.items().flatMap(({ text }) => text ?? []);
  const extended = ({ value }: Field): Field[] => {
    const path = typeof value === 'string' ? resolvePath(folder, value) : undefined;
    return value === true ? [root] : path ? [openConfig(tree, path).config] : [];
  };
  const named = projectsAt(tree, folder, globs, 'vite{st,}.config.*').map(([one, file]) => inFile(tree, one, file));
  const all = joined([
    ...named,
    ...inline.filter(isChosen).map((config) => projectOf([...extended(config.get('extends')), config], folder)),
  ]);
  const isRead = inline.length + globs.length === projects.items().length;
  const none = [including({ key: 'projects', at: projects.at }, [])];
  return {
    suites: [none, ...all.suites],
    filters: [...all.filters, ...(isRead ? [] : [computed('projects', projects)])],
  };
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
  const workspace = WORKSPACES.map((name) => fileIn(path ? folderOf(path) : root, name)).find((one) => tree.has(one));
  const projects = [
    config.get('test', 'projects'),
    config.get('test', 'workspace'),
    workspace && openConfig(tree, workspace).config,
  ].find((field) => field && Array.isArray(field.value));
  const own = projects
    ? inProjects(tree, config, projects, root, valuesOf(given, '--project'))
    : projectOf([config], root, valuesOf(given, '--dir')[0]);
  const opaque =
    !projects && config.get('test', 'projects').exists ? [computed('projects', config.get('test', 'projects'))] : [];
  const excluded = excluding({ key: '--exclude', at: COMMAND_LINE }, globsFrom(root, valuesOf(given, '--exclude')));
  return { suites: own.suites.map((rules) => [...rules, excluded]), filters: [...own.filters, ...filters, ...opaque] };
}

export const vitest: Runner = { ...JAVASCRIPT_TESTS, read };
