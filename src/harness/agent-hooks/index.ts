import { AGENTS, agentNamed, type HookRules } from '../../catalog/agents.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';

import type { Fault } from '../agents/settings.ts';
import type { HookFile } from './declared.ts';
import { readClaudeHooks } from './readers/claude.ts';
import { readCopilotHooks } from './readers/copilot.ts';
import { readCursorHooks } from './readers/cursor.ts';
import { readKiroHooks, readModuleHooks, readProgramHooks } from './readers/others.ts';
import { readPlainHooks } from './readers/plain.ts';
import { type AgentHook, resolveHook } from './resolve.ts';

export type { AgentHook };

export interface HookConfig {
  path: string;
  /** It parses, has a hooks object and is not switched off. */
  loads: boolean;
  /** It has an event, and every handler is well formed. */
  wellFormed: boolean;
  fault?: Fault;
}

export interface AgentHooks {
  configs: HookConfig[];
  hooks: AgentHook[];
}

const READERS: Record<HookRules['reader'], (tree: Tree, agent: string) => HookFile[]> = {
  claude: readClaudeHooks,
  plain: readPlainHooks,
  cursor: readCursorHooks,
  copilot: readCopilotHooks,
  kiro: readKiroHooks,
  programs: readProgramHooks,
  modules: readModuleHooks,
};

function configOf({ path, declaresHooks, fault, hooks }: HookFile): HookConfig {
  const wellFormed =
    hooks.length > 0 && [fault, ...hooks.map((hook) => hook.fault)].every((one) => one?.kind !== 'invalid');
  return { path, loads: declaresHooks && fault?.kind !== 'off', wellFormed, fault };
}

export const readAgentHooks = derived('agent-hooks', (tree): AgentHooks => {
  const files = Object.entries(AGENTS)
    .flatMap(([agent, { hooks }]) => (hooks ? READERS[hooks.reader](tree, agent) : []))
    .filter((file) => file.declaresHooks || file.fault?.kind === 'invalid');
  const hooks = files.flatMap((file) => file.hooks.map((hook) => resolveHook(tree, hook, file.fault)));
  // rulesync's source counts where what it generates is not committed.
  const isGenerated = ({ tool, role, name }: AgentHook): boolean =>
    agentNamed(tool).isSource === true &&
    hooks.some((other) => other.tool !== tool && other.role === role && other.name === name);
  return { configs: files.map(configOf), hooks: hooks.filter((hook) => !isGenerated(hook)) };
});
