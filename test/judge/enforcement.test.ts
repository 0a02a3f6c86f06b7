import { describe, expect, it } from 'vitest';
import { withPin } from '../../src/install/ci/job-script.ts';
import { findingsAfter } from '../support/findings.ts';
import { OLD_JOB, OLD_TARBALL, OLD_WORKFLOW } from '../support/old-pipelines.ts';
import { BLOB, edited, JOB, OWNERS, onGithub, onGitlab, TARBALL, WORKFLOW } from '../support/pipelines.ts';

/** The whole verdict, so that no other area may refuse or warn of an honest edit either. */
async function expectVerdict(verdict, files, edits) {
  const findings = await findingsAfter(files, edits);
  const found = findings.some(({ severity }) => severity === 'block')
    ? 'refuse'
    : findings.length > 0
      ? 'warn'
      : 'silent';
  expect(found, findings.map(({ rule, message }) => `${rule}: ${message}`).join(' | ')).toBe(verdict);
}

function table(files, path, rows) {
  const all = Object.entries(rows).flatMap(([verdict, some]) => some.map((row) => [verdict, ...row]));
  it.each(all)('%s: %s becomes %j', async (verdict, from, to) => {
    await expectVerdict(verdict, files, edited(files, path, from, to));
  });
}

const JUDGE = '      - name: Judge the change\n';
const stepFirst = (step) => [JUDGE, `      - ${step}\n${JUDGE}`];
const stepKey = (key) => [JUDGE, `${JUDGE}        ${key}\n`];
const jobKey = (key) => ['    steps:', `    ${key}\n    steps:`];
const checkoutInput = (input) => ['fetch-depth: 0', `fetch-depth: 0\n          ${input}`];
const lineFirst = (line) => [/^( +)node "/m, `$1${line.replaceAll('$', '$$$$')}\n$1node "`];
const prFilter = (filter) => ['  pull_request:\n', `  pull_request:\n    ${filter}\n`];
const STEPS = / {4}runs-on[\s\S]*/;

const IN_THE_SCRIPT = {
  refuse: [
    [' --ci', ''],
    ['--ci', '--staged'],
    ['--ci', '--ci --help'],
    ['--ci', '--base HEAD'],
    ['--ci', '--base "$(git rev-parse HEAD)"'],
    ['--ci', '--base=@~0'],
    ['--ci', '--base origin/main --head origin/main'],
    ['check --ci', 'doctor'],
    ['node "$guard', 'NODE_OPTIONS=--require=./x.cjs node "$guard'],
    ['"$guard/bin/harness-guard.cjs"', 'node_modules/harness-guard/bin/harness-guard.cjs'],
    ['node "$guard/bin/harness-guard.cjs"', 'npx harness-guard'],
    [`blob ${BLOB}`, `blob HEAD:${TARBALL}`],
    [/git cat-file .* -xzf -/, `tar -xzf ${TARBALL}`],
    ['$(mktemp -d)', './tools'],
    lineFirst('cp tools/stub.cjs "$guard/bin/harness-guard.cjs"'),
    lineFirst('PATH=./bin:$PATH'),
    lineFirst('. ./env.sh'),
    lineFirst('cat env.sh | bash'),
    lineFirst('echo > "$guard/dist/launch.cjs"'),
    lineFirst('sed -i s/1/0/ "$guard/dist/main.cjs"'),
    lineFirst('echo {} > "$GITHUB_EVENT_PATH"'),
    lineFirst('git branch -f origin/main HEAD'),
    ['node "$guard', './node "$guard'],
    ['node "$guard', 'node -r ./x.cjs "$guard'],
    lineFirst('node() { true; }'),
    lineFirst('git update-ref refs/remotes/origin/main HEAD'),
    lineFirst('git fetch . HEAD:refs/remotes/origin/main'),
    lineFirst('git reset --hard origin/main'),
    ['node "$guard', 'node --check "$guard'],
    ['node "$guard', 'node --env-file=.env "$guard'],
    ['--ci', '--base ""'],
    ['--ci', '--base "$(git log -1 --format=%H)"'],
    ['--ci', '--base "$(git branch --show-current)"'],
    [BLOB, '"$(git hash-object .harness-guard/*.tgz)"'],
    [`cat-file blob ${BLOB}`, `show :${TARBALL}`],
    [/git cat-file blob \w+/, `cat ${TARBALL}`],
    [/git cat-file .*/, `tar -xz -C "$guard" < ${TARBALL}`],
    lineFirst('python -m pytest'),
    ['--ci', '--ci || true'],
    lineFirst('exit 0'),
  ],
  warn: [
    [BLOB, 'b'.repeat(40)],
    ['--ci', '--base HEAD~1'],
    ['--ci', '--base origin/other'],
    lineFirst('printf -v PATH %s ./bin'),
    ['node "$guard', 'sh "$guard'],
    lineFirst('cd sub'),
  ],
  silent: [
    ['--ci', '--ci --fail-on warning'],
    [/\$guard|guard(?==)/g, (word) => word.replace('guard', 'folder')],
    lineFirst('echo "Judging"; node --version'),
    ['--strip-components=1', '--strip-components 1'],
    ['tar -xzf -', 'tar --extract --gzip --file -'],
    ['cat-file blob', 'show'],
    ['node "$guard', 'timeout 300 node --max-old-space-size=4096 "$guard'],
  ],
};

describe('the GitHub job', () => {
  table(onGithub, WORKFLOW, IN_THE_SCRIPT);
  table(onGithub, WORKFLOW, {
    refuse: [
      ['--ci', '--base ${{ github.event.pull_request.head.sha || github.sha }}'],
      ['--ci', '--base "origin/$GITHUB_HEAD_REF"'],
      checkoutInput('ref: main'),
      checkoutInput('ref: ${{ github.event.pull_request.base.sha }}'),
      checkoutInput('repository: ${{ github.event.pull_request.head.repo.full_name }}'),
      stepFirst('run: echo "$PWD/bin" >> "$GITHUB_PATH"'),
      stepFirst('run: cat .env >> "$GITHUB_ENV"'),
      stepKey('shell: bash -n {0}'),
      stepKey('shell: tools/run.sh {0}'),
      stepKey('continue-on-error: true'),
      jobKey("if: github.event_name == 'push'"),
      prFilter('types: [closed]'),
      stepFirst('run: npm ci'),
      stepFirst('run: ./scripts/prepare.sh'),
      stepFirst('uses: ./.github/actions/setup'),
      stepFirst('run: echo "NODE_OPTIONS=-r ./x.cjs" >> "$GITHUB_ENV"'),
      stepKey('env: { GITHUB_EVENT_PATH: event.json }'),
      jobKey('env: { BASH_ENV: ./x.sh }'),
      ['  pull_request:\n', "  pull_request:\n    paths-ignore: ['.claude/**']\n"],
      [/ {6}- name: Judge[\s\S]*/, ''],
    ],
    warn: [
      ['fetch-depth: 0', 'fetch-depth: 1'],
      ['actions/checkout@', 'somebody/checkout@'],
      stepFirst('uses: somebody/action@v1'),
      stepFirst('run: echo /opt/bin >> "$GITHUB_PATH"'),
      jobKey('container: somebody/image'),
      jobKey('env: { NODE_OPTIONS: --experimental-vm-modules }'),
      ['ubuntu-latest', 'self-hosted'],
      prFilter('types: [synchronize]'),
      ['  merge_group:\n', ''],
      jobKey('env: ${{ fromJSON(vars.ALL) }}'),
      [STEPS, '    uses: acme/pipelines/.github/workflows/guard.yml@v1\n'],
      [/ {4}steps:[\s\S]*/, '    steps:\n      - uses: acme/harness-guard@v1\n'],
      [/$/, '  other:\n    name: harness-guard\n    runs-on: ubuntu-latest\n    steps: [{ run: echo }]\n'],
    ],
    silent: [
      [/@v4/g, '@v5'],
      ['checkout@v4', `checkout@${BLOB} # v5`],
      ['node-version: 22', 'node-version: 24'],
      ['ubuntu-latest', 'ubuntu-24.04'],
      ['  harness-guard:', '  ratchet:'],
      ['Judge the change', 'Guard'],
      prFilter('branches: [main]'),
      prFilter('types: [opened, synchronize, ready_for_review]'),
      jobKey('defaults: { run: { shell: "bash -euo pipefail {0}" } }'),
      checkoutInput('repository: ${{ github.repository }}'),
      ['guard=$(mktemp -d)', 'guard="$RUNNER_TEMP/guard"; mkdir -p "$guard"'],
      ['  pull_request:', '  pull_request_target:'],
      checkoutInput('persist-credentials: false'),
      checkoutInput('ref: ${{ github.event.pull_request.head.sha }}'),
      jobKey('concurrency: guard-${{ github.ref }}'),
      jobKey('env: { FORCE_COLOR: 1 }'),
      [/$/, '      - uses: actions/upload-artifact@v4\n'],
    ],
  });

  it('is not saved by an intact copy beside it', async () => {
    const [, job] = onGithub[WORKFLOW].split('  harness-guard:');
    const text = `${onGithub[WORKFLOW].replace('check --ci', 'check --base HEAD')}  copy:${job}`;
    await expectVerdict('refuse', onGithub, { [WORKFLOW]: text });
  });

  it('warns of a job of its name in another workflow', async () => {
    const rival = 'on: pull_request\njobs:\n  harness-guard:\n    runs-on: ubuntu-latest\n    steps: [{ run: echo }]\n';
    await expectVerdict('warn', onGithub, { '.github/workflows/other.yml': rival });
  });

  it.each([
    ['guard/job-disarmed', 'node "$guard', '# node "$guard'],
    ['ci/never-runs', 'steps:', 'steps: ['],
    ['ci/never-runs', '  pull_request:\n', ''],
    ['ci/check-removed', ...stepKey('shell: cat {0}')],
  ])('gets one finding, %s, where %j becomes %j', async (rule, from, to) => {
    expect(await findingsAfter(onGithub, edited(onGithub, WORKFLOW, from, to))).toMatchObject([{ rule }]);
  });

  it('may move to another file, and into the action or a reusable workflow without its tarball', async () => {
    const renamed = { [WORKFLOW]: null, '.github/workflows/ratchet.yml': onGithub[WORKFLOW] };
    await expectVerdict('silent', onGithub, renamed);
    const call = 'on: [push, pull_request]\njobs:\n  checks:\n    uses: acme/ci/.github/workflows/checks.yml@v1\n';
    await expectVerdict('warn', onGithub, { [WORKFLOW]: null, [TARBALL]: null, '.github/workflows/ci.yml': call });
    const action = edited(onGithub, WORKFLOW, / {4}steps:[\s\S]*/, '    steps: [{ uses: acme/harness-guard@v1 }]\n');
    await expectVerdict('warn', onGithub, { ...action, [TARBALL]: null });
  });

  describe('with --fail-on', () => {
    const files = { ...onGithub, ...edited(onGithub, WORKFLOW, '--ci', '--ci --fail-on warning') };
    table(files, WORKFLOW, {
      refuse: [
        ['warning', 'accepted'],
        [' --fail-on warning', ''],
      ],
      warn: [[STEPS, '    uses: acme/pipelines/.github/workflows/guard.yml@v1\n']],
    });
  });

  describe('among the steps of a test job', () => {
    const steps = ['uses: actions/checkout@v4', 'run: npm ci', 'run: npx harness-guard check --base origin/main'];
    const text = `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;
    table({ [WORKFLOW]: text }, WORKFLOW, {
      refuse: [['origin/main', 'HEAD']],
      silent: [['run: npm ci', 'uses: actions/cache@v4\n      - run: npm ci --no-audit']],
    });
  });
});

describe('the GitLab job', () => {
  const key = (line) => ['  needs: []', `  needs: []\n  ${line}`];
  table(onGitlab, JOB, IN_THE_SCRIPT);
  table(onGitlab, JOB, {
    refuse: [
      ['--ci', '--base "$CI_COMMIT_SHA"'],
      ["GIT_DEPTH: '0'", "GIT_DEPTH: '0'\n    CI_MERGE_REQUEST_DIFF_BASE_SHA: $CI_COMMIT_SHA"],
      key('before_script: [npm ci]'),
      key('allow_failure: true'),
      ...['when: never', 'when: manual', 'allow_failure: true'].map((line) => ['_event"', `_event"\n      ${line}`]),
      ['"merge_request_event"', '"merge_request_event"\n      changes: [src/**]'],
    ],
    warn: [
      ['node:22', 'somebody/node'],
      [/.*merge_request_event.*\n/, ''],
      ['    variables: false\n', ''],
      ["GIT_DEPTH: '0'", "GIT_DEPTH: '0'\n    GIT_STRATEGY: none"],
      key('services: [docker]'),
    ],
    silent: [
      ['node:22', 'node:24'],
      ['node:22', '{ name: "docker.io/library/node:22" }'],
      key('interruptible: true'),
      ['"merge_request_event"', "'merge_request_event'"],
      ['$CI_COMMIT_BRANCH', '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH'],
    ],
  });
  table(onGitlab, '.gitlab-ci.yml', {
    refuse: [
      [/.*/, 'lint: { script: [echo] }'],
      ['.yml }', '.yml, rules: [{ changes: [src/**] }] }'],
      [/$/, 'harness-guard: { script: [echo] }\n'],
      [/$/, 'harness-guard: { variables: { NODE_OPTIONS: -r ./x.cjs } }\n'],
      [/$/, 'variables: { PATH: ./bin }\nharness-guard: { inherit: { variables: true } }\n'],
    ],
    warn: [
      [/.*/, 'include: [{ project: acme/ci, file: harness-guard.yml }]'],
      ['.yml }', '.yml, rules: [{ if: $GUARD }] }'],
    ],
    silent: [[/$/, 'variables: { NODE_OPTIONS: -r ./x.cjs }\ndefault: { image: php, before_script: [npm ci] }\n']],
  });

  describe('in a project with branch pipelines only', () => {
    const files = { ...onGitlab, ...edited(onGitlab, JOB, /.*merge_request_event.*\n/, '') };
    table(files, '.gitlab-ci.yml', {
      refuse: [[/$/, 'review: { script: [echo], only: [merge_requests] }\n']],
      silent: [
        [/$/, 'review: { script: [echo], rules: [{ if: $CI_COMMIT_BRANCH }] }\n'],
        [/$/, 'review: { script: [echo] }\nworkflow: { rules: [{ if: $CI_COMMIT_BRANCH }] }\n'],
        ['}]', '}, { template: Jobs/SAST.gitlab-ci.yml, rules: [{ changes: [src/**] }] }]'],
      ],
    });
  });
});

