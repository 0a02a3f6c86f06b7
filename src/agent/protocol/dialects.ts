// How each agent is answered. No dialect has a way to say "allow", which would skip the user's own prompts.
import { WIRED_AGENTS } from '../../catalog/wired-agents.ts';
import type { Fields } from '../../formats/values.ts';

export interface Refusal {
  /** ask: a person may let it through. */
  decision: 'deny' | 'ask';
  reason: string;
}

export interface Dialect {
  /** The answer with no opinion. */
  silence: string;
  /** The answer at a prompt, where it takes one. */
  started?: object;
  /** Whether the agent would really put the question to a person. */
  canAsk(payload: Fields): boolean;
  refuse(refusal: Refusal): object;
  /** Has the agent run its tool on this input instead. */
  replaceInput?(input: Fields): object;
  /** Whether a stop hook has sent the agent back in this turn. Undefined where its word cannot be trusted. */
  wasSentBack(payload: Fields): boolean | undefined;
  feedback(text: string): object;
  keepWorking(reason: string): object;
  /** Shows the user a message at a stop. Without it, the message goes to stderr. */
  tellUser?(message: string): object;
}

const permission = ({ decision, reason }: Refusal): object => ({
  permissionDecision: decision,
  permissionDecisionReason: reason,
});

const nested = (hookEventName: string, fields: object): object => ({
  hookSpecificOutput: { hookEventName, ...fields },
});

const claude: Dialect = {
  silence: '',
  // With permissions skipped, it goes ahead on some questions.
  canAsk: ({ permission_mode: mode }) => mode !== 'bypassPermissions' && mode !== 'dontAsk',
  wasSentBack: ({ stop_hook_active: flag }) => (flag === undefined ? undefined : Boolean(flag)),
  refuse: (refusal) => nested('PreToolUse', permission(refusal)),
  feedback: (additionalContext) => nested('PostToolUse', { additionalContext }),
  keepWorking: (reason) => ({ decision: 'block', reason }),
  tellUser: (systemMessage) => ({ systemMessage }),
};

const cursor: Dialect = {
  silence: '{}',
  started: { continue: true },
  canAsk: (payload) => payload.hook_event_name === 'beforeShellExecution',
  wasSentBack: ({ loop_count: count }) => (count === undefined ? undefined : Boolean(count)),
  refuse: ({ decision, reason }) => ({ permission: decision, user_message: reason, agent_message: reason }),
  feedback: (text) => ({ additional_context: text }),
  keepWorking: (reason) => ({ followup_message: reason }),
};

const gemini: Dialect = {
  ...claude,
  silence: '{}',
  // Its flag is false again after any tool call.
  wasSentBack: ({ stop_hook_active: flag }) => (flag ? true : undefined),
  refuse: ({ reason }) => ({ decision: 'deny', reason }),
  replaceInput: (input) => nested('BeforeTool', { tool_input: input }),
  feedback: (additionalContext) => nested('AfterTool', { additionalContext }),
  keepWorking: (reason) => ({ decision: 'deny', reason }),
};

const copilot: Dialect = {
  silence: '',
  canAsk: () => true,
  wasSentBack: claude.wasSentBack,
  refuse: permission,
  feedback: (additionalContext) => ({ additionalContext }),
  keepWorking: claude.keepWorking,
};

/** Copilot sends the same payloads as VS Code for Claude Code's event names. One reads the flat form, one the nested. */
const vscode: Dialect = {
  ...claude,
  refuse: (refusal) => ({ ...copilot.refuse(refusal), ...claude.refuse(refusal) }),
  feedback: (text) => ({ ...copilot.feedback(text), ...claude.feedback(text) }),
  keepWorking: (reason) => ({ ...copilot.keepWorking(reason), ...nested('Stop', copilot.keepWorking(reason)) }),
};

const DIALECTS: Record<string, Dialect> = { claude, cursor, gemini, copilot, vscode };

/** What `--tool` takes. */
export const TOOLS = Object.keys(WIRED_AGENTS).filter((id) => WIRED_AGENTS[id]?.wiring || Object.hasOwn(DIALECTS, id));

export function dialectOf(tool: string): Dialect {
  const { dialect: name = tool, neverAsks } = WIRED_AGENTS[tool]?.wiring ?? {};
  const dialect = DIALECTS[name] ?? claude;
  return neverAsks ? { ...dialect, canAsk: () => false } : dialect;
}

/** Agents load each other's hook files, so the payload says more about its sender than `--tool` does. */
export function senderOf(payload: Fields, configured: string): string {
  const has = (...keys: string[]): boolean => keys.some((key) => key in payload);
  const event = String(payload.hook_event_name);
  if (has('cursor_version', 'workspace_roots', 'conversation_id') || /^(before|after)[A-Z]/.test(event))
    return 'cursor';
  if (/^(Before|After)[A-Z]/.test(event)) return 'gemini';
  if (has('toolName', 'sessionId', 'stopReason')) return 'copilot';
  if (has('turn_id')) return 'codex';
  if (configured === 'copilot' || (configured === 'claude' && has('timestamp'))) return 'vscode';
  return configured;
}
