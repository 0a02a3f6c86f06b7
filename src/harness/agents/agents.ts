import agents from '../../../policies/agents.yml';

export type HookRole = 'gate' | 'feedback' | 'stop' | 'context' | 'other';

export type BlockingCodes = 'two' | 'any' | 'none';

/** An entry of policies/agents.yml. */
export interface Agent {
  title: string;
  events: Partial<Record<HookRole, string[]>>;
  blocking?: string[];
  /** The exit codes that block at an event, where that is not 2 alone. */
  exitCodes?: Record<string, BlockingCodes>;
  cannotAsk?: boolean;
  /** An exit code only blocks along with text on one of these streams. */
  reasonOn?: string[];
  toolEvents?: string[];
  implied?: Record<string, string>;
  /** For events without tools, the words that a matcher is tested against. */
  occasions?: Record<string, string[]>;
  tools?: Record<string, string | string[]>;
  matcher?: 'names' | 'regex' | 'whole';
  listCharacters?: string;
  timeout?: { default: number; unit: number };
  /** Another agent, whose hooks this one loads too. */
  alsoRuns?: string;
}

export const agentNamed = (tool: string): Agent =>
  (agents as Record<string, Agent>)[tool] ?? { title: tool, events: {} };

/** Undefined for an event that the agent does not have. */
export function roleOf(tool: string, event: string): HookRole | undefined {
  const roles = Object.entries(agentNamed(tool).events) as [HookRole, string[]][];
  return roles.find(([, events]) => events.includes(event))?.[0];
}

/** What a tool does, in words that every agent shares. */
export function actionsOf(tool: string, name: string): string[] {
  const { tools = {} } = agentNamed(tool);
  return Object.hasOwn(tools, name) ? [tools[name] ?? []].flat() : [name];
}
