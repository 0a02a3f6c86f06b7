// The test files that each real runner takes.
import { expect, test } from 'vitest';
import { newFolder } from '../support/repo.ts';
import { CASES } from './runner-cases.ts';
import { projectOf, shell } from './support.ts';

/** Rustup finds its toolchains through the real home folder. Go compiles its library once for all rows. */
const env = { GOCACHE: newFolder(), RUSTUP_HOME: process.env.RUSTUP_HOME ?? `${process.env.HOME}/.rustup` };

test.for(CASES)('$name', ({ command, files, tests, taken }) => {
  const { status, output } = shell(projectOf(files), command, env);
  expect(status, output).not.toBe(127);
  expect(
    tests.filter((path) => output.includes(`ran ${path}\n`)),
    output,
  ).toEqual(taken);
});
