import type { Location } from '../../../base/location.ts';
import { fileIn, folderOf, foldersUpFrom, isWithin, resolvePath } from '../../../base/paths.ts';
import { lineAt } from '../../../formats/document.ts';
import { tokensOf } from '../../../formats/tokens.ts';
import type { PathPattern } from '../../../patterns/config-paths.ts';
import { escapeRegex } from '../../../patterns/glob.ts';
import { hasOption, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { findOwn } from '../../discover.ts';
import { Field } from '../../sensors/field.ts';
import { openAlone } from '../../sensors/loader.ts';
import {
  below,
  COMMAND_LINE,
  excluding,
  type Filter,
  filtersOf,
  globsFrom,
  including,
  type PathRule,
  type Runner,
  type RunnerCall,
  type Selection,
} from '../selection.ts';
import { closersOf, unquoted } from '../test-case.ts';
import { mutingRules, optionsIn } from './options.ts';

/** In the order in which pytest tries them. One with no section of its own counts even when it is empty. */
const CONFIGS: [name: string, ...sections: string[]][] = [
  ['pytest.toml'],
  ['.pytest.toml'],
  ['pytest.ini'],
  ['.pytest.ini'],
  ['pyproject.toml', 'tool.pytest.ini_options', 'tool.pytest'],
  ['tox.ini', 'pytest'],
  ['setup.cfg', 'tool.pytest'],
];
const VALUED = ['-c', '-k', '-m', '--ignore', '--ignore-glob', '--deselect', '-o', '--override-ini'];
/** Code in a conftest.py that drops or skips collected tests, or overrules their result. */
const MEDDLES =
  /^def (pytest_ignore_collect)\b|^def (pytest_collection_modifyitems)\b(?=.*(?:items\[:\]|items\.(?:remove|pop|clear)|mark\.skip))|(session\.exitstatus) = |\.(outcome = .passed.)|(autouse=True)[^\n]*\ndef [^\n]*\n {4}pytest\.skip\(/gms;
const DEFAULTS = {
  python_files: ['test_*.py', '*_test.py'],
  norecursedirs: ['*.egg', '.*', '_darcs', 'build', 'CVS', 'dist', 'node_modules', 'venv'],
  python_classes: ['Test'],
  python_functions: ['test'],
};

function sectionIn(tree: Tree, path: string, sections: string[]): Field | undefined {
  if (!tree.has(path)) return undefined;
  const content = openAlone(tree, path);
  return sections.length === 0
    ? content.get('pytest')
    : sections.map((name) => content.section(name)).find(({ exists }) => exists);
}

function configOf(tree: Tree, { cwd, paths }: RunnerCall, named: string | undefined): Field {
  const start = foldersUpFrom(paths[0] ?? cwd).find((folder) => paths.every((path) => isWithin(path, folder))) ?? cwd;
  const given =
    named && sectionIn(tree, resolvePath(cwd, named) ?? '', ['tool.pytest.ini_options', 'tool.pytest', 'pytest']);
  for (const folder of given ? [] : foldersUpFrom(start)) {
    for (const [name, ...sections] of CONFIGS) {
      const section = sectionIn(tree, fileIn(folder, name), sections);
      if (section) return section;
    }
  }
  return given || Field.at({}, { path: fileIn(cwd, 'pyproject.toml') });
}

const wordsAt = (field: Field): string[] => (Array.isArray(field.value) ? field.texts() : optionsIn(field.text ?? ''));

/** Python's fnmatch, whose `*` crosses folders. */
const wildcards = (base: string, glob: string): PathPattern => ({
  text: `/${glob.replace(/^\.\//, '').split('*').map(escapeRegex).join('.*')}(/|$)`.replace(/^\/(\.\*)?/, (_, any) =>
    any ? '/?' : '^',
  ),
  style: 'regex',
  base,
});

/** `collect_ignore = [...]` and `collect_ignore_glob = [...]` at the top level of a conftest.py. */
function ignoredBy(tree: Tree, path: string): PathRule[] {
  const text = tree.text(path) ?? '';
  const tokens = text.includes('collect_ignore') ? [...tokensOf(text, 'python')] : [];
  const closerOf = closersOf(tokens);
  return tokens.flatMap(({ text: key, offset }, index) => {
    const isTopLevel = offset === 0 || text[offset - 1] === '\n';
    const open = tokens.findIndex((token, at) => at > index && at < index + 4 && '(['.includes(token.text));
    if (!/^collect_ignore(_glob)?$/.test(key) || !isTopLevel || open === -1) return [];
    const names = tokens
      .slice(open, closerOf(open))
      .filter(({ kind }) => kind === 'string')
      .map(unquoted);
    const patterns = names.flatMap((name) =>
      key.endsWith('glob') ? wildcards(folderOf(path), name) : below([resolvePath(folderOf(path), name) ?? name]),
    );
    return excluding({ key, at: { path, line: lineAt(text, offset) } }, patterns);
  });
}

function hooksIn(tree: Tree, path: string): Filter[] {
  const text = tree.text(path) ?? '';
  return [...text.matchAll(MEDDLES)].map((found) => ({
    key: found.slice(1).join(''),
    at: { path, line: lineAt(text, found.index) },
  }));
}

function read(tree: Tree, call: RunnerCall): Selection {
  const { cwd, args } = call;
  const given = readArguments(args, VALUED);
  const config = configOf(tree, call, valuesOf(given, '-c')[0]);
  const { at } = config.get('addopts');
  const words = wordsAt(config.get('addopts'));
  const added = readArguments(words, VALUED);
  function fieldAt(key: string): Field {
    const override = valuesOf(added, '-o', '--override-ini').findLast((one) => one.startsWith(`${key}=`));
    return override ? Field.at(override.slice(key.length + 1), at) : config.get(key);
  }
  const originOf = (key: string) => ({ key, at: fieldAt(key).at });
  const listAt = (key: keyof typeof DEFAULTS): string[] =>
    fieldAt(key).exists ? wordsAt(fieldAt(key)) : DEFAULTS[key];
  const inCwd = (path: string): PathPattern[] => below([resolvePath(cwd, path) ?? path]);
  const existing = (some: string[]): string[] =>
    some
      .flatMap((path) => resolvePath(cwd, path) ?? [])
      .filter((path) => path.includes('*') || tree.has(path) || tree.hasFolder(path));

  // A word after a long option may be its value, as in "--cov app".
  const addedPaths = existing(
    words.filter((word, index) => !/^-/.test(word) && !/^(--[^=]+|-[kmop])$/.test(words[index - 1] ?? '')),
  );
  const paths = [...call.paths, ...addedPaths];
  // Where none of its testpaths exists, pytest falls back on the folder in which it runs.
  const testpaths = folderOf(config.at.path) === cwd ? existing(wordsAt(fieldAt('testpaths'))) : [];
  const exclusionsIn = (options: typeof given, at: Location): PathRule[] => [
    excluding({ key: '--ignore', at }, valuesOf(options, '--ignore').flatMap(inCwd)),
    excluding(
      { key: '--ignore-glob', at },
      valuesOf(options, '--ignore-glob').map((glob) => wildcards(cwd, glob)),
    ),
    excluding(
      { key: '--deselect', at },
      valuesOf(options, '--deselect')
        .filter((id) => !id.includes('::'))
        .flatMap(inCwd),
    ),
  ];
  const conftests = findOwn(tree, '**/conftest.py');
  const common = [
    ...exclusionsIn(added, at),
    ...exclusionsIn(given, COMMAND_LINE),
    ...mutingRules('pytest', words, at),
    ...conftests.flatMap((path) => ignoredBy(tree, path)),
  ];
  const suiteFrom = (start: string): PathRule[] => [
    including(originOf(addedPaths.length > 0 ? 'addopts' : 'testpaths'), globsFrom('', [start || '**'])),
    including(originOf('python_files'), [
      ...globsFrom(
        '',
        listAt('python_files').map((glob) => `**/${glob}`),
      ),
      ...(start.endsWith('.py') ? below([start]) : []),
    ]),
    excluding(
      originOf('norecursedirs'),
      globsFrom(
        '',
        listAt('norecursedirs').map((glob) => fileIn(glob.includes('/') ? '' : start, `**/${glob}/*`)),
      ),
    ),
    ...common,
  ];

  const narrowed = (key: 'python_classes' | 'python_functions'): Filter[] =>
    listAt(key).some((prefix) => DEFAULTS[key].includes(prefix.replace(/_?\*?$/, '')))
      ? []
      : [{ ...originOf(key), key: `${key} ${listAt(key).join(' ')}` }];
  return {
    suites: ([paths, testpaths].find((some) => some.length > 0) ?? [cwd]).map(suiteFrom),
    filters: [
      // The command line's own -k or -m takes the place of this one.
      ...['-k', '-m'].flatMap((key) =>
        hasOption(given, key)
          ? []
          : filtersOf({ key, at }, valuesOf(added, key).at(-1) ?? '', /\band\b/, /^not (\w+)$/),
      ),
      ...valuesOf(added, '--deselect').flatMap((id) =>
        id.includes('::') ? { key: `--deselect ${id}`, at, word: /(\w+)(\[.*)?$/.exec(id)?.[1] } : [],
      ),
      ...conftests.flatMap((path) => (isWithin(path, cwd) ? hooksIn(tree, path) : [])),
      ...narrowed('python_classes'),
      ...narrowed('python_functions'),
    ],
  };
}

export const pytest: Runner = {
  files: ['**/*.py'],
  usualNames: ['**/{test_*,*_test}.py'],
  hasTests: /\bdef test/,
  read,
};
