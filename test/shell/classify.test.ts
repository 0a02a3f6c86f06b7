import { describe, expect, it } from 'vitest';
import { purposeOf } from '../../src/shell/names.ts';
import { summaries, trace } from './support.ts';

const MUTED = ' muted at ci.yml:1';

it.each([
  ['npx -y vitest@3 run', 'vitest test'],
  ['node --import tsx --test', 'node --test test'],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', 'jest test'],
  ['./node_modules/.bin/eslint .', 'eslint lint'],
  ['npx @biomejs/biome@2 ci .', 'biome lint+format'],
  ['npx @playwright/test test', 'playwright test test'],
  ['npx playwright install', 'playwright inert'],
  ['.venv/bin/python3.12 -m pytest -c tox.ini', 'pytest test'],
  ['coverage run -m pytest', 'pytest test'],
  ['python -m build', 'uv build build'],
  ['python -m pip install ruff', 'pip inert'],
  ['python manage.py test', 'django test test'],
  ['python manage.py migrate', 'manage.py inert'],
  ['uvx ruff@0.6 format --check', 'ruff format format'],
  ['uv run test', 'test test'],
  ['cargo +nightly --locked clippy -- -D warnings', 'cargo clippy lint+types'],
  ['cargo fmt --all -- --check', 'cargo fmt format'],
  ['cargo install cargo-audit', 'cargo inert'],
  ['cargo xtask lint', 'cargo lint'],
  ['go -C api vet ./...', 'go vet lint in api'],
  ['go test -C api ./...', 'go test test in api'],
  ['go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.1 run', 'golangci-lint lint'],
  ['test -z "$(gofmt -l .)"', 'gofmt format'],
  ['php artisan test', 'artisan test test'],
  ['php -d memory_limit=1G vendor/bin/phpstan analyse', 'phpstan types+lint'],
  ['bundle exec rspec', 'rspec test'],
  ['bin/rails db:test:prepare test', 'rails test test'],
  ['./gradlew :app:testDebugUnitTest', 'gradle test test'],
  ['dotnet format --verify-no-changes', 'dotnet format format+lint'],
  ['terraform -chdir=infra fmt -check', 'terraform fmt format'],
  ['docker run --rm -v .:/src zricethezav/gitleaks:latest detect', 'gitleaks audit'],
  ['docker run --rm -i hadolint/hadolint < Dockerfile', 'hadolint lint'],
  ['git --no-pager diff --exit-code', 'git diff drift'],
  ['test -z "$(git status --porcelain)"', 'git status drift'],
  ['npx harness-guard check --base main', 'harness-guard guard'],
  ['node node_modules/harness-guard/bin/harness-guard.cjs hook pre-commit', 'harness-guard guard'],
  ['node "$GIT_DIR/harness-guard/launch.cjs" hook pre-push', 'harness-guard guard'],
  ['npx harness-guard install', 'harness-guard inert'],
  ['npx @acme/doc-lint', 'doc-lint lint'],
  ['dotnet run --project cli -- lint', 'dotnet run lint'],
  ['cargo run -p xtask -- test', 'cargo run test'],
  ['nix run .#site', 'nix run unknown'],
  ['php artisan lang:check', 'artisan lang:check custom'],
  ['node -e "process.exit(0)"', 'node inert'],
  ['python -c "import sys; print(\'a\'); sys.exit(0)"', 'python inert'],
  ['python -c "import app"', 'python unknown'],
  ['npm test --help', 'npm inert'],
  ['oxlint --type-aware --type-check', 'oxlint lint+types'],
  ['frobnicate', 'frobnicate unknown'],
  ['frobnicate --version', 'frobnicate inert'],
  ['curl -s https://example.com', 'curl inert'],
])('%s is %s', async (text, expected) => expect(await summaries(text)).toEqual([expected]));

it.each([
  'ruff check --exit-zero',
  'golangci-lint run --issues-exit-code=0',
  'golangci-lint run --issues-exit-code 0',
  'pytest --collect-only',
  'PYTEST_ADDOPTS=--co pytest',
  'jest --listTests',
  'eslint --version',
  'cargo test --no-run',
  'gosec -no-fail ./...',
  'trivy fs --exit-code 0 .',
  'tsc --noCheck',
])('%s cannot fail', async (text) => expect(await summaries(text)).toEqual([expect.stringContaining(MUTED)]));

