// A reader sees only files, so it takes the default branch to be main or master. The judge may know better.
import { neverRuns, REACH } from '../../harness/check-run.ts';
import { admittedBy } from '../../harness/ci/provider.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Comparison } from '../area.ts';

const filtersOf = (checks: Check[]): string =>
  [...new Set(checks.map(({ job, trigger, branches }) => `${job.path} ${trigger} ${branches?.globs}`))].sort().join();

function withReach(check: Check, branch: string): Check {
  const { branches, limited } = check;
  if (!branches) return check;
  if (admittedBy(branches.globs, branch)) return { ...check, limited: undefined };
  const reach = limited?.reach ?? REACH.otherTrunk;
  return { ...check, limited: { ...neverRuns(branches.at, 'misses-default-branch', branch), reach } };
}

/** Both sides' checks, each limited if its branch filter leaves the default branch out. */
export function onDefaultBranch(earlier: Check[], later: Check[], comparison: Comparison): [Check[], Check[]] {
  const branch = filtersOf(earlier) === filtersOf(later) ? undefined : comparison.defaultBranch?.();
  if (branch === undefined) return [earlier, later];
  return [earlier.map((check) => withReach(check, branch)), later.map((check) => withReach(check, branch))];
}
