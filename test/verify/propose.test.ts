import { expect, it } from 'vitest';
import { readConfig } from '../../src/harness/config/config.ts';
import { narrowingLines } from '../../src/verify/proposals/narrowing.ts';
import { firstConfig, proposeSteps } from '../../src/verify/proposals/propose.ts';
import { CONFIG } from '../support/guarded.ts';
import { workflow } from '../support/library.mjs';
import { readFrom } from '../support/memory.ts';

const CI = '.github/workflows/ci.yml';
const scripts = (all) => ({ 'package.json': { scripts: all } });
const shown = ({ name, run, needs, paths, leftOut }) =>
  [`${name}: ${run}`, needs[0] && `after ${needs}`, paths[0] && `for ${paths.join(' ')}`, leftOut && `# ${leftOut}`]
    .filter(Boolean)
    .join(' ');

const workspace = (more) => ({
  'package.json': {
    workspaces: ['packages/*'],
    scripts: { lint: 'eslint .', test: 'npm test --workspaces --if-present' },
    ...more,
  },
  'tsconfig.json': {},
  'packages/core/package.json': { name: 'core', main: 'dist/index.js', scripts: { build: 'tsc', test: 'jest' } },
  'packages/ui/package.json': { name: 'ui', main: 'index.js', dependencies: { core: '*' } },
  'packages/ui/index.js': '',
  'packages/app/package.json': { name: 'app', dependencies: { ui: '*' }, scripts: { typecheck: 'tsc', test: 'jest' } },
});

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
    ['test: cd web && npm test for web/**'],
  ],
  [
    'pnpm scripts',
    { ...scripts({ lint: 'eslint .', test: 'vitest run' }), 'pnpm-lock.yaml': '' },
    ['lint: pnpm run lint', 'test: pnpm test'],
  ],
  ['no folder that only CI has', { [CI]: workflow('cd "$RUNNER_TEMP/x" && npx tsc') }, []],
  ['tests that build first', scripts({ test: 'vite build && jest' }), ['test: npm test']],
  ['no placeholder', scripts({ test: 'echo "Error: no test specified" && exit 1' }), []],
  ['make before go', { 'go.mod': '', Makefile: 'test:\n\tgo test ./...\n' }, ['lint: go vet ./...', 'test: make test']],
  ['cargo', { 'Cargo.toml': '' }, ['lint: cargo clippy', 'test: cargo test']],
  [
    'uv',
    { 'pyproject.toml': '[tool.ruff]\n[tool.pytest]\n', 'uv.lock': '', 'tests/test_a.py': '' },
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
    ['test: npm test # it waits for changes, and never ends'],
  ],
  [
    'a run that ends, where the tool watches by default',
    scripts({ test: 'react-scripts test' }),
    ['test: CI=true npm test'],
  ],
  ['a build that checks types, where there is nothing else', scripts({ build: 'tsc' }), ['build: npm run build']],
  [
    'the short tests of Go, where a slow suite knows the flag',
    { 'go.mod': '', 'tests/cli_test.go': 'if testing.Short() {}' },
    ['lint: go vet ./...', 'test: go test -short ./...'],
  ],
  [
    'Django',
    { 'requirements.txt': 'django', 'manage.py': '', 'shop/tests.py': '' },
    ['test: python manage.py test # it needs a database'],
  ],
  [
    'tests of Phoenix, commented out',
    { 'mix.exs': '', 'test/test_helper.exs': '', 'config/test.exs': 'pool: Ecto.Adapters.SQL.Sandbox' },
    ['test: mix test # it needs a database'],
  ],
  [
    'Flutter',
    { 'pubspec.yaml': 'dependencies: { flutter: { sdk: flutter } }', 'test/a_test.dart': '' },
    ['lint: flutter analyze', 'test: flutter test'],
  ],
  ['Swift', { 'Package.swift': '.testTarget(name: "A")' }, ['test: swift test']],
  [
    'no test task that only builds packages',
    {
      'package.json': { workspaces: ['*'], scripts: { test: 'turbo test' } },
      'turbo.json': { tasks: { build: {}, test: { dependsOn: ['^build'] } } },
      'app/package.json': { name: 'app', dependencies: { ui: '*' } },
      'ui/package.json': { name: 'ui', scripts: { build: 'npm run images && vite build', images: 'node copy.js' } },
      'ui/copy.js': '',
    },
    [],
  ],
  ['Maven', { 'pom.xml': '', mvnw: '#!/bin/sh\n' }, ['test: ./mvnw --batch-mode test']],
  ['bundler', { Gemfile: '', '.rspec': '' }, ['test: bundle exec rspec']],
  ['a fixer, commented out', scripts({ lint: 'eslint --fix .' }), ['lint: npm run lint # it rewrites files']],
  ['a browser test, commented out', scripts({ test: 'playwright test' }), ['test: npm test # it needs a browser']],
  [
    'what a hook runs, commented out',
    { ...scripts({ test: 'jest', prepare: 'husky' }), '.husky/pre-push': 'npm test\n' },
    ['test: npm test # the pre-push hook runs it already'],
  ],
  [
    'targets, with no manifest',
    { Makefile: 'lint:\n\tshellcheck a.sh\ntest:\n\tbats test\n' },
    ['lint: make lint', 'test: make test'],
  ],
  ['no task that is not defined', { 'mise.toml': '' }, []],
  ['no half of a pipe', { ...scripts({}), [CI]: workflow('git ls-files -z | xargs -0 npx eslint') }, []],
  [
    'the unit tests, where CI also runs slow suites and parts',
    {
      'pyproject.toml': '',
      [CI]: workflow(
        'pytest tests/e2e',
        'pytest tests/test_one.py',
        'pytest -m live',
        'pytest tests/unit -v --cov=app',
      ),
    },
    ['test: pytest tests/unit'],
  ],
  [
    'the unit tests of a task that also runs slow ones',
    {
      'go.mod': '',
      Makefile: 'test: test-unit test-e2e\ntest-unit:\n\tgo test -short ./...\ntest-e2e:\n\tgo test ./e2e\n',
    },
    ['lint: go vet ./...', 'test: make test-unit'],
  ],
  [
    'the language’s own tests, where CI hides them',
    { 'Cargo.toml': '[workspace]\n', [CI]: workflow('nix flake check', 'cargo hack test --feature-powerset') },
    ['lint: cargo clippy --workspace', 'test: cargo test --workspace'],
  ],
  [
    'the tests, and not the type coverage',
    {
      'composer.json': { scripts: { 'test:type-coverage': 'pest --type-coverage', 'test:pest': 'pest' } },
      [CI]: workflow('composer test:type-coverage', 'composer test:pest'),
    },
    ['test: composer test:pest'],
  ],
  [
    'the build that CI runs first',
    {
      ...scripts({ build: 'tsc', test: 'jest', typecheck: 'tsc --noEmit' }),
      [CI]: workflow('npm run typecheck', 'npm run build', 'npm test'),
    },
    ['build: npm run build', 'types: npm run typecheck', 'test: npm test after build'],
  ],
  [
    'one after the other, two steps that build the same',
    scripts({ build: 'vite build', lint: 'npm run build && eslint .', test: 'npm run build && jest' }),
    ['lint: npm run lint', 'test: npm test after lint'],
  ],
  [
    'a check in place of a fixer',
    scripts({ lint: 'eslint --fix .', 'lint:ci': 'eslint .' }),
    ['lint: npm run lint:ci'],
  ],
  ['a script of its own, by its name', { ...scripts({ lint: 'node lint.js' }), 'lint.js': '' }, ['lint: npm run lint']],
  [
    'tests that need a database, commented out',
    { Gemfile: '', '.rspec': '', 'config/database.yml': 'default:\n  adapter: postgresql\n' },
    ['test: bundle exec rspec # it needs a database'],
  ],
  [
    'tests that CI gives services, commented out',
    {
      ...scripts({ test: 'jest' }),
      [CI]: workflow('npm test').replace('    steps:', '    services: { db: { image: postgres } }\n    steps:'),
    },
    ['test: npm test # it needs a database'],
  ],
  [
    'paths for a project in a folder, and nothing for a docs site',
    {
      'go.mod': '',
      'a.go': '',
      'web/package.json': { scripts: { test: 'jest' } },
      'web/a.js': '',
      'docs/package.json': { scripts: { test: 'jest' } },
    },
    ['lint: go vet ./...', 'test: go test ./...', 'test-web: cd web && npm test for web/**'],
  ],
  [
    'a step for each package, which runs for its dependencies too',
    workspace(),
    [
      'build-core: cd packages/core && npm run build for packages/core/** tsconfig.json',
      'app: cd packages/app && npm run typecheck && npm test after build-core for packages/app/** packages/ui/** packages/core/** tsconfig.json',
      'core: cd packages/core && npm test for packages/core/** tsconfig.json',
      'lint: npm run lint',
    ],
  ],
  [
    'the affected mode of turbo',
    { ...workspace(), 'turbo.json': { tasks: { test: {}, typecheck: {} } } },
    ['affected: npx turbo run typecheck test --affected', 'lint: npm run lint'],
  ],
  [
    'the affected mode of nx',
    { ...workspace({ devDependencies: { nx: '21' } }), 'nx.json': {} },
    ['affected: npx nx affected -t typecheck test', 'lint: npm run lint'],
  ],
])('proposes %s', async (_name, files, expected) => {
  const proposal = await readFrom(files, proposeSteps);
  expect(proposal.steps.map(shown)).toEqual(expected);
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

it.each([
  ['a workspace', workspace(), 'npm test'],
  ['a project beside another', { 'go.mod': '', 'web/package.json': {} }, 'go test ./...'],
  ['a project in a folder', { 'go.mod': '', 'web/package.json': { scripts: { test: 'jest' } } }, 'cd web && npm test'],
])('offers the edit that narrows a slow step in %s', async (_name, files, run) => {
  const config = `verify:\n  - { name: quick, run: "true" }\n  - { name: test, run: ${run}, timeout: 600 }\n`;
  const results = [
    { name: 'quick', seconds: 60 },
    { name: 'test', seconds: 95 },
  ];
  const advise = (tree) => narrowingLines(tree, readConfig(tree).config.verify, results);
  const lines = await readFrom({ ...files, [CONFIG]: config }, advise);
  expect(lines.join('\n')).toMatchSnapshot();
  const edited = config.replace(/.*name: test.*/, lines.at(-1));
  expect((await readFrom({ ...files, [CONFIG]: edited }, readConfig)).problem).toBeUndefined();
});
