import { clipped, counted } from '../../base/text.ts';
import type { CheckKind } from '../../catalog/tool-schema.ts';
import type { Check } from '../../harness/facts/check.ts';
import { SHELL_CODE } from '../../harness/runs/trace-step.ts';
import { type CheckCause, GUARD, type Harm } from '../../judge/checks/cause.ts';
import type { Installation } from '../../judge/gate-settings/installation.ts';
import type { MinLevel, MinLevelCause } from '../../judge/gate-settings/min-level.ts';
import type { Summed, SummedCause } from '../../judge/gate-settings/summaries.ts';
import type { Cause } from '../../judge/outcome.ts';
import { listed } from './lists.ts';
import { mutingWords } from './mutings.ts';
import type { Wording } from './wording.ts';

const KINDS: Record<CheckKind, string> = {
  test: 'the tests',
  lint: 'the linter',
  types: 'the type check',
  format: 'the format check',
  build: 'the build',
  audit: 'the audit',
  drift: 'the drift check',
  guard: 'the harness check',
  custom: 'the check',
};
const EVENTS: Record<string, string> = { pull_request: 'a pull request', push: 'a push', verify: 'the verify gate' };
const MAX_CALL_LENGTH = 60;
const MAKE_SURE = 'Make sure that bad code still fails there.';

/** Such as "the tests (npm test → vitest)". */
function nameOf({ runs, certainty, command: { via, tool, kinds, cwd, argv } }: Check): string {
  const call = via[0]?.text ?? '';
  const chain = call && call.length <= MAX_CALL_LENGTH && call !== tool ? `${call} → ` : '';
  const what = tool === SHELL_CODE ? clipped(argv[1] ?? '', MAX_CALL_LENGTH) : tool;
  const noun = certainty === 'possible' ? 'the command' : KINDS[(runs === 'tool' && kinds[0]) || 'custom'];
  return `${noun} (${chain}${what}${cwd && ` in ${cwd}`})`;
}

function reasonFor(harm: Harm, { command }: Check): [cause: string, fix: string] {
  switch (harm.is) {
    case 'removed':
      return ['nothing runs there in its place', 'Put the check back, or run another of its kind in its place.'];
    case 'muted':
    case 'failure-hidden':
    case 'depends': {
      const { cause, fix } = mutingWords(harm.reason);
      return [cause, fix];
    }
    case 'unproven': {
      const what = harm.reason ? mutingWords(harm.reason).cause : 'it is gone';
      return [`${what}, and the guard cannot tell whether it checked anything`, 'If it did, put it back as it was.'];
    }
    case 'fewer-files': {
      const share = harm.missed < harm.total ? `${harm.missed} of its ${counted(harm.total, 'file')}` : 'its files';
      const part = `${share}, such as ${harm.example}`;
      return harm.by === 'filter'
        ? [`the filter leaves out ${part}`, 'Let the filter admit those files again.']
        : [`it is no longer given ${part}`, 'Give it those files again, or check them in another step.'];
    }
    case 'fewer-platforms':
      return [`it no longer runs on ${listed(harm.platforms, 'or')}`, 'Run it there again if you still support that.'];
    case 'costly-filter':
      return ['the guard cannot try the pattern of its filter', 'Simplify the pattern, or repair it.'];
    case 'argument': {
      if (command.test !== undefined) return ['its shell test, or the way that it is called, was edited', MAKE_SURE];
      const which = harm.was === 'lost' ? 'without which' : 'with which';
      return [`it ${harm.was} "${clipped(harm.text, MAX_CALL_LENGTH)}", ${which} it may check less`, MAKE_SURE];
    }
    case 'variable':
      return [`its variable ${harm.name} changed, and the guard does not know what that does`, MAKE_SURE];
    case 'condition':
      return [
        'it now runs only on a condition whose result the guard cannot tell',
        'Make sure that the condition holds whenever its code changes.',
      ];
    case 'files-altered':
      return [
        `an earlier command now deletes, edits or restores ${harm.path || 'the files'}`,
        'Make sure that it still checks what was committed.',
      ];
    case 'other-tests':
      return [`${harm.tool} took over, and may not run ${harm.example}`, 'Move the remaining tests to the new runner.'];
    case 'computed-files':
      return ['what it is given is now computed when it runs', 'Make sure that this leaves out no file.'];
    case 'agents-only':
      return [
        "it moved to an agent's hook, which does not see what people commit",
        'Also run it in a git hook or in CI.',
      ];
    case 'script-edited':
      return [`${harm.path} was edited, and the guard does not read what it checks`, MAKE_SURE];
    case 'copy-left':
      return [`only ${harm.tool} in ${harm.place} is left to do its work`, 'Make sure that this checks the same.'];
    case 'taken-over':
      return [`${harm.by} may have taken over, and the guard cannot tell whether it does the same`, MAKE_SURE];
    case 'code-mostly-gone':
      return ['it is gone, and so is some of what it read', 'Make sure that nothing is left for it to check.'];
  }
}

