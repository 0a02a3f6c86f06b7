import { fileIn, folderOf, nameOf, resolvePath } from '../../../base/paths.ts';
import type { PathPattern } from '../../../patterns/config-paths.ts';
import { escapeRegex } from '../../../patterns/glob.ts';
import { firstFile, nearestFile } from '../../../shell/packages.ts';
import { readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import type { Field } from '../../sensors/field.ts';
import {
  below,
  excluding,
  globsFrom,
  ignoresFailures,
  including,
  joined,
  type Runner,
  type RunnerCall,
  type Selection,
  selecting,
} from '../selection.ts';
import { byName, computed, fromRoot, inProjects, JAVASCRIPT_TESTS, listAt, openConfig } from './javascript.ts';

const CONFIGS = [
  ...['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'].map((ending) => `jest.config.${ending}`),
  'package.json',
];
const DEFAULT_MATCH = ['**/__tests__/**/*.?([mc])[jt]s?(x)', '**/?(*.)+(spec|test).?([mc])[jt]s?(x)'];
const IGNORING = ['testPathIgnorePatterns', 'modulePathIgnorePatterns'];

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
  const matched = [
    ...config.get('testMatch').texts(),
    ...(listAt(config.get('testMatch'), '').hasDefaults ? DEFAULT_MATCH : []),
  ];
  // Any other glob would have to match from the top of the disk.
  const globs = matched
    .filter((glob) => /^!?(<rootDir>|\*\*)/.test(glob))
    .map((glob) => glob.replace(/<rootDir>\/?/, ''));
  const regexes = textsAt('testRegex').map(regexOf);
  const rules = [
    including(originOf(roots.length > 0 ? 'roots' : 'rootDir'), below(roots.length > 0 ? roots : [root])),
    ...(regexes[0] ? [including(originOf('testRegex'), regexes)] : selecting(originOf('testMatch'), root, globs)),
    ...IGNORING.flatMap((key) => textsAt(key).map((item) => excluding({ key, at: item.at }, [regexOf(item)]))),
  ];
  const endings = listAt(config.get('moduleFileExtensions'), '');
  const modules = endings.texts.map(({ text }) => `**/*.${text}`);
  if (!endings.hasDefaults) rules.push(including(originOf('moduleFileExtensions'), globsFrom('', modules)));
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

  return inProjects(tree, projects, root, {
    configs: 'jest.config.*',
    inline: (one) => projectOf(one, rootOf(one, root)),
    inFolder: (folder, file) =>
      inFile(tree, file ?? firstFile(tree, folder, CONFIGS) ?? fileIn(folder, 'package.json'), true),
  });
}

function read(tree: Tree, { cwd, args }: RunnerCall): Selection {
  const [named] = valuesOf(readArguments(args, ['-c', '--config']), '-c', '--config');
  const path = (named ? resolvePath(cwd, named) : nearestFile(tree, cwd, CONFIGS)) ?? fileIn(cwd, 'package.json');
  const selection = inFile(tree, path);
  return named && !tree.has(path) ? { ...selection, filters: [computed('--config', { at: { path } })] } : selection;
}

export const jest: Runner = { ...JAVASCRIPT_TESTS, read };
