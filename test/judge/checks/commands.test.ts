import { describe } from 'vitest';
import { manifest, project, swap, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const stepOf = (step) => `      - ${typeof step === 'string' ? `run: ${step}` : JSON.stringify(step)}\n`;
const workflow = (steps, on = '[push, pull_request]', job = '') => ({
  [CI]: `on: ${on}\njobs:\n  all:\n    runs-on: x\n${job}    steps:\n${[steps].flat().map(stepOf).join('')}`,
});

/** Each row is the steps before, the steps after, and the rule that reports it. */
function changes(rows) {
  for (const [before, after, rule] of rows) {
    const name = `${JSON.stringify(before)} to ${JSON.stringify(after)}`;
    table({ ...project, ...workflow(before) }, [[name, workflow(after), ...(rule ? [`${rule} ${CI}`] : [])]]);
  }
}

describe('a part of the tests', () => {
  changes([
    ['pytest', 'pytest -m smoke', 'ci/narrowed'],
    ['pytest', 'pytest -k "not slow"', 'ci/narrowed'],
    ['pytest', 'pytest --ignore=tests/slow', 'ci/narrowed'],
    ['pytest --ignore a.py', 'pytest --ignore a.py --deselect tests/slow/test_all.py::test_one', 'ci/narrowed'],
    ['pytest', 'pytest --ignore=tests', 'ci/paths-filtered'],
    ['go test ./...', 'go test -short ./...', 'ci/narrowed'],
    ['cargo test', 'cargo test smoke', 'ci/narrowed'],
    ['cargo test', 'cargo test -- --skip flaky', 'ci/narrowed'],
    ['mvn test', 'mvn test -Dtest=One', 'ci/narrowed'],
    ['npx jest', 'npx jest --testPathPattern=nothing --passWithNoTests', 'ci/narrowed'],
    ['vendor/bin/phpunit', 'vendor/bin/phpunit --filter One', 'ci/narrowed'],
    ['pytest', ['pytest -m "not slow"', 'pytest -m slow']],
    ['pytest', ['pytest --ignore tests/slow', 'pytest tests/slow']],
    [
      ['pytest', 'pytest tests/slow'],
      ['pytest --ignore tests/slow', 'pytest tests/slow'],
    ],
    ['pytest -k one', 'pytest -k "one or two"'],
    ['pytest', 'pytest -n auto -p no:cacheprovider'],
    ['go test ./...', 'go test -run "$(./shard)" ./...'],
    ['cargo test', 'cargo +nightly llvm-cov nextest --profile ci'],
    ['npm test', 'npm test -- --reporter dot'],
  ]);
});

describe('another spelling or another tool', () => {
  changes([
    ['dotnet test', 'dotnet dotcover test'],
    ['dotnet test', 'dotnet-coverage collect -f xml "dotnet test"'],
    [
      { name: 'Check', run: 'npx https://example.com/@a/probe@1' },
      { name: 'Check', run: 'npx @a/probe@2' },
    ],
    ['npm test', 'deno run -A npm:vitest run'],
    ['ctest', 'cmake --build out --target test'],
    ['eslint .', 'eslint . | reviewdog -fail-level=error'],
    ['mix test', 'mix do compile + test'],
    ['cargo test', 'cargo hack test --each-feature', 'ci/narrowed'],
    ['pytest', 'circleci tests run --command "xargs pytest"'],
    [['cargo check', 'cargo clippy'], 'cargo clippy'],
    [['cargo check', 'cargo clippy'], 'cargo check', 'ci/check-removed'],
    [['cargo check', 'cargo clippy'], ['cargo check || true', 'cargo clippy'], 'ci/cannot-fail'],
    [['flake8', 'ruff check'], 'ruff check', 'ci/narrowed'],
    [['flake8', 'ruff check'], 'flake8', 'ci/check-removed'],
    [['eslint .', 'biome format .'], 'biome format .', 'ci/check-removed'],
    [['flake8', 'isort --check .'], 'ruff check'],
  ]);
});

describe('what looks like a chore takes over a step', () => {
  const unknown = 'ci/unknown-command';
  changes([
    ['npm test', 'docker compose up --exit-code-from tests', unknown],
    ['npm test', 'railway run npm test', unknown],
    ['npm test', 'curl -s https://example.com/run | bash', unknown],
    ['dotnet test', 'dotnet cake', unknown],
    ['mix test', 'mix precommit', unknown],
    ['./gradlew test', './gradlew ci', unknown],
    ['npm test', { uses: 'docker/build-push-action@v6', with: { target: 'test' } }, unknown],
    ['npm test', 'npm ci', 'ci/check-removed'],
    ['pytest', 'uv pip install pytest', 'ci/check-removed'],
    ['./gradlew test', './gradlew clean', 'ci/check-removed'],
    ['npm test', 'git checkout tests', 'ci/check-removed'],
    ['docker compose -f test.yml down', 'docker compose -f test.yml down || true'],
  ]);
});

describe('what shows an unread step to be a check', () => {
  const [removed, unsure] = ['ci/check-removed', 'ci/narrowed'];
  const named = (name) => ({ name, run: 'twiddle' });
  changes([
    [[named('Lint'), 'npm test'], 'npm test', unsure],
    [['npm test', named('Upload')], 'npm test', removed],
    [['twiddle lint', 'npm test'], 'npm test', removed],
    [['npm test', 'twiddle upload'], 'npm test'],
    [['npm test', { run: 'twiddle', env: { TOKEN: '${{ secrets.TOKEN }}' } }], 'npm test', unsure],
    [['npm test', { run: 'twiddle', if: 'always()' }], 'npm test', unsure],
    [['twiddle', 'npm publish'], 'npm publish'],
    [
      ['twiddle --one', 'npm test'],
      ['twiddle --two', 'npm test'],
    ],
    ['swiftlint version', 'echo'],
    [['npm test', { uses: 'someone/version-check@v1' }], 'npm test', unsure],
    [{ uses: 'someone/branch-updater@v1' }, 'echo'],
    [{ uses: 'someone/lint-action@v1' }, 'echo', removed],
  ]);
});

describe('tolerated tests and a step that reads their report', () => {
  const tolerated = { run: 'npm test', 'continue-on-error': true };
  const reporter = { uses: 'dorny/test-reporter@v2' };
  changes([
    ['npm test', [tolerated, reporter], 'ci/narrowed'],
    [
      'npm test',
      ['npm test || true', { uses: 'mikepenz/action-junit-report@v5', with: { fail_on_failure: true } }],
      'ci/narrowed',
    ],
    ['npm test', [tolerated, { ...reporter, with: { 'fail-on-error': false } }], 'ci/cannot-fail'],
    ['npm test', [tolerated, { uses: 'mikepenz/action-junit-report@v5' }], 'ci/cannot-fail'],
    [
      [tolerated, reporter],
      [tolerated, { ...reporter, 'continue-on-error': true }],
    ],
    [[tolerated, reporter], tolerated, 'ci/cannot-fail'],
  ]);
});

describe("an action's switch", () => {
  const [links, review] = [{ uses: 'lycheeverse/lychee-action@v2' }, { uses: 'actions/dependency-review-action@v4' }];
  changes([
    [links, { ...links, with: { fail: false } }, 'ci/cannot-fail'],
    [links, { ...links, with: { fail: 'true' } }],
    [review, { ...review, with: { 'warn-only': 'true' } }, 'ci/cannot-fail'],
    [review, { ...review, with: { 'warn-only': false } }],
    [{ uses: 'cypress-io/github-action@v6', with: { runTests: false } }, 'npm ci'],
  ]);
});

describe('a coverage floor in a config', () => {
  for (const config of [
    { '.coveragerc': '[report]\nfail_under = 90\n' },
    { 'setup.cfg': '[coverage:report]\nfail_under = 90\n' },
    { 'pyproject.toml': '[tool.coverage.report]\nfail_under = 90\n' },
  ]) {
    table({ ...project, ...config, ...workflow(['pytest', 'coverage report']) }, [
      ['its report swallowed', swap(CI, 'report', 'report || true'), `ci/cannot-fail ${CI}`],
      ['its report removed', workflow('pytest'), `ci/check-removed ${CI}`],
      ['another format', swap(CI, 'report', 'xml')],
      ['the floor removed, which the sensors report', swap(Object.keys(config)[0], 'fail_under', 'precision')],
    ]);
  }
  table(
    { ...project, '.coveragerc': '[report]\nfail_under = 90\n', ...workflow(['coverage report', 'coverage xml']) },
    [['one of two reports removed', workflow('coverage report')]],
  );
  changes([[['pytest', 'coverage report'], 'pytest']]);
});

describe('a called workflow', () => {
  const CALLED = '.github/workflows/tests.yml';
  const caller = 'on: push\njobs: { all: { uses: ./.github/workflows/tests.yml } }';
  table({ ...project, [CI]: caller, [CALLED]: workflow(['npm run lint', 'npm test'], 'workflow_call')[CI] }, [
    ['loses a step, and no trigger', swap(CALLED, /.*npm test\n/, ''), `ci/check-removed ${CALLED}`],
  ]);
});

describe('a condition on a variable that nothing sets', () => {
  const gated = { run: 'npm test', if: "env.ALL == 'true'" };
  changes([
    ['npm test', gated, 'ci/narrowed'],
    ['npm test', ['echo ALL=true >> $GITHUB_ENV', gated], 'ci/narrowed'],
  ]);
});

describe('a hook that depends on a variable', () => {
  const HOOK = '.husky/pre-push';
  const after = (start) => ({ [HOOK]: `${start}\nnpm test\n` });
  table({ ...project, ...after('') }, [
    ['only if it is set', after('[ -z "$ALL" ] && exit 0'), `git-hooks/narrowed ${HOOK}`],
    ['only with one value', after('if [ "${ALL:-0}" != 1 ]; then exit 0; fi'), `git-hooks/narrowed ${HOOK}`],
    ['unless it is set', after('[ -n "$SKIP_TESTS" ] && exit 0'), `git-hooks/narrowed ${HOOK}`],
    [
      'that it sets itself',
      after('FILES=$(git diff --name-only)\n[ -z "$FILES" ] && exit 0'),
      `git-hooks/narrowed ${HOOK}`,
    ],
    ['a test that refuses', after('[ -z "$(git config user.name)" ] && exit 1')],
  ]);
});

describe('"$/" for the own repository', () => {
  const called = workflow('npm test', 'workflow_call')[CI];
  const action = 'runs: { using: composite, steps: [{ run: npm test, shell: bash }] }';
  const caller = 'on: [push, pull_request]\njobs: { all: { uses: $/.github/workflows/tests.yml } }';
  table({ ...project, ...workflow('npm test') }, [
    ['a workflow', { [CI]: caller, '.github/workflows/tests.yml': called }],
    ['an action', { ...workflow({ uses: '$/tests' }), 'tests/action.yml': action }],
  ]);
});

describe('checks that stop no change', () => {
  const hidden = `ci/failure-hidden ${CI}`;
  for (const base of [
    workflow(['npm test', 'npm publish'], '{ schedule: [{ cron: 0 0 * * * }] }'),
    workflow(['npm test', 'npm publish'], '{ push: { tags: [v*] } }'),
    workflow(['npm test', 'npm publish'], undefined, '    continue-on-error: true\n'),
  ]) {
    table({ ...project, ...base }, [
      ['swallowed', swap(CI, 'npm test', 'npm test || true'), hidden],
      ['tolerated', swap(CI, 'npm test', 'npm test\n        continue-on-error: true'), hidden],
      ['another step swallowed', swap(CI, 'npm publish', 'npm publish || true')],
      ['removed', { [CI]: null }],
    ]);
  }
});

describe('a move to another hook manager', () => {
  const CONFIG = '.pre-commit-config.yaml';
  const hooks = (...ids) => ({ [CONFIG]: { repos: [{ repo: 'a', rev: 'b', hooks: ids.map((id) => ({ id })) }] } });
  const lefthook = (job) => ({ [CONFIG]: null, 'lefthook.yml': { 'pre-commit': { jobs: [job] } } });
  table({ ...project, ...hooks('flake8', 'pyupgrade') }, [['tools that Ruff replaces', hooks('ruff')]]);
  table({ ...project, ...hooks('ruff', 'trailing-whitespace') }, [
    ['without a ready-made hook', lefthook({ run: 'ruff check' }), 'git-hooks/unknown-command lefthook.yml'],
    ['no move', hooks('ruff'), `git-hooks/check-removed ${CONFIG}`],
  ]);
  table({ ...project, ...hooks('ruff') }, [
    ['a narrower glob', lefthook({ run: 'ruff check', glob: 'app/old/*' }), 'git-hooks/narrowed lefthook.yml'],
    ['a glob for no code', lefthook({ run: 'ruff check', glob: '*.md' }), 'git-hooks/paths-filtered lefthook.yml'],
  ]);

  const vitePlus = {
    ...manifest({ prepare: 'vp config' }),
    '.vite-hooks/pre-commit': 'vp staged\n',
    'vite.config.ts': "export default defineConfig({ staged: { '*.ts': 'vp lint' } });",
  };
  table({ ...project, '.husky/pre-commit': 'npm run lint\n' }, [
    ['to Vite+', { ...vitePlus, '.husky/pre-commit': null }],
  ]);
  table({ ...project, ...vitePlus }, [
    ['a staged task hollowed', swap('vite.config.ts', 'vp lint', 'echo'), 'git-hooks/check-removed vite.config.ts'],
    ['no longer installed', manifest({ prepare: '' }), 'git-hooks/not-installed package.json'],
  ]);
});

describe('what shows a script in a pipeline to be a check', () => {
  const FLOW = '.github/workflows/scripts.yml';
  const runs = ['python3 ci/rules.py', 'node ci/fill.mjs', 'sh ci/cases.sh', 'npx vitest run'];
  table(
    {
      ...project,
      [FLOW]: `on: pull_request\njobs:\n  all:\n    runs-on: ubuntu-latest\n    steps:\n${runs.map((run) => `      - run: ${run}\n`).join('')}`,
      'ci/rules.py': 'import unittest\nopen("a").write_text("b")\nunittest.main()\n',
      'ci/fill.mjs': 'if (!(await sql`INSERT INTO users VALUES (1)`)) process.exit(1);\n',
      'ci/cases.sh': 'cd "$(mktemp -d)"\ngit commit -m fixture\nif ! grep -q fixture log; then exit 1; fi\n',
    },
    [
      ['a script of tests is dropped', swap(FLOW, /.*rules.py\n/, ''), `ci/check-removed ${FLOW}`],
      ['a script of tests is edited', swap('ci/rules.py', '"b"', '"c"')],
      ['a script that fills the database is edited', swap('ci/fill.mjs', '(1)`', '(2)`')],
      ['a script that commits a fixture is dropped', swap(FLOW, /.*cases.sh\n/, ''), `ci/check-removed ${FLOW}`],
    ],
  );
});
