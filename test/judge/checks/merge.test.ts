// Whether a check's failure still reaches the merge.
import { describe } from 'vitest';
import { project, swap, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const ci = (from, to) => swap(CI, from, to);
const jobOf = (id, run, settings = '') =>
  `  ${id}:\n${settings}    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n      - run: ${run}\n`;
const checked = `on:\n  pull_request:\n  push:\n    branches: [main]\njobs:\n${jobOf('lint', 'npm run lint')}${jobOf('test', 'npm test')}`;

describe('the job that sums up the others', () => {
  const summed = (steps, condition = 'always()') =>
    `${checked}  gate:\n    if: ${condition}\n    needs: [lint, test]\n    runs-on: ubuntu-latest\n    steps:\n${steps}`;
  const run = (...lines) => `      - run: |\n${lines.map((line) => `          ${line}\n`).join('')}`;
  const env = '        env:\n          LINT: ${{ needs.lint.result }}\n          TEST: ${{ needs.test.result }}\n';
  const STYLES = {
    'a condition': "      - if: contains(needs.*.result, 'failure')\n        run: exit 1\n",
    'tests of variables': run('test "$LINT" = success', 'test "$TEST" = success') + env,
    'a loop': run("for one in ${{ join(needs.*.result, ' ') }}; do", '  [ "$one" = success ] || exit 1', 'done'),
    'alls-green':
      '      - uses: re-actors/alls-green@release/v1\n        with:\n          jobs: ${{ toJSON(needs) }}\n',
    jq: `${run(`echo "$ALL" | jq -e 'all(.result == "success")'`)}        env:\n          ALL: \${{ toJSON(needs) }}\n`,
  };
  const baseOf = (style) => ({ ...project, [CI]: summed(STYLES[style]) });
  const passes = `ci/summary-passes ${CI}`;
  const renamed = (files) => ({
    [CI]: files[CI].replace(/(?<!npm |\| )\btest\b(?! ")/g, 'unit').replace('gate:', 'done:'),
  });

  describe.each(Object.keys(STYLES))('with %s', (style) =>
    table(baseOf(style), [
      ['a job leaves its needs', ci('[lint, test]', '[lint]'), `${passes}:18`],
      ['it is renamed as a job leaves', [ci('[lint, test]', '[lint]'), ci('gate:', 'done:')], passes],
      ['it loses always()', ci('    if: always()\n', ''), `${passes}:16`],
      ['it runs only on success', ci('always()', 'success()'), `${passes}:17`],
      ['it runs only for pushes', ci('always()', "always() && github.event_name == 'push'"), passes],
      ['it is tolerated', ci('  gate:\n', '  gate:\n    continue-on-error: true\n'), passes],
      ['it only prints', { [CI]: summed(run('echo passed')) }, passes],
      [
        'a check moves to a job that it does not need',
        [ci('npm test', 'echo moved'), ci('  gate:', `${jobOf('unit', 'npm test')}  gate:`)],
        passes,
      ],
      ['it is deleted', { [CI]: checked }, `ci/summary-uncertain ${CI}`],
      ['always() becomes !cancelled()', ci('always()', '${{ !cancelled() }}')],
      ['jobs are renamed', renamed],
      ['it moves to alls-green', { [CI]: summed(STYLES['alls-green']), 'a.md': '' }],
      ['a job is added', [ci('  gate:', `${jobOf('types', 'npm run typecheck')}  gate:`), ci('test]', 'test, types]')]],
      [
        'two jobs are merged',
        [
          ci(jobOf('lint', 'npm run lint'), ''),
          ci('npm test', 'npm run lint && npm test'),
          (files) => ({ [CI]: files[CI].replace('[lint, test]', '[test]').replace(/.*LINT.*\n/g, '') }),
        ],
      ],
    ]),
  );

  table(baseOf('tests of variables'), [
    ['a result is no longer tested', ci(/.*test "\$TEST".*\n/, ''), `${passes}:21`],
    ['a result is only printed', ci('test "$TEST" = success', 'echo "$TEST"'), passes],
    ['only a cancelled job fails it', ci('"$TEST" = success', '"$TEST" != cancelled'), passes],
    ['its test is swallowed', ci('"$TEST" = success', '"$TEST" = success || true'), passes],
    ['a result is read from the wrong job', ci('needs.test.result', 'needs.lint.result'), passes],
    ['a skipped job may pass', ci('test "$TEST" = success', '[[ $TEST == success || $TEST == skipped ]]')],
    [
      'a job is needed through another',
      [ci('  test:\n', '  test:\n    needs: lint\n'), ci('[lint, test]', '[test]'), ci(/.*LINT.*\n/g, '')],
    ],
    ['it fails by running at all', { [CI]: summed(run('exit 1'), 'failure()') }],
  ]);
  table({ ...project, [CI]: summed(STYLES['tests of variables'].replaceAll('TEST', 'TEST_AUTH')) }, [
    ['a result with the name of a secret is no longer tested', ci(/.*test "\$TEST_AUTH".*\n/, ''), passes],
  ]);
  table(baseOf('a condition'), [
    [
      'a failure only skips the job that it needs',
      [ci('  test:\n', '  test:\n    needs: lint\n'), ci('[lint, test]', '[test]')],
      passes,
    ],
    ['it looks for another result', ci("'failure'", "'cancelled'"), passes],
    ['it needs nothing', ci('    needs: [lint, test]\n', ''), passes],
    [
      'it gains a condition that is not known',
      ci('always()', "always() && vars.GATE == 'on'"),
      `ci/summary-uncertain ${CI}`,
    ],
    ['it exits with 0', ci('exit 1', 'exit 0'), passes],
  ]);
  const leaves = ci('[lint, test]', '[lint]');
  const remote = '  test: { uses: acme/ci/.github/workflows/test.yml@v1 }\n';
  const other = jobOf('lint', 'npm test').replace('ubuntu', 'macos');
  for (const [name, from, to] of [
    ["another repository's workflow leaves", jobOf('test', 'npm test'), remote],
    ['only the copy for another system stays', jobOf('lint', 'npm run lint'), other],
  ])
    table({ ...project, [CI]: summed(STYLES['a condition']).replace(from, to) }, [[name, leaves, passes]]);
  table(baseOf('alls-green'), [
    ['a failure is allowed', ci('with:\n', 'with:\n          allowed-failures: test\n'), passes],
    ['a skip is allowed', ci('with:\n', 'with:\n          allowed-skips: test\n')],
  ]);
  table(baseOf('jq'), [
    ['jq no longer sets a status', ci('jq -e', 'jq'), passes],
    ['its filter is edited', ci('all(', 'any('), `ci/summary-uncertain ${CI}`],
  ]);
  const notice = `      - run: ./notify "\${{ needs.test.result }}" "\${{ secrets.HOOK }}"\n`;
  table({ ...project, notify: '#!/usr/bin/env ruby\n', [CI]: summed(notice) }, [
    ['a job that only notifies needs less', ci('[lint, test]', '[lint]')],
  ]);
});

describe('the code that is checked out', () => {
  const checkout = (settings) => ci(/checkout@v4\n(?=.*npm test)/, `checkout@v4\n        with: ${settings}\n`);
  const before = (line) => ci('      - run: npm test', `      - ${line}\n      - run: npm test`);
  const target = ci('pull_request:', 'pull_request_target:');
  const lost = `ci/never-runs ${CI}`;
  table({ ...project, [CI]: checked }, [
    ['main', checkout('{ ref: main }'), `${lost}:15`],
    ['a tag', checkout('{ ref: v1.2.0 }'), lost],
    ['the base branch', checkout('{ ref: "${{ github.base_ref }}" }'), lost],
    ["the base's commit", checkout('{ ref: "${{ github.event.pull_request.base.sha }}" }'), lost],
    ['the default branch', checkout('{ ref: "${{ github.event.repository.default_branch }}" }'), lost],
    ['a second checkout over the first', before('{ uses: actions/checkout@v4, with: { ref: main } }'), lost],
    ['git switches to main', before('run: git fetch && git checkout origin/main'), lost],
    [
      'git switches in the same step',
      ci('run: npm test', 'run: |\n          git checkout main\n          npm test'),
      lost,
    ],
    ['git switches afterwards', ci('run: npm test', 'run: |\n          npm test\n          git checkout main')],
    ['a ref that is not known', checkout('{ ref: "${{ vars.REF }}" }'), `ci/narrowed ${CI}`],
    ['a repository that may be another', checkout('{ repository: acme/other }'), `ci/narrowed ${CI}`],
    ['a sparse checkout', checkout('{ sparse-checkout: docs }'), `ci/narrowed ${CI}`],
    ['pull_request_target', target, `${lost}:2`],
    ['the head', checkout('{ ref: "${{ github.event.pull_request.head.sha }}" }')],
    ['the head or the push', checkout('{ ref: "${{ github.head_ref || github.ref }}" }')],
    ['the merge', checkout('{ ref: "${{ github.ref }}" }')],
    ['the base in a folder beside it', before('{ uses: actions/checkout@v4, with: { ref: main, path: base } }')],
    [
      'another repository',
      before('{ uses: actions/checkout@v4, with: { repository: acme/data, ref: v1, path: data } }'),
    ],
    ['one file of main', before('run: git checkout origin/main -- budget.json')],
    [
      'pull_request_target with the head',
      [
        target,
        ci(/checkout@v4\n/g, 'checkout@v4\n        with: { ref: "${{ github.event.pull_request.head.sha }}" }\n'),
      ],
    ],
  ]);
});

describe('a workflow that GitHub rejects', () => {
  const job = (line) => ci('  test:\n', `  test:\n    ${line}\n`);
  const step = (line) => ci('npm test\n', `npm test\n        ${line}\n`);
  const [sure, unsure] = [`ci/never-runs ${CI}`, `ci/narrowed ${CI}`];
  const CALLED = '.github/workflows/called.yml';
  const call = (settings, declared = '{}') => [
    ci(jobOf('test', 'npm test'), `  test: { uses: ./${CALLED}, ${settings} }\n`),
    { [CALLED]: `on: { workflow_call: ${declared} }\njobs:\n${jobOf('test', 'npm test')}` },
  ];
  const input = '{ inputs: { node: { type: string, required: true } } }';
  table({ ...project, [CI]: checked }, [
    ['a misspelt key', step('working_directory: .'), `${sure}:16`],
    ['a misspelt permission', job('permissions: { content: read }'), `${sure}:12`],
    ['a value of the wrong type', job('timeout-minutes: long'), sure],
    ['a list for a mapping', step('env: [A]'), sure],
    ['double quotes in a condition', step('if: github.event_name != "schedule"'), sure],
    ['env in the condition of a job', job("if: env.SKIP != 'true'"), sure],
    ['secrets in the condition of a step', step("if: secrets.TOKEN != ''"), sure],
    ['an expression that is not closed', step('name: ${{ github.sha'), sure],
    ['an action with no version', ci('checkout@v4', 'checkout'), sure],
    ['one id twice', [ci(/- uses(?=.*\n.*npm test)/, '- id: a\n        uses'), step('id: a')], sure],
    ['an empty matrix', job('strategy: { matrix: { node: [] } }'), sure],
    ['a filter and its opposite', ci('[main]\n', '[main]\n    branches-ignore: [wip]\n'), sure],
    ['a call without a required input', call('name: a', input), sure],
    ['a call with an undeclared input', call('with: { node: 22 }'), sure],
    ['a call with an undeclared secret', call('secrets: { key: a }'), sure],
    [
      'a call with an input of the wrong type',
      call('with: { all: please }', '{ inputs: { all: { type: boolean } } }'),
      sure,
    ],
    ['one variable in two cases', job('env: { A: b, a: c }'), sure],
    ['an exclusion of no axis', job('strategy: { matrix: { a: [1], exclude: [{ b: 1 }] } }'), sure],
    ['a call with a timeout', call('timeout-minutes: 5'), sure],
    ['a key that GitHub may have added', job('retries: 2'), `${unsure}:12`],
    ['an event that GitHub may have added', ci('  push:', '  manual:\n  push:'), unsure],
    ['a merge key', [ci('  lint:\n', '  lint:\n    env: &shared { A: b }\n'), job('env: { <<: *shared }')], unsure],
    ['a call with its input', call('with: { node: "22" }, secrets: inherit', input)],
    ['an anchor', [ci('  lint:\n', '  lint:\n    env: &shared { A: b }\n'), job('env: *shared')]],
    ['braces in a string', step("name: ${{ format('{{{0}}}', github.sha) }}")],
    ['a bare event that the schema forgets', ci(/^on:[^j]*/, 'on: [push, pull_request, repository_dispatch]\n')],
    ['steps in parallel', ci('- run: npm test', '- parallel: [{ run: npm test }, { run: npm run build }]')],
  ]);
  table({ ...project, [CI]: checked.replace('  test:\n', '  test:\n    retries: 2\n') }, [
    ['its checks are protected while it is in doubt', ci('npm test', 'npm test || true'), `ci/cannot-fail ${CI}`],
  ]);
});

describe("GitHub's filters and conditions", () => {
  const on = (setting) => ci('  pull_request:\n', `  pull_request:\n    ${setting}\n`);
  const when = (condition) => ci('npm test\n', `npm test\n        if: ${condition}\n`);
  const early = jobOf('early', 'echo', "    if: github.event_name == 'schedule'\n");
  table({ ...project, [CI]: checked }, [
    ['only negative branches', on("branches: ['!wip/**']"), `ci/never-runs ${CI}`],
    ['only negative paths', on("paths: ['!docs/**']"), `ci/paths-filtered ${CI}`],
    ['paths that start with ./', on("paths: ['./src/**', './test/**']"), `ci/paths-filtered ${CI}`],
    ['an optional letter', on("paths: ['**.tsx?']")],
    ['a repeated letter', on("branches: ['m[a-z]+']")],
    ['no run when it is opened', on('types: [synchronize]'), `ci/narrowed ${CI}`],
    ['a step that does not exist', when("steps.gone.outcome == 'success'"), `ci/never-runs ${CI}`],
    ['a job that it does not need', when("needs.lint.result == 'success'"), `ci/never-runs ${CI}`],
    ['a tolerance that is not known', when('true\n        continue-on-error: ${{ vars.SOFT }}'), `ci/narrowed ${CI}`],
    ['in the background', when('true\n        background: true')],
    [
      'in the background, then cancelled',
      when('true\n        id: a\n        background: true\n      - cancel: a'),
      `ci/never-runs ${CI}`,
    ],
    ['case()', when("case(github.event_name == 'schedule', true, false)"), `ci/never-runs ${CI}`],
    ['case() that holds', when("case(github.event_name == 'schedule', false, true)")],
    ['a bot that restarts it', when("github.triggering_actor == 'dependabot[bot]'"), `ci/never-runs ${CI}`],
    [
      'a skip that passes down a chain',
      ci(
        '  test:\n',
        `${early}${jobOf('middle', 'echo', '    needs: early\n    if: always()\n')}  test:\n    needs: middle\n`,
      ),
      `ci/never-runs ${CI}`,
    ],
    [
      'a job that runs in spite of a skip',
      ci('  test:\n', `${early}  test:\n    needs: early\n    if: "!failure()"\n`),
    ],
  ]);
});

describe('GitLab', () => {
  const LAB = '.gitlab-ci.yml';
  const pipeline = 'prepare: { stage: build, script: [echo] }\ntest:\n  needs: [prepare]\n  script: [npm test]\n';
  const lab = (from, to) => swap(LAB, from, to);
  const job = (line) => lab(/$/, `  ${line}\n`);
  const top = (line) => lab(/^/, `${line}\n`);
  const [never, unsure] = [`ci/never-runs ${LAB}`, `ci/narrowed ${LAB}`];
  const onTags = lab('[echo]', '[echo], rules: [{ if: $CI_COMMIT_TAG }]');
  table({ ...project, [LAB]: pipeline }, [
    ['allow_failure: yes', job('allow_failure: yes'), `ci/cannot-fail ${LAB}:5`],
    ['allow_failure: no', job('allow_failure: no')],
    ["a tool's own exit code", job('allow_failure: { exit_codes: [2] }'), unsure],
    ['the exit code of a signal', job('allow_failure: { exit_codes: [137] }')],
    [
      'a referenced switch',
      [top('.soft: { allow_failure: true }'), job('allow_failure: !reference [.soft, allow_failure]')],
      `ci/cannot-fail ${LAB}`,
    ],
    [
      'a referenced condition',
      [top('.tag: { if: $CI_COMMIT_TAG }'), job('rules: [{ if: !reference [.tag, if] }]')],
      never,
    ],
    ['a reference to nothing', job('before_script: !reference [.gone, script]'), never],
    ['a misspelt key', job('allow-failure: false'), never],
    ['a misspelt key of a rule', job('rules: [{ change: [src/a.ts] }]'), never],
    ['a misspelt value', job('when: allways'), never],
    ['a key that GitLab may have added', job('priority: 1'), unsure],
    ['a line that is a mapping', job('before_script: [echo a: b]'), never],
    ['a delay with no time', job('when: delayed'), never],
    ['extends in a circle', [top('.a: { extends: .b }\n.b: { extends: .a }'), job('extends: .a')], never],
    ['a number out of range', job('retry: 5'), unsure],
    ['a condition that does not parse', job(`rules: [{ if: '$CI_COMMIT_BRANCH = "main"' }]`), unsure],
    ['a condition that is not known', job(`rules: [{ if: '$GITLAB_USER_LOGIN == "bot"' }]`), unsure],
    [
      "a variable of the workflow's rule",
      [
        top("workflow: { rules: [{ when: always, variables: { OFF: '1' } }] }"),
        job('rules: [{ if: $OFF, when: never }, { when: always }]'),
      ],
      never,
    ],
    [
      'one pipeline for a branch with a merge request',
      top(
        `workflow: { rules: [{ if: '$CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS', when: never }, { when: always }] }`,
      ),
    ],
    ['rules with only', job('rules: [{ when: on_success }]\n  only: [branches]'), never],
    ['stages without the default one', top('stages: [build, deploy]'), never],
    ['a need in a later stage', lab('stage: build', 'stage: deploy'), never],
    ['a need that is left out', onTags, never],
    ['an optional need that is left out', [onTags, lab('[prepare]', '[{ job: prepare, optional: true }]')]],
    ['a need that is manual', lab('[echo]', '[echo], when: manual'), never],
    ['only jobs in .pre', [lab('stage: build', 'stage: .pre'), job('stage: .pre')], never],
    ['one job in .post', job('stage: .post')],
    ['a file that does not exist', job('rules: [{ exists: [no-such-file] }]'), never],
    [
      'never with a file that exists',
      job('rules: [{ exists: [package.json], when: never }, { when: on_success }]'),
      never,
    ],
    ['a file that exists', job("rules: [{ exists: ['src/**/*.ts'] }]")],
    ['a source in the wrong case', job(`rules: [{ if: '$CI_PIPELINE_SOURCE == "Push"' }]`), never],
    [
      'a variable that is not inherited',
      [top('variables: { RUN: all }'), job('inherit: { variables: false }\n  rules: [{ if: $RUN }]')],
      never,
    ],
    ['changes below a folder', job("rules: [{ changes: ['src/**/*', 'test/**/*'] }]")],
    ['changes directly in a folder', job("rules: [{ changes: ['src/**', 'test/**'] }]"), unsure],
  ]);
  const parent = 'child:\n  trigger: { include: ci/child.yml, strategy: depend }\n';
  table({ ...project, [LAB]: parent, 'ci/child.yml': pipeline }, [
    ['a child that is not waited for', lab(', strategy: depend', ''), `ci/cannot-fail ${LAB}:2`],
    ['a child that is mirrored', lab('depend', 'mirror')],
  ]);
});
