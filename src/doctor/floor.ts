// How the working tree stands to its baseline and its config.

import { today } from '../base/day.ts';
import { groupBy } from '../base/group-by.ts';
import { BASELINE_PATH, CONFIG_PATH } from '../base/guard-paths.ts';
import { firstFew, placeOf } from '../base/text.ts';
import type { AcceptedLoss } from '../baseline/accepted.ts';
import { isOverdue } from '../baseline/restored.ts';
import type { Standing, StandingLoss } from '../baseline/standing.ts';
import type { State } from '../baseline/state.ts';
import type { Repository } from '../git/repository.ts';
import type { Shift } from '../harness/facts/strength.ts';
import { LEVEL } from '../judge/score/names.ts';
import { wordsFor } from '../report/findings/index.ts';
import { readRuns, SLOW_SECONDS } from '../verify/record.ts';
import { error, type Problem, warning } from './problem.ts';

const MAX_NAMED = 5;

function named(shifts: readonly Shift[]): string {
  const names = shifts.map(({ protection }) => `"${protection}"`);
  return firstFew(names, MAX_NAMED);
}

/** One problem for each cause. */
function standingProblems(losses: readonly StandingLoss[], self: string): Problem[] {
  const accept = `accept it: ${self} baseline update --lower --reason "why"`;
  return [...groupBy(losses, ({ cause }) => (cause ? `${cause.rule} ${placeOf(cause)}` : '')).values()].map((same) => {
    const message = `Below the baseline: ${named(same)}.`;
    const [{ cause }] = same;
    if (!cause) return warning('baseline/standing-loss', message, `Restore it, or ${accept}`, { path: BASELINE_PATH });
    const [words] = wordsFor([...new Set(same.flatMap((loss) => loss.cause ?? []))]);
    return warning('baseline/standing-loss', `${message} ${words?.message}`, `${words?.fix} Or ${accept}`, cause);
  });
}

/** One problem for each file. */
function temporaryProblems(temporary: readonly AcceptedLoss[], self: string): Problem[] {
  return [...groupBy(temporary, ({ file = BASELINE_PATH }) => file)].map(([path, entries]) => {
    const [{ until, reason }] = entries;
    if (!isOverdue(entries[0], today())) {
      const message = `The loss of ${named(entries)} is accepted until ${until}: ${reason}`;
      return warning(
        'baseline/temporary-loss',
        message,
        'Restore it by then. After that day, "check --base" refuses.',
        { path },
      );
    }
    const fix = `Restore it, or accept it again: ${self} baseline update --lower --until DAY --reason "why"`;
    return warning(
      'baseline/overdue-loss',
      `The loss of ${named(entries)} was accepted until ${until}: ${reason}`,
      fix,
      { path },
    );
  });
}

export function baselineProblems(
  { state, losses, temporary }: Standing,
  isCommitted: boolean,
  self: string,
): Problem[] {
  const { baseline, accepted, score } = state;
  const at = { path: BASELINE_PATH };
  const update = `Run "${self} baseline update", and commit.`;
  if (baseline.state === 'missing')
    return [warning('baseline/missing', 'There is no baseline, so no floor is on record.', update, at)];
  if (baseline.state === 'retired')
    return [error('baseline/retired', `The guard is retired: ${baseline.reason}`, update, at)];
  if (baseline.state === 'broken') {
    return [
      warning(
        'baseline/broken',
        `The baseline cannot be used: ${baseline.problem.message}.`,
        baseline.isNewer ? 'Upgrade harness-guard.' : update,
        baseline.problem,
      ),
    ];
  }
  const unlocked = `The level is L${score.level}, and the baseline records L${baseline.floor[LEVEL]}.`;
  return [
    ...(isCommitted
      ? []
      : [warning('baseline/not-committed', 'The baseline counts only once it is committed.', 'Commit it.', at)]),
    ...standingProblems(losses, self),
    ...accepted.problems.map((problem) =>
      warning(
        'baseline/broken',
        `This accepted loss cannot be used: ${problem.message}.`,
        'Correct it, or delete the file.',
        problem,
      ),
    ),
    ...temporaryProblems(temporary, self),
    ...(score.level > Number(baseline.floor[LEVEL]) ? [warning('baseline/unlocked-gain', unlocked, update, at)] : []),
  ];
}

export function gateProblems(repository: Repository, { harness: { policy, gitHooks } }: State): Problem[] {
  if (policy.problem) {
    return [
      warning('config/broken', `The config cannot be used: ${policy.problem.message}.`, 'Repair it.', policy.problem),
    ];
  }
  const at = { path: CONFIG_PATH };
  const names = policy.config.verify.map(({ name }) => name);
  const hookRunsTests = gitHooks.runs.some(({ command }) => command.kinds.includes('test') && !command.muted);
  if (names.length === 0 && !hookRunsTests) {
    const fix = 'Add one under "verify", such as { name: test, run: npm test }.';
    return [
      warning('verify/no-step', 'The verify gate has no step, so a push with failing tests goes through.', fix, at),
    ];
  }
  // A run that skipped every step, or ran one that is gone, says nothing of today's gate.
  const run = readRuns(repository).findLast(
    ({ steps }) => steps.length > 0 && steps.every(({ name }) => names.includes(name)),
  );
  if (!run || run.seconds <= SLOW_SECONDS) return [];
  const slowest = run.steps.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  const message = `The verify gate last took ${Math.round(run.seconds)} s, and "${slowest.name}" ${Math.round(slowest.seconds)} s. A gate slower than a minute gets skipped.`;
  return [
    warning('verify/slow', message, 'Run the guard\'s "verify" for the edit that narrows it, or leave it to CI.', at),
  ];
}
