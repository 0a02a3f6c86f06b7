import { expect, it, vi } from 'vitest';
import { Git } from '../../src/git/git.ts';
import { cleanEnv, Repo } from '../support/repo.ts';

it('says that git was killed, whatever it had printed', async () => {
  const repo = Repo.create();
  for (const [name, value] of Object.entries(cleanEnv)) vi.stubEnv(name, value);
  repo.git('config', 'alias.die', '!echo "warning: unrelated" >&2; kill -9 $PPID; :');
  const git = new Git(repo.dir, []);
  expect(() => git.textNow(['die'])).toThrow('git die failed: it was killed');
  await expect(git.text(['die'])).rejects.toThrow('git die failed: it was killed');
});
