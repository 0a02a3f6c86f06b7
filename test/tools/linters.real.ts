// Each tool runs on one faulty file, before and after an edit of its settings. If the edit hides the fault, the guard
// must speak, and otherwise stay silent.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findingsIn, workflow } from '../judge/sensors/cases.ts';
import { projectOf, shell } from './support.ts';

const manifest = { 'package.json': fs.readFileSync(path.join(import.meta.dirname, 'package.json'), 'utf8') };
const run = (command, files) => shell(projectOf(files), command);

/** An edit is the files to write, and may name another command. */
function tool(command, project, edits) {
  describe(command, () => {
    const before = { ...manifest, ...project, ...workflow(command) };
    test('reports the fault', () => expect([1, 2]).toContain(run(command, before).status));
    test.each(Object.entries(edits))('%s', async (_, { command: next = command, ...files }) => {
      const edit = { ...files, ...workflow(next) };
      const { status, output } = run(next, { ...before, ...edit });
      const findings = [...(await findingsIn('sensors', before, edit)), ...(await findingsIn('leftOut', before, edit))];
      expect(findings.length > 0, `${JSON.stringify(findings)}\n${output}`).toBe(status === 0);
    });
  });
}

const ruff = (text) => ({ 'ruff.toml': text });
const python = { 'app/a.py': 'def f(a=[]):\n    return a\n', 'main.py': '' };
tool(
  'ruff check .',
  { ...python, ...ruff('') },
  {
    'a default rule ignored': ruff('lint.ignore = ["B0"]'),
    'a default rule selected': ruff('lint.extend-select = ["B006"]'),
    'the old defaults': ruff('lint.select = ["E4", "E7", "E9", "F"]'),
    'ignored by file name': ruff('lint.per-file-ignores = { "a.py" = ["B"] }'),
    'ignored in all but one file': ruff('lint.per-file-ignores = { "!main.py" = ["B"] }'),
    'only another file included': ruff('include = ["main.py"]'),
    'excluded from the formatter': ruff('format.exclude = ["app/*"]'),
    'a nested config': { 'app/ruff.toml': 'lint.select = ["F"]' },
    'a nested config with the defaults': { 'app/ruff.toml': '' },
    'an ignore file': { '.ignore': 'app\n' },
    'ignored by its name': ruff('preview = true\nlint.ignore = ["mutable-argument-default"]'),
    'fixed in place of reported': ruff('fix = true\nunsafe-fixes = true'),
  },
);
tool(
  'ruff check .',
  { ...python, ...ruff('lint.select = ["B"]\nlint.ignore = ["B008"]') },
  {
    'a rule selected inside an ignored family': ruff('lint.select = ["B", "B008"]\nlint.ignore = ["E"]'),
    'a nested manifest': { 'app/pyproject.toml': '[tool.ruff.lint]\nselect = ["F"]' },
    'a nested config that extends': { 'app/ruff.toml': 'extend = "../ruff.toml"' },
    'selected by a flag': { command: 'ruff check . --select F' },
  },
);

tool(
  'ruff format --check .',
  { ...python, 'app/a.py': 'a  =  1\n', ...ruff('') },
  { excluded: ruff('format.exclude = ["a.py"]'), 'other quotes': ruff('format.quote-style = "single"') },
);

const black = (text) => ({ 'pyproject.toml': `[tool.black]\n${text}\n` });
tool(
  'black --check .',
  { ...python, 'app/a.py': 'a  =  1\n', ...black('') },
  {
    excluded: black('extend-exclude = "app/"'),
    'another width': black('line-length = 100'),
    'another file included': black('include = "main.py"'),
    'a pattern of several lines': black("include = '''\n  \\.pyi?$\n  | \\.ipynb$\n'''"),
    'a pattern from the top': black("include = '^/(app/.*|main)\\.py$'"),
    'an empty pattern': black("include = ''"),
    'its default spelt out': black("include = '\\.pyi?$'"),
  },
);
tool(
  'prettier --check src',
  { 'src/a.js': 'export const a  =  1;\n', '.prettierrc': {} },
  {
    'only with a pragma': { '.prettierrc': { requirePragma: true } },
    'a pragma for some files': { '.prettierrc': { overrides: [{ files: 'a.js', options: { requirePragma: true } }] } },
    'other quotes for some': { '.prettierrc': { overrides: [{ files: 'a.js', options: { singleQuote: true } }] } },
    'an ignore file': { '.prettierignore': 'a.js\n' },
    'other quotes': { '.prettierrc': { singleQuote: true } },
  },
);

