// The checks of all gates are one area, because a check may move between them.
import { groupBy } from '../../base/group-by.ts';
import type { Location } from '../../base/location.ts';
import { checksIn, checksOf } from '../../harness/checks/index.ts';
import { readOccasional } from '../../harness/ci/github/index.ts';
import { WORKFLOWS } from '../../harness/ci/github/triggers.ts';
import { TRIGGERS } from '../../harness/ci/provider.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Harness } from '../../harness/harness.ts';
import { escapeGlob, matchesGlob } from '../../patterns/glob.ts';
import type { Area, Comparison, Side } from '../area.ts';
import type { Judged } from '../outcome.ts';
import type { CheckCause } from './cause.ts';
import { onDefaultBranch } from './default-branch.ts';
import { type Doubt, doubtAbout, hiddenFailure } from './doubts.ts';
import { filesItNeeds, keptBy, lossOf, replacedBy } from './evidence.ts';
import { inquiryInto } from './inquiry.ts';
import { isLive } from './pairing.ts';

const isProtection = (check: Check): boolean => isLive(check) && check.certainty !== 'unlikely';

/** The places of the agents' hooks that no longer run at all. For one that was emptied, its checks tell more. */
const lostHooks = (others: readonly Judged[]): Location[] =>
  others.flatMap(({ fact, outcome }) =>
    outcome.is === 'lost' && outcome.cause.rule !== 'agent-hooks/hollowed' && 'of' in fact && fact.of === 'runs'
      ? fact.at
      : [],
  );

/** Whether another area reports what happened to a check. */
function isJudgedElsewhere(
  { gate, step, command }: Check,
  { after }: Comparison,
  mutedBySetting: Check[],
  hooks: Location[],
): boolean {
  if (gate === 'verify' && after.harness.policy.problem) return true;
  // The setting that let it fail is gone.
  if (mutedBySetting.some((one) => one.command.text === command.text)) return true;
  return gate === 'agent-hooks' && hooks.some(({ path, line }) => path === step.at.path && line === step.at.line);
}

/** Those that no branch and no pull request starts. The harness holds none of their checks. */
const occasionalWorkflows = ({ ci }: Harness): string[] =>
  [...groupBy(ci.stops, ({ at }) => at.path)]
    .filter(([, stops]) => TRIGGERS.every((trigger) => stops.some((stop) => stop.trigger === trigger)))
    .flatMap(([path]) => (matchesGlob(path, WORKFLOWS) ? path : []));

/** Checks that stopped no change but whose failure was seen, as on a schedule, and that now hide it. */
function hiddenFailures(comparison: Comparison): Map<Check, Doubt> {
  const { before, after, changes } = comparison;
  const occasional = occasionalWorkflows(before.harness);
  const edited = changes.filter(({ path }) => occasional.includes(path) && after.tree.has(path));
  const seenIn = ({ harness, tree }: Side): Check[] =>
    [
      ...checksOf(harness).filter(({ gate }) => gate === 'ci'),
      ...edited.flatMap(({ path }) => checksIn('ci', readOccasional(tree, path))),
    ].map((check) =>
      check.command.muted?.isShown
        ? { ...check, canFail: true, advisory: true, command: { ...check.command, muted: undefined } }
        : check,
    );
  const earlier = seenIn(before);
  const advisory = earlier.filter(
    (check) =>
      ('advisory' in check || check.trigger === 'occasionally') &&
      isProtection(check) &&
      check.certainty !== 'possible',
  );
  if (advisory.length === 0) return new Map();
  const inquiry = inquiryInto(comparison, earlier, seenIn(after));
  return new Map(
    advisory.flatMap((check) => {
      const doubt = hiddenFailure(check, inquiry);
      return doubt ? [[check, doubt]] : [];
    }),
  );
}

export const checks: Area<Check, CheckCause> = {
  reads: ['ci', 'gitHooks', 'verify', 'agentChecks'],
  watches: (harness) => occasionalWorkflows(harness).map(escapeGlob),

  /** Verify steps are compared with the base's config, and an agent's hook is recorded as a whole. */
  recorded: (harness) =>
    checksOf(harness).filter(
      (check) => ['ci', 'git-hooks'].includes(check.gate) && isProtection(check) && check.certainty !== 'possible',
    ),

  evidence(comparison, others) {
    const [earlier, later] = onDefaultBranch(
      checksOf(comparison.before.harness),
      checksOf(comparison.after.harness),
      comparison,
    );
    const inquiry = inquiryInto(comparison, earlier, later);
    const hidden = hiddenFailures(comparison);
    const hooks = lostHooks(others);
    const mutedBySetting = later.filter(({ command }) => command.muted?.bySetting);
    const elsewhere = (check: Check): boolean => isJudgedElsewhere(check, comparison, mutedBySetting, hooks);
    return {
      before: [...earlier.filter((check) => isProtection(check) && !elsewhere(check)), ...hidden.keys()],
      after: later.filter(isLive),
      identity: ({ gate, trigger, kind, command }, follow) =>
        [gate, trigger, kind, follow(command.tool), follow(command.cwd)].join('\0'),
      keptBy: (check) => (hidden.has(check) ? [] : keptBy(check, inquiry)),
      replacedBy: (check) => (hidden.has(check) ? [] : replacedBy(check, inquiry)),
      obsolete: (check) => comparison.renames.ifAllDeleted(() => filesItNeeds(check, inquiry)),
      doubt: (check) => hidden.get(check) ?? doubtAbout(check, inquiry),
      loss: (check) => lossOf(check, inquiry),
    };
  },
};
