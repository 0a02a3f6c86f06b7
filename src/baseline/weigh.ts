// The verdict rules, for one base.

import { BASELINE_PATH } from '../base/guard-paths.ts';
import { counted } from '../base/text.ts';
import type { Severity } from '../catalog/rules.ts';
import { severityOf } from '../harness/config/config.ts';
import { fallsBetween, isWeaker, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { addedTo, isCovered } from './accepted.ts';
import type { AcceptedLoss } from './baseline.ts';
import { lossesBetween, type MeasuredLoss } from './compare.ts';
import { REPAIR_BASELINE } from './guard-files.ts';
import { standingLosses } from './standing.ts';
import type { State } from './state.ts';

export interface WeighedLoss extends MeasuredLoss {
  severity: Exclude<Severity, 'off'>;
}

export const acceptedIn = ({ baseline }: State): AcceptedLoss[] =>
  baseline.state === 'recorded' ? baseline.accepted : [];

const namesAny = (losses: readonly MeasuredLoss[], { protection }: Shift): boolean =>
  losses.some(({ protections, doubtful }) => !doubtful && protections.includes(protection));

/** The rule groups in which this change leaves a recorded protection without the stand-in that it had at the base. */
async function groupsLosingStandIns(snapshots: Snapshots, base: State, head: State): Promise<string[]> {
  const replaced = new Set(base.below(base.floor).map(({ protection }) => protection));
  if (replaced.size === 0) return [];
  for (const { protection } of await standingLosses(snapshots, base, base)) replaced.delete(protection);
  const standing = replaced.size > 0 ? await standingLosses(snapshots, base, head) : [];
  return standing.flatMap(({ protection, cause }) => (replaced.has(protection) && cause ? groupOf(cause.rule) : []));
}

const groupOf = (rule: string): string => rule.slice(0, rule.indexOf('/'));

/** What the change took out of the baseline, beyond accepted losses and the names that a refactoring replaced. */
async function baselineEdits(
  snapshots: Snapshots,
  base: State,
  head: State,
  losses: readonly MeasuredLoss[],
  added: readonly AcceptedLoss[],
): Promise<MeasuredLoss[]> {
  if (base.baseline.state !== 'recorded' || head.baseline.state !== 'recorded' || base.baseline === head.baseline)
    return [];
  const lowered = fallsBetween(base.floor, head.floor).filter(
    (fall) => !isCovered(fall, added) && !namesAny(losses, fall),
  );
  if (lowered.length === 0) return [];

  const gone = new Set(head.below(base.floor).map(({ protection }) => protection));
  const goneBefore = new Set(base.below(base.floor).map(({ protection }) => protection));
  const needsHistory = lowered.some(({ protection }) => goneBefore.has(protection));
  const standing = needsHistory ? await standingLosses(snapshots, base, base) : [];
  const falls = lowered.filter(
    ({ protection, to }) =>
      !gone.has(protection) ||
      isWeaker(to, strengthOf(head.protections, protection)) ||
      standing.some((loss) => loss.protection === protection),
  );
  const [first] = falls;
  if (!first) return [];
  const others = falls.length > 1 ? `, and ${counted(falls.length - 1, 'more protection')} with it` : '';
  return [
    {
      rule: 'guard/baseline-lowered',
      protections: falls.map(({ protection }) => protection),
      path: BASELINE_PATH,
      message: `"${first.protection}" was lowered from ${first.from} to ${first.to} with no accepted loss${others}.`,
      fix: REPAIR_BASELINE,
      falls,
      recorded: true,
    },
  ];
}

/** Every loss from one base that no accepted loss of this change excuses, with the severity that the base gives it. */
export async function weigh(snapshots: Snapshots, base: State, head: State): Promise<WeighedLoss[]> {
  const added = addedTo(acceptedIn(base), acceptedIn(head));
  const found = await lossesBetween(base, head);
  const { config } = base.harness.policy;
  const losses = [...found, ...(await baselineEdits(snapshots, base, head, found, added))]
    .filter(
      ({ rule, falls }) =>
        severityOf(config, rule) !== 'off' && !(falls[0] && falls.every((fall) => isCovered(fall, added))),
    )
    .map((loss) => ({ ...loss, falls: loss.falls.filter((fall) => !isCovered(fall, added)) }));

  const isUnrecorded = ({ rule, recorded, falls }: MeasuredLoss): boolean =>
    !recorded && falls.length > 0 && severityOf(config, rule) === 'block';
  const strict = config.presets.includes('strict');
  const standInGroups = !strict && losses.some(isUnrecorded) ? await groupsLosingStandIns(snapshots, base, head) : [];
  return losses.map((loss) => {
    const onlyWarns = !strict && isUnrecorded(loss) && !standInGroups.includes(groupOf(loss.rule));
    // Strict or not, an old breakage must leave room for the commits that come before its repair.
    const blocks = !onlyWarns && severityOf(config, loss.rule) === 'block' && loss.rule !== 'guard/still-broken';
    return { ...loss, severity: blocks ? 'block' : 'warn' };
  });
}