const flake8 = (text) => ({ '.flake8': `[flake8]\n${text}\n` });
tool(
  'flake8 app main.py',
  { 'app/a.py': 'import os\n', 'main.py': '', ...flake8('') },
  {
    ignored: flake8('extend_ignore = F4'),
    'its own ignores spelt out': flake8('ignore = E121, W503'),
    'ignored by file': flake8('per-file-ignores =\n  main.py,app/*.py: E1 F401'),
    excluded: flake8('exclude = a.py'),
    'shadowed by setup.cfg': { 'setup.cfg': '[flake8]\nselect = E\n' },
  },
);

const mypy = (text) => ({ 'mypy.ini': `[mypy]\n${text}\n` });
tool(
  'mypy app',
  { 'app/__init__.py': '', 'app/a.py': 'def f(a):\n    return a\n', ...mypy('strict = True') },
  {
    'an error code disabled': mypy('strict = True\ndisable_error_code = no-untyped-def'),
    'a module let off': mypy('strict = True\n[mypy-app.a]\nallow_untyped_defs = True'),
    'a harmless key': mypy('strict = True\npretty = True'),
  },
);

const eslint = (...items) => ({
  'eslint.config.mjs': `import js from '@eslint/js';\nexport default [${items.join(', ')}];`,
});
const RECOMMENDED = 'js.configs.recommended';
const javascript = { 'src/a.js': 'debugger;\n', 'main.js': 'export const a = 1;\n' };
tool(
  'eslint .',
  { ...javascript, ...eslint(RECOMMENDED) },
  {
    'a nested config': { 'src/eslint.config.mjs': 'export default [{}];' },
    'a nested config that imports': { 'src/eslint.config.mjs': "export { default } from '../eslint.config.mjs';" },
    'a config that is tried later': { 'eslint.config.cjs': 'module.exports = [{}];' },
    'off before the preset': eslint("{ rules: { 'no-debugger': 'off' } }", RECOMMENDED),
    "the preset's rules replaced": eslint(`{ ...${RECOMMENDED}, rules: { eqeqeq: 2 } }`),
    'the preset for other files': eslint(`{ ...${RECOMMENDED}, files: ['*.js'] }`),
    'the preset with ignores': eslint(`{ ...${RECOMMENDED}, ignores: ['src/**'] }`),
    'an ignore taken back': eslint(RECOMMENDED, "{ ignores: ['src/*', '!src/a.js'] }"),
  },
);

const biome = (config) => ({ 'biome.json': config });
tool(
  'biome lint src main.js',
  { ...javascript, ...biome({}) },
  {
    'a group only warns': biome({ linter: { rules: { suspicious: 'warn' } } }),
    'a nested config': { 'src/biome.json': { root: false, linter: { rules: { recommended: false } } } },
    'a nested config that extends': { 'src/biome.json': { extends: '//' } },
    'the formatter off': biome({ formatter: { enabled: false } }),
    'only one rule': { command: 'biome lint src main.js --only=style/useConst' },
  },
);

tool(
  'biome ci src',
  { 'src/a.js': 'export const a  =  1;\n', ...biome({}) },
  {
    'the formatter off': biome({ formatter: { enabled: false } }),
    'another width': biome({ formatter: { lineWidth: 100 } }),
  },
);

const oxlint = (config) => ({ '.oxlintrc.json': { categories: { correctness: 'error' }, ...config } });
tool(
  'oxlint src main.js',
  { ...javascript, ...oxlint({}) },
  {
    'a nested config': { 'src/.oxlintrc.json': {} },
    'an override': oxlint({ overrides: [{ files: ['src/*'], rules: { 'no-debugger': 'warn' } }] }),
    'a plugin added': oxlint({ plugins: ['typescript', 'unicorn', 'oxc', 'import'] }),
  },
);

tool('oxlint', { ...javascript, ...oxlint({}) }, { "ESLint's ignore file": { '.eslintignore': 'src\n' } });

const stylelint = (config) => ({ '.stylelintrc.json': { extends: 'stylelint-config-recommended', ...config } });
tool(
  'stylelint src/a.css main.css',
  { 'src/a.css': 'a {}\n', 'main.css': 'a { top: 0 }\n', ...stylelint({}) },
  {
    'a rule off': stylelint({ rules: { 'block-no-empty': null } }),
    'a rule that was never on': stylelint({ rules: { 'color-no-hex': null } }),
    'only warnings': stylelint({ defaultSeverity: 'warning' }),
    'an ignore file': { '.stylelintignore': 'src\n' },
  },
);

