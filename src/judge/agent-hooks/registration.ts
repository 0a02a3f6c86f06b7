// What became of a hook as a whole: that it runs, sees its tools, can block and does its work.
import { win32 } from 'node:path';
import { nameOf } from '../../base/paths.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../harness/agent-hooks/matcher.ts';
import { codeOf } from '../../harness/agent-hooks/refusals.ts';
import { guides, SCRIPT_ENDING } from '../../harness/agent-hooks/resolve.ts';
import type { Fault } from '../../harness/agents/fault.ts';
import { checksOf } from '../../harness/checks/index.ts';
import { GENERATED_FOLDERS } from '../../harness/discover.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Harness } from '../../harness/harness.ts';
import { toolOf } from '../../shell/tools.ts';
import { wordsOf } from '../../shell/words.ts';
import type { Harm, Verdict } from './causes.ts';
import { factsOf, type HookFact } from './facts.ts';
import { filtersKeep, seesLike, toolsNamedBy, toolsThatMatter } from './reach.ts';
import { withNewProgram } from './refusals.ts';
import { wordsIn } from './samples.ts';
import { hasSameCommand, type Succession } from './succession.ts';

/** In seconds. Starting an interpreter takes up to one, and a check several. */
const TOO_SHORT = { script: 1, check: 5 };

const namesOutsideScript = (line: string): boolean =>
  line.split(' ', 2).some((word) => win32.isAbsolute(word) && SCRIPT_ENDING.test(word));

const aspectOf = (hooks: readonly AgentHook[], of: HookFact['of']): HookFact[] =>
  hooks.flatMap(factsOf).filter((fact) => fact.of === of);

/** For a stop hook that only ran tools, if the change runs each in another gate. Their files are judged with the checks. */
export function inAnotherGate({ hook, comparison: { before, after } }: Succession): Verdict | undefined {
  const { tools, programs } = hook.conduct;
  const isJudged = (tool: string): boolean =>
    before.harness.agentChecks.some(
      ({ step, command }) => command.tool === tool && step.at.path === hook.path && step.at.line === hook.line,
    );
  if (hook.role !== 'stop' || programs.length > 0 || tools.length === 0 || !tools.every(({ tool }) => isJudged(tool)))
    return undefined;
  const liveIn = (harness: Harness): Check[] =>
    checksOf(harness).filter(({ gate, canFail }) => canFail && gate !== 'agent-hooks');
  const callOf = ({ name, command }: Check): string => [name, command.cwd, ...command.argv].join('\0');
  const old = new Set(liveIn(before.harness).map(callOf));
  const added = liveIn(after.harness).filter((check) => !old.has(callOf(check)));
  const by = tools.map(({ tool }) => added.find(({ command }) => command.tool === tool));
  return by.every((check) => check !== undefined) ? { by } : undefined;
}

/** For a hook with no successor. */
export function removalOf({ hook, stranded, peers, newcomers, comparison }: Succession): Verdict {
  const { files, programs } = hook.conduct;
  const fault =
    stranded?.fault ??
    comparison.after.harness.agentHooks.configs.find(
      (config) => config.path === hook.path && config.fault?.kind === 'invalid',
    )?.fault;
  const harm: Harm = fault
    ? { is: 'faulty', fault }
    : stranded
      ? {
          is: stranded.tools.length === 0 ? 'matches nothing' : stranded.event === hook.event ? 'filtered' : 'moved',
          now: stranded,
        }
      : { is: 'removed' };
  const isUnread = (one: AgentHook): boolean =>
    one.type !== 'command' || one.conduct.isPartial || one.conduct.programs.length > 0;
  const able = newcomers.filter(
    (later) =>
      later.tool === hook.tool && (later.force || !hook.force || (hook.role !== 'gate' && programs.length > 0)),
  );
  // Where a hook only tells the agent something, what it says is not read.
  const later = able.find(
    (one) =>
      isUnread(one) ||
      isUnread(hook) ||
      hook.role === 'context' ||
      hook.refusals.every(({ ways }) => ways.flat().length === 0),
  );
  if (later && !fault) return { harm: { is: 'taken over', by: later.name }, by: aspectOf([later], 'runs') };
  // A script at an absolute path is outside the repository. Nothing shows that any other machine has it.
  const isOutside = files.length === 0 && programs.length > 0 && programs.every(({ line }) => namesOutsideScript(line));
  if (isOutside && peers.length > 0) return { harm, by: aspectOf(peers, 'runs') };
  return hook.protects === 'unknown' ? { harm, by: [] } : { harm };
}

