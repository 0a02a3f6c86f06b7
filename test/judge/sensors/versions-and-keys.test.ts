import { describe } from 'vitest';
import { cases, workflow } from './cases.ts';

const uses = (devDependencies) => ({ 'package.json': { devDependencies } });

describe('what a version decides', () => {
  const PYPROJECT = 'pyproject.toml';
  const ruff = (range, keys = '') => ({
    [PYPROJECT]: `[project]\ndependencies = ["ruff${range}"]\n[tool.ruff]\n${keys}\n`,
  });
  const ignoring = { [PYPROJECT]: ['[tool.ruff]', '[tool.ruff]\nlint.ignore = ["B006"]'] };
  cases({ 'a.py': 'a', ...workflow('ruff check .') }, [
    ['a lower bound admits the new defaults', `rule-off ${PYPROJECT}`, ruff('>=0.12'), ignoring],
    ['an upper bound does not', '', ruff('>=0.12,<0.16'), ignoring],
    ['one past 0.16 does', `rule-off ${PYPROJECT}`, ruff('<0.16.5'), ignoring],
    ['the version that CI installs', '', { ...ruff(''), ...workflow('uvx ruff@0.14.0 check .') }, ignoring],
    ['the version that the config requires', '', ruff('', 'required-version = "==0.14.1"'), ignoring],
  ]);

  const ESLINT = 'eslint.config.js';
  const eslint = (preset, rules = '') => ({
    [ESLINT]: `import js from '@eslint/js';\nimport react from 'eslint-plugin-react';\nexport default [${preset}, { rules: { ${rules} } }];`,
  });
  const off = (preset, rule) => eslint(preset, `'${rule}': 'off'`);
  const [JS, REACT] = ['js.configs.recommended', 'react.configs.flat.recommended'];
  cases({ 'a.js': 'a', ...eslint(JS), ...workflow('eslint .') }, [
    [
      'a rule that version 10 recommends',
      `rule-off ${ESLINT}`,
      uses({ eslint: '^10' }),
      off(JS, 'no-useless-assignment'),
    ],
    ['the same in version 9', '', uses({ eslint: '^9' }), off(JS, 'no-useless-assignment')],
    ["a rule of a plugin's preset", `rule-off ${ESLINT}`, eslint(REACT), off(REACT, 'react/jsx-key')],
    [
      'off under a condition',
      `cannot-tell ${ESLINT}`,
      {},
      eslint(JS, "...(process.env.FAST ? { 'no-undef': 'off' } : {})"),
    ],
    ['a rule outside that preset', '', eslint(REACT), off(REACT, 'react/no-multi-comp')],
  ]);

  const strict = { 'tsconfig.json': { compilerOptions: { strict: true } } };
  cases({ 'a.ts': 'a', 'tsconfig.json': {}, ...workflow('tsc') }, [
    ['the latest TypeScript is strict', '', { ...uses({ typescript: 'latest' }), ...strict }, { 'tsconfig.json': {} }],
    ['a downgrade is not', 'cannot-tell tsconfig.json', uses({ typescript: '^6' }), uses({ typescript: '^5' })],
  ]);
});

describe('keys that turn no rule off', () => {
  const VITEST = 'vitest.config.js';
  const vitest = (test) => ({ [VITEST]: `export default { test: { ${test} } };` });
  cases({ 'src/a.js': 'a', ...vitest(''), ...workflow('vitest run --coverage') }, [
    ['unhandled errors ignored', `cannot-tell ${VITEST}`, {}, vitest('dangerouslyIgnoreUnhandledErrors: true')],
    ['no longer ignored', '', vitest('dangerouslyIgnoreUnhandledErrors: true'), vitest('')],
    ['the default spelt out', '', {}, vitest('dangerouslyIgnoreUnhandledErrors: false')],
    ['the coverage include dropped', `cannot-tell ${VITEST}`, vitest("coverage: { include: ['src/**'] }"), vitest('')],
    ['widened', '', vitest("coverage: { include: ['src/**'] }"), vitest("coverage: { include: ['**'] }")],
  ]);

  const pytest = (keys) => ({ 'pytest.ini': `[pytest]\n${keys}\n` });
  const coverage = (keys) => ({ '.coveragerc': `[report]\nfail_under = 90\n${keys}\n` });
  cases({ 'app/a.py': 'a', ...coverage(''), ...workflow('pytest --cov') }, [
    ['warnings no longer errors', 'cannot-tell pytest.ini', pytest('filterwarnings = error'), pytest('')],
    ['one warning let off', '', pytest('filterwarnings = error'), pytest('filterwarnings =\n  error\n  ignore::A')],
    ['coverage off for every run', 'cannot-tell pytest.ini', {}, pytest('addopts = -q --no-cov')],
    ['every file omitted', 'everything-excluded .coveragerc', {}, coverage('omit = *')],
  ]);

  const NEXT = 'next.config.js';
  const next = (typescript) => ({ [NEXT]: `module.exports = { typescript: { ${typescript} } };` });
  cases({ 'a.ts': 'a', 'tsconfig.json': {}, ...next(''), ...workflow('next build') }, [
    ['type errors ignored by a variable', `cannot-tell ${NEXT}`, {}, next('ignoreBuildErrors: !!process.env.CI')],
    ['not ignored', '', {}, next('ignoreBuildErrors: false')],
  ]);

  cases({ 'a.js': 'a', 'cspell.json': { words: ['a'] }, ...workflow('npx cspell .') }, [
    ['a word joins the dictionary', '', {}, { 'cspell.json': { words: ['a', 'b'] } }],
    ['a folder leaves the spell check', 'cannot-tell cspell.json', {}, { 'cspell.json': { ignorePaths: ['src'] } }],
  ]);

  const psalm = (level) => ({ 'psalm.xml': `<psalm errorLevel="${level}">\n</psalm>` });
  cases({ 'a.php': 'a', 'a.rs': 'a', ...psalm(1), ...workflow('psalm', 'cargo fmt --check') }, [
    ['a config with no table of keys', 'cannot-tell psalm.xml', {}, psalm(8)],
    ['a formatter off', 'cannot-tell rustfmt.toml', {}, { 'rustfmt.toml': 'disable_all_formatting = true' }],
    ['a formatter restyled', '', {}, { 'rustfmt.toml': 'max_width = 80' }],
  ]);

  cases({ 'a.js': 'a', ...workflow('mocha', 'playwright test') }, [
    ['Mocha ignores a file', 'cannot-tell .mocharc.json', {}, { '.mocharc.json': { ignore: ['test/a.js'] } }],
    ['Mocha waits longer', '', {}, { '.mocharc.json': { timeout: 9000 } }],
    [
      'Playwright leaves tests out',
      'cannot-tell playwright.config.js',
      {},
      { 'playwright.config.js': 'export default { grepInvert: /slow/ };' },
    ],
  ]);
});

