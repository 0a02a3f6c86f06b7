import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { sourceOfThisCopy } from '../../src/install/source.ts';
import { OLD_JOB, OLD_TARBALL, OLD_WORKFLOW } from '../support/old-pipelines.ts';
import { Repo } from '../support/repo.ts';
import { installed, itWith, ok, project, refused } from './support.ts';

const WORKFLOW = '.github/workflows/harness-guard.yml';
const JOB = '.gitlab/harness-guard.yml';

itWith('actionlint')('the workflow passes actionlint, reads only, and has no expression in a script', () => {
  const repo = installed({}, '--ci');
  ok(repo.run('actionlint', [WORKFLOW]));
  const { permissions, jobs } = parse(repo.read(WORKFLOW));
  expect(permissions).toEqual({ contents: 'read' });
  expect(jobs['harness-guard'].steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

it("moves the pin, and keeps the owner's edits", () => {
  const repo = installed({}, '--ci').edit(WORKFLOW, 'ubuntu-latest', 'self-hosted');
  const before = repo.edit(WORKFLOW, 'check --ci', 'check --ci --fail-on accepted').read(WORKFLOW);
  ok(repo.guard(['install', '--ci', '--from', 'harness-guard@9.9.9']));
  ok(repo.guard(['install', '--ci']));
  expect(repo.read(WORKFLOW)).toMatch(/self-hosted.*npm install .* harness-guard@9.9.9\)\n.*--fail-on accepted/s);
  expect(repo.git('ls-files', '--deleted')).toContain('.tgz');
  ok(repo.guard(['install', '--ci', '--vendor']));
  expect(repo.read(WORKFLOW)).toBe(before);
});

it.each([
  ['github', WORKFLOW, OLD_WORKFLOW, 'timeout-minutes: 10', 'timeout-minutes: 5 # ours'],
  ['gitlab', JOB, OLD_JOB, 'node:22', 'node:24 # ours'],
])('upgrades the %s job of 0.1.0 with a warning, and keeps its edits', (provider, path, old, from, to) => {
  const include = provider === 'gitlab' ? { '.gitlab-ci.yml': `include: [{ local: ${JOB} }]\n` } : {};
  const repo = project({ ...include, [path]: old.replace(from, to), [OLD_TARBALL]: 'old' });
  ok(repo.guard(['install']));
  expect(repo.commitUnguarded().guard(['doctor']).stdout).toContain('ci/job-exposed');
  ok(repo.guard(['install', `--ci=${provider}`]));
  repo.git('add', '-A');
  const { findings } = JSON.parse(ok(repo.guard(['check', '--json'])));
  expect(findings.map(({ rule }) => rule)).toEqual(['guard/version-changed']);
  expect(repo.read(path)).toContain(to);
  expect(repo.read(path)).not.toMatch(/npx|BASE/);
  expect(repo.guard(['doctor']).stdout).not.toContain('ci/job-exposed');
});

it('only moves the pin of an old job whose script was edited, and says what that leaves open', () => {
  const edited = `${OLD_WORKFLOW}      - run: git diff "$BASE"\n`;
  const repo = project({ [WORKFLOW]: edited });
  expect(ok(repo.guard(['install', '--ci', '--from', 'harness-guard@9.9.9']))).toContain('.npmrc');
  expect(repo.read(WORKFLOW)).toBe(edited.replaceAll(`./${OLD_TARBALL}`, 'harness-guard@9.9.9'));
});

it.each([
  ['github', {}, '.github/CODEOWNERS'],
  ['github', { 'docs/CODEOWNERS': '* @acme/all\r\n' }, 'docs/CODEOWNERS'],
  ['gitlab', { '.gitlab-ci.yml': `include: ${JOB}\n`, CODEOWNERS: '^[Docs]\n*.md @acme/docs\n' }, 'CODEOWNERS'],
])('gives the guard a code owner on %s, beside %j', (provider, files, file) => {
  const repo = installed(files, `--ci=${provider}`);
  const install = (owner) => ok(repo.guard(['install', `--ci=${provider}`, '--owner', owner]));
  expect(repo.guard(['doctor']).stdout.includes('ci/no-owner')).toBe(!file.startsWith('docs'));
  install('@acme/old');
  const written = repo.read(file);
  expect(written.startsWith(files[file] ?? '#')).toBe(true);
  ok(repo.commit());
  expect(repo.guard(['doctor']).stdout).not.toContain('ci/no-owner');
  install('@acme/new');
  expect(repo.read(file)).toBe(written.replaceAll('@acme/old', '@acme/new'));
  expect(ok(repo.commit())).toContain('guard/owners-changed');
});

it('fits the job to the GitLab pipeline that is there', () => {
  const repo = project({ '.gitlab-ci.yml': 'stages: [.pre, check]\nlint: { stage: check, script: [make] }\n' });
  expect(ok(repo.guard(['install', '--ci']))).toContain(`include: [{ local: ${JOB} }]`);
  expect(parse(repo.read(JOB))['harness-guard']).toMatchObject({
    stage: 'check',
    rules: [{ if: '$CI_COMMIT_BRANCH' }],
  });
});

it('refuses what it should not write', () => {
  const repo = project({ [WORKFLOW]: 'name: mine\n' });
  refused(repo.guard(['install', '--ci']), 'is there already');
  refused(repo.guard(['install', '--ci=gtlab']), 'gitlab');
  refused(repo.guard(['install', '--from', 'a${{ github.token }}']), 'no exact package');
  refused(repo.guard(['install', '--from', 'https://me:word@example.com/a.tgz']), 'credential');
  refused(repo.guard(['install', '--ci=gitlab', '--owner', '@a\n* @b']), 'no code owner');
  refused(repo.guard(['install', '--ci=gitlab', '--from', '../guard.tgz']), 'CI cannot get it');
  expect(repo.exists('.git/hooks/pre-commit')).toBe(false);
});

const COMMIT = 'a'.repeat(40);

it.each([
  ['https://registry.example.com/harness-guard/-/harness-guard-0.1.0.tgz', `harness-guard@${VERSION}`],
  [`git+ssh://git@example.com/a/b.git#${COMMIT}`, `git+ssh://git@example.com/a/b.git#${COMMIT}`],
  ['https://example.com/releases/guard.tgz', 'https://example.com/releases/guard.tgz'],
  ['git+https://example.com/a/b.git#main', undefined],
  [`git+https://token@example.com/a/b.git#${COMMIT}`, undefined],
  [`git+file:///somewhere#${COMMIT}`, undefined],
  ['file:../harness-guard-0.1.0.tgz', undefined],
])('a copy from %s is pinned as %s', (resolved, source) => {
  const folder = new Repo().write({
    'node_modules/.package-lock.json': { packages: { 'node_modules/harness-guard': { resolved } } },
  });
  expect(sourceOfThisCopy(folder.path('node_modules/harness-guard/dist'), undefined)).toBe(source);
});

it('has doctor say that the GitLab job is in no pipeline, until it is included', () => {
  const repo = project();
  ok(repo.guard(['install', '--ci=gitlab', '--from', 'harness-guard@1.0.0']));
  expect(repo.guard(['doctor']).stdout).toContain('ci/not-included');
  repo.write({ '.gitlab-ci.yml': 'include: [{ local: .gitlab/harness-guard.yml }]\n' });
  expect(repo.guard(['doctor']).stdout).not.toContain('ci/not-included');
});