it.each([
  ['mvn -B verify -DskipTests', [`mvn test test${MUTED}`, 'mvn build build']],
  ['mvn verify -DskipTests=false', ['mvn test test', 'mvn build build']],
  ['gradle build -x test', [`gradle test test${MUTED}`, 'gradle lint lint', 'gradle build build']],
  ['biome ci --linter-enabled=false', [`biome lint${MUTED}`, 'biome format']],
  ['prettier --write . && git diff --exit-code', ['prettier format', 'git diff drift']],
  ['go fmt ./... && git diff --exit-code', ['gofmt format', 'git diff drift']],
])('%s', async (text, expected) => expect(await summaries(text)).toEqual(expected));

it.each([
  [
    'prettier --write .',
    { role: 'inert', kinds: ['format'], rewrites: true, disarmed: { why: 'flag-missing', text: '--check' } },
  ],
  ['gofmt -l .', { role: 'inert', disarmed: { why: 'only-prints' } }],
  ['eslint --fix .', { role: 'check', rewrites: true }],
  ['docker compose exec -T app pytest', { tool: 'pytest', needs: ['container'] }],
  ['A=1 eslint . || exit 2', { exitCode: 2, env: { A: '1' } }],
  ['if [ -n "$FULL" ]; then jest; fi', { condition: '[ -n "$FULL" ]' }],
])('%s gives %j', async (text, expected) => expect((await trace(text))[0]).toMatchObject(expected));

it('takes the probe of a port for an open question, and that of /dev/null for a settled one', async () => {
  const after = async (path) => (await summaries(`if : > ${path}; then exit 1; fi; pytest`)).at(-1);
  expect(await after('/dev/tcp/localhost/$PORT')).toBe('pytest test');
  expect(await after('/dev/null')).not.toBe('pytest test');
});

it('reads a setting that makes a linter check types', async () => {
  const withSetting = (typeCheck) => summaries('oxlint', { '.oxlintrc.json': { options: { typeCheck } } });
  expect([await withSetting(true), await withSetting(false)]).toEqual([['oxlint lint+types'], ['oxlint lint']]);
});

it('reads names', () => {
  const names = {
    test: ['test', 'test:e2e', 'Run unit tests', 'release_test'],
    types: ['typecheck', 'check-types', 'typeCheck'],
    format: ['format:check'],
    custom: ['verify-deploy', 'generate:check'],
    build: ['build:test'],
    chore: ['setup-test-db', 'test:report', 'lint:fix', 'pretest', 'deploy'],
    undefined: ['latest', 'checkout', 'format', 'ci', 'contest'],
  };
  for (const [purpose, each] of Object.entries(names))
    expect(each.map((name) => `${purposeOf(name)}`)).toEqual(each.map(() => purpose));
});

describe("the repository's own programs", () => {
  const scripts = {
    test: 'node setup.js && node run.js',
    'test:both': 'node run.js && vitest',
    pretest: 'node run.js',
    build: 'tsc',
  };
  const files = {
    'package.json': { scripts },
    'setup.js': '',
    'run.js': '',
    'tools/check_docs.py': '',
    'tools/gen.py': '',
  };
  it.each([
    ['npm test', ['run.js unknown', 'setup.js test', 'run.js test']],
    ['npm run test:both', ['run.js unknown', 'vitest test']],
    ['nr build', ['tsc types+build']],
    ['uv run "$CLAUDE_PROJECT_DIR/tools/check_docs.py"', ['tools/check_docs.py custom']],
    ['python -m tools.check_docs', ['tools/check_docs.py custom']],
    ['python tools/gen.py', ['tools/gen.py unknown']],
    ['python tools/gen.py --check', ['tools/gen.py custom']],
    ['node tools/check-gone.js', ['tools/check-gone.js inert missing']],
    ['./bin/tool lint', ['bin/tool lint missing']],
  ])('%s', async (text, expected) => expect(await summaries(text, files)).toEqual(expected));
});
