// The commands that agents' stop and feedback hooks run.

import { agentNamed } from '../../catalog/agents.ts';
import type { Command } from '../../shell/command.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type AgentHook, readAgentHooks } from '../agent-hooks/index.ts';
import { shellTextOf } from '../agent-hooks/launch.ts';
import { blocksWith } from '../agent-hooks/refusals.ts';
import { type CheckRun, mutedBy } from '../check-run.ts';
import { Runs } from '../runs/runs.ts';
import { SHELL_CODE, traceStep } from '../runs/trace-step.ts';

/** Make exits with this when a recipe fails. Most other programs exit with 1. */
const MAKE_FAILURE = 2;

const triggerOf = ({ tool, role }: AgentHook): string => `${agentNamed(tool).title} ${role}`;

const isCheckingHook = ({ role, live, async, type }: AgentHook): boolean =>
  (role === 'stop' || role === 'feedback') && live && !async && type === 'command';

/** A failure counts only if it ends in the exit code that blocks, or in an answer. A formatter does its work anyway. */
function asHeard(command: Command, hook: AgentHook): Command {
  const { muted, exitCode, answered, rewrites, via, at } = command;
  if (muted?.neverRuns) return command;
  const isFormatter = rewrites && (hook.role === 'feedback' || command.kinds.join() === 'format');
  if (answered || isFormatter) return { ...command, muted: undefined };
  const code = exitCode ?? (via.some(({ text }) => /^g?make\b/.test(text)) ? MAKE_FAILURE : 1);
  return blocksWith(hook, code) ? command : mutedBy(command, { at, why: 'not-blocking' });
}

function runsOf(tree: Tree, hook: AgentHook): CheckRun[] {
  const at = { path: hook.path, line: hook.line };
  const text = shellTextOf(hook);
  // The hook's own exits, and the script that it starts, are judged with the hook.
  const commands = traceStep(tree, { text, at, cwd: hook.cwd, oneLine: true }).filter(
    ({ tool, file, via, kinds }) => tool !== SHELL_CODE && !(file && via.length === 0) && !kinds.includes('guard'),
  );
  const runs = new Runs(tree);
  const place = { job: { path: hook.path, name: text }, step: { at, name: '' } };
  runs.add(
    commands.map((command) => asHeard(command, hook)),
    { ...place, trigger: triggerOf(hook), keepsFixes: true },
  );
  return runs.all;
}

export const readAgentChecks = derived('agent-checks', (tree): CheckRun[] =>
  readAgentHooks(tree)
    .hooks.filter(isCheckingHook)
    .flatMap((hook) => runsOf(tree, hook)),
);
