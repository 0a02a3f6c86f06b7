// The guard's own hooks, as they stand in the agents' files.
import { RUNNER_PATH } from '../base/guard-paths.ts';
import { AGENTS, type Wiring } from '../catalog/agents.ts';
import type { Fields } from '../formats/values.ts';
import type { HookName } from './hook.ts';

export type { Wiring };

export const WIRING: Record<string, Wiring> = Object.fromEntries(
  Object.entries(AGENTS).flatMap(([id, { wiring }]) => (wiring ? [[id, wiring]] : [])),
);

/** A shell that cannot find the runner may exit with 2, at which an agent would never stop. */
export const commandFor = (name: HookName, tool: string, top = '$(git rev-parse --show-toplevel)'): string =>
  `sh "${top}/${RUNNER_PATH}" agent ${name} --tool ${tool}${name === 'stop' ? ' || exit 1' : ''}`;

/** Each event's entry for one agent. */
export function entriesFor(tool: string, { top, grouped, hooks }: Wiring): [event: string, entry: Fields][] {
  return Object.entries(hooks).map(([event, { run, matcher, handler }]) => {
    const call = `agent ${run} --tool ${tool}`;
    const commands: Fields = {
      COMMAND: commandFor(run, tool, top),
      // Git runs an alias with its own sh, at the top of the repository.
      POWERSHELL: `git -c "alias.harness-guard=!sh ${RUNNER_PATH}" harness-guard ${call}; exit $LASTEXITCODE`,
    };
    const fields = Object.fromEntries(
      Object.entries(handler).map(([key, value]) => [key, commands[`${value}`] ?? value]),
    );
    return [event, { ...(matcher && { matcher }), ...(grouped ? { hooks: [fields] } : fields) }];
  });
}

/** However the guard is started there, since people adapt the commands. */
export const countGuardHooks = (text: string, name = '(gate|feedback|stop)'): number =>
  text.match(new RegExp(`harness-guard\\S* agent ${name}\\b`, 'g'))?.length ?? 0;
