// The checks of every gate, as facts.
import { memoizedByObjects } from '../../base/memoized.ts';
import type { CheckKind } from '../../shell/command.ts';
import type { CheckRun } from '../check-run.ts';
import type { Check, Gate } from '../facts/check.ts';
import type { Harness } from '../harness.ts';
import { isTool, scriptOf } from '../runs/unread.ts';
import { checkName } from './name.ts';

/** A build is no check of its own where it comes with a type check, or makes what a release ships. */
function kindsOf({ command, delivers }: CheckRun): CheckKind[] {
  if (!isTool(command)) return ['custom'];
  return command.kinds.filter((kind) => kind !== 'build' || (command.kinds.length === 1 && !delivers));
}

export function checksIn(gate: Gate, all: readonly CheckRun[]): Check[] {
  // A shell script is the commands that it runs.
  return all
    .filter(({ command }) => !command.entered)
    .flatMap((run) => {
      const { command, trigger, unsure } = run;
      const runs = isTool(command) ? 'tool' : 'unread';
      const canFail = command.muted ? false : unsure ? 'unknown' : true;
      return kindsOf(run).map((kind): Check => {
        const name = checkName(gate, trigger, kind, (runs === 'unread' && scriptOf(command)) || command.tool);
        return { ...run, type: 'check', name, strength: 1, at: command.at, gate, kind, runs, canFail };
      });
    });
}

/** Every check, those that cannot fail included. */
export const checksOf = memoizedByObjects(
  (harness: Pick<Harness, 'ci' | 'gitHooks' | 'verify'> & Partial<Harness>): readonly Check[] => [
    ...checksIn('ci', harness.ci.runs),
    ...checksIn('git-hooks', harness.gitHooks.runs),
    ...checksIn('verify', harness.verify),
    ...checksIn('agent-hooks', harness.agentChecks ?? []),
  ],
);
