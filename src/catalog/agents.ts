import records from '../../policies/agents.yml';
import { groupBy } from '../base/group-by.ts';
import type { Agent, HookRules } from './agent-schema.ts';

export type { Agent, HookRules, SettingsKind, SwitchRecord, Wiring } from './agent-schema.ts';

export type HookRole = keyof HookRules['events'];

export const AGENTS = records as Readonly<Record<string, Agent>>;

export const agentNamed = (id: string): Agent => AGENTS[id] ?? { title: id };

export const hookRulesOf = (id: string): HookRules => agentNamed(id).hooks ?? { reader: 'plain', events: {} };

/** One field of every agent that has it. */
export const fromEveryAgent = <T>(field: (agent: Agent) => T | readonly T[] | undefined): T[] =>
  Object.values(AGENTS).flatMap((agent) => field(agent) ?? []);

/** Undefined for an event that the agent does not have. */
export function roleOf(id: string, event: string): HookRole | undefined {
  const roles = Object.entries(hookRulesOf(id).events) as [HookRole, string[]][];
  return roles.find(([, events]) => events.includes(event))?.[0];
}

/** What a tool does, in words that every agent shares. */
export function actionsOf(id: string, tool: string): string[] {
  const { tools = {} } = hookRulesOf(id);
  return Object.hasOwn(tools, tool) ? [tools[tool] ?? []].flat() : [tool];
}

/** Where any agent keeps one kind of guidance. Globs that differ only in their first folder are one search. */
export function guidanceGlobs(kind: 'skill' | 'command' | 'subagent'): string[] {
  const globs = fromEveryAgent(({ guidance }) => guidance?.[kind]).map((glob) => glob.split('/'));
  return [...groupBy(globs, (parts) => parts.slice(1).join('/'))].map(([rest, same]) => {
    const folders = [...new Set(same.map(([folder]) => folder))];
    return `${folders.length > 1 ? `@(${folders.join('|')})` : folders[0]}/${rest}`;
  });
}
