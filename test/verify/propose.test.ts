import { expect, it } from 'vitest';
import { readConfig } from '../../src/harness/config/config.ts';
import { firstConfig, proposeSteps } from '../../src/verify/propose.ts';
import { CONFIG } from '../support/guarded.ts';
import { workflow } from '../support/library.mjs';
import { readFrom } from '../support/memory.ts';

const CI = '.github/workflows/ci.yml';
const scripts = (all) => ({ 'package.json': { scripts: all } });

it.each([
  [
    'the commands of CI',
    { ...scripts({ test: 'jest', 'test:ci': 'jest --ci' }), [CI]: workflow('npm run test:ci') },
    ['test: npm run test:ci'],
  ],
  [
    'a wrapper that CI uses',
    { 'pyproject.toml': '', [CI]: workflow("uv run pytest -k 'not slow'") },
    ["test: uv run pytest -k 'not slow'"],
  ],
  [
    'a folder that CI enters',
    { 'web/package.json': { scripts: { test: 'jest' } }, [CI]: workflow('cd web && npm test') },
    ['test: cd web && npm test'],
  ],
  [
    'pnpm scripts',
    { ...scripts({ lint: 'eslint .', test: 'vitest run' }), 'pnpm-lock.yaml': '' },
    ['lint: pnpm run lint', 'test: pnpm run test'],
  ],
  ['no folder that only CI has', { [CI]: workflow('cd "$RUNNER_TEMP/x" && npx tsc') }, []],
  ['tests that build first', scripts({ test: 'vite build && jest' }), ['test: npm run test']],
  ['no placeholder', scripts({ test: 'echo "Error: no test specified" && exit 1' }), []],
  ['make before go', { 'go.mod': '', Makefile: 'test:\n\tgo test ./...\n' }, ['test: make test', 'lint: go vet ./...']],
  ['cargo', { 'Cargo.toml': '' }, ['lint: cargo clippy', 'test: cargo test']],
  [
    'uv',
    { 'pyproject.toml': '[tool.ruff]\n[tool.pytest]\n', 'uv.lock': '' },
    ['lint: uv run ruff check .', 'test: uv run pytest'],
  ],
  ['composer', { 'composer.json': { scripts: { test: 'phpunit' } }, 'phpunit.xml': '' }, ['test: composer run test']],
  [
    'one step for the tests of Laravel',
    { 'composer.json': { scripts: { test: '@php artisan test' } }, artisan: '', 'phpunit.xml': '' },
    ['test: composer run test'],
  ],
  [
    'a watcher, commented out',
    scripts({ test: 'jest --watch' }),
    ['test: npm run test # it waits for changes, and never ends'],
  ],
  ['Maven', { 'pom.xml': '', mvnw: '#!/bin/sh\n' }, ['test: ./mvnw --batch-mode test']],
  ['bundler', { Gemfile: '', '.rspec': '' }, ['test: bundle exec rspec']],
  ['a fixer, commented out', scripts({ lint: 'eslint --fix .' }), ['lint: npm run lint # it rewrites files']],
  ['a browser test, commented out', scripts({ test: 'playwright test' }), ['test: npm run test # it needs a browser']],
  [
    'what a hook runs, commented out',
    { ...scripts({ test: 'jest', prepare: 'husky' }), '.husky/pre-push': 'npm test\n' },
    ['test: npm run test # the pre-push hook runs it already'],
  ],
])('proposes %s', async (_name, files, expected) => {
  const proposal = await readFrom(files, proposeSteps);
  expect(proposal.steps.map(({ name, run, leftOut }) => `${name}: ${run}${leftOut ? ` # ${leftOut}` : ''}`)).toEqual(
    expected,
  );
  const { config, problem } = await readFrom({ [CONFIG]: firstConfig(proposal) }, readConfig);
  expect([problem, config.verify.map(({ run }) => run)]).toEqual([
    undefined,
    proposal.steps.flatMap(({ run, leftOut }) => (leftOut ? [] : run)),
  ]);
});

it('names the languages that are left without a step', async () => {
  const files = { ...scripts({ test: 'jest' }), 'api/mix.exs': '', 'go.mod': '' };
  expect((await readFrom(files, proposeSteps)).uncovered).toEqual(['Elixir']);
});
