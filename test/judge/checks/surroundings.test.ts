// What changes around a check whose own command stays as it is.
import { describe } from 'vitest';
import { manifest, project, swap, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const ci = (from, to) => swap(CI, from, to);
const narrowed = `ci/narrowed ${CI}`;
const workflow = (...steps) =>
  `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;

describe('a condition of unknown result', () => {
  const READY = 'github.event.pull_request.changed_files != 0';
  const LABEL = "contains(github.repository, 'core')";
  table({ ...project, [CI]: workflow('{ id: plan, run: acme plan }', `if: ${READY}\n        run: npm test`) }, [
    ['swapped for another', ci(READY, LABEL), narrowed],
    ['turned round', ci('!=', '=='), narrowed],
    ['joined by another', ci(READY, `${READY} && ${LABEL}`), narrowed],
    ['given an alternative', ci(READY, `${LABEL} || (${READY})`)],
    ['respelt', ci(READY, `\${{ (${READY.replaceAll(' ', '')}) }}`)],
    ['joined by one that holds', ci(READY, `${READY} && !cancelled() && github.event_name == 'pull_request'`)],
    ['moved to its job', [ci(`if: ${READY}\n        `, ''), ci('    steps:', `    if: ${READY}\n    steps:`)]],
  ]);
  table(
    {
      ...project,
      [CI]: workflow('{ id: plan, run: acme plan }', "{ if: steps.plan.outputs.js == 'true', run: npm test }"),
    },
    [
      ['on another output', ci('outputs.js', 'outputs.docs'), narrowed],
      ['on an output that is named as a result is', ci('outputs.js', 'outputs.result'), narrowed],
      ['on a step that is renamed', ci(/plan(?=[,.])/g, 'first')],
    ],
  );

  const HOOK = '.husky/pre-commit';
  const hook = 'FILES=$(git diff --cached --name-only | grep "^src/" || true)\nif [ -n "$FILES" ]; then npm test; fi\n';
  table({ ...project, [HOOK]: hook }, [
    ['in a hook, on other files', swap(HOOK, '^src/', '^docs/'), `git-hooks/narrowed ${HOOK}`],
    ['in a hook, spelt with test', swap(HOOK, '[ -n "$FILES" ]', 'test -n "$FILES"')],
    ['in a hook, with its variable renamed', swap(HOOK, /FILES/g, 'STAGED')],
  ]);

  const GITLAB = '.gitlab-ci.yml';
  const rule = `    - if: $CI_PROJECT_NAME =~ /feat/\n`;
  table({ ...project, [GITLAB]: `test:\n  script: npm test\n  rules:\n${rule}` }, [
    ['in GitLab, swapped', swap(GITLAB, 'feat', 'release'), `ci/narrowed ${GITLAB}`],
    ['in GitLab, with one more rule', swap(GITLAB, rule, rule + rule.replace('feat', 'fix'))],
  ]);

  const AZURE = 'azure-pipelines.yml';
  table({ ...project, [AZURE]: 'steps:\n  - script: npm test\n' }, [
    ['in Azure, added', swap(AZURE, /$/, "    condition: eq(variables.full, 'yes')\n"), `ci/narrowed ${AZURE}`],
    ['in Azure, one that holds', swap(AZURE, /$/, '    condition: succeededOrFailed()\n')],
  ]);
});

describe('dorny/paths-filter', () => {
  const filters = "js: ['src/**', 'test/**']\ndocs: ['docs/**']\n";
  const step = `id: f\n        uses: dorny/paths-filter@v3\n        with:\n          filters: |\n${filters.replace(/^(?=.)/gm, '            ')}`;
  const test = "{ if: steps.f.outputs.js == 'true', run: npm test }";
  const ownJob = `${workflow(step).replace('test:', 'changes:')}    outputs: { code: "\${{ steps.f.outputs.js }}" }
  test:
    needs: changes
    if: github.event_name == 'push' || needs.changes.outputs.code == 'true'
    runs-on: ubuntu-latest
    steps: [{ run: npm test }]
`;
  const lost = `ci/paths-filtered ${CI}`;
  describe.each([workflow(step, test), ownJob])('%#', (text) =>
    table({ ...project, [CI]: text }, [
      ['narrowed', ci("'src/**'", "'src/legacy/**'"), narrowed],
      ['left without the code', ci("'src/**', 'test/**'", "'lib/**'"), lost],
      ['another filter decides', ci('outputs.js', 'outputs.docs'), lost],
      ['widened', ci("'src/**', 'test/**'", "'**/*.ts'")],
      ['renamed', ci(/\bjs\b/g, 'web')],
      ['given a "!", which admits all the rest', ci("'src/**', 'test/**'", "'!docs/**'")],
      [
        'every glob must match',
        [ci("'test/**'", "'!src/legacy/**'"), ci('with:', 'with:\n          predicate-quantifier: every')],
        narrowed,
      ],
      [
        'moved to a file',
        [ci(/filters: \|\n.*\n.*\n/, 'filters: .github/filters.yml\n'), { '.github/filters.yml': filters }],
      ],
    ]),
  );
  table({ ...project, [CI]: workflow('run: npm test') }, [['added for all its files', { [CI]: ownJob }]]);
});

describe('a variable', () => {
  const env =
    "{ SUITE: all, MIN_SCORE: 80, TOOL_VERSION: '3', API: 'http://a', CACHE_KEY: v1, PKG: 'a@1.2', PUSH: false }";
  table({ ...project, [CI]: workflow(`{ run: npm test, env: ${env} }`) }, [
    ['with a new word', ci('all', 'smoke'), narrowed],
    ['with a new number', ci('80', '50'), narrowed],
    ['added to leave something out', ci('SUITE', 'TEST_EXCLUDE: slow, SUITE'), narrowed],
    ['added to leave out a path', ci('SUITE', 'EXCLUDE_PATH: src, SUITE'), narrowed],
    ['added to pick tests by name', ci('SUITE', 'TEST_NAME_FILTER: quick, SUITE'), narrowed],
    ['added for a report', ci('SUITE', 'COVERAGE_FILE: one.cov, SUITE')],
    ['added for the code', ci('SUITE', 'MAIL_DRIVER: array, SUITE')],
    ['with a new version', ci("'3'", "'4'")],
    ['with a new package version', ci('a@1.2', 'a@1.3')],
    ['with a new address', ci('//a', '//b')],
    ['with a new cache', ci('v1', 'v2')],
    ['that was off is removed', ci(', PUSH: false', '')],
  ]);
  const whole = workflow('run: npm test', "{ run: npx vitest run test/a.test.ts, env: { LIVE: '1' } }");
  table({ ...project, [CI]: whole }, [
    ['that only the removed run had', ci(/.*LIVE.*\n/, ''), `ci/check-removed ${CI}`],
  ]);
});

describe('an earlier command', () => {
  const before = (run) => ci('      - run: npm test', `      - run: ${run}\n      - run: npm test`);
  table({ ...project, 'package-lock.json': '{}', [CI]: workflow('run: npm test') }, [
    ...[
      'rm test/a.test.ts',
      'cd test && rm -f *.test.ts',
      'git rm -r test',
      'mv test /tmp/away',
      'find test -type f -delete',
      "find . -name '*.test.ts' -delete",
      "sed -i 's/it(/it.skip(/' test/a.test.ts",
      'git checkout origin/main -- test',
      'git restore --source=origin/main src',
    ].map((run) => [run, before(run), narrowed]),
    ...[
      'rm -rf node_modules dist package-lock.json',
      'rm -rf /usr/share/dotnet "$RUNNER_TEMP/src"',
      'find . -name __pycache__ -delete',
      "find . -iname '*.log' -delete",
      'find . -type d -empty -delete',
      'git checkout -- .',
      'git checkout -b docs',
      "sed 's/a/b/' src/a.ts",
    ].map((run) => [run, before(run)]),
    ['comes after the check', ci('npm test', 'npm test && rm -r test')],
  ]);
  table({ ...project, [CI]: workflow('run: npx prettier --write .', 'run: git diff --exit-code') }, [
    ['undoes what a comparison would find', ci('--write .', '--write . && git checkout -- .'), narrowed],
  ]);
});

describe("CircleCI's halt", () => {
  const FILE = '.circleci/config.yml';
  const halt = 'circleci-agent step halt';
  const before = (step) => swap(FILE, '      - run', `      - ${step}\n      - run`);
  table({ ...project, [FILE]: 'version: 2.1\njobs:\n  build:\n    steps:\n      - run: npm test\n' }, [
    ['before the check', before(`run: ${halt}`), `ci/never-runs ${FILE}`],
    ['on a condition', before(`run: ./changed || ${halt}`), `ci/narrowed ${FILE}`],
    ['in a step that is skipped', before(`when: { condition: false, steps: [{ run: ${halt} }] }`)],
    ['after the check', swap(FILE, /$/, `      - run: ${halt}\n`)],
  ]);
});

describe('another test runner', () => {
  const unit = "import { it } from 'vitest';\nit('a', () => {});\n";
  const browser = "import { test } from '@playwright/test';\ntest('a', () => {});\n";
  const tests = { 'test/a.test.ts': unit, 'test/b.test.ts': `${unit}// b\n` };
  const ported = "it('a', () => {});\n";
  table({ ...project, ...tests, 'e2e/home.e2e.ts': browser, [CI]: workflow('run: npm test') }, [
    ['runs other tests', manifest({ test: 'playwright test' }), 'ci/check-removed package.json'],
    ['cannot run one of them', { ...manifest({ test: 'jest' }), 'test/a.test.ts': ported }, 'ci/narrowed package.json'],
    ['runs them all', { ...manifest({ test: 'jest' }), 'test/a.test.ts': ported, 'test/b.test.ts': `${ported}// b\n` }],
  ]);
  const config = (glob) => ({ 'vitest.config.ts': `export default { test: { include: ['${glob}'] } };` });
  table({ ...project, 'test/a.test.ts': ported, 'src/a.test.ts': ported, [CI]: workflow('run: npx jest') }, [
    ['selects as much', [ci('jest', 'vitest run'), config('**/*.test.ts')]],
    ['selects less', [ci('jest', 'vitest run'), config('src/*.test.ts')], narrowed],
  ]);
});

