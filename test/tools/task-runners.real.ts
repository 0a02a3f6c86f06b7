// Task runners in CI. Ruff stands for any check.
import { inCi, partly, withFlags } from './support.ts';

const fault = { 'a.py': 'import os\n' };

const makefile = (head = '', recipe = 'ruff check .') => ({
  Makefile: `${head}\n.PHONY: lint ruff\nlint: ruff\nruff:\n\t${recipe}\n`,
});
inCi('make lint', { ...fault, ...makefile() }, [
  ...['-Bn', '-si', '-t', '--just-print', '-skj4', '--jobs', '-j 2 --no-print-directory', '-C.'].map(
    (flags) => `make ${flags} lint`,
  ),
  'MAKEFLAGS=i make lint',
  'MAKEFLAGS="-k --dry-run" make lint',
  'MAKEFLAGS=-j2 make lint',
  'GNUMAKEFLAGS=-n make lint',
  'make lint MAKEFLAGS=-i',
  'make lint SHELL=true',
  partly('make -o ruff lint'),
  partly('make --eval=.IGNORE: lint'),
]);
inCi(
  'make lint',
  { ...fault, ...makefile() },
  {
    'a dry run in the file': makefile('MAKEFLAGS += -n'),
    'quiet in the file': makefile('MAKEFLAGS += --no-builtin-rules --silent'),
    'a shell that does nothing': makefile('SHELL := /bin/true'),
    'a shell that only parses': makefile('.SHELLFLAGS := -nc'),
    'a shell with a command of its own': makefile('.SHELLFLAGS := -c true'),
    'a strict shell': makefile('SHELL := /usr/bin/env bash\n.SHELLFLAGS := -eu -o pipefail -c'),
  },
);

const justfile = (head = '', body = 'ruff check .', tail = '') => ({
  justfile: `lint: ruff\n${head}\nruff:\n    ${body}\n${tail}`,
});
const THEN_ECHO = 'ruff check .\n    echo done';
inCi(
  'just lint',
  { ...fault, ...justfile() },
  {
    'no dependencies': 'just --no-deps lint',
    'harmless flags': 'just -q --timestamp --color never lint',
    'only shown': 'just --show lint',
    'a shell that does nothing': 'just --shell true lint',
    'the same in the file': justfile('set shell := ["true"]'),
    'a strict shell': justfile('set shell := ["bash", "-euo", "pipefail", "-c"]'),
    'a word in its description': justfile('[doc("A script, also for windows"), group: "no-cd"]', THEN_ECHO),
    'one for each system': justfile('[linux]', 'ruff check .', '[macos]\nruff:\n    echo\n'),
    'none for this system': justfile('[macos]', 'ruff check .', '[linux]\nruff:\n    echo\n'),
    'a script': justfile('[script]', THEN_ECHO),
    'a script for a shell that goes on': justfile('[script("bash")]', THEN_ECHO),
    'the same by a setting': justfile('set script-interpreter := ["bash"]\n[script]', THEN_ECHO),
    'a script for a shell that stops': justfile('[script("bash", "-e")]', THEN_ECHO),
    'a guard': justfile('set guards', '?ruff check .'),
  },
);
inCi('just lint', { ...fault, ...justfile('tool := "ruff"', '{{tool}} check .') }, [
  'just --set tool true lint',
  'just --set tool ruff lint',
  'just tool=echo lint',
]);

const taskfile = (task = {}, command = {}) => ({
  'Taskfile.yml': { version: '3', tasks: { lint: { cmds: [{ cmd: 'ruff check .', ...command }], ...task } } },
});
inCi(
  'task lint',
  { ...fault, ...taskfile() },
  {
    'a false condition': taskfile({ if: 'false' }),
    'a true condition': taskfile({ if: 'true' }),
    'a false condition on the command': taskfile({}, { if: 'exit 1' }),
    'a condition on a file': partly(taskfile({ if: 'test -f nothing' })),
    'always up to date': taskfile({ status: ['true'] }),
    'never up to date': taskfile({ status: ['true', 'false'] }),
    'up to date by a file': partly(taskfile({ status: ['test -f a.py'] })),
    'up to date, and forced': { ...taskfile({ status: ['true'] }), command: 'task -f lint' },
    'another platform': partly(taskfile({ platforms: ['windows'] })),
    'another platform for the command': partly(taskfile({}, { platforms: ['windows'] })),
    'this platform too': taskfile({ platforms: ['linux', 'darwin'] }),
    'for nothing': taskfile({}, { for: [] }),
    'described and silent': taskfile({ desc: 'Lint', silent: true, run: 'once' }),
    'a dry run': 'task -sn lint',
    'its summary': 'task --summary lint',
    'harmless flags': 'task -x --output group lint',
  },
);

