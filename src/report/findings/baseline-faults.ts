import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { counted } from '../../base/text.ts';
import type { Fault } from '../../baseline/faults.ts';
import type { Words } from './wording.ts';

const REWRITE = 'Run "harness-guard baseline update", which writes the baseline again.';

/** Each config's name, and what holds while it is broken. */
const CONFIGS = {
  guard: ['config', 'The defaults apply, and no verify step runs'],
  scorer: ["scorer's config", 'Every check of the score counts'],
};

const named = ([first, ...others]: readonly string[]): string =>
  `"${first}"${others.length > 0 ? ` and ${counted(others.length, 'more protection')}` : ''}`;

function brokenWords({ problem, wasBroken }: Extract<Fault, { is: 'broken' }>): Words {
  if (problem.path !== BASELINE_PATH) {
    return {
      message: `This accepted loss cannot be used: ${problem.message}. It excuses nothing.`,
      fix: 'Correct that line, or delete the file.',
    };
  }
  const meanwhile = wasBroken ? ' Each base counts as its own baseline until it is repaired.' : '';
  return { message: `The baseline cannot be used: ${problem.message}.${meanwhile}`, fix: REWRITE };
}

export function faultWords(fault: Fault): Words {
  switch (fault.is) {
    case 'broken':
      return brokenWords(fault);
    case 'broken config': {
      const [name, meanwhile] = CONFIGS[fault.of];
      const until = fault.wasBroken ? ` ${meanwhile} until it is repaired.` : '';
      const fix = fault.isUnfetched
        ? 'Run "harness-guard policy fetch", and commit what it writes.'
        : 'Correct that line.';
      return { message: `The ${name} cannot be used: ${fault.problem.message}.${until}`, fix };
    }
    case 'unreadable':
      return {
        message: `The guard cannot read this file: ${fault.cause}.`,
        fix: 'Keep it in the repository as UTF-8 text of at most 2 MiB, within 32 references.',
      };
    case 'deleted':
      return {
        message: 'The baseline is gone.',
        fix: `${REWRITE} To retire the guard, run "harness-guard uninstall --reason why".`,
      };
    case 'lowered by hand':
      return {
        message: `The baseline gives up ${named(fault.falls.map(({ protection }) => protection))} with no accepted loss.`,
        fix: REWRITE,
      };
    case 'due date removed':
      return {
        message: `The loss of ${named(fault.entries.map(({ protection }) => protection))} was accepted until ${fault.entries[0].until}. It is not back, and its record is gone.`,
        fix: 'Run "harness-guard baseline update", which writes the file again.',
      };
    case 'overdue':
      return {
        message: `The loss of ${named(fault.entries.map(({ protection }) => protection))} was accepted until ${fault.entries[0].until}, and it is not back. The reason was: ${fault.entries[0].reason}`,
        fix: 'Restore it. Or, in a commit of its own, accept it again: "harness-guard baseline update --lower --until DAY --reason why".',
      };
    case 'stand-in unused':
      return {
        message: `This file is gone, or nothing uses it any more. It had taken over ${named(fault.held)}.`,
        fix: 'Put it back in use, or restore what it took over.',
      };
    case 'stand-in lost':
      return {
        message: `"${fault.standIn}" is gone. It had taken over ${named(fault.held)}.`,
        fix: 'Put it back, or restore what it took over.',
      };
  }
}
