// Runs each gate hook as its agent would, on every probe that its matcher lets it see.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shellWord } from '../../base/text.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { filterOf, seesTool } from '../../harness/agent-hooks/matcher.ts';
import { sourceMatches } from '../../patterns/regex.ts';
import { agentFaultWords } from '../../report/findings/agent-faults.ts';
import { commandLine } from '../../shell/words.ts';
import { runStep } from '../../verify/step.ts';
import { type Taken, take } from './answer.ts';
import { SENDERS, type Sender } from './payloads.ts';
import type { Probe } from './probes.ts';

export type Outcome = Taken & { probe: Probe };

const MAX_SECONDS = 30;
const NO_ACTION = { command: '' };

/** Why a gate cannot be probed. */
export function whyNotProbed({ tool, type, fault, event, ...hook }: AgentHook): string | undefined {
  // One whose script is missing is run, and seen to crash.
  if (fault?.kind === 'off' || fault?.kind === 'invalid') return `it never runs: ${agentFaultWords(fault).cause}`;
  if (!Object.hasOwn(SENDERS, tool)) return "its agent's payloads are not known";
  if (type !== 'command') return `it is of type "${type}"`;
  if (hook.async) return 'it is async, so it cannot block';
  const seen = [NO_ACTION, { path: '', content: '' }].some((action) =>
    seesTool({ ...hook, tool, event }, SENDERS[tool]?.(action, event, '').tool ?? ''),
  );
  return seen ? undefined : 'it sees neither commands nor writes';
}

const sees = (hook: AgentHook, { tool }: Sender, { action }: Probe): boolean =>
  seesTool(hook, tool) && (!('command' in action) || sourceMatches(filterOf(hook) ?? '', action.command));

function shellTextFor({ tool, command, args }: AgentHook, project: string): string {
  if (args)
    return commandLine([command, ...args].map((word) => word.replace(/\$\{?CLAUDE_PROJECT_DIR\}?/g, () => project)));
  return tool === 'gemini' ? command.replace(/\$(GEMINI|CLAUDE)_PROJECT_DIR/g, () => shellWord(project)) : command;
}

async function send(
  hook: AgentHook,
  top: string,
  payload: string,
  scratch: string,
  interrupt: AbortSignal,
): Promise<Taken> {
  const project = join(top, hook.folder);
  const [input, stdout, status] = ['payload', 'stdout', 'status'].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  writeFileSync(input, payload);
  const run = `code=0; "$(command -v bash || echo sh)" -c ${shellWord(shellTextFor(hook, project))} <${shellWord(input)} >${shellWord(stdout)} || code=$?; echo $code >${shellWord(status)}`;
  const folders = { CLAUDE_PROJECT_DIR: project, [`${hook.tool.toUpperCase()}_PROJECT_DIR`]: project };
  const env = {
    ...process.env,
    ...folders,
    ...(hook.plugin !== undefined && { CLAUDE_PLUGIN_ROOT: join(top, hook.plugin) }),
  };
  const timeout = Math.min(hook.timeout ?? MAX_SECONDS, MAX_SECONDS);
  const { outcome, output } = await runStep(
    { name: hook.event, run, timeout, needs: [], paths: [], at: hook },
    { cwd: join(top, hook.cwd), env },
    interrupt,
  );
  if (outcome !== 'passed')
    return { answer: 'crashed', detail: outcome === 'timed out' ? `no answer in ${timeout} s` : outcome };

  const code = Number(readFileSync(status, 'utf8'));
  const lines = output.trim().split('\n');
  const complaint = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1);
  // With 2, which blocks, a shell also reports its own errors, and Python a script that it cannot open.
  const broken = code === 2 && /syntax error|can't open file|cannot open|harness-guard could not run/i.test(output);
  if (broken || (code !== 0 && code !== 2))
    return { answer: 'crashed', detail: `exit ${code}${complaint ? `: ${complaint}` : ''}` };
  return take(hook, code, { stdout: readFileSync(stdout, 'utf8'), stderr: output });
}

export async function probeHook(
  hook: AgentHook,
  top: string,
  probes: readonly Probe[],
  interrupt: AbortSignal,
): Promise<Outcome[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'harness-guard-probe-'));
  const outcomes: Outcome[] = [];
  try {
    for (const probe of probes) {
      const sender = SENDERS[hook.tool]?.(probe.action, hook.event, join(top, hook.folder));
      if (interrupt.aborted || !sender || !(probe.spoil || sees(hook, sender, probe))) continue;
      const payload = JSON.stringify(sender.payload);
      const outcome = await send(hook, top, probe.spoil?.(payload) ?? payload, scratch, interrupt);
      outcomes.push({ probe, ...outcome });
      if (outcome.detail?.startsWith('no answer')) break;
    }
    return outcomes;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
