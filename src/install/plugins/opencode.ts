// OpenCode has no hook files. This plugin hands its events to the guard as Claude Code's payloads.
import { RUNNER_PATH } from '../../base/guard-paths.ts';

export const opencode = `// Calls harness-guard's agent hooks. "harness-guard install --agents" wrote this file.
import { execFile } from "node:child_process";

const START = "${RUNNER_PATH} agent start --tool opencode";
const GATE = "${RUNNER_PATH} agent gate --tool opencode";
const FEEDBACK = "${RUNNER_PATH} agent feedback --tool opencode";
const STOP = "${RUNNER_PATH} agent stop --tool opencode";
// Windows has no sh on PATH, but git runs an alias with its own.
const [SH, ...SH_ARGS] = process.platform === "win32" ? ["git", "-c", "alias.own-sh=!sh", "own-sh"] : ["sh"];

export const HarnessGuard = async ({ client, directory, worktree }) => {
  /** Resolves to the guard's answer, or to { failure } if it could not run. */
  const call = (hook, session_id, fields) =>
    new Promise((resolve) => {
      const child = execFile(SH, [...SH_ARGS, ...hook.split(" ")], { cwd: worktree }, (error, stdout, stderr) =>
        resolve(error ? { failure: stderr || error.message } : JSON.parse(stdout || "{}")),
      );
      child.stdin.on("error", () => {}).end(JSON.stringify({ session_id, cwd: directory, ...fields }));
    });

  const subagents = new Set();
  const interrupted = new Set();
  const sentBack = new Set();
  let stopping;
  let isClosing = false;

  async function stop(id) {
    const { reason, systemMessage, failure } = await call(STOP, id, { stop_hook_active: sentBack.delete(id) });
    if (reason) sentBack.add(id);
    const message = systemMessage ?? failure;
    if (isClosing) return message && console.error(message);
    if (reason) await client.session.promptAsync({ path: { id }, body: { parts: [{ type: "text", text: reason }] } });
    if (message) await client.tui.showToast({ body: { message, variant: "warning" } });
  }

  return {
    "chat.message": async ({ sessionID }) => {
      if (!subagents.has(sessionID)) await call(START, sessionID);
    },
    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      const { failure, hookSpecificOutput } = await call(GATE, sessionID, { tool_name: tool, tool_input: args });
      const reason = failure ?? hookSpecificOutput?.permissionDecisionReason;
      if (reason) throw new Error(reason);
    },
    "tool.execute.after": async ({ tool, sessionID, args }, result) => {
      if (!/edit|write|patch/.test(tool)) return;
      const { hookSpecificOutput } = await call(FEEDBACK, sessionID, { tool_name: tool, tool_input: args });
      if (hookSpecificOutput) result.output += "\\n\\n" + hookSpecificOutput.additionalContext;
    },
    event: async ({ event: { type, properties } }) => {
      if (type === "session.created" && properties.info.parentID) subagents.add(properties.info.id);
      const id = properties?.sessionID;
      if (type === "session.error") interrupted.add(id);
      if (type === "session.idle" && !interrupted.delete(id) && !subagents.has(id)) stopping = stop(id);
    },
    // "opencode run" ends as soon as the agent is idle, too soon to send it back. The guard still reports.
    dispose: async () => {
      isClosing = true;
      await stopping;
      for (const id of [...sentBack]) await stop(id);
    },
  };
};
`;
