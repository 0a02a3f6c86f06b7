import { fileIn, folderOf, nameOf, resolvePath } from '../../../base/paths.ts';
import type { PathPattern } from '../../../patterns/config-paths.ts';
import { escapeRegex } from '../../../patterns/glob.ts';
import { nearestFile } from '../../../shell/packages.ts';
import { readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import type { Field } from '../../sensors/field.ts';
import { below, excluding, globsFrom, including, type Runner, type RunnerCall, type Selection } from '../selection.ts';
import { byName, computed, JAVASCRIPT_TESTS, joined, listAt, openConfig, projectsAt } from './javascript.ts';
import { ignoresFailures } from './options.ts';

const CONFIGS = [
  ...['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].map((ending) => `jest.config.${ending}`),
  'package.json',
];
const DEFAULT_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];
const IGNORING = ['testPathIgnorePatterns', 'modulePathIgnorePatterns'];

const fromRoot = (text: string): string => text.replace(/^<rootDir>\/?/, '');

function projectOf(config: Field, root: string): Selection {
  // Jest searches absolute paths, so a pattern may start with a slash.
  const regexOf = ({ text = '' }: Field): PathPattern => ({
    text: `/?(?:${text.replaceAll('<rootDir>', `^${root && `/${escapeRegex(root)}`}`)})`,
    style: 'regex',
    base: '',
  });
  const keys = ['roots', 'testMatch', 'testRegex', ...IGNORING];
  const textsAt = (key: string): Field[] => listAt(config.get(key), key).texts;
  const originOf = (key: string) => ({ key, at: config.get(key).at });

  const roots = textsAt('roots').flatMap(({ text = '' }) => resolvePath(root, fromRoot(text)) ?? []);
  const globs = textsAt('testMatch').map(({ text = '' }) => text);
  // Any other glob would have to match from the top of the disk.
  const anchored = (some: string[]) =>
    globsFrom(root, some.filter((glob) => /^(<rootDir>|\*\*)/.test(glob)).map(fromRoot));
  const regexes = textsAt('testRegex').map(regexOf);
  const rules = [
    including(originOf(roots.length > 0 ? 'roots' : 'rootDir'), below(roots.length > 0 ? roots : [root])),
    regexes.length > 0
      ? including(originOf('testRegex'), regexes)
      : including(
          originOf('testMatch'),
          anchored(listAt(config.get('testMatch'), '').hasDefaults ? [...globs, ...DEFAULT_MATCH] : globs),
        ),
    excluding(originOf('testMatch'), anchored(globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])))),
    ...IGNORING.flatMap((key) => textsAt(key).map((item) => excluding({ key, at: item.at }, [regexOf(item)]))),
  ];
  const endings = listAt(config.get('moduleFileExtensions'), '');
  if (!endings.hasDefaults)
    rules.push(
      including(
        originOf('moduleFileExtensions'),
        globsFrom(
          '',
          endings.texts.map(({ text }) => `**/*.${text}`),
        ),
      ),
    );
  if (config.get('testFailureExitCode').text === '0')
    rules.push(ignoresFailures('testFailureExitCode', config.get('testFailureExitCode').at));
  return {
    suites: [rules],
    filters: [...keys.flatMap((key) => listAt(config.get(key), key).filters), ...byName(config)],
  };
}

const rootOf = (config: Field, folder: string): string =>
  resolvePath(folder, fromRoot(config.get('rootDir').text ?? '')) ?? folder;

function inFile(tree: Tree, path: string, isProject = false): Selection {
  const { config: content, filters } = openConfig(tree, path);
  const config = nameOf(path) === 'package.json' ? content.get('jest') : content;
  const root = rootOf(config, folderOf(path));
  const projects = config.get('projects');
  if (isProject || !projects.exists) return joined([projectOf(config, root), { suites: [], filters }]);

  const inline = projects.items().filter(({ isObject }) => isObject);
  const globs = projects.items().flatMap(({ text }) => (text === undefined ? [] : fromRoot(text)));
  const named = projectsAt(tree, root, globs, 'jest.config.*').map(([folder, file]) =>
    inFile(
      tree,
      file ??
        CONFIGS.map((name) => fileIn(folder, name)).find((one) => tree.has(one)) ??
        fileIn(folder, 'package.json'),
      true,
    ),
  );
  const isRead = inline.length + globs.length === projects.items().length;
  return joined([
    {
      suites: [[including({ key: 'projects', at: projects.at }, [])]],
      filters: isRead ? [] : [computed('projects', projects)],
    },
    ...named,
    ...inline.map((one) => projectOf(one, rootOf(one, root))),
  ]);
}

function read(tree: Tree, { cwd, args }: RunnerCall): Selection {
  const [named] = valuesOf(readArguments(args, ['-c', '--config']), '-c', '--config');
  const path = (named ? resolvePath(cwd, named) : nearestFile(tree, cwd, CONFIGS)) ?? fileIn(cwd, 'package.json');
  const selection = inFile(tree, path);
  return named && !tree.has(path) ? { ...selection, filters: [computed('--config', { at: { path } })] } : selection;
}

export const jest: Runner = { ...JAVASCRIPT_TESTS, read };
