// The pipelines' own scripts are run, with the variables that their providers set.
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { sourceOfThisCopy } from '../../src/install/source.ts';
import { newFolder, Repo } from '../support/repo.ts';
import { cloneOf, installed, itWith, ok, project, refused, SKILL } from './support.ts';

const WORKFLOW = '.github/workflows/harness-guard.yml';
const JOB = '.gitlab/harness-guard.yml';
const ZEROS = '0'.repeat(40);
const HOSTILE = 'x$(touch${IFS}hacked)';

itWith('actionlint')('the workflow passes actionlint, reads only, and has no expression in a script', () => {
  const repo = installed({}, '--ci');
  ok(repo.run('actionlint', [WORKFLOW]));
  const { permissions, jobs } = parse(repo.read(WORKFLOW));
  expect(permissions).toEqual({ contents: 'read' });
  expect(jobs['harness-guard'].steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

describe('from the committed tarball', () => {
  let origin: Repo;
  const tips = {};
  const npm = { npm_config_cache: newFolder(), npm_config_offline: 'true', npm_config_update_notifier: 'false' };

  beforeAll(() => {
    origin = project({ '.gitignore': '*.tgz\n' }).commitUnguarded();
    for (const provider of ['github', 'gitlab']) ok(origin.guard(['install', `--ci=${provider}`]));
    const commit = (name, files) =>
      Object.assign(tips, { [name]: origin.write(files).commitUnguarded(name).git('rev-parse', 'HEAD') });
    commit('installed', {});
    commit('weakened', { [SKILL]: null });
    commit('later', { 'notes.txt': 'later\n' });
    origin.git('branch', HOSTILE, tips.installed);
  });

  const PROVIDERS = {
    github: {
      script: (repo) => {
        const [find, ...rest] = parse(repo.read(WORKFLOW)).jobs['harness-guard'].steps.flatMap(({ run }) => run ?? []);
        return [find, 'BASE=$(cut -d= -f2- "$GITHUB_ENV")', ...rest];
      },
      env: ({ branch, before = '', trunk, target = '' }) => ({
        ...{ GITHUB_REF_NAME: branch, BEFORE: before, DEFAULT_BRANCH: trunk, TARGET: target },
        ...{ GITHUB_ENV: '.git/env', GITHUB_STEP_SUMMARY: '.git/summary' },
      }),
    },
    gitlab: {
      script: (repo) => parse(repo.read(JOB))['harness-guard'].script,
      env: ({ branch, before = ZEROS, trunk, target }) => ({
        ...{ CI_COMMIT_BRANCH: branch, CI_COMMIT_BEFORE_SHA: before, CI_DEFAULT_BRANCH: trunk },
        CI_MERGE_REQUEST_DIFF_BASE_SHA: target ? tips.installed : '',
      }),
    },
  };

  describe.each(Object.entries(PROVIDERS))('%s', (_name, { script, env }) => {
    it.each([
      [
        'a push of two commits to the default branch',
        1,
        'later',
        { branch: 'main', trunk: 'main', before: 'installed' },
      ],
      ['a later push, not blamed for that', 0, 'later', { branch: 'main', trunk: 'main', before: 'weakened' }],
      ['a first push', 0, 'installed', { branch: 'main', trunk: 'main', before: ZEROS }],
      ['a new branch', 1, 'later', { branch: 'main', trunk: HOSTILE, before: ZEROS }],
      ['a pull request', 1, 'later', { branch: '1/merge', trunk: 'main', target: HOSTILE }],
    ])('judges %s', (_event, status, head, event) => {
      const clone = cloneOf(origin);
      clone.git('checkout', '-q', tips[head]);
      const variables = { ...npm, ...env({ ...event, before: tips[event.before] ?? event.before }) };
      const result = clone.run('bash', ['-ec', script(clone).join('\n')], { env: variables });
      expect([result.status, result.output.includes('renew'), clone.exists('hacked')], result.output).toEqual([
        status,
        status === 1,
        false,
      ]);
    });
  });
});

it("moves the pin, and keeps the owner's edits", () => {
  const repo = installed({}, '--ci').edit(WORKFLOW, 'ubuntu-latest', 'self-hosted');
  const before = repo.read(WORKFLOW);
  ok(repo.guard(['install', '--ci', '--from', 'harness-guard@9.9.9']));
  ok(repo.guard(['install', '--ci']));
  expect(repo.read(WORKFLOW)).toBe(before.replaceAll(/\.\/\.harness-guard\S+/g, 'harness-guard@9.9.9'));
  expect(repo.git('ls-files', '--deleted')).toContain('.tgz');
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
