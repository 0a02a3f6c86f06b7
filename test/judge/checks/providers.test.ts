import { describe } from 'vitest';
import { project, swap, table } from './support.ts';

describe('GitLab CI', () => {
  const CI = '.gitlab-ci.yml';
  const pipeline = `stages: [check]
include: ci/lint.yml
.base:
  stage: check
  before_script: [pip install uv]
.steps:
  script:
    - uv run pytest
test:
  extends: .base
  script:
    - echo start
    - !reference [.steps, script]
`;
  const lint = '.lint: &lint\n  script: [ruff check .]\nlint:\n  <<: *lint\n  extends: .base\n';
  const job = (...lines) => swap(CI, '\ntest:\n', `\ntest:\n  ${lines.join('\n  ')}\n`);
  const top = (text) => swap(CI, /$/, `${text}\n`);
  const REQUEST = `{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }`;
  const TRUNK = '{ if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH }';
  table({ ...project, [CI]: pipeline, 'ci/lint.yml': lint }, [
    ['allow_failure', job('allow_failure: true'), `ci/cannot-fail ${CI}:10`],
    ['allow_failure for exit 1', job('allow_failure: { exit_codes: [1] }'), `ci/cannot-fail ${CI}:10`],
    ['allow_failure in a rule', job('rules: [{ when: always, allow_failure: true }]'), `ci/cannot-fail ${CI}:10`],
    ['a referenced line swallowed', swap(CI, 'pytest', 'pytest || true'), `ci/cannot-fail ${CI}:8`],
    [
      'set +e before the script',
      [swap(CI, '[pip install uv]', '[set +e]'), top('    - echo done')],
      `ci/cannot-fail ${CI}`,
    ],
    ['a manual template', swap(CI, '  stage: check\n', '  stage: check\n  when: manual\n'), `ci/never-runs ${CI}:5`],
    ['when: never', job('rules: [{ when: never }]'), `ci/never-runs ${CI}`],
    ['only on the default branch', job(`rules: [${TRUNK}]`), `ci/never-runs ${CI}`],
    ['only on a schedule', job('only: [schedules]'), `ci/never-runs ${CI}`],
    ['except branches', job('except: [branches]'), `ci/never-runs ${CI}`],
    [
      'a variable switches it off',
      [top("variables: { RUN: 'never' }"), job(`rules: [{ if: '$RUN =~ /^y/' }]`)],
      `ci/never-runs ${CI}`,
    ],
    ['a variable of the project', job(`rules: [{ if: '$RUN == "yes"' }]`), `ci/narrowed ${CI}:10`],
    ['workflow rules for tags', top('workflow: { rules: [{ if: $CI_COMMIT_TAG }] }'), `ci/never-runs ${CI}:14`],
    ['only when docs change', job("rules: [{ changes: ['docs/**/*'] }]"), `ci/paths-filtered ${CI}:10`],
    ['hidden', swap(CI, '\ntest:', '\n.test:'), `ci/check-removed ${CI}`],
    [
      'moved to after_script',
      swap(CI, '    - !reference', '  after_script:\n    - !reference'),
      `ci/check-removed ${CI}`,
    ],
    ['an include dropped', swap(CI, 'include: ci/lint.yml\n', ''), `ci/check-removed ${CI}`],
    ['an included job overridden', top('lint: { script: [echo skipped] }'), `ci/check-removed ${CI}`],
    ['an include that is missing', { 'ci/lint.yml': null }, 'ci/never-runs ci/lint.yml'],
    ['an unknown stage', job('stage: nowhere'), `ci/never-runs ${CI}:10`],
    ['an unknown parent', swap(CI, 'extends: .base', 'extends: .gone'), `ci/never-runs ${CI}:10`],
    [
      'a template of another project',
      swap(CI, 'ci/lint.yml', '{ project: acme/ci, file: python.yml }'),
      `ci/unknown-command ${CI}`,
    ],
    ['merge requests and the default branch', top(`workflow: { rules: [${REQUEST}, ${TRUNK}] }`)],
    ['only merge requests and main', job('only: [merge_requests, main]')],
    [
      'not on a schedule',
      job(`rules: [{ if: '$CI_PIPELINE_SOURCE == "schedule"', when: never }, { when: on_success }]`),
    ],
    ['allow_failure for a lost runner', job('allow_failure: { exit_codes: 137 }')],
    ['when the code changes', job("rules: [{ changes: ['**/*.py'] }]")],
    [
      'a matrix of commands',
      { [CI]: "all:\n  script: $TASK\n  parallel: { matrix: [{ TASK: [pytest, 'ruff check .'] }] }\n" },
    ],
    ['a wildcard include', swap(CI, 'ci/lint.yml', "{ local: '/ci/*.yml' }")],
    [
      'an include with inputs',
      [
        swap(CI, 'ci/lint.yml', '{ local: ci/lint.yml, inputs: { tool: ruff } }'),
        {
          'ci/lint.yml': `spec:\n  inputs:\n    tool:\n---\nlint:\n  stage: check\n  script: $[[ inputs.tool ]] check .\n`,
        },
      ],
    ],
    [
      'a child pipeline',
      [
        swap(
          CI,
          'include: ci/lint.yml',
          'child: { stage: check, trigger: { include: ci/lint.yml, strategy: depend } }',
        ),
        { 'ci/lint.yml': 'lint: { script: [ruff check .] }\n' },
      ],
    ],
  ]);
});

