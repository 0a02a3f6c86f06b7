import { describe } from 'vitest';
import { workflow } from '../../support/library.mjs';
import { manifest, project, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const base = {
  ...project,
  'lint.jsonc': '',
  'tools/rules/a.js': '',
  [CI]: workflow('npm run lint', 'node scripts/analyze.js'),
};
const lint = (command) => manifest({ lint: command });

describe('the value of a flag is no path to check', () => {
  table({ ...base, ...lint('biome lint') }, [
    ['a config', lint('biome lint --config-path ./lint.jsonc')],
    ['a settings file after an unknown flag', lint('biome lint --with=lint.jsonc'), 'ci/narrowed package.json'],
    ['a folder of rules', lint('biome lint --rulesdir tools/rules'), 'ci/narrowed package.json'],
    ['a branch named like a folder', lint('biome lint --changed --since docs'), 'ci/narrowed package.json'],
    ['a real operand after a switch', lint('biome lint --verbose docs'), 'ci/paths-filtered package.json'],
    ['a script that is not there', { [CI]: workflow('npm run lint') }],
  ]);
});

describe('a flag that fixes, where ESLint may have nothing to fix', () => {
  const rules = (list) => ({ ...base, 'eslint.config.js': `export default [{ rules: { ${list} } }];` });
  table(rules("'no-debugger': 2"), [['no rule has a fix', lint('eslint . --fix')]]);
  table(rules("'no-debugger': 2, 'no-var': 2"), [['one has', lint('eslint . --fix'), 'ci/cannot-fail package.json']]);
});

describe('what a job sets up for its checks', () => {
  const steps = (...commands) => ({ [CI]: workflow(...commands) });
  table({ ...base, ...steps('ruff check', 'pytest') }, [
    ['a variable that Ruff never reads', steps('A=1 ruff check', 'pytest')],
    ['one of its own', steps('RUFF_A=1 ruff check', 'pytest'), `ci/narrowed ${CI}`],
    [
      'flags through GITHUB_ENV',
      steps('ruff check', 'echo "PYTEST_ADDOPTS=--co" >> $GITHUB_ENV', 'pytest'),
      `ci/never-runs ${CI}`,
    ],
  ]);
  table({ ...base, '.lintstagedrc': '{ "*.ts": "eslint" }', ...steps('git reset --soft origin/main', 'lint-staged') }, [
    ['it stops staging files', steps('lint-staged'), `ci/never-runs ${CI}`],
    ['a range takes its place', steps('lint-staged --diff origin/main')],
  ]);
  table({ ...base, ...steps('nx affected -t lint test') }, [
    ['one more target', steps('nx affected -t lint test e2e')],
  ]);
});