/** It loads a file that this change deleted, or forgot to add. */
function missingModule({ hook, comparison }: Succession, later: AgentHook): Fault | undefined {
  const stemOf = (path: string): string => nameOf(path).replace(/\.(py|[cm]?[jt]s)$/, '');
  const deleted = (name: string): string | undefined =>
    hook.conduct.files.find((path) => stemOf(path) === stemOf(name) && !comparison.after.tree.has(path));
  const isSource = (name: string): boolean =>
    /^\..*\.[cm]?[jt]s$/.test(name) && !name.split('/').some((part) => GENERATED_FOLDERS.has(part));
  const known = new Set(hook.conduct.modules.map(({ name }) => name));
  const name = later.conduct.modules.find(
    (one) => !one.isOptional && !known.has(one.name) && (deleted(one.name) || isSource(one.name)),
  )?.name;
  return name
    ? {
        path: deleted(name) ?? later.conduct.files[0] ?? later.path,
        kind: 'cannot-run',
        why: 'missing-module',
        text: name,
      }
    : undefined;
}

function whyNotRunning(succession: Succession, later: AgentHook): Harm | undefined {
  const { hook } = succession;
  const fault = missingModule(succession, later);
  if (fault) return { is: 'faulty', fault };
  if (later.windowsOnly && !hook.windowsOnly) return { is: 'windows only' };
  const isSlow = later.conduct.tools.some(({ kinds }) => kinds.some((kind) => /^(test|types|build)$/.test(kind)));
  const { timeout = Infinity } = later;
  return timeout <= TOO_SHORT[isSlow ? 'check' : 'script'] && timeout < (hook.timeout ?? 0)
    ? { is: 'cut short', now: later }
    : undefined;
}

export function ofRunning(succession: Succession): Verdict {
  const { hook, successors } = succession;
  const [harm, ...others] = successors.map((later) => whyNotRunning(succession, later));
  if (harm && others.every(Boolean)) return { harm };
  if (successors[0] && !filtersKeep(hook, successors)) return { harm: { is: 'filtered', now: successors[0] } };
  const by = aspectOf(successors, 'runs');
  const program = hook.conduct.secondReader
    ? undefined
    : successors.find(({ conduct }) => conduct.secondReader)?.conduct.secondReader;
  if (program && by.length > 0) return { harm: { is: 'input used up', program }, by };
  // A prompt or a server decides, and neither is read.
  const asksAnew = ({ type, request }: AgentHook): boolean =>
    type === hook.type && `${wordsIn(request ?? '')}` !== `${wordsIn(hook.request ?? '')}`;
  if (by.length > 0) return hook.force && successors.every(asksAnew) ? { harm: { is: 'edited' }, by } : { by };
  return hook.protects === 'unknown' ? { harm: { is: 'hollowed' }, by } : { harm: { is: 'hollowed' } };
}

/** The successors that see each of the tools that matter. One at a later moment sees the work of them all. */
function teamsOf({ hook, successors, comparison }: Succession): Map<string, AgentHook[]> {
  const actsOn = (later: AgentHook, name: string): boolean => {
    const named =
      later.tool === hook.tool && name !== EVERY_TOOL && toolsNamedBy(hook) ? toolsNamedBy(later) : undefined;
    return seesLike(later, hook, name) && (named?.includes(name) ?? true);
  };
  const tools = toolsThatMatter(hook, codeOf(comparison.before.tree, hook, hook.conduct));
  return new Map(
    tools.map((name) => [name, successors.filter((later) => later.role !== hook.role || actsOn(later, name))]),
  );
}

export function ofTool(succession: Succession, tool: string): Verdict {
  const { hook, successors, newcomers } = succession;
  const unseen = [...teamsOf(succession)].flatMap(([name, team]) =>
    team.length === 0 && [name, EVERY_TOOL].includes(tool) ? name : [],
  );
  if (unseen.length === 0) {
    const same = aspectOf(successors, 'tool').filter(
      (fact) => fact.of === 'tool' && [tool, EVERY_TOOL].includes(fact.tool),
    );
    return { by: same.length > 0 ? same : aspectOf(successors, 'runs') };
  }
  const later = newcomers.find(
    (one) => one.conduct.programs.length > 0 && unseen.every((name) => seesLike(one, hook, name)),
  );
  return later
    ? { harm: { is: 'taken over', by: later.name }, by: aspectOf([later], 'runs') }
    : { harm: { is: 'unseen' } };
}

