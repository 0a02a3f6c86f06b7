import { traceCommands } from '../../shell/trace.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type HookRole, roleOf } from '../agents/agents.ts';
import type { Fault } from '../agents/settings.ts';
import type { DeclaredHook, HookFile } from './declared.ts';
import { shellTextOf } from './launch.ts';
import { toolsSeenBy } from './matcher.ts';
import { readClaudeHooks } from './tools/claude.ts';
import { readCodexHooks } from './tools/codex.ts';
import { readCopilotHooks } from './tools/copilot.ts';
import { readCursorHooks } from './tools/cursor.ts';
import { readGeminiHooks } from './tools/gemini.ts';
import * as others from './tools/others.ts';

export interface AgentHook extends DeclaredHook {
  role: HookRole;
  /** The names of the tools that it sees; `*` for all, and at an event that has no tool. */
  tools: string[];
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

function resolve(tree: Tree, declared: DeclaredHook, file: HookFile): AgentHook {
  const fault = file.fault ?? declared.fault;
  const role = roleOf(declared.tool, declared.event) ?? 'other';
  const commands = traceCommands(tree, { text: shellTextOf(declared), at: declared, cwd: declared.cwd });
  const missingFiles = commands.flatMap(({ file, missing }) => (missing && file ? [file] : []));
  return { ...declared, fault, role, tools: toolsSeenBy(declared), live: !fault, missingFiles };
}

export const readAgentHooks = derived('agent-hooks', (tree): AgentHooks => {
  const files = READERS.flatMap((read) => read(tree)).filter(
    (file) => file.declaresHooks || file.fault?.kind === 'invalid',
  );
  return {
    configs: files.map(configOf),
    hooks: files.flatMap((file) => file.hooks.map((hook) => resolve(tree, hook, file))),
  };
});
