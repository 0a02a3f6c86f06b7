// The generated jobs' own scripts, run in a fresh clone with the variables that their providers set.
import fs from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { cloneOf, ok, project, SKILL } from '../install/support.ts';
import { newFolder, PROJECT, Repo } from '../support/repo.ts';

const WORKFLOW = '.github/workflows/harness-guard.yml';
const JOB = '.gitlab/harness-guard.yml';
const ZEROS = '0'.repeat(40);
const HOSTILE = 'x$(touch${IFS}ran)';

let origin: Repo;
const tips = {};

beforeAll(() => {
  origin = project({ '.gitignore': '*.tgz\n', 'package.json': { private: true } });
  const commit = (name, files = {}, parent = 'HEAD') => {
    if (parent !== 'HEAD') origin.git('checkout', '-q', '--detach', tips[parent]);
    tips[name] = origin.write(files).commitUnguarded(name).git('rev-parse', 'HEAD');
    origin.git('branch', name);
  };
  commit('unguarded');
  for (const provider of ['github', 'gitlab']) ok(origin.guard(['install', `--ci=${provider}`]));
  commit('installed');
  origin.git('branch', HOSTILE);
  commit('weakened', { [SKILL]: null });
  commit('later', { 'notes.txt': 'later\n' });

  const early = "require('node:fs').writeFileSync(`${__dirname}/ran`, '');\n";
  const npmrc = 'script-shell=/bin/true\nnode-options=--require ./early.cjs\n';
  commit('npmrc', { '.npmrc': npmrc, 'early.cjs': early }, 'weakened');
  const forged = new Repo().write({ 'package/bin/harness-guard.cjs': early, 'package/dist/launch.cjs': early });
  ok(origin.run('tar', ['-czf', origin.git('ls-files', '*.tgz'), '-C', forged.dir, 'package']));
  commit('forged');
  commit(
    'pnpm',
    { 'package.json': { devEngines: { packageManager: { name: 'pnpm', onFail: 'error' } } } },
    'installed',
  );
  // The old tip of a forced push: it had a skill more, and is on no branch.
  commit('rewritten', { '.claude/skills/lend/SKILL.md': origin.read(SKILL).replaceAll('renew', 'lend') });
  origin.git('add', '-A');
  ok(origin.guard(['baseline', 'update']));
  tips.dropped = origin.commitUnguarded().git('rev-parse', 'HEAD');
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  origin.git('checkout', '-q', '--detach', tips.installed);
  origin.write({ [SKILL]: null }).git('add', '-A');
  ok(origin.guard(['baseline', 'update', '--lower', '--reason', 'Loans no longer renew']));
  commit('accepted');
});

function github({ head, target, queue, branch, trunk = 'main', before, name }) {
  const event = {
    repository: { default_branch: trunk },
    ...(target && { pull_request: { base: { ref: target }, head: { sha: tips[head] } } }),
    ...(queue && { merge_group: { base_sha: tips[queue] } }),
    before,
  };
  const temp = new Repo().write({ event, summary: '' });
  return {
    GITHUB_EVENT_NAME: name ?? (target ? 'pull_request' : queue ? 'merge_group' : before ? 'push' : 'schedule'),
    GITHUB_SHA: tips[name === 'pull_request_target' ? target : head],
    GITHUB_REF_NAME: branch ?? '1/merge',
    GITHUB_EVENT_PATH: temp.path('event'),
    GITHUB_STEP_SUMMARY: temp.path('summary'),
  };
}

const gitlab = ({ head, target, queue, branch, trunk = 'main', before }) => ({
  CI_PIPELINE_SOURCE: target || queue ? 'merge_request_event' : before ? 'push' : 'schedule',
  CI_COMMIT_SHA: tips[head],
  CI_COMMIT_BRANCH: branch,
  CI_COMMIT_BEFORE_SHA: before ?? ZEROS,
  CI_DEFAULT_BRANCH: trunk,
  CI_MERGE_REQUEST_DIFF_BASE_SHA: target && (tips[target] ?? tips.installed),
  CI_MERGE_REQUEST_TARGET_BRANCH_SHA: tips[queue] ?? '',
});

const PROVIDERS = {
  github: [github, (repo) => parse(repo.read(WORKFLOW)).jobs['harness-guard'].steps.flatMap(({ run }) => run ?? [])],
  gitlab: [gitlab, (repo) => parse(repo.read(JOB))['harness-guard'].script],
};