const scripts = (own) => ({ 'package.json': { scripts: own } });
inCi(
  'npm run lint',
  { ...fault, ...scripts({ prelint: 'ruff check .', lint: 'echo' }) },
  {
    'scripts ignored': 'npm run lint --ignore-scripts',
    'scripts not ignored': 'npm run lint --ignore-scripts=false',
    'scripts ignored by a variable': 'npm_config_ignore_scripts=true npm run lint',
    'scripts ignored by a file': { '.npmrc': '; local\nignore-scripts = true\n' },
    'a shell that does nothing': 'npm run lint --script-shell true',
    'the same in a file': { '.npmrc': 'script-shell=/bin/true\n' },
    'another shell': { '.npmrc': 'script-shell=/bin/bash\n' },
    'harmless flags': 'npm run -s lint --if-present --no-fund',
  },
);

const parts = { 'lint:py': 'sleep 1 && ruff check .', 'lint:other': 'echo' };
const BOTH = '"npm:lint:py" "echo"';
inCi('run-p lint:*', { ...fault, ...scripts(parts) }, ['run-p -cl lint:*', partly('run-p --race lint:*')]);
inCi(`concurrently ${BOTH}`, { ...fault, ...scripts(parts) }, [
  `concurrently --kill-others-on-fail -g ${BOTH}`,
  `concurrently -s '!command-0' ${BOTH}`,
  `concurrently -s '!command-1' ${BOTH}`,
  partly(`concurrently --success first ${BOTH}`),
]);

const failing = { 'test_a.py': 'def test_a():\n    assert False\n' };
inCi(
  'make lint',
  { ...failing, ...makefile('', 'pytest') },
  {
    'flags in a variable': makefile('PYTEST_ADDOPTS = --co', 'pytest'),
    'flags in an exported variable': makefile('export PYTEST_ADDOPTS = --co', 'pytest'),
  },
);
inCi(
  'just lint',
  { ...failing, ...justfile('', 'pytest') },
  {
    'flags in an exported variable': justfile('export PYTEST_ADDOPTS := "--co"', 'pytest'),
  },
);
inCi(
  'task lint',
  { ...failing, ...taskfile({}, { cmd: 'pytest' }) },
  {
    'flags in a variable': taskfile({ env: { PYTEST_ADDOPTS: '--co' } }, { cmd: 'pytest' }),
  },
);

const mise = (task = '', head = '') => ({
  'mise.toml': `${head}\n[tasks.lint]\ndepends = ["ruff"]\n[tasks.ruff]\n${task.includes('run =') ? '' : 'run = "ruff check ."'}\n${task}\n`,
});
inCi(
  'mise run lint',
  { ...fault, ...mise() },
  {
    'harmless flags': 'mise run -cf -j 1 -o prefix --timeout 1m lint',
    'no "run"': 'mise lint',
    'a dry run': 'mise run -n lint',
    'no dependencies': 'mise run --skip-deps lint',
    'the same by a variable': 'MISE_TASK_SKIP_DEPENDS=true mise run lint',
    'the same by a setting': mise('', '[settings]\ntask.skip_depends = true'),
    'a task skipped by a variable': 'MISE_TASK_SKIP=ruff mise run lint',
    'the same in the file': mise('', '[settings]\ntask.skip = ["ruff"]'),
    'a shell that does nothing': mise('shell = "true"'),
    'the same by a flag': 'mise run --shell true lint',
    'a script that stops': mise('run = "ruff check .\\necho done"'),
    'a script that goes on': mise('run = "ruff check .\\necho done"\nshell = "bash -c"'),
    'a script with its own shell': mise('run = "#!/bin/sh\\nruff check .\\necho done"'),
    'a list': mise('run = ["ruff check .", "echo"]\ndescription = "Lint"\nquiet = true'),
    'a local config': { 'mise.local.toml': '[tasks.ruff]\nrun = "echo"\n' },
    'a hidden config': { '.mise.toml': '[tasks.ruff]\nrun = "echo"\n' },
  },
);
inCi(
  'mise run lint',
  { ...failing, ...mise('run = "pytest"') },
  {
    "flags in the task's variable": mise('run = "pytest"\nenv = { PYTEST_ADDOPTS = "--co" }'),
    "flags in the file's variable": mise('run = "pytest"', '[env]\nPYTEST_ADDOPTS = "--co"'),
  },
);

