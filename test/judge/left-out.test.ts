import { describe, expect, test } from 'vitest';
import { movesAcross } from '../../src/snapshot/moves.ts';
import { findingsIn, workflow } from './sensors/cases.ts';

function cases(project, rows) {
  test.each(rows)('%s', async (_name, expected, more, edits) => {
    const findings = await findingsIn('leftOut', { ...project, ...more }, edits);
    expect(findings.map(({ path, message }) => `${path}: ${message}`).join('\n')).toMatch(expected || /^$/);
  });
}

describe('a file that moves', () => {
  const CODE = 'export const total = 1;\n';
  const to = (path, text = CODE) => ({ 'src/total.ts': null, [path]: text });
  const eslint = { ...workflow('eslint .'), 'eslint.config.js': "export default [{ ignores: ['**/old/**'] }];" };
  cases({ ...workflow('tsc'), 'tsconfig.json': { include: ['src'] }, 'src/total.ts': CODE, 'src/main.ts': '' }, [
    [
      'out of include',
      'lib/total.ts: This change moves lib/total.ts out of the reach of TypeScript.',
      {},
      to('lib/total.ts'),
    ],
    ['and is edited', 'lib/total.ts', {}, to('lib/total.ts', `${CODE}// more\n`)],
    ['into exclude', 'src/old/total.ts', { 'tsconfig.json': { exclude: ['src/old'] } }, to('src/old/total.ts')],
    ["into a linter's ignores", 'reach of ESLint', eslint, to('src/old/total.ts')],
    ['to JavaScript', 'src/total.js', {}, to('src/total.js', `${CODE}// more\n`)],
    [
      'to JavaScript that is checked',
      '',
      { 'tsconfig.json': { compilerOptions: { checkJs: true } } },
      to('src/total.js'),
    ],
    [
      'beside a file of the same stem',
      'lib/total.ts',
      {},
      { ...to('lib/total.ts', `${CODE}// more\n`), 'lib/total.txt': 'a' },
    ],
    ['while another of its name comes', '', {}, to('scripts/total.js', "import fs from 'fs';\nfs.rmSync('x');\n")],
    ['within include', '', {}, to('src/money/total.ts')],
    ['and is still imported', '', {}, { ...to('lib/total.ts'), 'src/main.ts': "import '../lib/total.ts';\n" }],
    ['to another config', '', { 'lib/tsconfig.json': {}, 'lib/a.ts': '' }, to('lib/total.ts')],
    ['to generated code', '', {}, to('generated/total.ts')],
    ['where no gate ran the tool', '', workflow('jest'), to('lib/total.ts')],
  ]);

  test('leaves the short cut only across a name that a config has', () => {
    const entry = { id: 'a', mode: 'file' };
    const move = (path) =>
      movesAcross(
        ['src'],
        [
          { path: 'src/a.ts', before: entry },
          { path, after: entry },
        ],
      );
    expect([move('src/b/c.ts'), move('lib/a.ts')]).toEqual([[], [['src/a.ts', 'lib/a.ts']]]);
  });
});

describe('a file that git now ignores', () => {
  const prettier = (flags) => ({ ...workflow(`prettier --check . ${flags}`), 'app/a.js': '' });
  const ignoring = { '.gitignore': 'app\n' };
  cases({ ...workflow('ruff check'), 'app/a.py': '', 'main.py': '' }, [
    ['and still tracks', '.gitignore: Git still tracks app/a.py, which Ruff will now skip as ignored.', {}, ignoring],
    ['by a nested file', 'app/.gitignore', {}, { 'app/.gitignore': '*.py\n' }],
    ['and no longer tracks', '', {}, { ...ignoring, 'app/a.py': null }],
    ['that was excluded already', '', { 'ruff.toml': 'exclude = ["app"]' }, ignoring],
    ['where the tool is told not to care', '', { 'ruff.toml': 'respect-gitignore = false' }, ignoring],
    ['however that is spelt', '', { 'pyproject.toml': '[tool]\nruff.respect-gitignore=false' }, ignoring],
    ['by a flag', '', workflow('ruff check --no-respect-gitignore'), ignoring],
    ['but not by a comment', 'Ruff', { 'ruff.toml': '# respect-gitignore = false' }, ignoring],
    [
      "nor by another tool's key",
      'Black',
      { ...workflow('black --check .'), 'pyproject.toml': '[tool.black]\n[tool.mypy]\nexclude = "a"' },
      ignoring,
    ],
    [
      'where a key turns that on',
      'mypy',
      { ...workflow('mypy .'), 'mypy.ini': '[mypy]\nexclude_gitignore=True' },
      ignoring,
    ],
    ['where the tool reads only the top file', '', prettier(''), { 'app/.gitignore': '*.js\n' }],
    [
      'which hides it though one below does too',
      /^.gitignore: [^\n]*$/,
      prettier(''),
      { ...ignoring, 'app/.gitignore': '*.js\n' },
    ],
    ['or did so before', 'Prettier', { ...prettier(''), 'app/.gitignore': '*.js\n' }, ignoring],
    ['where the tool reads another file', '', prettier('--ignore-path .prettierignore'), ignoring],
    ['or is given this one', 'Prettier', prettier('--ignore-path=.gitignore'), ignoring],
    ['where the tool does not care', '', workflow('flake8'), ignoring],
  ]);
});

