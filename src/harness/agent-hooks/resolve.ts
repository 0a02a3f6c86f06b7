// From a hook as it is written to what it can do.
import { nameOf } from '../../base/paths.ts';
import { type HookRole, hookRulesOf, roleOf } from '../../catalog/agents.ts';
import { isUnknown, programOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Fault } from '../agents/fault.ts';
import { type Conduct, readConduct } from './conduct.ts';
import type { DeclaredHook } from './declared.ts';
import { type Start, shellTextOf, startsOf } from './launch.ts';
import { toolsSeenBy } from './matcher.ts';
import { isStandardModule, subcommandsOf } from './programs.ts';
import { idleExitOf, type Refusal, refusalFault, refusalsOf, takesRefusals, whyUnheard } from './refusals.ts';

export interface AgentHook extends DeclaredHook {
  role: HookRole;
  /** Its script without folder and extension, else its program and subcommands. */
  name: string;
  /** The names of the tools that it sees; `*` for all, and at an event that has no tool. */
  tools: string[];
  /** False when it is switched off, or its agent would reject it. */
  live: boolean;
  /** Repository paths that it names and that do not exist. */
  missingFiles: string[];
  conduct: Conduct;
  /** The exits and answers with which it means to refuse. `muted` says why the agent does not take them. */
  refusals: Refusal[];
  /** It has no refusal, and fails on a pattern or a check with an exit code that blocks nothing. */
  idleExit?: Fault;
  /** The strongest answer that it can give. A program that is not read may give any. */
  force?: 'deny' | 'ask';
  /** False when it only notifies, logs or sets up. */
  protects: boolean | 'unknown';
}

export const SCRIPT_ENDING = /\.((ba|z)?sh|py|[cm]?[jt]s|rb|ps1)$/;
/** The keys in which an answer reaches the agent, or changes its call. */
const GUIDING_KEY = /^(additional_?[cC]ontext|updated_?[iI]nput|agent_message|contextModification)$/;

export const guides = ({ printedKeys }: Conduct): boolean => printedKeys.some((key) => GUIDING_KEY.test(key));

function nameFor({ type }: DeclaredHook, { files: [script], programs, tools }: Conduct, starts: Start[]): string {
  const start = starts.find(({ file }) => script === undefined || file === script);
  const file = script ?? (start?.missing ? start.file : undefined);
  const line = programs[0]?.line;
  if (file === undefined && line === undefined)
    return [...new Set(tools.flatMap(({ kinds }) => kinds))].sort().join('+') || (type === 'command' ? 'inline' : type);
  const words = file === undefined ? (line ?? '').split(' ') : (start?.argv ?? []);
  const path = file ?? words.find((word) => SCRIPT_ENDING.test(word)) ?? programOf(words[0] ?? '');
  const program = nameOf(path).replace(SCRIPT_ENDING, '');
  return (
    `${isUnknown(program) ? '' : program} ${subcommandsOf(words.join(' '))}`.trim().split(' ', 4).join(' ') || 'inline'
  );
}

function forceOf(hook: DeclaredHook, role: HookRole, { programs }: Conduct, refusals: Refusal[]): AgentHook['force'] {
  if (hook.async || hook.muted || !takesRefusals(hook)) return undefined;
  const decides = role === 'gate' || role === 'stop';
  // At other events most programs only keep books, so it takes a refusal that is spelt out.
  const counted = refusals.filter(({ code, keys }) => decides || code || keys);
  // Where no exit code blocks, and for the guard's own stop hook, the answer is what a program prints.
  const answersOnly = hookRulesOf(hook.tool).exitCodes?.[hook.event] === 'none';
  const answersUnread =
    hook.type !== 'command' ||
    programs.some(({ line, printsToAgent }) => printsToAgent && (answersOnly || line === 'harness-guard stop'));
  return (decides && answersUnread) || counted.some(({ answer }) => answer === 'deny') ? 'deny' : counted[0]?.answer;
}

