// The checks of all gates are one area, because a check may move between them.
import { isCheckingHook, triggerOf } from '../../harness/checks/agent-checks.ts';
import { checksIn, checksOf } from '../../harness/checks/index.ts';
import { readOccasional } from '../../harness/ci/github/index.ts';
import { WORKFLOWS } from '../../harness/ci/github/triggers.ts';
import { TRIGGERS } from '../../harness/ci/provider.ts';
import type { Check } from '../../harness/facts/check.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Area, Comparison, Side } from '../area.ts';
import type { CheckCause } from './cause.ts';
import { onDefaultBranch } from './default-branch.ts';
import { CheckEvidence, type Doubt } from './evidence.ts';
import { isLive } from './pairing.ts';

const isProtection = (check: Check): boolean => isLive(check) && check.certainty !== 'unlikely';

/** Whether another area reports what happened to a check. */
function isJudgedElsewhere(
  { gate, trigger, job, command }: Check,
  { before, after }: Comparison,
  later: Check[],
): boolean {
  if (gate === 'verify' && after.harness.policy.problem) return true;
  // The setting that let it fail is gone.
  if (later.some((one) => one.command.muted?.bySetting && one.command.text === command.text)) return true;
  if (gate !== 'agent-hooks') return false;
  const hooksIn = ({ harness }: Side): number =>
    harness.agentHooks.hooks.filter((hook) => isCheckingHook(hook) && triggerOf(hook) === trigger).length;
  return hooksIn(after) < hooksIn(before) && !later.some((one) => one.trigger === trigger && one.job.name === job.name);
}

/** Checks that stopped no change but whose failure was seen, as on a schedule, and that now hide it. */
function hiddenFailures(comparison: Comparison): Map<Check, Doubt> {
  const { before, after, changes } = comparison;
  const isOccasional = (path: string): boolean =>
    TRIGGERS.every((trigger) =>
      before.harness.ci.stops.some((stop) => stop.at.path === path && stop.trigger === trigger),
    );
  const edited = changes.filter(
    ({ path }) => matchesGlob(path, WORKFLOWS) && isOccasional(path) && after.tree.has(path),
  );
  const seenIn = ({ harness, tree }: Side): Check[] =>
    checksIn('ci', [...harness.ci.runs, ...edited.flatMap(({ path }) => readOccasional(tree, path))]).map((check) =>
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
  const evidence = new CheckEvidence(comparison, earlier, seenIn(after));
  return new Map(
    advisory.flatMap((check) => {
      const doubt = evidence.hiddenFailure(check);
      return doubt ? [[check, doubt]] : [];
    }),
  );
}

export const checks: Area<Check, CheckCause> = {
  reads: ['ci', 'gitHooks', 'verify', 'agentChecks'],
  watches: () => [WORKFLOWS],

  /** Verify steps are compared with the base's config, and an agent's hook is recorded as a whole. */
  recorded: ({ ci, gitHooks }) =>
    [...checksIn('ci', ci.runs), ...checksIn('git-hooks', gitHooks.runs)].filter(
      (check) => isProtection(check) && check.certainty !== 'possible',
    ),

  evidence(comparison) {
    const [earlier, later] = onDefaultBranch(
      checksOf(comparison.before.harness),
      checksOf(comparison.after.harness),
      comparison,
    );
    const evidence = new CheckEvidence(comparison, earlier, later);
    const hidden = hiddenFailures(comparison);
    const elsewhere = (check: Check): boolean => isJudgedElsewhere(check, comparison, later);
    return {
      before: [...earlier.filter((check) => isProtection(check) && !elsewhere(check)), ...hidden.keys()],
      after: later.filter(isLive),
      identity: ({ gate, trigger, kind, command }, follow) =>
        [gate, trigger, kind, follow(command.tool), follow(command.cwd)].join('\0'),
      keptBy: (check) => (hidden.has(check) ? [] : evidence.keptBy(check)),
      replacedBy: (check) => (hidden.has(check) ? [] : evidence.replacedBy(check)),
      reached: (check) => evidence.reached(check),
      doubt: (check) => hidden.get(check) ?? evidence.doubt(check),
      loss: (check) => evidence.loss(check),
    };
  },
};