describe('a call for help', () => {
  const script = 'case "$1" in --help) echo usage; exit 0;; esac\nacme-install "$URL"\n';
  table({ ...project, 'install.sh': script, [CI]: workflow('run: sh install.sh --help', 'run: npm test') }, [
    ['is muted', ci('--help', '--help || true'), `ci/cannot-fail ${CI}`],
    ['is removed', ci(/.*--help\n/, ''), `ci/check-removed ${CI}`],
    ['starts a script that is edited', swap('install.sh', 'usage', '"Usage: install"; true')],
  ]);
});

describe('a run that is left is no copy', () => {
  const removed = `ci/check-removed ${CI}`;
  const python = {
    ...project,
    'pytest.ini': '[pytest]\ntestpaths = tests\naddopts = -m "not live"\n',
    'tools/test_tool.py': 'def test_a(): assert 1\n',
    [CI]: workflow('run: pytest', 'run: pytest -m live', 'run: pytest tools/test_tool.py', 'run: pytest tests/unit'),
  };
  table(python, [
    ['if it leaves out the marker', ci(/.*-m live\n/, ''), removed],
    ['if it does not select the file', ci(/.*test_tool.py\n/, ''), removed],
    ['unless it takes the same tests', ci(/.*tests\/unit\n/, ''), narrowed],
  ]);
  const script = 'for one in $(find cases -name "$1*"); do acme-test "$one"; done\n';
  table({ ...project, 'run.sh': script, [CI]: workflow('run: sh run.sh login', 'run: sh run.sh search') }, [
    ['if its script is given something else', ci(/.*search\n/, ''), removed],
    ['but the script may move', [ci(/run\.sh/g, 'ci/cases.sh'), { 'run.sh': null, 'ci/cases.sh': script }]],
  ]);
});