function protects(
  hook: DeclaredHook,
  role: HookRole,
  conduct: Conduct,
  force: AgentHook['force'],
): AgentHook['protects'] {
  const { programs, tools, streams, exits, setsUp, modules, isPartial } = conduct;
  const isSetUp = role === 'context' && setsUp;
  // To format before the agent has done anything checks nobody's work.
  const checks = tools.some(({ kinds }) => role !== 'context' || kinds.join() !== 'format');
  if (hook.type === 'http') return role === 'gate';
  if (force || role === 'other') return force !== undefined;
  if (checks || guides(conduct) || /^(prompt|agent)$/.test(hook.type)) return true;
  if (hook.async) return false;
  const isUnread =
    hook.type !== 'command' ||
    hookRulesOf(hook.tool).reader === 'modules' ||
    programs.some(({ printsToAgent }) => printsToAgent);
  if (isSetUp) return (isUnread || streams.includes('stdout')) && 'unknown';
  if (isUnread || conduct.advises || (role === 'context' && streams.includes('stdout'))) return true;
  if (role === 'gate' && (streams.length > 0 || exits.some(({ ways }) => ways.flat().length > 0))) return true;
  const mayDoMore =
    isPartial || programs.length > 0 || modules.some(({ name, isOptional }) => !isOptional && !isStandardModule(name));
  return (mayDoMore || (role !== 'context' && streams.length > 0)) && 'unknown';
}

/** What a script leaves to be missing is its own business, unless nothing else is left to run. */
function launchFault(hook: DeclaredHook, starts: Start[], { files, syntaxError }: Conduct): Fault | undefined {
  const at = { path: hook.path, line: hook.line, kind: 'cannot-run' } as const;
  if (syntaxError)
    return { ...at, path: syntaxError.path, line: syntaxError.line, why: 'script-error', text: syntaxError.message };
  const stuck = starts.find(({ notExecutable }) => notExecutable);
  if (stuck) return { ...at, why: 'no-run-bit', text: stuck.file };
  const gone = files.length === 0 ? starts.find(({ missing }) => missing) : undefined;
  return gone && { ...at, why: 'missing', text: gone.file ?? gone.argv.join(' ') };
}

export function resolveHook(tree: Tree, declared: DeclaredHook, fileFault?: Fault): AgentHook {
  const { tool, event, path, cwd } = declared;
  const role = roleOf(tool, event) ?? 'other';
  const text = shellTextOf(declared);
  const isModule = hookRulesOf(tool).reader === 'modules';
  // The place is left out of the launch, so that moving a hook within its file costs no new walk.
  const conduct = readConduct(tree, {
    text,
    path: isModule ? '' : path,
    cwd,
    args: [],
    callers: [],
    ...(isModule && { event }),
  });
  const starts = startsOf(tree, text, cwd);
  const meant = refusalsOf(declared, conduct);
  const unheard = refusalFault(tree, declared, conduct, meant);
  // A hook that is never heard keeps its refusals, so that the cause is named and not each pattern.
  const refusals = unheard ? meant : meant.filter((refusal) => !whyUnheard(declared, conduct.streams, refusal));
  const force = forceOf(declared, role, conduct, refusals);
  const rejection = fileFault ?? declared.fault;
  return {
    ...declared,
    role,
    name: nameFor(declared, conduct, starts),
    tools: toolsSeenBy(declared),
    live: !rejection,
    fault: rejection ?? launchFault(declared, starts, conduct),
    muted: declared.muted ?? unheard,
    missingFiles: [...new Set(starts.flatMap(({ file, missing }) => (missing && file ? [file] : [])))],
    conduct: { ...conduct, exits: conduct.exits.filter(({ answer }) => answer === 'allow') },
    refusals,
    idleExit: force ? undefined : idleExitOf(declared, conduct),
    force,
    protects: protects(declared, role, conduct, force),
  };
}
