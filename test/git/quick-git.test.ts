import { expect, it } from 'vitest';
// A copy of its own, since a deadline lasts as long as the module.
import { askGit, endGitWithin } from '../../src/git/quick-git.ts?with-deadline';
import { cleanEnv, Repo } from '../support/repo.ts';

it('ends a query that git does not answer by the deadline, and never takes that for an answer', () => {
  const { dir } = Repo.create();
  endGitWithin(100);
  expect(() => askGit(dir, ['-c', 'alias.wait=!sleep 20', 'wait'], cleanEnv)).toThrow('git took too long.');
});