export const checksWording: Wording<Check, CheckCause> = (harmed) => {
  const [
    {
      fact,
      cause: { harm, rule },
    },
  ] = harmed;
  const names = listed(
    harmed.map((one) => nameOf(one.fact)),
    'and',
  );
  const events = listed(
    harmed.map(({ fact: { trigger } }) => EVENTS[trigger] ?? `the ${trigger} hook`),
    'or',
  );
  const legs =
    harm.is === 'muted' && harm.legs
      ? ` on ${listed(
          harm.legs.map((leg) => leg || 'Linux'),
          'and',
        )}`
      : '';
  const [cause, fix] = reasonFor(harm, fact);
  if (harm.is === 'failure-hidden') return { message: `A failure of ${names} no longer shows: ${cause}.`, fix };
  const verb = /narrowed|unknown-command|uncertain/.test(rule) ? 'may' : 'can';
  const scope = harm.is === 'fewer-files' && harm.missed < harm.total ? ' for some files' : legs;
  return {
    message: `T${names.slice(1)} ${verb} no longer fail ${events}${scope}: ${cause}.`,
    fix:
      fact.gate === 'git-hooks' && fact.command.tool === GUARD ? 'Run "harness-guard install" to wire it again.' : fix,
  };
};

export const installationWording: Wording<Installation, Cause> = ([{ fact }]) => ({
  message: `Setting the project up no longer installs its git hooks (${fact.manager}), so a fresh clone runs none of them.`,
  fix: 'Put back the script or the dependency that installed them.',
});

export const minLevelWording: Wording<MinLevel, MinLevelCause> = ([
  {
    fact,
    cause: { level },
  },
]) => ({
  message: `The harness had to reach L${fact.strength}, and now passes ${level > 0 ? `at L${level}` : 'at any level'}.`,
  fix: `Set min-level back to ${fact.strength}.`,
});

const SUMMARY_FAULTS: Record<SummedCause['why'], [cause: string, fix: string]> = {
  'not-needed': ['it does not wait for that result', 'Add the job to its "needs".'],
  skipped: ['it is then skipped, which GitHub counts as passed', 'Give it "if: always()".'],
  passes: ['none of its steps fails for that result', 'Let it fail for any result but success.'],
  unread: ['the guard does not read the code that now decides', 'Make sure that it still fails then.'],
  gone: ['it is gone, or in another workflow', 'Make sure that the required checks still include that job.'],
};

export const summariesWording: Wording<Summed, SummedCause> = (harmed) => {
  const [{ cause }] = harmed;
  const [reason, fix] = SUMMARY_FAULTS[cause.why];
  const jobs = listed(
    harmed.map((one) => `"${one.cause.job}"`),
    'or',
  );
  const verb = cause.rule === 'ci/summary-passes' ? 'no longer fails' : 'may no longer fail';
  return {
    message: `The job "${cause.summary}", which sums up the others, ${verb} when ${jobs} does: ${reason}.`,
    fix,
  };
};
