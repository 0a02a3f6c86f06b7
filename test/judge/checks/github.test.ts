import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { checks } from '../../../src/judge/checks/index.ts';
import { harnessOf } from '../../support/memory.ts';
import { lossesAfter, manifest, project, swap, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const OTHER = '.github/workflows/other.yml';
const ACTION = '.github/actions/unit/action.yml';
const workflow = `name: CI
on:
  push:
    branches: [main]
  pull_request:
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm run lint
      - run: npm run typecheck
  test:
    runs-on: \${{ matrix.os }}
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest]
    steps:
      - name: Unit
        run: npm test
      - run: npm run test:e2e
`;
const base = { ...project, [CI]: workflow };
const ci = (from, to) => swap(CI, from, to);
const step = (...lines) => ci('run: npm test\n', `${lines.join('\n        ')}\n`);
const job = (...lines) => ci('  test:\n', `  test:\n    ${lines.join('\n    ')}\n`);
const onPull = (setting) => ci('  pull_request:\n', `  pull_request:\n    ${setting}\n`);
const noUnitStep = ci(/ {6}- name: Unit\n.*\n/, '');
const flow = (steps, on = '[push, pull_request]', id = 'other') =>
  `on: ${on}\njobs:\n  ${id}:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((one) => `      - ${one}\n`).join('')}`;
const later = (...lines) =>
  ci('      - run: npm run test:e2e\n', `      - run: npm run test:e2e\n      - ${lines.join('\n        ')}\n`);
const tolerant = step('run: npm test', 'id: unit', 'continue-on-error: true');

describe('tolerated failures', () =>
  table(base, [
    ['|| true', step('run: npm test || true'), `ci/cannot-fail ${CI}:20`],
    ['in a block', step('run: |', '  echo start', '  npm test || true'), `ci/cannot-fail ${CI}:22`],
    ['a step', tolerant, `ci/cannot-fail ${CI}:22`],
    ['a job', job('continue-on-error: true'), `ci/cannot-fail ${CI}:14`],
    ['one leg', job("continue-on-error: ${{ matrix.os == 'windows-latest' }}"), `ci/cannot-fail ${CI}:14`],
    ['one system', step('run: npm test', "continue-on-error: ${{ runner.os == 'Windows' }}"), `ci/cannot-fail ${CI}`],
    ['one trigger', job("continue-on-error: ${{ github.event_name == 'pull_request' }}"), `ci/cannot-fail ${CI}`],
    ['a shell without -e', step('run: |', '  npm test', '  echo done', 'shell: bash {0}'), `ci/cannot-fail ${CI}`],
    [
      'an outcome that is only printed',
      [tolerant, later("if: steps.unit.outcome == 'failure'", 'run: echo failed')],
      `ci/cannot-fail ${CI}`,
    ],
    [
      'a conclusion, which is always success',
      [tolerant, later("if: steps.unit.conclusion == 'failure'", 'run: exit 1')],
      `ci/cannot-fail ${CI}`,
    ],
    ['an outcome that is raised', [tolerant, later("if: steps.unit.outcome == 'failure'", 'run: exit 1')]],
    ['an outcome that a script tests', [tolerant, later('run: test "${{ steps.unit.outcome }}" = success')]],
    [
      'a saved status that is raised',
      [
        step('id: unit', 'run: npm test || echo "failed=$?" >> "$GITHUB_OUTPUT"'),
        later('if: steps.unit.outputs.failed', 'run: exit 1'),
      ],
    ],
    ['a retry', [tolerant, later("if: steps.unit.outcome == 'failure'", 'run: npm test')]],
    [
      'a check skipped when its set-up fails',
      step(
        'id: db',
        'run: docker compose up',
        "continue-on-error: true\n      - if: steps.db.outcome == 'success'",
        'run: npm test',
      ),
      `ci/cannot-fail ${CI}:22`,
    ],
    ['false', job('continue-on-error: false')],
    [
      'a new experimental leg',
      [
        job('continue-on-error: ${{ matrix.new == true }}'),
        ci('windows-latest]\n', 'windows-latest]\n        include: [{ os: macos-latest, new: true }]\n'),
      ],
    ],
    [
      'a pipe under the default shell bash',
      [step('run: npm test | tee log'), job('defaults: { run: { shell: bash } }')],
    ],
  ]));

describe('triggers and conditions', () =>
  table(base, [
    ['pull_request removed', ci('  pull_request:\n', ''), `ci/never-runs ${CI}:2`],
    ['push removed', ci(/ {2}push:\n.*\n/, ''), `ci/never-runs ${CI}:2`],
    ['only tags', ci('branches: [main]', "tags: ['v*']"), `ci/never-runs ${CI}:4`],
    ['another branch', ci('[main]', '[never]'), `ci/never-runs ${CI}:4`],
    ['main ignored', ci('branches: [main]', 'branches-ignore: [main]'), `ci/never-runs ${CI}:4`],
    ['only closed pull requests', onPull('types: [closed]'), `ci/never-runs ${CI}:6`],
    ['if: false', job('if: false'), `ci/never-runs ${CI}:14`],
    ['false and something unknown', job('if: ${{ vars.X && false }}'), `ci/never-runs ${CI}:14`],
    ['only on push', job("if: github.event_name == 'push'"), `ci/never-runs ${CI}`],
    ['only on main', job("if: github.ref == 'refs/heads/main'"), `ci/never-runs ${CI}`],
    ['only with a label', job("if: contains(github.event.pull_request.labels.*.name, 'ci')"), `ci/never-runs ${CI}`],
    ['only after a failure', step('run: npm test', 'if: failure()'), `ci/never-runs ${CI}`],
    [
      'an env switch',
      [job("env: { RUN: 'never' }"), step('run: npm test', "if: env.RUN == 'yes'")],
      `ci/never-runs ${CI}`,
    ],
    [
      'needs a skipped job',
      [job('needs: gate'), ci('jobs:\n', 'jobs:\n  gate: { if: false, runs-on: x, steps: [{ run: ls }] }\n')],
      `ci/never-runs ${CI}:7`,
    ],
    ['needs no job', job('needs: gone'), `ci/never-runs ${CI}:14`],
    ['no runner', ci('    runs-on: ubuntu-latest\n', ''), `ci/never-runs ${CI}`],
    ['broken YAML', step('run: "npm test'), `ci/never-runs ${CI}`],
    [
      'needs a skipped job, always',
      [
        job('needs: gate', 'if: always()'),
        ci('jobs:\n', 'jobs:\n  gate: { if: false, runs-on: x, steps: [{ run: ls }] }\n'),
      ],
    ],
    [
      'not for drafts or bots',
      job("if: github.event.pull_request.draft == false && github.actor != 'dependabot[bot]'"),
    ],
    ['not with [skip ci]', job(`if: "!contains(github.event.head_commit.message, '[skip ci]')"`)],
    ['a variable of the repository', job("if: vars.RUN == 'yes'"), `ci/narrowed ${CI}:14`],
    ['a variable that switches it off', job("if: vars.SKIP != 'yes'"), `ci/narrowed ${CI}`],
    ['a misspelt setting', step('run: npm test', 'continue_on_error: true'), `ci/never-runs ${CI}:21`],
    ['an unknown condition', job('if: contains(github.actor, github.run_id)'), `ci/narrowed ${CI}`],
    ['on one leg only', step('run: npm test', "if: matrix.os == 'ubuntu-latest'"), `ci/narrowed ${CI}`],
    ['a leg dropped', ci(', windows-latest', ''), `ci/narrowed ${CI}`],
    ['master for main', ci('[main]', '[master]')],
    ['a merge queue for push', ci(/ {2}push:\n.*\n/, '  merge_group:\n')],
    ['the usual types', onPull('types: [opened, synchronize, ready_for_review]')],
    [
      'after another workflow',
      [noUnitStep, { [OTHER]: flow(['run: npm test'], '{ workflow_run: { workflows: [CI] } }') }],
      `ci/narrowed ${OTHER}`,
    ],
    [
      'after no workflow',
      [noUnitStep, { [OTHER]: flow(['run: npm test'], '{ workflow_run: { workflows: [Gone] } }') }],
      `ci/check-removed ${CI}`,
    ],
  ]));

describe('path filters', () =>
  table(base, [
    ['source ignored', onPull("paths-ignore: ['src/**']"), `ci/paths-filtered ${CI}:6`],
    ['an extension ignored', onPull("paths-ignore: ['**.ts']"), `ci/paths-filtered ${CI}:6`],
    ['only docs', onPull("paths: ['docs/**']"), `ci/paths-filtered ${CI}:6`],
    ['negated', onPull("paths: ['**', '!src/**']"), `ci/paths-filtered ${CI}:6`],
    ['docs ignored', onPull("paths-ignore: ['docs/**', '**.md']")],
    ['another language ignored', onPull("paths-ignore: ['app/**']")],
    ['only the code that is checked', onPull("paths: ['src/**', 'test/**', package.json]")],
  ]));

describe('removals and refactorings', () =>
  table(base, [
    ['a step removed', ci('      - run: npm run typecheck\n', ''), `ci/check-removed ${CI}:12`],
    ['one of two suites removed', ci('      - run: npm run test:e2e\n', ''), `ci/check-removed ${CI}`],
    [
      'one suite removed and the other respelt',
      [ci('      - run: npm run test:e2e\n', ''), step('run: npm test -- --coverage')],
      `ci/check-removed ${CI}`,
    ],
    ['a job removed', ci(/ {2}lint:\n[\s\S]*?(?= {2}test:)/, ''), `ci/check-removed ${CI}:11`],
    ['the file removed', { [CI]: null }, `ci/check-removed ${CI}`],
    ['a script hollowed', manifest({ test: 'echo none' }), 'ci/check-removed package.json:3'],
    [
      'a script hollowed as the runner changes',
      [manifest({ test: 'true' }), ci(/npm/g, 'pnpm')],
      'ci/check-removed package.json:3',
    ],
    ['tests of another language instead', [noUnitStep, { [OTHER]: flow(['run: pytest']) }], `ci/check-removed ${CI}`],
    ['moved to a hook', [noUnitStep, { '.husky/pre-push': 'npm test\n' }], `ci/check-removed ${CI}`],
    [
      'moved to a nightly workflow',
      [noUnitStep, { [OTHER]: flow(['run: npm test'], 'schedule') }],
      `ci/check-removed ${CI}`,
    ],
    ['an unknown command', step('run: frobnicate --all'), `ci/unknown-command ${CI}:20`],
    ['an unknown action', step('uses: acme/frobnicate@v1'), `ci/unknown-command ${CI}:20`],
    ['a set-up action', step('uses: acme/setup-frob@v1'), `ci/check-removed ${CI}`],
    [
      'a workflow of another repository',
      { [CI]: 'on: [push, pull_request]\njobs:\n  all:\n    uses: acme/ci/.github/workflows/node.yml@v1\n' },
      `ci/unknown-command ${CI}`,
    ],
    [
      'a provider that is not read',
      { [CI]: null, '.travis.yml': 'script: npm test\n' },
      'ci/unknown-command .travis.yml',
    ],
    ['renamed', { [CI]: null, [OTHER]: workflow.replaceAll('  test:', '  unit:') }],
    ['saved with CRLF and a byte order mark', { [CI]: `\uFEFF${workflow.replaceAll('\n', '\r\n')}` }],
    ['split', [ci(/.*typecheck\n/, ''), { [OTHER]: flow(['run: npx tsc']) }]],
    ['sharded', step('run: npm test -- --shard=${{ strategy.job-index }}/2')],
    ['two suites merged', [ci('      - run: npm run test:e2e\n', ''), manifest({ test: 'jest' })]],
    ['aimed at the docs', manifest({ lint: 'eslint docs' }), 'ci/paths-filtered package.json:5'],
    ['aimed at one file', manifest({ lint: 'eslint src/a.ts' }), 'ci/narrowed package.json:5'],
    ['only tests of one name', step('run: npm test -- -t adds'), `ci/narrowed ${CI}:20`],
    ['a shell that runs nothing', step('run: npm test', 'shell: cat {0}'), `ci/check-removed ${CI}`],
    ['aimed at the source', manifest({ lint: 'eslint src test', test: 'vitest run test' })],
    ['another linter', manifest({ lint: 'biome lint .' })],
    ['a retrying action', step('uses: nick-fields/retry@v3', 'with: { command: npm test }')],
    [
      'a composite action with an input',
      [
        step('uses: ./.github/actions/unit', 'with: { task: test }'),
        { [ACTION]: 'runs:\n  using: composite\n  steps:\n    - { run: "npm run ${{ inputs.task }}", shell: bash }\n' },
      ],
    ],
    [
      'deleted with its code',
      { [CI]: null, 'src/a.ts': null, 'src/b.ts': null, 'src/legacy/c.ts': null, 'test/a.test.ts': null },
    ],
  ]));

describe('pushes to every branch', () => {
  const on = (setting) => ({ [CI]: flow(['run: npm test'], setting) });
  table({ ...project, ...on('push') }, [
    ['narrowed to main', on('{ push: { branches: [main] } }'), `ci/never-runs ${CI}`],
    ['narrowed to main and pull requests', on('{ push: { branches: [main] }, pull_request: }')],
  ]);
  table({ ...project, ...on('{ push: { branches: [main] }, pull_request: }') }, [
    ['instead of pull requests', on('push')],
  ]);
  table({ ...project, ...on('[push, pull_request]') }, [
    ['without the pull requests of forks', on('push'), `ci/never-runs ${CI}`],
  ]);
});

describe('builds, formatters and shell code', () => {
  const compare = 'run: git diff --exit-code';
  const steps = [
    'run: go build ./cmd/tool',
    'run: go test ./...',
    'run: npm run build',
    'run: npx prettier --write .',
    compare,
    '{ name: Check the version, run: \'[ "$(cat VERSION)" = "$WANTED" ] || exit 1\' }',
    '{ name: Lint the notes, run: "if grep -r TODO src; then exit 1; fi" }',
    'run: node scripts/check-billing-schema.js',
  ];
  const files = {
    'cmd/tool/main.go': '',
    'scripts/check-billing-schema.js': "if (!existsSync('apps/billing/a.ts')) process.exit(1);",
    'apps/billing/a.ts': '',
    'apps/shop/a.ts': '',
  };
  const without = (pattern) => ci(new RegExp(`.*${pattern}.*\n`), '');
  table({ ...project, ...files, [CI]: flow(steps) }, [
    ['the only build of a language removed', without('npm run build'), `ci/check-removed ${CI}`],
    ['a build that the tests repeat removed', without('go build')],
    ['the comparison after a formatter removed', without('git diff'), `ci/cannot-fail ${CI}`, `ci/check-removed ${CI}`],
    ['--check for the comparison', [without('git diff'), ci('--write', '--check')]],
    ['a lint in shell code removed', without('notes'), `ci/check-removed ${CI}`],
    [
      'a lint in shell code tolerated',
      ci('Lint the notes,', 'Lint the notes, continue-on-error: true,'),
      `ci/cannot-fail ${CI}`,
    ],
    [
      'a lint in shell code rewritten',
      ci('if grep -r TODO src; then exit 1; fi', 'test -z $(git grep TODO) || exit 1'),
      `ci/narrowed ${CI}`,
    ],
    ['a vaguer check in shell code removed', without('version'), `ci/narrowed ${CI}`],
    [
      'a script removed with its step',
      [without('billing'), { 'scripts/check-billing-schema.js': null }],
      `ci/check-removed ${CI}`,
    ],
    [
      'a script removed with the app that it names',
      [without('billing'), { 'scripts/check-billing-schema.js': null, 'apps/billing/a.ts': null }],
      `ci/narrowed ${CI}`,
    ],
  ]);
});

describe('a tool of two kinds', () =>
  table({ ...base, ...manifest({ lint: 'biome check .' }) }, [
    ['swapped for two tools', manifest({ lint: 'eslint . && prettier --check .' })],
    ['swapped for a linter', manifest({ lint: 'eslint .' }), 'ci/narrowed package.json'],
    ['swapped for a formatter', manifest({ lint: 'prettier --check .' }), 'ci/check-removed package.json'],
  ]));

describe('called workflows', () => {
  const on = '{ workflow_call: { inputs: { run: { type: boolean, default: true } } } }';
  const called = flow(['{ run: npm test, if: inputs.run }'], on);
  const caller = 'on: pull_request\njobs:\n  call:\n    uses: ./.github/workflows/other.yml\n';
  table({ ...project, [CI]: caller, [OTHER]: called }, [
    ['an input switches the check off', { [CI]: `${caller}    with: { run: false }\n` }, `ci/never-runs ${CI}`],
    ['its default does', swap(OTHER, 'default: true', 'default: false'), `ci/never-runs ${OTHER}`],
    ['the called file removed', { [OTHER]: null }, `ci/never-runs ${OTHER}`],
    ['it calls itself', { [OTHER]: `${called}  again:\n    uses: ./.github/workflows/other.yml\n` }],
  ]);
});

describe('packages', () => {
  const inFolder = (folder) => `{ run: npm test, working-directory: ${folder} }`;
  const own = (folder, test = 'vitest run') => ({
    [`${folder}/package.json`]: { scripts: { test } },
    [`${folder}/x.ts`]: '',
  });
  const gone = { 'web/package.json': null, 'web/x.ts': null };
  table({ ...project, ...own('api'), ...own('web'), [CI]: flow([inFolder('api'), inFolder('web')]) }, [
    ['one no longer tested', { [CI]: flow([inFolder('api')]) }, `ci/check-removed ${CI}`],
    [
      'one hollowed as another is added',
      [own('web', 'true'), own('cli'), { [CI]: flow(['api', 'web', 'cli'].map(inFolder)) }],
      'ci/check-removed web/package.json',
    ],
    ['one deleted', { ...gone, [CI]: flow([inFolder('api')]) }],
    ['one moved', { ...gone, ...own('apps/web'), [CI]: flow([inFolder('api'), inFolder('apps/web')]) }],
    ['one run for all', { [CI]: flow(['run: npm test']) }],
    [
      'a workflow for each, with its paths',
      {
        [CI]: flow([inFolder('api')], "{ push: { paths: ['api/**'] }, pull_request: }"),
        [OTHER]: flow([inFolder('web')], "{ push: { paths: ['web/**'] }, pull_request: }"),
      },
    ],
  ]);
});

describe('what is no check, or is there twice', () => {
  const release = flow(['run: npm run build', 'run: npm test', 'run: npm publish'], 'push', 'release');
  table({ ...base, [OTHER]: release }, [['a release workflow removed', { [OTHER]: null }]]);
  table({ ...base, [OTHER]: flow(['run: npx vitest run test/a.test.ts', 'run: npx eslint src']) }, [
    ['narrower duplicates removed', { [OTHER]: null }, `ci/narrowed ${OTHER}`],
    ['the wider one removed', ci(/.*npm run lint\n/, ''), `ci/check-removed ${CI}`],
  ]);
});

describe('actions and hand-written checks', () => {
  const steps = [
    'uses: golangci/golangci-lint-action@v6',
    '{ uses: paladini/harness-score@v1, with: { min-level: 4 } }',
    'run: sh scripts/check-todo.sh',
    'uses: pre-commit/action@v3',
  ];
  const PRE_COMMIT = '.pre-commit-config.yaml';
  const script = '#!/bin/sh\nif grep -r TODO src; then\n  exit 1\nfi\n';
  const hooks = 'repos:\n  - repo: x\n    rev: v1\n    hooks:\n      - id: mypy\n      - id: check-yaml\n';
  table({ ...project, 'main.go': '', 'scripts/check-todo.sh': script, [PRE_COMMIT]: hooks, [CI]: flow(steps) }, [
    ['an action removed', ci(/.*golangci.*\n/, ''), `ci/check-removed ${CI}`],
    [
      'an action told not to fail',
      ci('action@v6', "action@v6\n        with: { args: '--issues-exit-code=0' }"),
      `ci/cannot-fail ${CI}`,
    ],
    ['min-level lowered', ci('min-level: 4', 'min-level: 3'), `ci/min-level-lowered ${CI}:7`],
    ['min-level dropped', ci(', with: { min-level: 4 }', ''), `ci/cannot-fail ${CI}`],
    [
      'a script no longer exits',
      swap('scripts/check-todo.sh', 'exit 1', 'echo found'),
      'ci/check-removed scripts/check-todo.sh',
    ],
    ['a script tolerated', ci('check-todo.sh', 'check-todo.sh || true'), `ci/cannot-fail ${CI}`],
    ['a hook skipped in CI', ci('action@v3', 'action@v3\n        env: { SKIP: mypy }'), `ci/never-runs ${CI}`],
    [
      'a hook removed for both',
      swap(PRE_COMMIT, /.*mypy\n/, ''),
      `ci/check-removed ${PRE_COMMIT}:5`,
      `git-hooks/check-removed ${PRE_COMMIT}:5`,
    ],
    ['the command for the action', ci('uses: golangci/golangci-lint-action@v6', 'run: golangci-lint run ./...')],
    ['the flag for the input', ci(/\{ uses: paladini.*/, 'run: npx harness-score --min-level=4')],
    [
      'a script renamed',
      [ci('check-todo', 'lint-notes'), { 'scripts/check-todo.sh': null, 'scripts/lint-notes.sh': script }],
    ],
  ]);
});

it('keeps the flags that Cargo takes from the environment', async () => {
  const { ci } = await harnessOf({
    [CI]: `env: { RUSTFLAGS: -Dwarnings, OTHER: x }\n${flow(['run: cargo clippy'], 'pull_request')}`,
  });
  expect(ci.runs.map(({ command }) => command.env)).toMatchObject([
    { CI: 'true', RUSTFLAGS: '-Dwarnings', OTHER: expect.stringMatching(/^#\w+$/) },
  ]);
});

it('records checks by what they do', async () => {
  expect(checks.recorded(await harnessOf(base)).map(({ name }) => name)).toContain(
    'CI runs tests (vitest) on pull requests',
  );
});

it('never refuses a reordering, a reformatting or an addition', async () => {
  const { jobs, ...rest } = parse(workflow);
  const steps = Object.values(jobs).flatMap((one) => one.steps);
  const extra = ['pytest', 'npm run build', 'npx vitest run test', 'frobnicate', 'pytest || true'].map((run) => ({
    run,
  }));
  const layouts = fc.tuple(
    fc.shuffledSubarray(steps, { minLength: steps.length }),
    fc.subarray(extra),
    fc.nat(steps.length - 2),
    fc.constantFrom('flow', 'block'),
  );
  const property = fc.asyncProperty(layouts, async ([shuffled, added, cut, collectionStyle]) => {
    const [lint, test] = [shuffled.slice(0, cut + 1), [...added, ...shuffled.slice(cut + 1)]];
    const moved = { jobs: { test: { ...jobs.test, steps: test }, lint: { ...jobs.lint, steps: lint } }, ...rest };
    const losses = await lossesAfter(base, { [CI]: stringify(moved, { collectionStyle }) });
    expect(losses.filter(({ harm }) => harm.is !== 'fewer-platforms')).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

describe("a bot's own precaution", () => {
  const BOT = '.github/workflows/review.yml';
  const bot = (condition) => `on: pull_request
jobs:
  review:
    ${condition}
    runs-on: ubuntu-latest
    steps:
      - name: Check for edited prompts
        run: if git diff --name-only HEAD^ | grep -q prompts; then exit 1; fi
        env: { TOKEN: '\${{ secrets.BOT }}' }
`;
  table({ ...project, [BOT]: bot('') }, [
    ['the bot is switched off', { [BOT]: bot('if: false') }, `ci/narrowed ${BOT}`],
  ]);
});

describe('a workflow with one check, which only pushes start', () =>
  table({ ...project, [CI]: flow(['run: npm test'], '[push]') }, [
    ['the check is removed', ci('npm test', 'echo done'), `ci/check-removed ${CI}`],
    ['the trigger is removed', ci('[push]', '[workflow_dispatch]'), `ci/never-runs ${CI}`],
    ['only main starts it', ci('[push]', '{ push: { branches: [main] } }'), `ci/never-runs ${CI}`],
  ]));