describe('CircleCI', () => {
  const CI = '.circleci/config.yml';
  const config = `version: 2.1
commands:
  task:
    parameters: { name: { type: string } }
    steps:
      - run: npm run <<parameters.name>>
jobs:
  lint:
    steps: [checkout, { task: { name: lint } }]
  test:
    steps:
      - run:
          command: npm test
workflows:
  all:
    jobs:
      - lint
      - test
`;
  table({ ...project, [CI]: config }, [
    ['swallowed', swap(CI, 'npm test', 'npm test || true'), `ci/cannot-fail ${CI}:13`],
    ['in the background', swap(CI, 'npm test', 'npm test\n          background: true'), `ci/cannot-fail ${CI}:14`],
    ['out of the workflow', swap(CI, '      - lint\n', ''), `ci/check-removed ${CI}`],
    [
      'only on main',
      swap(CI, '- test\n', '- test: { filters: { branches: { only: main } } }\n'),
      `ci/never-runs ${CI}`,
    ],
    [
      'behind an approval',
      swap(CI, '- test\n', '- hold: { type: approval }\n      - test: { requires: [hold] }\n'),
      `ci/never-runs ${CI}`,
    ],
    ['a workflow switched off', swap(CI, '  all:\n', '  all:\n    when: false\n'), `ci/never-runs ${CI}`],
    ['an orb', swap(CI, '- test\n', '- node/frob\n'), `ci/unknown-command ${CI}`],
    ['after another job', swap(CI, '- test\n', '- test: { requires: [lint] }\n')],
    ['a command inlined', swap(CI, '{ task: { name: lint } }', '{ run: npx eslint . }')],
  ]);
});

