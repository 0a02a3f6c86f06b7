// With real git, since the default branch is in no file.
import { describe, expect, it } from 'vitest';
import { Repo } from '../../support/repo.ts';

const GITHUB = '.github/workflows/ci.yml';
const github = (branches) => ({
  [GITHUB]: `on: { push: { branches: [${branches}] } }\njobs:\n  test: { runs-on: ubuntu-latest, steps: [run: npx vitest run] }\n`,
});
const gitlab = (branches) => ({ '.gitlab-ci.yml': `test: { script: [npx vitest run], only: [${branches}] }\n` });

/** The messages that refuse an edit in a clone whose remote has this default branch. */
function refusalsOn(branch, before, after, hasRemote = true) {
  const repo = Repo.create({ 'src/a.ts': '', ...before }, '-b', hasRemote ? 'topic' : branch).commitUnguarded();
  if (hasRemote) {
    repo.git('update-ref', `refs/remotes/origin/${branch}`, 'HEAD');
    repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', `refs/remotes/origin/${branch}`);
  }
  repo.write(after).git('add', '-A');
  const { findings } = JSON.parse(repo.guard(['check', '--json']).stdout);
  return findings.filter(({ severity }) => severity === 'block').map(({ message }) => message);
}

describe.each([
  ['GitHub', github],
  ['GitLab', gitlab],
])('%s', (_name, on) => {
  it.each([
    ['master', 'master', 'main'],
    ['main', 'main', 'master'],
    ['develop', 'main, develop', 'main'],
  ])('refuses a filter that loses %s', (branch, before, after) => {
    expect(refusalsOn(branch, on(before), on(after))).toEqual([expect.stringContaining(`default branch, "${branch}"`)]);
  });

  it.each([
    ['main', 'master', 'main'],
    ['main', 'main, master', 'main'],
  ])('passes a filter that admits %s, from %s', (branch, before, after) => {
    expect(refusalsOn(branch, on(before), on(after))).toEqual([]);
  });
});

it('passes a filter that keeps only an unusual default branch', () => {
  expect(refusalsOn('stable', github('main, stable'), github('stable'))).toEqual([]);
});

it('takes the only one of main and master where there is no remote', () => {
  expect(refusalsOn('master', github('master'), github('main'), false)).toHaveLength(1);
});
