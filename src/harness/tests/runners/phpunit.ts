import { fileIn, folderOf, resolvePath } from '../../../base/paths.ts';
import { type Element, elementsAt, parseXml } from '../../../formats/xml.ts';
import { firstFile } from '../../../shell/packages.ts';
import { hasOption, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import {
  below,
  excluding,
  type Filter,
  globsFrom,
  including,
  type PathRule,
  type Runner,
  type RunnerCall,
  type Selection,
} from '../selection.ts';

const CONFIGS = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];

function suiteOf(path: string, suite: Element): PathRule[] {
  const originOf = ({ name, line }: Element) => ({ key: `<${name}>`, at: { path, line } });
  const inFolders = elementsAt(suite, 'directory').map(
    ({ text, attributes: { prefix = '', suffix = 'Test.php' } }) => `${text.replace(/\/$/, '')}/**/${prefix}*${suffix}`,
  );
  const files = elementsAt(suite, 'file').map(({ text }) => text);
  return [
    including(originOf(suite), globsFrom(folderOf(path), [...inFolders, ...files])),
    ...elementsAt(suite, 'exclude').map((one) => excluding(originOf(one), globsFrom(folderOf(path), [one.text]))),
  ];
}

function read(tree: Tree, { cwd, args, paths }: RunnerCall): Selection {
  const given = readArguments(args, ['-c', '--configuration', '--testsuite', '--group']);
  const named = resolvePath(cwd, valuesOf(given, '-c', '--configuration')[0] ?? '') ?? cwd;
  const path = tree.has(named) ? named : (firstFile(tree, named, CONFIGS) ?? fileIn(cwd, 'phpunit.xml'));
  const { root } = tree.parse(path, parseXml) ?? {};
  const chosen = (valuesOf(given, '--testsuite')[0] ?? root?.attributes.defaultTestSuite)?.split(',');
  const suites = [...elementsAt(root, 'testsuites', 'testsuite'), ...elementsAt(root, 'testsuite')]
    .filter(({ attributes: { name = '' } }) => !chosen || chosen.includes(name))
    .map((suite) => suiteOf(path, suite));

  const key = root?.attributes.defaultTestSuite ? 'defaultTestSuite' : '<testsuites>';
  const origin = {
    key,
    at: { path, line: (key === 'defaultTestSuite' ? root : elementsAt(root, 'testsuites')[0])?.line },
  };
  const byPath = [
    including(origin, below(paths)),
    including(origin, [...globsFrom('', ['**/*Test.php']), ...below(paths.filter((one) => one.endsWith('.php')))]),
  ];
  const groups = (hasOption(given, '--group') ? [] : ['include', 'exclude']).flatMap((kind) =>
    elementsAt(root, 'groups', kind, 'group').map(
      ({ text, line }): Filter => ({
        key: `<${kind}> of the group ${text}`,
        at: { path, line },
        word: kind === 'exclude' ? text : undefined,
      }),
    ),
  );
  return { suites: paths.length > 0 ? [byPath] : [[including(origin, [])], ...suites], filters: groups };
}

export const phpunit: Runner = {
  files: ['**/*.php'],
  usualNames: ['**/*Test.php'],
  hasTests: /function test|@test\b|#\[Test\]|^(it|test)\(/m,
  read,
};