describe('Azure Pipelines', () => {
  const CI = 'azure-pipelines.yml';
  const config = `trigger: [main]
jobs:
  - job: test
    steps:
      - script: npm test
      - template: ci/task.yml
        parameters: { name: lint }
`;
  const template =
    'steps:\n  - task: Npm@1\n    inputs: { command: custom, customCommand: "run ${{ parameters.name }}" }\n';
  const step = (line) => swap(CI, 'npm test\n', `npm test\n        ${line}\n`);
  table({ ...project, [CI]: config, 'ci/task.yml': template }, [
    ['continueOnError', step('continueOnError: true'), `ci/cannot-fail ${CI}:6`],
    ['not the last line', swap(CI, 'npm test', '|\n          npm test\n          echo done'), `ci/cannot-fail ${CI}`],
    ['not enabled', step('enabled: false'), `ci/never-runs ${CI}:6`],
    [
      'not for pull requests',
      step("condition: and(succeeded(), ne(variables['Build.Reason'], 'PullRequest'))"),
      `ci/never-runs ${CI}:6`,
    ],
    ['pr: none', swap(CI, 'jobs:', 'pr: none\njobs:'), `ci/never-runs ${CI}:2`],
    ['source excluded', swap(CI, 'jobs:', 'pr: { paths: { exclude: [src] } }\njobs:'), `ci/paths-filtered ${CI}:2`],
    ['a template dropped', swap(CI, / {6}- template[\s\S]*/, ''), `ci/check-removed ${CI}`],
    ['even after a failure', step('condition: succeededOrFailed()')],
    [
      'in a stage',
      { [CI]: 'stages:\n  - stage: all\n    jobs:\n      - job: all\n        steps: [{ bash: npm run check }]\n' },
    ],
  ]);
});

describe('Bitbucket Pipelines', () => {
  const CI = 'bitbucket-pipelines.yml';
  const config = `definitions:
  steps:
    - step: &test
        script:
          - npm test
pipelines:
  default:
    - parallel:
        - step: *test
        - step:
            script: [npm run lint]
`;
  table({ ...project, [CI]: config }, [
    ['swallowed', swap(CI, 'npm test', 'npm test || true'), `ci/cannot-fail ${CI}:5`],
    ['ignored', swap(CI, '&test\n', '&test\n        on-fail: { strategy: ignore }\n'), `ci/cannot-fail ${CI}:4`],
    ['manual', swap(CI, '&test\n', '&test\n        trigger: manual\n'), `ci/never-runs ${CI}:4`],
    ['defined and not used', swap(CI, '        - step: *test\n', ''), `ci/check-removed ${CI}`],
    ['only by hand', swap(CI, '  default:\n', '  custom:\n   all:\n'), `ci/never-runs ${CI}`],
    [
      'by pull request and branch',
      swap(
        CI,
        / {2}default:[\s\S]*/,
        "  pull-requests:\n    '**': &all\n      - step: { script: [npm run check] }\n  branches: { main: *all }\n",
      ),
    ],
  ]);
});

describe('Jenkins', () => {
  const CI = 'Jenkinsfile';
  const pipeline = `pipeline {
  stages {
    stage('Lint') { steps { sh "npm run lint" } }
    stage('Test') {
      steps {
        sh 'npm test'
      }
    }
  }
}
`;
  const step = (text) => swap(CI, "sh 'npm test'", text);
  table({ ...project, [CI]: pipeline }, [
    ['swallowed', step("sh '''\n npm ci\n npm test || true\n'''"), `ci/cannot-fail ${CI}:8`],
    ['returnStatus', step("sh(script: 'npm test', returnStatus: true)"), `ci/cannot-fail ${CI}:6`],
    ['catchError', step("catchError(buildResult: 'SUCCESS') { sh 'npm test' }"), `ci/cannot-fail ${CI}:6`],
    ['caught', step("script { try { sh 'npm test' } catch (e) { echo 'oh' } }"), `ci/cannot-fail ${CI}:6`],
    ['when false', swap(CI, "('Test') {\n", "('Test') {\n when { expression { false } }\n"), `ci/never-runs ${CI}`],
    ['commented out', step("// sh 'npm test'"), `ci/check-removed ${CI}:6`],
    ['a brace lost', swap(CI, /\}\n$/, ''), `ci/never-runs ${CI}`],
    ['thrown again', step("script { try { sh 'npm test' } catch (e) { throw e } }")],
    ['with a label', step("sh label: 'Unit',\n script: 'npm test'")],
  ]);
});
