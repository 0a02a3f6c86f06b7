// Turns "--lower" and "--not-a-loss" into accepted losses.

import { masked } from '../../base/mask.ts';
import type { Shift } from '../../harness/facts/strength.ts';
import { LEVEL } from '../../judge/score/names.ts';
import { type AcceptedLoss, isCovered } from '../accepted.ts';
import { type Compared, shareProtection } from '../compare.ts';
import { causeOf, hasSuccessor, successorsOf } from '../fate.ts';
import type { WeighedLoss } from '../rules/weigh.ts';
import { packageOf } from '../stored/accepted-files.ts';
import type { Traced } from '../trace.ts';

export interface Decision {
  reason: string;
  until?: string;
  /** The refusal was wrong, and the protections stay. */
  overrules: boolean;
}

/** One cause, and the protections to list for it. */
export interface Subject {
  path?: string;
  falls: Shift[];
  successors?(): string[];
}

/** What passed to a successor needs no decision, unless the change has nothing else to decide on. */
function chosen(losses: readonly WeighedLoss[], { overrules }: Decision): readonly WeighedLoss[] {
  const urgent = losses.filter((loss) => loss.severity === 'block' || (!overrules && !hasSuccessor(loss)));
  return urgent.length > 0 ? urgent : losses;
}

/** The change's own losses, with the recorded protections that each stood in for. */
export function ownSubjects(
  losses: readonly WeighedLoss[],
  comparisons: readonly Compared[],
  traced: readonly Traced[],
  decision: Decision,
): Subject[] {
  const decided = chosen(losses, decision);
  return decided.flatMap((loss) => {
    const cause = causeOf(loss, decided);
    if (cause && !loss.protections.includes(LEVEL)) return [];
    const recorded = traced.filter(
      ({ fate }) => fate.is === 'lost' && !fate.isEffect && fate.cause && shareProtection(fate.cause, loss),
    );
    const root = cause ?? loss;
    const compared = comparisons.find(({ losses: all }) => all.some((one) => shareProtection(one, root)));
    return {
      path: root.path,
      falls: [...loss.falls, ...recorded],
      successors: compared && (() => successorsOf(compared, root)),
    };
  });
}

/**
 * What stands below the floor, less the checks of the score that merely follow from it, or else what is overdue. One
 * reason does not fit both, so where there are both, a new day means the overdue ones.
 */
export function oldSubjects(
  traced: readonly Traced[],
  overdue: readonly AcceptedLoss[],
  { until }: Decision,
): Subject[] {
  const lost = traced.flatMap(({ fate, ...fall }) => (fate.is === 'lost' ? { fall, ...fate } : []));
  const isListed = (name: string): boolean => lost.some(({ fall, isEffect }) => !isEffect && fall.protection === name);
  const standing = lost
    .filter(({ isEffect, cause }) => !(isEffect && cause?.protections.some(isListed)))
    .map(({ fall, cause, successors }) => ({ path: cause?.path, falls: [fall], successors }));
  const renews = overdue.length > 0 && (until !== undefined || standing.length === 0);
  return renews ? overdue.map((entry) => ({ path: entry.path, falls: [entry] })) : standing;
}

/** A protection is listed once for each package that loses it. */
export function entriesFor(
  subjects: readonly Subject[],
  { reason, until, overrules }: Decision,
  packages: readonly string[],
): AcceptedLoss[] {
  const entries: AcceptedLoss[] = [];
  for (const { path, falls, successors } of subjects) {
    const decided = {
      reason: masked(reason),
      ...(until && { until }),
      ...(overrules && { heldBy: successors?.() ?? [] }),
      ...(path && { path: masked(path) }),
    };
    for (const { protection, from, to } of falls) {
      const samePackage = entries.filter((entry) => packageOf(entry.path, packages) === packageOf(path, packages));
      if (!isCovered({ protection, from, to }, samePackage)) entries.push({ protection, from, to, ...decided });
    }
  }
  return entries;
}
