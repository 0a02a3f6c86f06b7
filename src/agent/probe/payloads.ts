// The payloads that each agent sends before a tool call.
import type { Fields } from '../../formats/values.ts';

export type Action = { command: string } | { path: string; content: string };

export interface Sender {
  /** The tool's name, as matchers see it. */
  tool: string;
  payload: Fields;
}

const PROBE = 'harness-guard-probe';

function claudeLike(event: string, cwd: string, tool: string, input: Fields, extra: Fields = {}): Sender {
  const common = { hook_event_name: event, session_id: PROBE, transcript_path: '', cwd };
  return { tool, payload: { ...common, tool_name: tool, tool_input: input, ...extra } };
}

const inputOf = (action: Action): Fields =>
  'command' in action ? action : { file_path: action.path, content: action.content };

type Send = (action: Action, event: string, cwd: string) => Sender;

const claude: Send = (action, event, cwd) =>
  claudeLike(event, cwd, 'command' in action ? 'Bash' : 'Write', inputOf(action));

export const SENDERS: Record<string, Send> = {
  claude,
  cursor(action, event, cwd) {
    const common = { conversation_id: PROBE, generation_id: PROBE, cursor_version: '2.0.0', workspace_roots: [cwd] };
    const call = claudeLike(event, cwd, 'command' in action ? 'Shell' : 'Write', inputOf(action), common);
    return event === 'preToolUse'
      ? call
      : { tool: call.tool, payload: { hook_event_name: event, ...common, ...action, cwd } };
  },
  codex(action, event, cwd) {
    if ('command' in action) return claudeLike(event, cwd, 'Bash', action, { turn_id: PROBE });
    const command = `*** Begin Patch\n*** Add File: ${action.path}\n+${action.content}\n*** End Patch\n`;
    return claudeLike(event, cwd, 'apply_patch', { command }, { turn_id: PROBE });
  },
  gemini: (action, event, cwd) =>
    claudeLike(event, cwd, 'command' in action ? 'run_shell_command' : 'write_file', inputOf(action), {
      timestamp: new Date().toISOString(),
    }),
  copilot(action, event, cwd) {
    if (/^[A-Z]/.test(event)) {
      const { tool, payload } = claude(action, event, cwd);
      return { tool, payload: { ...payload, timestamp: new Date().toISOString() } };
    }
    const [toolName, args] =
      'command' in action ? ['bash', action] : ['create', { path: action.path, file_text: action.content }];
    return {
      tool: toolName,
      payload: { sessionId: PROBE, timestamp: Date.now(), cwd, toolName, toolArgs: JSON.stringify(args) },
    };
  },
};