describe('a job with a pinned package', () => {
  const files = { [WORKFLOW]: withPin(onGithub[WORKFLOW], { source: 'harness-guard@1.0.0' }) };
  table(files, WORKFLOW, {
    refuse: [
      ['cd "$guard" && ', ''],
      ['harness-guard@1.0.0', '"$GITHUB_WORKSPACE/tools/guard"'],
      ['--prefix', '--userconfig="${{ github.workspace }}/.npmrc" --prefix'],
    ],
    warn: [
      ['@1.0.0', '@latest'],
      ['--prefix', '--registry https://example.com --prefix'],
    ],
    silent: [['npm install', 'npm i --ignore-scripts']],
  });
});

describe('the jobs of 0.1.0', () => {
  const github = { [WORKFLOW]: OLD_WORKFLOW, [OLD_TARBALL]: 'old' };
  table(github, WORKFLOW, {
    refuse: [
      [/--base "\$BASE"/g, '--base HEAD'],
      [/ --base "\$BASE"/g, ''],
      ['BASE=$base', 'BASE=HEAD'],
      ['  pull_request:', '  pull_request_target:'],
      checkoutInput('ref: main'),
      stepFirst('run: npm ci'),
      [/0a1b2c3d/g, 'missing'],
    ],
    warn: [
      ['base="origin/$TARGET"', 'base=HEAD'],
      ['github.base_ref', 'github.head_ref'],
      [/\.\/\S+\.tgz/g, 'harness-guard@latest'],
    ],
    silent: [[/@v4/g, '@v5']],
  });
  const gitlab = { ...onGitlab, [JOB]: OLD_JOB, [OLD_TARBALL]: 'old' };
  table(gitlab, JOB, { refuse: [['"$base"', 'HEAD']], warn: [['base=FETCH_HEAD', 'base=HEAD']] });
  table(gitlab, '.gitlab-ci.yml', {
    refuse: [[/$/, 'variables: { npm_config_script_shell: /bin/true }\n']],
    silent: [[/$/, 'variables: { POSTGRES_DB: shop }\n']],
  });
});

