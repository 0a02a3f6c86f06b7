// Tests that skip themselves once their run loses a variable.
import { isWithin } from '../../base/paths.ts';
import { isOwn } from '../../harness/discover.ts';
import { skipsWithout } from '../../harness/tests/conditions.ts';
import { RUNNERS, type TestRun } from '../../harness/tests/runs.ts';
import { LANGUAGES } from '../../harness/tests/test-file.ts';
import type { Comparison } from '../area.ts';

/** Tests and their helpers. In Rust, any file may be one. */
const MAY_SKIP = /test|spec|\.rs$/i;

/** A script may now export it, or an env file set it. */
export function isSetElsewhere({ before, after, changes }: Comparison, name: string): boolean {
  const timesIn = (text = ''): number => text.split(`${name}=`).length;
  return changes.some(({ path }) => timesIn(after.tree.textIfAny(path)) > timesIn(before.tree.textIfAny(path)));
}

export function filesLeftWithout(
  comparison: Comparison,
  was: TestRun,
  now: TestRun,
): [path: string, variable: string][] {
  const trees = [comparison.before.tree, comparison.after.tree];
  return was.variables
    .filter((name) => !now.variables.includes(name))
    .flatMap((name) => {
      const files = comparison.before.tree
        .glob(RUNNERS[was.tool]?.files ?? LANGUAGES.flatMap(({ globs }) => globs))
        .filter((path) => MAY_SKIP.test(path) && isWithin(path, was.cwd) && isOwn(comparison.before.tree, path))
        .filter((path) => trees.every((tree) => skipsWithout(name, tree.textIfAny(path) ?? '')));
      return files.length === 0 || isSetElsewhere(comparison, name)
        ? []
        : files.map((path): [string, string] => [path, name]);
    });
}
