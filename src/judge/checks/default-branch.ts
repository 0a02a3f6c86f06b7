// A reader sees only files, so it takes the default branch to be main or master. The judge may know better.
import { neverRuns, REACH } from '../../harness/check-run.ts';
import { admittedBy } from '../../harness/ci/provider.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Harness } from '../../harness/harness.ts';
import type { Comparison } from '../area.ts';

const filtersOf = ({ ci }: Harness): string =>
  [...new Set(ci.runs.map(({ job, trigger, branches }) => `${job.path} ${trigger} ${branches?.globs}`))].sort().join();

/** Finding the name costs a call of git, and it matters only where a pipeline's branch filters change. */
export const needsDefaultBranch = (before: Harness, after: Harness): boolean =>
  before.ci !== after.ci && filtersOf(before) !== filtersOf(after);

function withReach(check: Check, branch: string): Check {
  const { branches, limited } = check;
  if (!branches) return check;
  if (admittedBy(branches.globs, branch)) return { ...check, limited: undefined };
  const reach = limited?.reach ?? REACH.otherTrunk;
  return { ...check, limited: { ...neverRuns(branches.at, 'misses-default-branch', branch), reach } };
}

/** Both sides' checks, each limited if its branch filter leaves the default branch out. */
export function onDefaultBranch(
  earlier: readonly Check[],
  later: readonly Check[],
  comparison: Comparison,
): [Check[], Check[]] {
  const branch = comparison.defaultBranch;
  if (branch === undefined) return [[...earlier], [...later]];
  return [earlier.map((check) => withReach(check, branch)), later.map((check) => withReach(check, branch))];
}