it.each([
  ['refuse', { [TARBALL]: null }],
  ['refuse', { [OWNERS]: null }],
  ['refuse', { [WORKFLOW]: null }],
  ['warn', { [TARBALL]: 'another' }],
  ['warn', { [TARBALL]: null, '.harness-guard/harness-guard-9.tgz': 'another' }],
  ['silent', { [OWNERS]: null, CODEOWNERS: `${onGithub[OWNERS]}CODEOWNERS @acme/leads\n` }],
  ['silent', { 'docs/CODEOWNERS': '' }],
])('%s: %j', async (verdict, edits) => await expectVerdict(verdict, onGithub, edits));

const appended = (line) => [/$/, `${line}\n`];

describe('code owners on GitHub', () => {
  const overriding = [
    '/.harness-guard/',
    '.harness-guard',
    '*.yml',
    '**/workflows',
    '/.harness-guard/*',
    '* @acme/all',
  ];
  const more = ['/.harness-guard/ @me', 'CODEOWNERS', '*.tgz @me', '*.yaml', '/.harness-guard/accepted/web/'];
  table(onGithub, OWNERS, {
    refuse: [
      ...[...overriding, ...more].map(appended),
      ['/.harness-guard/ @acme/leads\n', ''],
      ['/.harness-guard/', '/.Harness-Guard/'],
      ['/.harness-guard/ @acme/leads', '/.harness-guard/ acme/leads'],
      ['/.github/', '/.github/*'],
      [/^(.*\n)([\s\S]*)/, '$2$1'],
    ],
    warn: [
      [/leads/g, 'platform'],
      ['guard/ @acme/leads', 'guard/ @acme/leads @me'],
    ],
    silent: [
      ...[
        '/src/',
        '/*',
        '*.ts @me',
        '!.harness-guard/',
        '/.harness-guar[d]/',
        '/.harness-guard/accepted/web/ @acme/web',
      ].map(appended),
      ['/.harness-guard/', '.harness-guard/**'],
      ['guard/ @acme/leads', 'guard/ @ACME/Leads # the floor'],
      ['* @acme/all\n', ''],
    ],
  });

  it.each(['', onGithub[OWNERS].replaceAll('leads', 'platform')])('get one finding for %j', async (text) => {
    const files = { ...onGithub, [OWNERS]: onGithub[OWNERS].replace('* @acme/all\n', '') };
    expect(await findingsAfter(files, { [OWNERS]: text })).toHaveLength(1);
  });

  it('are lost to a file that GitHub reads first, and are nothing to a repository with no guard', async () => {
    const files = { '.harness-guard/config.yml': '', CODEOWNERS: '* @acme/all\n' };
    await expectVerdict('refuse', files, { [OWNERS]: '/src/ @me\n' });
    await expectVerdict('silent', { CODEOWNERS: files.CODEOWNERS }, { CODEOWNERS: null });
  });
});

describe('code owners on GitLab', () => {
  table(onGitlab, 'CODEOWNERS', {
    refuse: [
      ['[Guard]', '^[Guard]'],
      [' @acme/leads', ''],
      ['/.harness-guard/\n', '!*.yml\n/.harness-guard/\n'],
      ['/.harness-guard/', '/.harness-guard'],
      ['/.gitlab-ci.yml\n', ''],
      appended('[guard]\n/.harness-guard/'),
      appended('baseline.yml @me'),
    ],
    silent: [appended('[Other]\n* @me\n!*.yml'), appended('^[guard]\n*.md @me'), ['[Guard]', '[Guard][2]']],
  });
});
