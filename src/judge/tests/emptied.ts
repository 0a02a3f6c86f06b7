import type { Test, Tests } from '../../harness/tests/test-file.ts';
import type { ChangedFile } from './changed-tests.ts';

/** Logging, skipping, and the parts of a tautology: to call these is not to call a helper. */
const NO_HELPER =
  /^(log|info|debug|warn|print|Log|Print|WriteLine|dbg|dump|var_dump|expect|assert|to[A-Z]|[eE]qual|(ok|eq|be|True|IsTrue|if|catch|suppress|[sS]kip(f|Now|Test)?)$)/;

const timesIn = ({ tests }: Tests, line: string): number =>
  tests.flatMap(({ assertions }) => assertions).filter((one) => one === line).length;

function declares({ after = '' }: ChangedFile, name: string): boolean {
  // In Rust, the code under test stands above the tests and their helpers.
  const helpers = after.slice(Math.max(0, after.indexOf('#[cfg(test)]')));
  return ['function', 'const', 'def', 'func', 'fn'].some((keyword) => helpers.includes(`${keyword} ${name}`));
}

/** It has an assertion, must panic, calls something new that may have one, or leaves that to its file's helpers and hooks. */
export function stillAsserts(was: Test, now: Test, oldFile: ChangedFile, file: ChangedFile): boolean {
  if (now.assertions.length > 0 || now.mustPanic) return true;
  if (now.calls.some((name) => !was.calls.includes(name) && !NO_HELPER.test(name))) return true;
  const [before, after] = [oldFile.testsOn('before'), file.testsOn('after')];
  const shared = after.sharedAssertions;
  return (
    shared.some((line) => !before.sharedAssertions.includes(line)) ||
    (shared.length > 0 && now.calls.some((name) => name !== now.name && declares(file, name))) ||
    // The test was split, and another has them now.
    was.assertions.every((line) => timesIn(after, line) >= timesIn(before, line))
  );
}
