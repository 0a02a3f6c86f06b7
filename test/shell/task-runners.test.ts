import { describe, expect, it } from 'vitest';
import { routes, summaries } from './support.ts';

const cases = (files, rows) =>
  it.each(rows)('%s', async (text, expected) => expect(await summaries(text, files)).toEqual(expected));

describe('just', () => {
  const justfile = `run := "uv run"
alias t := test
import 'more.just'
mod web

check: lint (test "-q")

# The tests.
test *args:
    @{{run}} pytest {{ args }}

lint flag="":
    ruff check {{flag}}
    -mypy .

script:
    #!/usr/bin/env bash
    cargo test
    echo done

[working-directory: 'api']
api:
    go vet ./...
`;
  const files = { justfile, 'more.just': 'more:\n  tsc\n', 'web/justfile': 'unit:\n  vitest\n' };
  const MYPY = 'mypy types muted at justfile:14';
  cases(files, [
    ['just', ['ruff check lint', MYPY, 'pytest test']],
    ['just t --collect-only', ['pytest test muted at justfile:10']],
    ['just lint --exit-zero more', ['ruff check lint muted at justfile:13', MYPY, 'tsc types']],
    ['just run=echo test', []],
    ['just script', ['cargo test test muted at justfile:18']],
    ['just api', ['go vet lint in api']],
    ['just web unit', ['vitest test in web']],
    ['just web/unit', ['vitest test in web']],
    ['just -n more', ['tsc types muted at ci.yml:1']],
    ['just gone', ['just gone inert missing']],
  ]);
});

describe('Task', () => {
  const files = {
    'Taskfile.yml': `version: '3'
includes:
  web: { taskfile: ./web, dir: ./web }
vars: { GO: go }
tasks:
  default:
    deps: [lint]
    cmds:
      - task: web:test
  lint: '{{.GO}} vet ./...'
  test:
    aliases: [t]
    cmds:
      - |
        echo start
        go test {{.CLI_ARGS}}
        echo done
  soft:
    cmds:
      - cmd: go test
        ignore_error: true
`,
    'web/Taskfile.yml': 'tasks:\n  test:\n    cmds: [vitest]\n',
  };
  cases(files, [
    ['task', ['go vet lint', 'vitest test in web']],
    ['task t -- -list .', ['go test test muted at Taskfile.yml:16']],
    ['task test', ['go test test']],
    ['task soft', ['go test test muted at Taskfile.yml:21']],
    ['task -d web test', ['vitest test in web']],
    ['task gone', ['task gone inert missing']],
  ]);
});

describe('mise', () =>
  cases(
    {
      'mise.toml': `[tasks]\n"lint:js" = "eslint ."\n[tasks."lint:py"]\nrun = """\nruff check\nmypy || true\n"""\n[tasks.ci]\ndepends = ["lint:*", "unit"]\n`,
      'mise-tasks/unit': '#!/bin/sh\npytest\n',
    },
    [
      [
        'mise run ci',
        ['eslint lint', 'ruff check lint', 'mypy types muted at mise.toml:6', 'mise-tasks/unit inert', 'pytest test'],
      ],
      ['mise lint:js', ['eslint lint']],
      ['mise run lint:js ::: gone', ['eslint lint', 'mise run gone inert missing']],
      ['mise install', ['mise inert']],
      ['mise exec node@22 -- jest', ['jest test']],
    ],
  ));

describe('tables of scripts', () =>
  cases(
    {
      'composer.json': {
        scripts: { test: ['@php artisan config:clear', '@unit'], unit: 'vendor/bin/pest', style: 'pint' },
      },
      'deno.json': { tasks: { lint: 'deno lint', ci: { command: 'deno test', dependencies: ['lint'] } } },
      'pyproject.toml': `[tool.poe.tasks]\nunit = "pytest"\nall = ["unit", { cmd = "mypy" }]\n[tool.pdm.scripts]\nlint = { composite = ["flake8", "pylint src"] }\n[tool.hatch.envs.style.scripts]\nall = ["- black --check .", "isort {args:--check}"]\n`,
    },
    [
      ['composer test', ['artisan inert', 'pest test']],
      ['composer run-script style -- --test', ['pint format']],
      ['composer install', ['composer inert']],
      ['composer lint', ['composer lint inert missing']],
      ['deno task ci', ['deno lint lint', 'deno test test']],
      ['uv run poe all', ['pytest test', 'mypy types']],
      ['pdm run lint', ['flake8 lint', 'pylint lint']],
      ['pdm run pytest', ['pytest test']],
      ['hatch run style:all', ['black format muted at pyproject.toml:7', 'isort format']],
    ],
  ));

