import { expect, test } from 'vitest';
import { Repo } from '../support/repo.ts';
import { CASES } from './cases.ts';

/** Rustup finds its toolchains through the real home folder. */
const env = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? `${process.env.HOME}/.rustup` };

test.each(CASES)('$name', ({ command, files, tests, taken }) => {
  const { status, output } = Repo.create(files).run('sh', ['-c', command], { env });
  expect(status, output).not.toBe(127);
  expect(
    tests.filter((path) => output.includes(`ran ${path}\n`)),
    output,
  ).toEqual(taken);
});