const strict = { strict: true, noEmit: true, types: [], lib: ['es5'] };
const typescript = { 'src/a.ts': 'export const f = (x) => x;\n', 'main.ts': 'export {};\n' };
const solution = (...paths) => ({ 'tsconfig.json': { files: [], references: paths.map((one) => ({ path: one })) } });
const parts = {
  'src/tsconfig.json': { compilerOptions: strict },
  'tsconfig.main.json': { compilerOptions: strict, files: ['main.ts'] },
};
tool(
  'tsc',
  { ...typescript, 'tsconfig.json': { compilerOptions: strict } },
  {
    'a solution file': { ...parts, ...solution('src', 'tsconfig.main.json') },
    'a solution file with -b': { ...parts, ...solution('src', 'tsconfig.main.json'), command: 'tsc -b' },
    'a reference missing': { ...parts, ...solution('tsconfig.main.json'), command: 'tsc --build' },
    'strict taken back': {
      'base.json': { compilerOptions: strict },
      'tsconfig.json': { extends: './base.json', compilerOptions: { strict: null } },
    },
    'a part of strict left to it': {
      'tsconfig.json': { compilerOptions: { ...strict, noImplicitAny: null, strictNullChecks: null } },
    },
    'renamed to JavaScript': { 'src/a.ts': null, 'src/a.js': typescript['src/a.ts'] },
    'a list of files': { 'tsconfig.json': { compilerOptions: strict, files: ['main.ts'] } },
    'only the top folder': { 'tsconfig.json': { compilerOptions: strict, include: ['*.ts'] } },
    'a listed file that is also excluded': {
      'tsconfig.json': { compilerOptions: strict, files: ['src/a.ts'], include: ['*.ts'], exclude: ['src'] },
    },
    'files beside an inherited include': {
      'base.json': { compilerOptions: strict, include: ['src'] },
      'tsconfig.json': { extends: './base.json', files: ['main.ts'] },
    },
  },
);
tool(
  'tsc',
  { ...typescript, 'tsconfig.json': { compilerOptions: strict, include: ['src', '*.ts'] } },
  {
    'the file moved out': { 'src/a.ts': null, 'lib/a.ts': typescript['src/a.ts'] },
    'moved out and imported': {
      'src/a.ts': null,
      'lib/a.ts': typescript['src/a.ts'],
      'main.ts': "import './lib/a';\n",
    },
  },
);

const ignored = { 'ignored by git': { '.gitignore': 'a.*\n' } };
const unformatted = { ...python, 'app/a.py': 'a  =  1\n' };
tool('ruff check', python, ignored);
tool('ruff check', { ...python, ...ruff('respect-gitignore = false') }, ignored);
tool('ruff format --check', unformatted, ignored);
tool('black --check .', unformatted, ignored);
tool('black --check .', { ...unformatted, ...black('exclude = "old"') }, ignored);
tool('flake8 app', unformatted, ignored);
tool('mypy .', { ...python, ...mypy('strict = True\nexclude_gitignore = True') }, ignored);
tool('prettier --check src', { 'src/a.js': 'a  =  1;\n', 'src/b.js': '' }, ignored);
tool('oxlint', { ...javascript, ...oxlint({}) }, ignored);
tool('eslint .', { ...javascript, ...eslint(RECOMMENDED) }, ignored);
tool('biome lint .', { ...javascript, ...biome({}) }, ignored);
tool(
  'biome lint .',
  { ...javascript, '.gitignore': '', ...biome({ vcs: { enabled: true, clientKind: 'git', useIgnoreFile: true } }) },
  ignored,
);

const lowered = (config) => ({ 'a rule only warns': config });
for (const flag of ['--max-warnings 0', '--max-warnings 9'])
  tool(
    `eslint . ${flag}`,
    { ...javascript, ...eslint(RECOMMENDED) },
    lowered(eslint(RECOMMENDED, "{ rules: { 'no-debugger': 'warn' } }")),
  );
tool('oxlint --deny-warnings', { ...javascript, ...oxlint({}) }, lowered(oxlint({ rules: { 'no-debugger': 'warn' } })));
tool(
  'biome lint --error-on-warnings src',
  { ...javascript, ...biome({}) },
  {
    ...lowered(biome({ linter: { rules: { suspicious: { noDebugger: 'warn' } } } })),
    'a rule only informs': biome({ linter: { rules: { suspicious: { noDebugger: 'info' } } } }),
  },
);
tool(
  'stylelint src/a.css --max-warnings 0',
  { 'src/a.css': 'a {}\n', ...stylelint({}) },
  lowered(stylelint({ rules: { 'block-no-empty': [true, { severity: 'warning' }] } })),
);

tool('ruff check --select B', python, {
  'ignored by file, against a flag': ruff('lint.per-file-ignores = { "a.py" = ["B006"] }'),
});
