import { derived } from '../../snapshot/tree.ts';

export interface AgentHook {
  /** claude, cursor, codex, gemini, copilot, and so on. */
  tool: string;
  event: string;
  role: 'gate' | 'feedback' | 'stop' | 'other';
  command: string;
  path: string;
  line?: number;
  /** False when it is switched off, or its tool would reject it. */
  live: boolean;
  /** Repository paths that it names and that do not exist. */
  missingFiles: string[];
}

export interface HookConfig {
  tool: string;
  path: string;
  /** It parses, has a hooks object and is not switched off. */
  loads: boolean;
  /** It has an event, and every handler is well formed. */
  wellFormed: boolean;
}

export interface AgentHooks {
  configs: HookConfig[];
  hooks: AgentHook[];
}

export const readAgentHooks = derived('agent-hooks', (): AgentHooks => ({ configs: [], hooks: [] }));
