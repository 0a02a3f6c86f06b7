// Task runners in CI. Ruff stands for any check.
import { inCi, partly } from './support.ts';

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
