// Runs the judge on two states, and gives each loss the names and strengths that the baseline uses.

import { memoizedByObjects } from '../base/memoized.ts';
import { defaultBranchName } from '../git/default-branch.ts';
import { mayBlock } from '../harness/config/model.ts';
import { isWeaker, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Comparison } from '../judge/area.ts';
import { needsDefaultBranch } from '../judge/checks/default-branch.ts';
import { type Judgement, judgeChange } from '../judge/judge.ts';
import { type Loss, lossOf } from '../judge/loss.ts';
import type { Judged } from '../judge/outcome.ts';
import { renamesIn } from '../judge/renames.ts';
import { lostHoldingFiles } from './holding-files.ts';
import type { State } from './state.ts';
import { storedName } from './stored/names.ts';
import { brokenConfigs, unreadableFiles } from './unusable-files.ts';

export interface MeasuredLoss extends Loss {
  falls: Shift[];
}

export interface Compared {
  before: State;
  head: State;
  comparison: Comparison & { after: State };
  judgements: Judgement[];
  losses: MeasuredLoss[];
}

function measure(loss: Loss, before: State, after: State): MeasuredLoss {
  const protections = loss.protections.map(storedName);
  const falls = protections.map((protection): Shift => {
    const [from, to] = [strengthOf(before.protections, protection), strengthOf(after.protections, protection)];
    if (isWeaker(to, from)) return { protection, from, to };
    // No listed strength fell: it wore below the floor within one coarse step, or the baseline does not list it.
    const recorded = strengthOf(before.floor, protection);
    if (isWeaker(to, recorded)) return { protection, from: recorded, to };
    return { protection, from: loss.judgement?.fact.strength || 1, to: 0 };
  });
  return { ...loss, protections, falls };
}

export function comparisonOf(before: State, head: State): Compared['comparison'] {
  const after = head.seenBy(before);
  const changes = before.snapshot.changesTo(after.snapshot);
  const { git } = before.snapshot.blobs;
  const defaultBranch = git && needsDefaultBranch(before.harness, after.harness) ? defaultBranchName(git) : undefined;
  return {
    before,
    after,
    changes,
    defaultBranch,
    renames: renamesIn(changes, after.tree),
    get floor() {
      return before.floor;
    },
  };
}

function compareOnce(before: State, head: State, skips?: Comparison['skips']): Compared {
  const comparison = Object.assign(comparisonOf(before, head), { skips });
  const judgements = before.snapshot.blobs.settleInSteps<Judged[], Judgement[]>((step) =>
    judgeChange(comparison, step),
  );
  const lost = judgements.flatMap(lossOf).map((loss) => measure(loss, before, comparison.after));
  const losses = [
    ...brokenConfigs(before, head),
    ...unreadableFiles(before, head),
    ...lost,
    ...lostHoldingFiles(comparison, before),
  ];
  return { before, head, comparison, judgements, losses };
}

export const compare = memoizedByObjects((before: State, head: State): Compared => compareOnce(before, head));

export const lossesBetween = (before: State, head: State): MeasuredLoss[] => compare(before, head).losses;

/** At least the losses that could refuse the change. */
export const gravestLossesBetween = (before: State, head: State): MeasuredLoss[] =>
  compareOnce(before, head, (rule) => !mayBlock(before.harness.policy.config, rule)).losses;

export const shareProtection = (a: Loss, b: Loss): boolean =>
  a.protections.some((name) => b.protections.includes(name));
