import { describe, expect, it } from 'vitest';
import { traceCommands } from '../../src/shell/trace.ts';
import { derived } from '../../src/snapshot/tree.ts';
import { changed, snapshotOf } from '../support/memory.ts';
import { routes, summaries } from './support.ts';

const [OK, muted] = ['pytest test', (line) => `pytest test muted at Makefile:${line}`];

it.each([
  ['test:\n\t@uv run pytest\n', [OK]],
  ['test: ; pytest\n', [OK]],
  ['test:\n\t-pytest\n', [muted(2)]],
  ['test:\n\t@-pytest\n', [muted(2)]],
  ['test:\n\tpytest \\\n\t  -q || true\n', [muted(3)]],
  ['test:\n\tpytest\n\techo done\n', [OK]],
  ['.ONESHELL:\ntest:\n\tpytest\n\techo done\n', [muted(3)]],
  ['.ONESHELL:\n.SHELLFLAGS := -ec\ntest:\n\tpytest\n\techo done\n', [OK]],
  ['SHELL = bash -o pipefail\ntest:\n\tpytest | tee log\n', [OK]],
  ['.IGNORE:\ntest:\n\tpytest\n', [muted(1)]],
  ['.IGNORE: other\ntest:\n\tpytest\n', [OK]],
  ['MAKEFLAGS += --no-print-directory -i\ntest:\n\tpytest\n', [muted(1)]],
  ['RUN ?= uv run\nT = $(RUN) pytest # why\ntest:\n\t${T} $(ARGS)\n', [OK]],
  ['T := $(shell command -v pytest)\ntest:\n\t$(T)\n', [OK]],
  ['define run\n@echo $(1)\n$(1) -q\nendef\ntest:\n\t$(call run,pytest)\n', [OK]],
  ['ifdef NOPE\nT = jest\nelse ifeq ($(X),)\nT = pytest\nelse\nT = ava\nendif\ntest:\n\t$(T)\n', [OK]],
  ['test: T = pytest\ntest: run\nrun:\n\t$(T)\n', [OK]],
  ['test: run-pytest\nrun-%:\n\t$*\n', [OK]],
  ['test: a b\na b: c\nc: test\n\tpytest\n', [OK]],
  ['test:\n\t$(MAKE) unit\nunit:\n\tpytest\n', [OK]],
  ['test:\n\tpytest\ntest:\n\t@true\n', []],
  ['test:\n\tfor d in a b; do pytest $$d || exit 1; done\n', [OK, 'exit inert', OK]],
  ['A = $(A) $(A)\ntest:\n\tpytest $(A)\n', [OK]],
  ['other:\n\tpytest\n', ['make test inert missing']],
  ['include vendor/rules.mk\n', ['make test test']],
])('make test with %j', async (Makefile, expected) =>
  expect(await summaries('make test', { Makefile })).toEqual(expected),
);

const files = {
  Makefile: 'include mk/*.mk\n.DEFAULT_GOAL := check\ncheck: lint\n',
  'mk/lint.mk': 'FLAGS =\nlint:\n\truff check $(FLAGS)\n',
  'api/Makefile': 'test:\n\tgo test ./...\n',
};

it.each([
  ['make', ['ruff check lint']],
  ['make -k -j 4 lint', ['ruff check lint']],
  ['make -i lint', ['ruff check lint muted at ci.yml:1']],
  ['make -n lint', ['ruff check lint muted at ci.yml:1']],
  ['make lint FLAGS=--exit-zero', ['ruff check lint muted at mk/lint.mk:3']],
  ['make -C api test', ['go test test in api']],
  ['make -f api/Makefile', ['go test test']],
  ['make -C out check', ['make check custom in out']],
])('%s', async (text, expected) => expect(await summaries(text, files)).toEqual(expected));

it('keeps the line of a prerequisite', async () => {
  expect(await routes('make', files)).toEqual(['make (ci.yml:1) > make lint (Makefile:3) > ruff check (mk/lint.mk:3)']);
});

it('knows that a target named like a folder must be phony', async () => {
  const withRules = (Makefile) => summaries('make test', { Makefile, 'test/a.py': '' });
  expect(await withRules('.PHONY: test\ntest:\n\tpytest\n')).toEqual([OK]);
  expect(await withRules('.PHONY: lint\ntest:\n\tpytest\n')).toEqual([muted(1)]);
});

it('builds a prerequisite that it passed over below a target in progress', async () => {
  const Makefile = 'a: c\n\t$(MAKE) b\nb: a d\nd: c\nc:\n\tpytest\n';
  expect(await summaries('make a', { Makefile })).toEqual([OK, OK]);
});

it('keeps apart the calls of one target with other variables', async () => {
  const Makefile = 'T ?= pytest\ntest:\n\t$(T)\n';
  const tools = await summaries('make test\nmake test T=jest\nT=ava make test', { Makefile });
  expect(tools).toEqual([OK, 'jest test', 'ava test']);
});

describe('after an edit', () => {
  const Makefile = 'T = pytest\ntest:\n\t$(T)\ndocs:\n\tmkdocs build\n-include local.mk\n';
  const appending = (text) => ({ Makefile: `${Makefile}${text}\n` });
  let traces = 0;
  const readTest = derived('make test', (tree) => {
    traces += 1;
    return traceCommands(tree, { text: 'make test', at: { path: 'ci.yml', line: 1 }, cwd: '' });
  });

  function readAround(edit) {
    const first = snapshotOf({ Makefile, 'local.mk': '' });
    const before = first.read(readTest);
    traces = 0;
    return { before, after: changed(first, edit).read(readTest) };
  }

  it.each([
    ['a new target', appending('lint:\n\truff check')],
    ['another recipe', { Makefile: Makefile.replace('mkdocs build', 'sphinx-build') }],
    ['a variable that the target does not use', appending('PORT = 80')],
  ])('does not trace a call again for %s', (_, edit) => {
    readAround(edit);
    expect(traces).toBe(0);
  });

  it.each([
    ['its variable', appending('T = true')],
    ['an exported variable', appending('export PYTEST_ADDOPTS = --co')],
    ['a prerequisite', appending('test: docs')],
    ['the shell', appending('SHELL = true')],
    ['the flags', appending('MAKEFLAGS += -i')],
    ['.IGNORE', appending('.IGNORE:')],
    ['an included file', { 'local.mk': 'T = true\n' }],
    ['a file that is named like the target', { 'test/a.py': '' }],
    ['a line that moves the recipe', { Makefile: `# Tasks\n${Makefile}` }],
  ])('traces a call again for %s', (_, edit) => {
    const { before, after } = readAround(edit);
    expect(after).not.toEqual(before);
    expect(after).toEqual(snapshotOf({ Makefile, 'local.mk': '', ...edit }).read(readTest));
  });
});

it('keeps a secret that a Makefile exports out of the cache', () => {
  const Makefile = 'export DB_PASSWORD := madeupvalue1\ntest:\n\t$(MAKE) unit\nunit:\n\tpytest\n';
  const snapshot = snapshotOf({ Makefile });
  const commands = snapshot.read((tree) => traceCommands(tree, { text: 'make test', at: { path: '' }, cwd: '' }));
  expect(commands.map(({ tool }) => tool)).toEqual(['pytest']);
  const stored = [...snapshot.knowledge().derivations].map(([key, { result }]) => key + result.json);
  expect(stored.join()).not.toContain('madeupvalue1');
});
