// Agent hooks that have never worked. The ratchet cannot see these, since no change made them worse.
import type { Location } from '../base/location.ts';
import type { AgentHook, AgentHooks } from '../harness/agent-hooks/index.ts';
import type { Fault } from '../harness/agents/fault.ts';
import { agentFaultWords } from '../report/findings/agent-faults.ts';
import { hookTitle } from '../report/findings/agent-hooks.ts';
import { type Problem, warning } from './problem.ts';

function faultOf(hook: AgentHook): Fault | undefined {
  const { path, line, fault, muted, tools, matcher, condition, async, refusals } = hook;
  // A missing script is reported with the others, and a switch is a choice.
  if (fault) return /^(missing|setting|listed)$/.test(fault.why) ? undefined : fault;
  if (tools.length === 0) return { path, line, kind: 'off', why: 'matches-nothing', text: condition ?? matcher };
  if (!async) return muted ?? hook.idleExit;
  const refuses = hook.role === 'gate' && refusals.some(({ code, keys }) => code ?? keys);
  return refuses ? { path, line, kind: 'cannot-block', why: 'async' } : undefined;
}

function problemOf(hook: AgentHook): Problem | undefined {
  const fault = faultOf(hook);
  if (!fault) return undefined;
  const { cause, fix } = agentFaultWords(fault);
  const [script] = hook.conduct.files;
  const verb = fault.kind === 'cannot-block' ? 'blocks' : 'runs';
  const title = `${hookTitle(hook)}${script && script !== fault.path ? ` (${script})` : ''}`;
  return warning(`agent-hook/never-${verb}`, `${title} never ${verb}: ${cause}.`, fix, fault);
}

export const agentHookProblems = ({ hooks }: AgentHooks): Problem[] => hooks.flatMap((hook) => problemOf(hook) ?? []);

export const unreadGates = ({ hooks }: AgentHooks): (Location & { reason: string })[] =>
  hooks
    .filter(({ role, live }) => role === 'gate' && live)
    .flatMap(({ conduct: { files, programs, isPartial }, path, line }) => [
      ...programs
        .filter((program) => !program.line.startsWith('harness-guard '))
        .map((program) => ({ path, line, reason: `the rules inside the program ${program.line.split(' ')[0]}` })),
      ...(isPartial ? [{ path: files[0] ?? path, reason: 'it is too large to be read whole' }] : []),
    ]);