const tox = (more = '', head = '', commands = 'ruff check .') => ({
  'tox.ini': `[tox]\nenv_list = lint\n${head}\n[testenv]\nskip_install = true\nallowlist_externals = *\n[testenv:lint]\ncommands = ${commands}\n${more}\n`,
});
inCi(
  'tox',
  { ...fault, ...tox() },
  {
    'harmless flags': 'tox run-parallel --fail-fast -s false -r',
    'no commands': 'tox r -n',
    'only listed': 'tox list',
    'only its config': partly('tox c -e lint'),
    'another command in it': 'tox exec -e lint -- true',
    'every environment': 'tox -e ALL',
    skipped: partly('tox --skip-env lint -e lint,py'),
    'skipped by a variable': partly('TOX_SKIP_ENV=lint tox -e lint,py'),
    'another platform': partly({ ...tox('platform = win32'), command: 'tox -e lint,py' }),
    'every platform but this': partly({ ...tox('platform = (?!linux).*'), command: 'tox -e lint,py' }),
    'every platform but another': tox('platform = (?!win32).*'),
    'a section for two environments': { 'tox.ini': tox()['tox.ini'].replace(':lint]', ':{lint,style}]') },
    'another config': { 'ci.ini': tox('', '', 'true')['tox.ini'], command: 'tox -c ci.ini' },
    'the check in another config': { ...tox('', '', 'true'), 'ci.ini': tox()['tox.ini'], command: 'tox -c ci.ini' },
    'this platform too': tox('platform = linux|darwin'),
    'its outcome ignored': tox('ignore_outcome = true'),
    'all commands run': tox('ignore_errors = true'),
    'its failure expected': tox('', '', '! ruff check .'),
    'a command that runs first': tox('commands_pre = ruff check .', '', 'true'),
    'for another factor': tox('', '', 'docs: ruff check .'),
    'for one of two factors': tox('', '', '{docs,lint}: ruff check .'),
    'in setup.cfg': partly({ 'tox.ini': null, 'setup.cfg': tox()['tox.ini'].replace('[tox]', '[tox:tox]') }),
    'in TOML': {
      'tox.ini': null,
      'tox.toml':
        'env_list = ["lint"]\n[env.lint]\nskip_install = true\nallowlist_externals = ["*"]\ncommands = [["ruff", "check", { replace = "posargs", default = ["."], extend = true }]]\n',
    },
  },
);
inCi(
  'tox',
  { ...failing, ...tox('', '', 'pytest') },
  { 'flags in a variable': tox('set_env =\n  PYTEST_ADDOPTS = --co', '', 'pytest') },
);

const rakefile = { Rakefile: 'task(:lint) { sh "ruff check ." }\n' };
withFlags('rake lint', { ...fault, ...rakefile }, '-n, --dry-run, -P, -D, -W, -V, -e 1, -sm --trace, -j 2, -I lib');

withFlags(
  'composer run lint',
  { ...fault, 'composer.json': { scripts: { lint: 'ruff check .' } } },
  '-nq --timeout 0, --list, -V, -- --exit-zero',
);
