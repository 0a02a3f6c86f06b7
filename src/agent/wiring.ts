// The guard's own hooks, as they stand in the agents' files.
import { join } from 'node:path';
import { RUNNER_PATH } from '../base/guard-paths.ts';
import type { Wiring } from '../catalog/agent-schema.ts';
import { WIRED_AGENTS } from '../catalog/wired-agents.ts';
import type { Fields } from '../formats/values.ts';
import type { HookName } from './hook.ts';
import { textOf } from './project.ts';

export type { Wiring };

export const WIRING: Record<string, Wiring> = Object.fromEntries(
  Object.entries(WIRED_AGENTS).flatMap(([id, { wiring }]) => (wiring ? [[id, wiring]] : [])),
);

/** A shell that cannot find the runner may exit with 2, at which an agent would never start or stop. */
const callOf = (name: HookName, tool: string): string =>
  `agent ${name} --tool ${tool}${name === 'start' || name === 'stop' ? ' || exit 1' : ''}`;

export const commandFor = (name: HookName, tool: string, top = '$(git rev-parse --show-toplevel)'): string =>
  `sh "${top}/${RUNNER_PATH}" ${callOf(name, tool)}`;

/** Runs in PowerShell and in sh alike, since git runs an alias with its own sh, at the top of the repository. */
const portableCommandFor = (name: HookName, tool: string): string =>
  `git -c "alias.harness-guard=!sh ${RUNNER_PATH} ${callOf(name, tool)}" harness-guard; exit $LASTEXITCODE`;

/** The text of an agent's file, with commands that it can run on this system. */
export function runnableHere(text: string, tool: string, { top, hooks = {}, usesPowerShell }: Wiring): string {
  if (process.platform !== 'win32' || !usesPowerShell) return text;
  return Object.values(hooks).reduce(
    (rest, { run }) =>
      rest.replaceAll(JSON.stringify(commandFor(run, tool, top)), () => JSON.stringify(portableCommandFor(run, tool))),
    text,
  );
}

/** Each event's entry for one agent. */
export function entriesFor(tool: string, { top, grouped, hooks = {} }: Wiring): [event: string, entry: Fields][] {
  return Object.entries(hooks).map(([event, { run, matcher, handler }]) => {
    const commands: Fields = { COMMAND: commandFor(run, tool, top), POWERSHELL: portableCommandFor(run, tool) };
    const fields = Object.fromEntries(
      Object.entries(handler).map(([key, value]) => [key, commands[`${value}`] ?? value]),
    );
    return [event, { ...(matcher && { matcher }), ...(grouped ? { hooks: [fields] } : fields) }];
  });
}

/** However the guard is started there, since people adapt the commands. */
export const countGuardHooks = (text: string, name = '(start|gate|feedback|stop)'): number =>
  text.match(new RegExp(`harness-guard\\S* agent ${name}\\b`, 'g'))?.length ?? 0;

/**
 * Whether a call is the second of two: Copilot also runs Claude Code's hooks. Its variable alone could be inherited by
 * a Claude Code that it started, which sends no timestamp.
 */
export const isDuplicateCall = (name: HookName, tool: string, payload: Fields): boolean =>
  'timestamp' in payload &&
  Object.values(WIRED_AGENTS).some(({ wiring, projectVariable = '' }) => {
    const top = process.env[projectVariable];
    const own = top && wiring?.callsTwiceWith === tool ? textOf(join(top, wiring.file)) : undefined;
    return own !== undefined && countGuardHooks(own, name) > 0 && !own.includes('disableAllHooks');
  });
