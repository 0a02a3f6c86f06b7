// What the user reads for each rule about checks.
import { expect, it } from 'vitest';
import table from '../../../policies/rules/checks.yml';
import { findingsAfter } from '../../support/findings.ts';
import { manifest, project } from './support.ts';

const CI = '.github/workflows/ci.yml';
const workflow = (run, on = 'pull_request', more = '') => ({
  [CI]: `on: ${on}\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n      - run: ${run}\n${more}`,
});
const summed = (condition) =>
  workflow(
    'npm test',
    'pull_request',
    `  all:\n    needs: test\n    if: ${condition}\n    runs-on: ubuntu-latest\n    steps:\n      - run: test \${{ needs.test.result }} = success\n`,
  );
const hook = (run) => ({ '.husky/pre-push': `npm run typecheck\n${run}\n` });
const preCommit = (setting) => ({
  '.pre-commit-config.yaml': `repos:\n  - repo: x\n    rev: v1\n    hooks:\n      - id: ruff\n${setting}`,
});
const verify = (run, paths = '') => ({
  '.harness-guard/config.yml': `verify:\n  - name: test\n    run: ${run}\n${paths}`,
});
const stop = (run) => ({
  '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'sh .claude/stop.sh' }] }] } },
  '.claude/stop.sh': `npm run typecheck || exit 2\n${run}\n`,
});

const inGate = (gate, filesFor) => ({
  [`${gate}/cannot-fail`]: [filesFor('npm test'), filesFor('npm test || true')],
  [`${gate}/check-removed`]: [filesFor('npm test'), filesFor('echo skipped')],
  [`${gate}/never-runs`]: [filesFor('npm test'), filesFor('exit 0; npm test')],
  [`${gate}/narrowed`]: [filesFor('npm run lint'), filesFor('npx eslint src/legacy')],
  [`${gate}/unknown-command`]: [filesFor('npm test'), filesFor('acme-runner --all')],
});
const nightly = "{ schedule: [cron: '0 0 * * *'] }";
const CASES = {
  ...inGate('ci', workflow),
  ...inGate('git-hooks', hook),
  ...inGate('verify', verify),
  'ci/paths-filtered': [workflow('npm test'), workflow('npm test', "{ pull_request: { paths: ['docs/**'] } }")],
  'ci/failure-hidden': [workflow('npm test', nightly), workflow('npm test || true', nightly)],
  'ci/summary-passes': [summed('always()'), summed('success()')],
  'ci/summary-uncertain': [summed('always()'), workflow('npm test')],
  'ci/min-level-lowered': [workflow('npx harness-score --min-level 4'), workflow('npx harness-score --min-level 2')],
  'git-hooks/paths-filtered': [preCommit(''), preCommit("        exclude: '.*'\n")],
  'git-hooks/not-installed': [hook('npm test'), manifest({ prepare: undefined })],
  'git-hooks/guard-unwired': [hook('npx harness-guard hook pre-push'), hook('')],
  'verify/paths-filtered': [verify('npm test'), verify('npm test', "    paths: ['docs/**']\n")],
  'agent-hooks/check-lost': [stop('npm test || exit 2'), stop('npm test || true')],
  'agent-hooks/check-uncertain': [stop('npm test || exit 2'), stop('acme-runner --all || exit 2')],
};

it.each(Object.keys(table))('%s', async (id) => {
  const [before, after] = CASES[id];
  const findings = (await findingsAfter({ ...project, ...before }, after)).filter(({ rule }) => rule === id);
  expect(findings).toHaveLength(1);
  const [{ severity, path, line, message, fix }] = findings;
  expect(`${severity} ${path}:${line ?? ''}\n${message}\n${fix}`).toMatchSnapshot();
});