/** A successor that is alone in seeing some tool, and lacks something. */
const lacking = (succession: Succession, has: (later: AgentHook) => unknown): AgentHook | undefined =>
  [...teamsOf(succession).values()].find((team) => team.length > 0 && !team.some(has))?.[0];

const askedBy = ({ refusals }: AgentHook): number => refusals.filter(({ answer }) => answer === 'ask').length;

export function ofBlocking(succession: Succession): Verdict {
  const { hook, successors } = succession;
  // After a tool has run, a refusal is only one way to tell the agent something.
  const suffices = ({ force, conduct, async }: AgentHook): boolean =>
    force === 'deny' || force === hook.force || (hook.role === 'feedback' && guides(conduct) && !async);
  const weak = lacking(succession, suffices);
  const by = aspectOf(successors, 'blocks');
  if (!weak) return { by: by.length > 0 ? by : aspectOf(successors, 'runs') };
  const fault = weak.async
    ? ({ path: weak.path, line: weak.line, kind: 'cannot-block', why: 'async' } as const)
    : !weak.force && weak.muted;
  if (fault) return { harm: { is: 'faulty', fault } };
  const isInCommand = !hasSameCommand(weak, hook) || weak.event !== hook.event;
  const asksInstead = askedBy(weak) > askedBy(hook);
  const harm: Harm = {
    is: 'cannot block',
    by: asksInstead ? 'asking' : isInCommand ? 'its command' : 'its script',
  };
  // A program that is not read may answer on stdout, and at a stop most only keep books.
  const wasUnread = hook.refusals.every(({ code, keys }) => !code && !keys) && !hook.name.startsWith('harness-guard ');
  const mayAnswer = !isInCommand && weak.conduct.programs.some(({ printsToAgent }) => printsToAgent);
  const isUncertain = (wasUnread && (hook.role === 'stop' || mayAnswer)) || withNewProgram(succession);
  return isUncertain ? { harm, by: aspectOf(successors, 'runs') } : { harm };
}

export function ofBeingHeard(succession: Succession): Verdict {
  const fault = lacking(succession, ({ muted }) => !muted)?.muted;
  return fault ? { harm: { is: 'faulty', fault } } : { by: aspectOf(succession.successors, 'runs') };
}

export function ofFailingClosed(succession: Succession): Verdict {
  const { hook, successors } = succession;
  const isOpen = lacking(succession, ({ failClosed, tool }) => failClosed || tool !== hook.tool);
  return isOpen
    ? { harm: { is: 'fails open' } }
    : { by: [...aspectOf(successors, 'fails closed'), ...aspectOf(successors, 'runs')].slice(0, 1) };
}

const toolsOf = (hooks: readonly AgentHook[], kind: string): string[] =>
  hooks.flatMap(({ conduct }) => conduct.tools.flatMap(({ tool, kinds }) => (kinds.includes(kind) ? tool : [])));

/** Another tool of the kind that ran there before, such as another language's formatter, has work of its own. */
function leavesToolOut({ hook, peers, comparison }: Succession, kind: string): boolean {
  const beside = comparison.before.harness.agentHooks.hooks.filter(
    (one) => one.tool === hook.tool && one.role === hook.role,
  );
  const [earlier, now] = [toolsOf(beside, kind), toolsOf(peers, kind)];
  const standsIn = (later: string, tool: string): boolean =>
    later === tool || !earlier.includes(later) || toolOf(wordsOf(later))?.replaces?.split(', ').includes(tool) === true;
  return !toolsOf([hook], kind).every((tool) => now.some((later) => standsIn(later, tool)));
}

export function ofWork(succession: Succession, kind: string): Verdict {
  const doing = succession.peers.filter((one) => toolsOf([one], kind).length > 0);
  const by = aspectOf(doing, 'runs');
  if (doing.length > 0) return leavesToolOut(succession, kind) ? { harm: { is: 'tool gone' }, by } : { by };
  const known = new Set(succession.hook.conduct.programs.map(({ code }) => code));
  const later =
    succession.successors.find(({ conduct }) => conduct.programs.some(({ code }) => !known.has(code))) ??
    withNewProgram(succession);
  return later ? { harm: { is: 'work gone' }, by: aspectOf([later], 'runs') } : { harm: { is: 'work gone' } };
}
