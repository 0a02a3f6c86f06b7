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

describe('a flag that checks less only with some values', () => {
  const php = (command) => ({ 'tests/ATest.php': '<?php', [CI]: workflow(`vendor/bin/${command}`) });
  table(php('phpunit'), [
    ['assertions off', php('phpunit -d zend.assertions=0'), `ci/narrowed ${CI}`],
    ['errors off', php('phpunit -d memory_limit=1G -d error_reporting=0'), `ci/narrowed ${CI}`],
    ['assertions on', php('phpunit -d zend.assertions=1')],
    ['more memory', php('phpunit -d memory_limit=1G')],
  ]);
  table(php('phpunit -d error_reporting=0'), [
    ['errors back on', php('phpunit')],
    ['the same in Pest', php('pest -d error_reporting=0')],
  ]);
});

describe('a test id with parameters', () => {
  const running = (command) => ({ [CI]: workflow(command) });
  const files = { 'tests/test_a.py': '', 'tests/test_b.py': '' };
  table({ ...files, ...running('pytest') }, [
    ['names one file', running('pytest "tests/test_a.py::test_x[a]"'), `ci/narrowed ${CI}`],
    ['also with a URL among them', running('pytest "tests/test_a.py::test_x[http://a]"'), `ci/narrowed ${CI}`],
    ['unlike a glob', running('pytest tests/test_[ab].py')],
  ]);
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
  table({ ...base, ...steps('line=1 pytest') }, [
    ['its step moves down', steps('echo Testing', 'line=1 pytest')],
    ['a variable named "line" changes', steps('line=2 pytest'), `ci/narrowed ${CI}`],
  ]);
  table({ ...base, '.lintstagedrc': '{ "*.ts": "eslint" }', ...steps('git reset --soft origin/main', 'lint-staged') }, [
    ['it stops staging files', steps('lint-staged'), `ci/never-runs ${CI}`],
    ['a range takes its place', steps('lint-staged --diff origin/main')],
  ]);
  table({ ...base, ...steps('nx affected -t lint test') }, [
    ['one more target', steps('nx affected -t lint test e2e')],
  ]);
});

describe("an action's inputs", () => {
  const using = (action, inputs) => ({
    [CI]: `on: pull_request\njobs:\n  a:\n    runs-on: x\n    steps:\n      - uses: actions/checkout@v4\n      - uses: ${action}@v1\n        with: { ${inputs} }\n`,
  });
  const [GO, OTHER] = ['golangci/golangci-lint-action', 'acme/action-eslint'];
  table({ ...base, 'a.go': 'a', ...using(GO, 'version: v2.1') }, [
    ['one that the record does not follow', using(GO, 'only-new-issues: true'), `ci/narrowed ${CI}`],
    ['its version, token and cache', using(GO, 'version: v2.2, github-token: x, skip-cache: true')],
  ]);
  table({ ...base, ...using(OTHER, 'fail_level: error') }, [
    ['an unknown linter loses one', using(OTHER, ''), `ci/narrowed ${CI}`],
    ['or fails on more', using(OTHER, 'fail_level: error, strict: true')],
  ]);
});

describe("a condition on another job's output", () => {
  const waitingFor = (output) => ({
    [CI]: `on: pull_request\njobs:\n  a:\n    runs-on: x\n    outputs: { code: "\${{ steps.f.outputs.code }}" }\n    steps: [{ id: f, uses: dorny/paths-filter@v3 }]\n  b:\n    needs: a\n    if: needs.a.outputs.${output} == 'true'\n    runs-on: x\n    steps: [{ uses: actions/checkout@v4 }, { run: npm test }]\n`,
  });
  table({ ...base, ...waitingFor('code') }, [
    ['that it does not declare', waitingFor('source'), `ci/never-runs ${CI}`],
    ['in capitals', waitingFor('CODE')],
  ]);
});