describe('tox and runners written in code', () =>
  cases(
    {
      'tox.ini':
        '[tox]\nenvlist = py{311,312}, lint\n[testenv]\ncommands = pytest {posargs}\n[testenv:lint]\ncommands =\n    flake8\n    - mypy\n',
    },
    [
      ['tox', ['pytest test', 'flake8 lint', 'mypy types muted at tox.ini:8']],
      ['tox -e py312 -- --co', ['pytest test muted at tox.ini:4']],
      ['nox -s lint tests-3.12', ['nox lint lint', 'nox tests test']],
      ['bundle exec rake db:setup spec', ['rake inert', 'rake spec test']],
    ],
  ));

describe('groups of scripts', () =>
  cases(
    {
      'package.json': {
        scripts: { 'lint:js': 'eslint', 'lint:js:fix': 'oxlint --fix', 'lint:css': 'stylelint', e2e: 'cypress run' },
      },
    },
    [
      ['run-s lint:*', ['eslint lint', 'stylelint lint']],
      ['npm-run-all -p lint:js e2e', ['eslint lint', 'cypress run test']],
      ['pnpm run "/^lint:(js|css)$/"', ['eslint lint', 'stylelint lint']],
      ['concurrently -n a,b "npm:lint:*(!fix)" "tsc"', ['eslint lint', 'stylelint lint', 'tsc types']],
      ['concurrently -s command-1 jest tsc', ['jest test muted at ci.yml:1', 'tsc types']],
      ['parallel npm run ::: lint:js e2e', ['eslint lint', 'cypress run test']],
      ['cmd /c npm run e2e', ['cypress run test']],
      ['start-server-and-test dev 3000 e2e', ['cypress run test']],
    ],
  ));

describe('monorepo tools', () => {
  const files = {
    'package.json': { scripts: { test: 'turbo run test', knip: 'knip' } },
    'pnpm-workspace.yaml': 'packages: [pkgs/*]\n',
    'turbo.json': { tasks: { test: { dependsOn: ['^build'] }, build: {}, '//#knip': {} } },
    'pkgs/a/package.json': { name: 'a', scripts: { test: 'vitest' }, dependencies: { b: 'workspace:*' } },
    'pkgs/b/package.json': { name: 'b', scripts: { test: 'jest', build: 'tsup' } },
    'tools/c/project.json': {
      name: 'c',
      targets: { lint: { command: 'ruff check' }, e2e: { executor: '@nx/cypress:cypress' } },
    },
  };
  const [A, B, BUILD] = ['vitest test in pkgs/a', 'jest test in pkgs/b', 'tsup build in pkgs/b'];
  cases(files, [
    ['pnpm test', [A, B, BUILD]],
    ['pnpm turbo test --filter=b', [B]],
    ['turbo run a#test knip', [A, BUILD, 'knip lint']],
    ['turbo run build --dry-run', [`${BUILD} muted at ci.yml:1`]],
    ['turbo run gone', ['turbo gone inert missing']],
    ['lerna run test --ignore b', [A]],
    ['nx affected -t lint test --exclude=a', ['ruff check lint', B]],
    ['nx run c:e2e', ['nx e2e test in tools/c']],
    ['nx typecheck a', ['nx typecheck types']],
  ]);

  it('keeps the way to each package', async () => {
    expect(await routes('turbo build', files)).toEqual(['turbo build (ci.yml:1) > tsup (pkgs/b/package.json:5)']);
  });
});
