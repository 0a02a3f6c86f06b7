import { derived, type Tree } from '../../snapshot/tree.ts';

import type { Fault } from '../agents/settings.ts';
import type { HookFile } from './declared.ts';

import { type AgentHook, resolveHook } from './resolve.ts';
import { readClaudeHooks } from './tools/claude.ts';
import { readCodexHooks } from './tools/codex.ts';
import { readCopilotHooks } from './tools/copilot.ts';
import { readCursorHooks } from './tools/cursor.ts';
import { readGeminiHooks } from './tools/gemini.ts';
import * as others from './tools/others.ts';

export type { AgentHook };

export interface HookConfig {
  tool: string;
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

const READERS: ((tree: Tree) => HookFile[])[] = [
  readClaudeHooks,
  readCursorHooks,
  readCodexHooks,
  readGeminiHooks,
  readCopilotHooks,
  others.readWindsurfHooks,
  others.readClineHooks,
  others.readOpenCodeHooks,
  others.readKiroHooks,
  others.readAntigravityHooks,
  others.readContinueHooks,
  others.readRulesyncHooks,
];

function configOf({ tool, path, declaresHooks, fault, hooks }: HookFile): HookConfig {
  const wellFormed =
    hooks.length > 0 && [fault, ...hooks.map((hook) => hook.fault)].every((one) => one?.kind !== 'invalid');
  return { tool, path, loads: declaresHooks && fault?.kind !== 'off', wellFormed, fault };
}

export const readAgentHooks = derived('agent-hooks', (tree): AgentHooks => {
  const files = READERS.flatMap((read) => read(tree)).filter(
    (file) => file.declaresHooks || file.fault?.kind === 'invalid',
  );
  const hooks = files.flatMap((file) => file.hooks.map((hook) => resolveHook(tree, hook, file.fault)));
  // rulesync's source counts where what it generates is not committed.
  const isGenerated = ({ tool, role, name }: AgentHook): boolean =>
    tool === 'rulesync' && hooks.some((other) => other.tool !== tool && other.role === role && other.name === name);
  return { configs: files.map(configOf), hooks: hooks.filter((hook) => !isGenerated(hook)) };
});
