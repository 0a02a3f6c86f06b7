// The checks of every gate, as facts.
import type { CheckKind } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import type { CheckRun } from '../check-run.ts';
import type { Check, Gate } from '../facts/check.ts';
import type { Harness } from '../harness.ts';
import { checkName } from './name.ts';

export function checksIn(gate: Gate, runs: readonly CheckRun[]): Check[] {
  return runs.flatMap((run) => {
    const { command, trigger, unsure } = run;
    const runs = toolOf(command.argv) && command.kinds.length > 0 ? 'tool' : 'unread';
    const kinds: CheckKind[] = runs === 'tool' ? command.kinds : ['custom'];
    const canFail = command.muted ? false : unsure ? 'unknown' : true;
    return kinds.map((kind): Check => {
      const name = checkName(gate, trigger, kind, command.tool);
      return { ...run, type: 'check', name, strength: 1, at: command.at, gate, kind, runs, canFail };
    });
  });
}

/** Every check, those that cannot fail included. */
export const checksOf = ({ ci, gitHooks, verify }: Pick<Harness, 'ci' | 'gitHooks' | 'verify'>): Check[] => [
  ...checksIn('ci', ci.runs),
  ...checksIn('git-hooks', gitHooks.runs),
  ...checksIn(
    'verify',
    verify.flatMap(([name, commands]) =>
      commands.flatMap((command) =>
        command.role === 'inert'
          ? []
          : { trigger: 'verify', command, job: { path: command.at.path, name }, step: { at: command.at, name } },
      ),
    ),
  ),
];