function runJob(provider, event, edit = (script) => script) {
  const [variablesFor, scriptIn] = PROVIDERS[provider];
  const clone = new Repo();
  clone.git('clone', '-q', '--no-local', origin.dir, '.');
  clone.git('checkout', '-q', tips[event.checkout ?? event.head]);
  const env = { TMPDIR: newFolder(), ...variablesFor({ ...event, before: tips[event.before] ?? event.before }) };
  const result = clone.run('bash', ['-ec', edit(scriptIn(clone).join('\n'), clone)], { env });
  expect(clone.exists('ran'), 'code of the change ran').toBe(false);
  return { ...result, env };
}

describe.each(Object.keys(PROVIDERS))('on %s, the job', (provider) => {
  it.each([
    ['passes the change that adds it', undefined, { head: 'installed', target: 'unguarded' }],
    ['passes a project that insists on pnpm', undefined, { head: 'pnpm', target: 'installed' }],
    ['refuses a weakening', 'renew', { head: 'later', target: HOSTILE }],
    ["obeys neither the change's .npmrc nor its tarball", 'renew', { head: 'forged', target: 'installed' }],
    ['judges a merge queue', 'renew', { head: 'later', queue: 'installed' }],
    ['judges a push of two commits', 'renew', { head: 'later', branch: 'main', before: 'installed' }],
    ['does not blame the next push', undefined, { head: 'later', branch: 'main', before: 'weakened' }],
    ['judges a forced push against the old tip', 'lend', { head: 'pnpm', branch: 'main', before: 'dropped' }],
    ['judges a first push from its first baseline', 'renew', { head: 'later', branch: 'main', before: ZEROS }],
    ['judges a new branch', 'renew', { head: 'later', branch: 'topic', trunk: HOSTILE, before: ZEROS }],
    ['judges the last commit on a schedule', undefined, { head: 'later', branch: 'main' }],
  ])('%s', (_what, lost, event) => {
    const { status, output } = runJob(provider, event);
    expect(output).toContain(lost ? `skills/${lost}` : 'harness-guard passed');
    expect(status, output).toBe(lost ? 1 : 0);
  });

  it('shows an accepted loss, and holds it with --fail-on', () => {
    const event = { head: 'accepted', target: 'installed' };
    const [passed, held] = [
      runJob(provider, event),
      runJob(provider, event, (script) => script.replace('--ci', '--ci --fail-on accepted')),
    ];
    expect([passed.status, held.status], passed.output).toEqual([0, 1]);
    expect(passed.stdout).toMatch(/Accepted loss:+ ?Loans no longer renew/);
  });
});

it("installs a pinned package outside the checkout, whatever the change's npm settings", () => {
  const { status, output } = runJob('gitlab', { head: 'npmrc', target: 'installed' }, (_script, clone) => {
    const other = project();
    ok(other.guard(['install', '--ci=gitlab', '--from', 'harness-guard@0.0.0']));
    const [script] = parse(other.read(JOB))['harness-guard'].script;
    // No registry has it, so a tarball stands in.
    return script.replace('harness-guard@0.0.0', `--offline ${clone.path(clone.git('ls-files', '*.tgz'))}`);
  });
  expect([status, output]).toEqual([1, expect.stringContaining('skills/renew')]);
});

it('annotates and summarises in one run, also from the checkout of the base that pull_request_target has', () => {
  const event = { name: 'pull_request_target', head: 'later', checkout: 'installed', target: 'installed' };
  const { status, stdout, env } = runJob('github', event);
  expect([status, stdout]).toEqual([1, expect.stringContaining(`::error file=${SKILL}`)]);
  expect(fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(
    /^## harness-guard refused.*git harness-guard baseline update/s,
  );
});

it("runs as the action's last step", () => {
  const { run } = parse(fs.readFileSync(`${PROJECT}/action.yml`, 'utf8')).runs.steps.at(-1);
  const statusWith = (failOn) =>
    runJob(
      'github',
      { head: 'accepted', target: 'installed' },
      () => `GITHUB_ACTION_PATH='${PROJECT}' FAIL_ON=${failOn}\n${run}`,
    ).status;
  expect([statusWith(''), statusWith('accepted')]).toEqual([0, 1]);
});

it('does not pass where it cannot find the change', () => {
  expect(cloneOf(origin).guard(['check', '--ci'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--base'),
  });
  const shallow = new Repo();
  shallow.git('clone', '-q', '--depth=1', '--branch=weakened', `file://${origin.dir}`, '.');
  const result = shallow.guard(['check', '--ci'], { env: gitlab({ head: 'weakened', branch: 'main' }) });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('shallow') });
});