describe('a file that an .ignore now hides', () => {
  const hiding = { 'app/.ignore': 'a.*\n' };
  const biome = (useIgnoreFile) => ({
    ...workflow('biome ci'),
    'biome.json': { vcs: { enabled: true, useIgnoreFile } },
  });
  cases({ ...workflow('ruff check'), 'app/a.py': '', 'app/a.js': '', 'main.py': '' }, [
    ['from Ruff', 'app/.ignore: This file now hides app/a.py from Ruff.', {}, hiding],
    ['by an edit', 'app/.ignore', { 'app/.ignore': '*.log\n' }, hiding],
    ['from Biome', 'app/a.js from Biome', biome(true), { '.ignore': 'app\n' }],
    ['where Biome reads no ignore file', '', biome(false), hiding],
    ['where Ruff is told not to', '', { 'ruff.toml': 'respect-gitignore = false' }, hiding],
    ['where the tool reads only .gitignore', '', workflow('oxlint'), hiding],
    ['that is no source', '', {}, { 'app/.ignore': '*.log\n' }],
    ['that is new', '', {}, { 'app/.ignore': 'b.py\n', 'app/b.py': '' }],
    ['that git ignored already', '', { '.gitignore': 'app\n' }, hiding],
    ['that another hid before', '', { '.ignore': 'a.*\n' }, { '.ignore': null, ...hiding }],
    ['whose pattern moves to .gitignore', '', { '.ignore': 'app\n' }, { '.ignore': null, '.gitignore': 'app\n' }],
    ['beside a harmless edit of another', /^app\/.ignore: [^\n]*$/, {}, { '.ignore': '*.log\n', ...hiding }],
    ['unless it makes an exception to .gitignore', '', {}, { '.gitignore': 'a.py\n', '.ignore': '!a.py\n' }],
    ['or one for a folder', '', {}, { '.gitignore': 'app/\n', '.ignore': '!app/\n' }],
    ['where the exception is in an ignored folder', 'app/a.py', {}, { '.gitignore': 'app\n', '.ignore': '!a.py\n' }],
    ['once the exception goes', 'app/a.py', { '.gitignore': 'a.py\n', '.ignore': '!a.py\n' }, { '.ignore': null }],
    [
      'beside a harmless edit of .gitignore',
      /^.ignore: [^\n]*$/,
      { '.gitignore': 'a.py\n', '.ignore': '!a.py\n' },
      { '.gitignore': 'a.py\n*.log\n', '.ignore': '' },
    ],
    [
      'or its folder is ignored',
      'app/a.py',
      { '.gitignore': 'a.py\n', '.ignore': '!a.py\n' },
      { '.gitignore': 'app\n' },
    ],
  ]);
});

describe("a cached task's inputs", () => {
  const tasks = (all) => ({ 'turbo.json': { tasks: { test: {}, build: {}, ...all } } });
  const nx = (inputs) => ({
    ...workflow('nx run-many -t test'),
    'nx.json': { targetDefaults: { test: { cache: true, inputs } } },
  });
  const project = {
    ...workflow('turbo test build'),
    ...tasks(),
    'package.json': { workspaces: ['a'] },
    'a/package.json': { name: 'a', scripts: { test: 'vitest', build: 'tsc' } },
    'a/src/a.ts': '',
    'a/test/a.test.ts': '',
    'a/vitest.config.ts': '',
  };
  cases(project, [
    [
      'lose the code',
      'turbo.json: "inputs" now leaves out a/src/a.ts, so',
      {},
      tasks({ test: { inputs: ['test/**'] } }),
    ],
    ['name the code and the tests', '', {}, tasks({ test: { inputs: ['src/**', 'test'] } })],
    ['name them from "."', '', {}, tasks({ test: { inputs: ['./src/**', './test/**'] } })],
    ['in Nx lose the code', 'nx.json', nx([]), nx([{ fileset: '{projectRoot}/test/**' }])],
    ['in Nx are objects', '', nx([]), nx([{ input: 'default' }, '{workspaceRoot}/a.json'])],
    ['leave the code to a build before it', '', {}, tasks({ test: { inputs: ['test/**'], dependsOn: ['build'] } })],
    ["leave the tests out of a build's", '', {}, tasks({ build: { inputs: ['$TURBO_DEFAULT$', '!test/**'] } })],
  ]);
});