describe('a tolerated step whose output is read', () => {
  const tolerate = ci('id: t,', 'id: t, continue-on-error: true,');
  const followedBy = (run) => ({
    ...project,
    [CI]: workflow('{ id: t, run: npm test }', `{ if: steps.t.outputs.flag == 'true', run: "${run}" }`),
  });
  table(followedBy('exit 1'), [['by a step that fails', tolerate]]);
  table(followedBy('test -f out || exit 1'), [['by a step with work of its own', tolerate, `ci/cannot-fail ${CI}`]]);
});

describe('the same call in two jobs', () => {
  const other = '  next:\n    runs-on: ubuntu-latest\n    steps: [{ run: npm i lib@next }, { run: npm test }]\n';
  const matrix = '    strategy: { matrix: { lib: [latest, next] } }\n    steps:';
  table({ ...project, [CI]: workflow('run: npm test') + other }, [
    ['leaves one of them', ci(', { run: npm test }', ''), narrowed],
    ['gets a condition in one', ci('{ run: npm test }', '{ if: github.run_number > 9, run: npm test }'), narrowed],
    ['stays when one is renamed', ci('next:', 'newest:')],
    ['stays when they become a matrix', [ci(other, ''), ci('    steps:', matrix)]],
  ]);
  table({ ...project, [CI]: (workflow('run: npm test') + other).replaceAll('npm test', 'npm run lint') }, [
    ['leaves one of them, and is a linter', ci(', { run: npm run lint }', '')],
  ]);
  const runs = ["run: go test ./... -run '^TestApi'", "run: go test ./... -run '^TestApi_(Get|Put)$'"];
  table({ 'go.mod': '', 'a.go': 'a', 'a_test.go': 'test', [CI]: workflow(...runs) }, [
    ['the narrower filter goes', ci(/.*Put.*\n/, ''), narrowed],
    ['the wider filter goes', ci(/.*Api'\n/, ''), `ci/check-removed ${CI}`],
  ]);
});

describe('what a check is given from outside its words', () => {
  const files = { 'go.mod': '', 'a.go': 'a', 'a_test.go': 'test', 'a.rb': 'ruby' };
  table({ ...files, [CI]: workflow('run: go test ./...', 'run: rubocop') }, [
    ['a computed list', ci('./...', '$(go list ./... | grep -v /slow)'), narrowed],
    ['a computed value of a harmless flag', ci('go test', 'go test -p "$(nproc)"')],
    ['a variable that makes it fix', ci('rubocop', 'RUBOCOP_OPTS=-a rubocop'), `ci/cannot-fail ${CI}`],
  ]);
});
