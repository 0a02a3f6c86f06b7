// "npm run test:runtimes" installs what these need, and says where it is.
import { expect, it } from 'vitest';
import { installed, SKILL } from '../install/support.ts';
import { ENTRY } from '../support/repo.ts';

const { TOO_OLD_GIT, BUN } = process.env;

it.runIf(TOO_OLD_GIT).each(['doctor', 'check', 'baseline update', 'install'])(
  '%s names a git that is too old',
  (line) => {
    const result = installed().guard(line.split(' '), { env: { PATH: `${TOO_OLD_GIT}:${process.env.PATH}` } });
    expect(result).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('needs git 2.30 or later, and this is git 2.29'),
    });
  },
);

it.runIf(BUN)('gives the same verdicts under Bun', () => {
  const repo = installed();
  const statusOf = (...args) => repo.run(BUN, [ENTRY, ...args]).status;
  expect([statusOf('hook', 'pre-commit'), statusOf('doctor')]).toEqual([0, 0]);
  repo.write({ [SKILL]: null }).git('add', '-A');
  expect(statusOf('hook', 'pre-commit')).toBe(1);
  expect(repo.run(BUN, [ENTRY, 'check', '--json']).stdout).toBe(repo.guard(['check', '--json']).stdout);
});
