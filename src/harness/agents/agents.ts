import agents from '../../../policies/agents.yml';

export type HookRole = 'gate' | 'feedback' | 'stop' | 'context' | 'other';

/** An entry of policies/agents.yml. */
export interface Agent {
  title: string;
  events: Partial<Record<HookRole, string[]>>;
  blocking?: string[];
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