describe('what was never checked', () => {
  const entries = (...entry) => ({ 'knip.json': { entry } });
  cases({ ...workflow('knip'), ...entries('a.ts'), 'a.ts': 'a', 'b.ts': 'b' }, [
    ['a new file joins a list', '', {}, { ...entries('a.ts', 'c.ts'), 'c.ts': 'c' }],
    ['a listed file is renamed', '', {}, { ...entries('c.ts'), 'a.ts': null, 'c.ts': 'a' }],
    ['an old file joins it', 'cannot-tell knip.json', {}, entries('a.ts', 'b.ts')],
  ]);
  const config = (rules, overrides = []) => ({ '.eslintrc.json': { extends: 'company', rules, overrides } });
  const offInOne = [{ files: 'b.js', rules: { 'x/y': 'off' } }];
  cases({ ...workflow('eslint .'), ...config({}), 'a.js': '', 'b.js': '' }, [
    ['a new rule leaves a file out', '', {}, config({ 'x/y': 'error' }, offInOne)],
    [
      'such a rule is left on for one file only',
      'rule-off .eslintrc.json',
      {},
      config({ 'x/y': 'off' }, [{ files: 'b.js', rules: { 'x/y': 'error' } }]),
    ],
    ['a rule that a preset may hold does', 'exclusion .eslintrc.json', {}, config({}, offInOne)],
  ]);
});

describe('a new rule of unknown default', () => {
  const overrides = [{ files: ['b.js'], rules: { 'own/no-sleep': 'off' } }];
  cases({ ...workflow('oxlint'), '.oxlintrc.json': {}, 'a.js': '', 'b.js': '' }, [
    ['leaves a file out', '', {}, { '.oxlintrc.json': { rules: { 'own/no-sleep': 'error' }, overrides } }],
  ]);
});

describe('a rule lowered to a warning', () => {
  const config = (level) => ({ '.eslintrc.json': { rules: { eqeqeq: level } } });
  const hook = (command) => ({ 'lefthook.yml': { 'pre-commit': { commands: { lint: { run: command } } } } });
  const STRICT = 'eslint . --max-warnings 0';
  cases({ ...config('error'), 'a.js': '' }, [
    ['where CI fails on warnings', '', { ...workflow(STRICT), ...hook('eslint .') }, config('warn')],
    ['where only a hook does', 'rule-off .eslintrc.json', { ...workflow('eslint .'), ...hook(STRICT) }, config('warn')],
    ['as CI starts to fail on them', '', workflow('eslint .'), { ...config('warn'), ...workflow(STRICT) }],
  ]);
});

describe('a .NET rule lowered to a warning', () => {
  const project = (more = '') => ({
    'a.csproj': `<Project><PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors>${more}</PropertyGroup></Project>`,
  });
  const severity = (level) => ({ '.editorconfig': `[*.cs]\ndotnet_diagnostic.CA1000.severity = ${level}\n` });
  const sparing = (rules) => project(`<WarningsNotAsErrors>${rules}</WarningsNotAsErrors>`);
  cases({ ...workflow('dotnet build'), ...project(), ...severity('error'), 'A.cs': '' }, [
    ['where warnings are errors', '', sparing('CA2000'), severity('warning')],
    ['but not this one', 'rule-off .editorconfig', sparing('CA2000;CA1000'), severity('warning')],
  ]);
});

describe("Mocha's list of specs", () => {
  const specs = (...spec) => ({ '.mocharc.json': { spec } });
  cases({ ...workflow('mocha'), ...specs('a/*.js', 'b/*.js'), 'a/a.js': '' }, [
    ['grows', '', {}, specs('a/*.js', 'b/*.js', 'c/*.js')],
    ['shrinks', 'cannot-tell .mocharc.json', {}, specs('a/*.js')],
    ['takes the place of the default', 'cannot-tell .mocharc.json', { '.mocharc.json': {} }, specs('a/*.js')],
  ]);
});

describe('an INI file of any name', () => {
  const floor = (number) => ({ 'ci/unit.conf': `# Unit tests\n[report]\nfail_under = ${number}\nomit =\n  a/*: b\n` });
  cases({ ...workflow('pytest --cov --cov-config=ci/unit.conf'), ...floor(80), 'a.py': '' }, [
    ['its floor rises', '', {}, floor(90)],
    ['its floor falls', 'threshold-loosened ci/unit.conf', {}, floor(70)],
  ]);
});
