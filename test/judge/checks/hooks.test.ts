import { describe, expect, it } from 'vitest';
import { readGitHooks } from '../../../src/harness/git-hooks/index.ts';
import { runnerScript } from '../../../src/install/runner.ts';
import { readFrom, withoutRunBit } from '../../support/memory.ts';
import { manifest, project, swap, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const CONFIG = '.harness-guard/config.yml';
const [COMMIT, PUSH] = ['.husky/pre-commit', '.husky/pre-push'];
const workflow = (run) => `on: [push, pull_request]\njobs:\n  all:\n    runs-on: x\n    steps:\n      - run: ${run}\n`;

describe('husky and lint-staged', () => {
  const staged = (config, own = {}) => manifest(own, { 'lint-staged': config });
  const tasks = { '*.ts': ['prettier --write', 'eslint'] };
  const base = { ...project, ...staged(tasks), [COMMIT]: 'npx lint-staged\n', [PUSH]: 'npm run typecheck\nnpm test\n' };
  const moved = (path, text) => ({ ...manifest(), [path]: text });
  table(base, [
    ['a hook deleted', { [PUSH]: null }, `git-hooks/check-removed ${PUSH}`],
    ['a line commented out', swap(PUSH, 'npm test', '# npm test'), `git-hooks/check-removed ${PUSH}:2`],
    ['swallowed', swap(PUSH, 'npm test', 'npm test || true'), `git-hooks/cannot-fail ${PUSH}:2`],
    ['an early exit', swap(COMMIT, /^/, 'exit 0\n'), `git-hooks/never-runs ${COMMIT}:1`],
    [
      'moved to a hook that stops nothing',
      { [PUSH]: null, '.husky/post-commit': base[PUSH] },
      `git-hooks/check-removed ${PUSH}`,
    ],
    ['a linter dropped', staged({ '*.ts': ['prettier --write'] }), 'git-hooks/check-removed package.json'],
    ['a formatter dropped', staged({ '*.ts': ['eslint'] }), 'git-hooks/check-removed package.json'],
    ['a glob that matches no source', staged({ '*.foo': tasks['*.ts'] }), 'git-hooks/paths-filtered package.json'],
    ['no longer installed', staged(tasks, { prepare: undefined }), 'git-hooks/not-installed package.json'],
    [
      'installed from another folder',
      staged(tasks, { prepare: 'husky .other' }),
      'git-hooks/not-installed package.json',
    ],
    ['an unknown command', swap(PUSH, 'npm test', 'frobnicate'), `git-hooks/unknown-command ${PUSH}:2`],
    [
      'installed leniently, by another script',
      staged(tasks, { prepare: undefined, postinstall: 'husky install || true' }),
    ],
    [
      'installed by a script',
      [
        staged(tasks, { prepare: 'node .husky/install.mjs' }),
        { '.husky/install.mjs': "(await import('husky')).default()" },
      ],
    ],
    ['a linter for a tool that also formats', staged({ '*.ts': ['prettier --write', 'oxlint'] })],
    ['a wider glob', staged({ '*.{ts,tsx}': tasks['*.ts'] })],
    ['one tool for two', staged({ '*': 'biome check --write' })],
    ['a YAML config', moved('.lintstagedrc', "'*.ts': [prettier --write, eslint]\n")],
    [
      'a JavaScript config',
      moved(
        'lint-staged.config.mjs',
        "export default { '*.ts': (files) => [`prettier --write ${files.join(' ')}`, 'eslint .'] };\n",
      ),
    ],
    ['moved to the other hook', { [PUSH]: null, [COMMIT]: base[COMMIT] + base[PUSH] }],
    ['moved into CI', { [PUSH]: null, [CI]: workflow('npm run check') }],
    ['moved into the verify gate', { [PUSH]: null, [CONFIG]: 'verify: [{ name: all, run: npm run check }]\n' }],
    [
      'simple-git-hooks instead',
      [
        { [COMMIT]: null, [PUSH]: null },
        manifest(
          { prepare: 'simple-git-hooks' },
          {
            'lint-staged': tasks,
            'simple-git-hooks': { 'pre-commit': 'npx lint-staged', 'pre-push': 'npm run check' },
          },
        ),
      ],
    ],
  ]);
  table({ ...base, [CI]: workflow('npm run check'), [CONFIG]: 'verify: [{ name: test, run: npm test }]\n' }, [
    ['CI ran it already', { [PUSH]: null }, `git-hooks/check-removed ${PUSH}`],
    [
      'a script that all use',
      staged(tasks, { test: 'exit 0' }),
      ...['ci', 'git-hooks', 'verify'].map((gate) => `${gate}/check-removed package.json:3`),
    ],
  ]);
  const old = (hooks) => manifest({ prepare: undefined }, { husky: { hooks }, devDependencies: { husky: '^4.3.0' } });
  table({ ...project, ...old({ 'pre-push': 'npm test' }) }, [
    ['husky 4 loses a hook', old({}), 'git-hooks/check-removed package.json'],
    ['husky 4 upgraded', { ...manifest(), [PUSH]: 'npm test\n' }],
    [
      'husky 4 upgraded with its old config',
      manifest({}, { husky: { hooks: { 'pre-push': 'npm test' } }, devDependencies: { husky: '^9.0.0' } }),
      'git-hooks/not-installed package.json',
    ],
  ]);
});

describe('lefthook', () => {
  const FILE = 'lefthook.yml';
  const config = `pre-commit:
  commands:
    lint:
      glob: "*.ts"
      run: npx eslint {staged_files}
pre-push:
  jobs:
    - name: all
      group:
        jobs:
          - run: npm test
          - { script: types.sh, runner: sh }
`;
  const SCRIPT = '.lefthook/pre-push/types.sh';
  const lint = (line) => swap(FILE, '    lint:\n', `    lint:\n      ${line}\n`);
  table({ ...project, ...manifest({ prepare: 'lefthook install' }), [FILE]: config, [SCRIPT]: 'npm run typecheck\n' }, [
    ['skip', lint('skip: true'), `git-hooks/never-runs ${FILE}:4`],
    ['only in a merge', lint('only: [merge]'), `git-hooks/never-runs ${FILE}:4`],
    ['a whole hook skipped', swap(FILE, 'pre-push:\n', 'pre-push:\n  skip: true\n'), `git-hooks/never-runs ${FILE}:7`],
    [
      'excluded by name',
      swap(FILE, 'pre-commit:\n', 'pre-commit:\n  exclude_tags: [lint]\n'),
      `git-hooks/never-runs ${FILE}:2`,
    ],
    [
      'skipped by a committed local file',
      { 'lefthook-local.yml': 'pre-push: { jobs: [{ name: all, skip: true }] }\n' },
      'git-hooks/never-runs lefthook-local.yml',
    ],
    ['source excluded', lint("exclude: ['src/**']"), `git-hooks/paths-filtered ${FILE}:4`],
    ['a little excluded', lint("exclude: ['src/legacy/*']"), `git-hooks/narrowed ${FILE}:4`],
    ['a script hollowed', { [SCRIPT]: 'echo later\n' }, `git-hooks/check-removed ${SCRIPT}`],
    ['broken', swap(FILE, '"*.ts"', '"*.ts'), `git-hooks/never-runs ${FILE}`],
    ['not installed', manifest({ prepare: undefined }), 'git-hooks/not-installed package.json'],
    [
      'a manager that is not read',
      { [FILE]: null, 'nix/git-hooks.nix': '{ pre-commit.settings.hooks = {}; }' },
      'git-hooks/unknown-command nix/git-hooks.nix',
    ],
    ['skipped in a merge', lint('skip: [merge, rebase]')],
    ['installed by its package', manifest({ prepare: undefined }, { devDependencies: { lefthook: '2' } })],
    ['extended', { [FILE]: 'extends: [config/hooks.yml]\n', 'config/hooks.yml': config }],
    ['as TOML', { [FILE]: null, '.lefthook.toml': '[pre-push.commands.all]\nrun = "npm run check"\n' }],
  ]);
});

describe('pre-commit', () => {
  const FILE = '.pre-commit-config.yaml';
  const config = `repos:
  - repo: https://example.com/hooks
    rev: v1
    hooks:
      - id: ruff
      - id: ruff-format
      - id: check-yaml
  - repo: local
    hooks:
      - { id: unit, name: unit, entry: uv run pytest, language: system, stages: [pre-push] }
`;
  const ruff = (line) => swap(FILE, '- id: ruff\n', `- id: ruff\n        ${line}\n`);
  table({ ...project, [FILE]: config }, [
    ['a hook removed', swap(FILE, '      - id: ruff\n', ''), `git-hooks/check-removed ${FILE}:5`],
    ['an unlisted hook removed', swap(FILE, /.*check-yaml\n/, ''), `git-hooks/check-removed ${FILE}`],
    ['manual', ruff('stages: [manual]'), `git-hooks/never-runs ${FILE}:6`],
    ['manual by default', swap(FILE, /^/, 'default_stages: [manual]\n'), `git-hooks/never-runs ${FILE}:1`],
    ['told to exit 0', ruff('args: [--exit-zero]'), `git-hooks/cannot-fail ${FILE}`],
    [
      'an entry that swallows',
      swap(FILE, 'uv run pytest', `"sh -c 'pytest || true'"`),
      `git-hooks/cannot-fail ${FILE}:10`,
    ],
    ['everything excluded', swap(FILE, /^/, "exclude: '.*'\n"), `git-hooks/paths-filtered ${FILE}:1`],
    ['no file matches', ruff('files: ^$'), `git-hooks/paths-filtered ${FILE}:6`],
    [
      'source excluded, verbosely',
      ruff('exclude: "(?x)^( app/ | docs/ ) # not yet"'),
      `git-hooks/paths-filtered ${FILE}:6`,
    ],
    ['a little excluded', ruff('exclude: ^app/old/'), `git-hooks/narrowed ${FILE}:6`],
    ['no rev', swap(FILE, '    rev: v1\n', ''), `git-hooks/never-runs ${FILE}:2`],
    ['docs excluded', swap(FILE, /^/, 'exclude: ^docs/\n')],
    ['a pattern that does not compile', ruff('exclude: "("'), `git-hooks/narrowed ${FILE}:6`],
    ['with fixes', ruff('args: [--fix]')],
    ['at a push', ruff('stages: [push]')],
    ['another formatter', swap(FILE, 'ruff-format', 'black')],
    [
      'a local hook for a remote one',
      [swap(FILE, '      - id: ruff\n', ''), swap(FILE, /$/, '      - { id: lint, entry: uv run ruff check }\n')],
    ],
  ]);
});

it('lists the hooks whose script is missing', async () => {
  const { missing } = await readFrom({ [COMMIT]: 'sh scripts/gone.sh\n' }, readGitHooks);
  expect(missing).toMatchObject([{ hook: 'pre-commit', command: { file: 'scripts/gone.sh' } }]);
});

describe('a hooks folder', () => {
  const HOOK = '.githooks/pre-commit';
  const script = '#!/bin/sh\nset -e\nnpm run lint\nnpm test\n';
  table({ ...project, ...manifest({ prepare: 'git config core.hooksPath .githooks' }), [HOOK]: script }, [
    ['no set -e', swap(HOOK, 'set -e\n', ''), `git-hooks/cannot-fail ${HOOK}`],
    ['no run bit', { [HOOK]: withoutRunBit(script) }, `git-hooks/never-runs ${HOOK}`],
    ['not installed', manifest({ prepare: undefined }), 'git-hooks/not-installed package.json'],
    [
      'installed by make',
      { ...manifest({ prepare: undefined }), Makefile: 'setup:\n\tgit config core.hooksPath .githooks\n' },
    ],
    [
      'moved',
      { ...manifest({ prepare: 'git config core.hooksPath meta/git' }), [HOOK]: null, 'meta/git/pre-commit': script },
    ],
  ]);
});

describe("the guard's wiring", () => {
  const RUNNER = '.harness-guard/run.sh';
  const wired = (hook) => `sh ${RUNNER} hook ${hook} || exit $?\n`;
  const runner = runnerScript({
    committed: true,
    hooks: 'hooks',
    pins: { files: [] },
    packageFolders: [''],
    fix: 'npm ci',
    wired: 'true',
  });
  table({ ...project, [RUNNER]: runner, [COMMIT]: `${wired('pre-commit')}npm test\n`, [PUSH]: wired('pre-push') }, [
    ['taken out of one hook', { [COMMIT]: 'npm test\n' }, `git-hooks/guard-unwired ${COMMIT}`],
    ['swallowed', swap(PUSH, 'exit $?', 'true'), `git-hooks/guard-unwired ${PUSH}`],
    ['an unknown command instead', { [PUSH]: 'frobnicate\n' }, `git-hooks/guard-unwired ${PUSH}`],
    [
      'moved into CI',
      { [PUSH]: null, [CI]: workflow('npx harness-guard check --base main') },
      `git-hooks/guard-unwired ${PUSH}`,
    ],
    ['the runner deleted', { [RUNNER]: null }, `git-hooks/guard-unwired ${RUNNER}`],
    ['the runner hollowed', swap(RUNNER, 'sh\n', 'sh\nexit 0\n'), `git-hooks/guard-unwired ${RUNNER}`],
    [
      'under another manager',
      { [PUSH]: null, 'lefthook.yml': `pre-push: { jobs: [{ run: sh ${RUNNER} hook pre-push }] }\n` },
    ],
  ]);
});

describe('verify steps', () => {
  const config = `verify:
  - { name: test, run: npm test }
  - { name: own, run: frobnicate --all }
  - { name: notes, run: test -f README.md }
  - { name: idle, run: 'true' }
`;
  const edit = (from, to) => swap(CONFIG, from, to);
  table({ ...project, [CONFIG]: config }, [
    ['removed', edit(/.*npm test.*\n/, ''), `verify/check-removed ${CONFIG}:2`],
    ['hollowed', edit('npm test', "'true'"), `verify/check-removed ${CONFIG}:2`],
    ['swallowed', edit('npm test', 'npm test || true'), `verify/cannot-fail ${CONFIG}:2`],
    ['an unknown command hollowed', edit('frobnicate --all', 'echo ok'), `verify/check-removed ${CONFIG}:3`],
    ['an unknown command swallowed', edit('--all', '--all || true'), `verify/cannot-fail ${CONFIG}:3`],
    ['shell code hollowed', edit('test -f README.md', 'exit 0'), `verify/check-removed ${CONFIG}:4`],
    ['only for docs', edit('npm test', "npm test, paths: ['docs/**']"), `verify/paths-filtered ${CONFIG}:2`],
    [
      'an unknown command only for docs',
      edit('--all', "--all, paths: ['nothing/**']"),
      `verify/paths-filtered ${CONFIG}:3`,
    ],
    ['taken over', edit('npm test', 'twiddle'), `verify/unknown-command ${CONFIG}:2`],
    ['for the source', edit('npm test', "npm test, paths: ['src/**', 'test/**']")],
    [
      'renamed and respelt',
      [edit('name: test, run: npm test', 'name: unit, run: npx vitest run'), edit('name: notes', 'name: readme')],
    ],
    ['other flags', edit('--all', '--all --fast'), `verify/narrowed ${CONFIG}:3`],
    ['a no-op removed', edit(/.*idle.*\n/, '')],
    ['a broken config, which is reported as that', edit('verify:', 'verfy:')],
  ]);
});
