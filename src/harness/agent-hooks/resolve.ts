// From a hook as it is written to what it can do.
import programs from '../../../policies/hook-programs.yml';
import { nameOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { isUnknown, programOf } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { agentNamed, type HookRole, roleOf } from '../agents/agents.ts';
import type { Fault } from '../agents/settings.ts';

import type { DeclaredHook } from './declared.ts';
import { type Start, shellTextOf, startsOf } from './launch.ts';
import { toolsSeenBy } from './matcher.ts';
import { type Conduct, conductOf, type Launch } from './scripts/conduct.ts';
import type { Supposition } from './scripts/surroundings.ts';

export const FORCE = { none: 0, asks: 1, blocks: 2 };

export interface AgentHook extends DeclaredHook {
  role: HookRole;
  /** Its script without folder and extension, else its program and subcommands. */
  name: string;
  /** The names of the tools that it sees; `*` for all, and at an event that has no tool. */
  tools: string[];
  /** False when it is switched off, or its tool would reject it. */
  live: boolean;
  /** Repository paths that it names and that do not exist. */
  missingFiles: string[];
  /** One of FORCE. */
  force: number;
  /** False when it only notifies or logs. */
  protects: boolean;
  conduct: Conduct;
  /** The variables that it reads and that the repository sets, with their values. */
  env: Record<string, string>;
}

const { bystanderNames } = programs as Record<'bystanderNames', string[]>;

const SCRIPT_ENDING = /\.((ba|z)?sh|py|[cm]?[jt]s|rb|ps1)$/;

/** By what is launched, not where that is written, so that moving a hook within its file costs no new walk. */
const readConduct = derived('hook-conduct', (tree, launch: string) => conductOf(tree, JSON.parse(launch) as Launch));

function launchOf(hook: DeclaredHook, role: HookRole): Launch {
  const { exitCodes = {} } = agentNamed(hook.tool);
  const blockingCodes = hook.failClosed && role !== 'stop' ? 'any' : (exitCodes[hook.event] ?? 'two');
  const plugin = hook.tool === 'opencode' ? { path: hook.path, event: hook.event } : undefined;
  return { text: shellTextOf(hook), at: { path: hook.path }, cwd: hook.cwd, blockingCodes, plugin };
}

/** What the hook would do if something held. */
export const conductIf = (tree: Tree, hook: AgentHook, supposition: Supposition): Conduct =>
  conductOf(tree, launchOf(hook, hook.role), supposition);

/** Only short values are kept: a switch has one, and a secret does not. */
function envOf({ env, command }: DeclaredHook, { surroundings }: Conduct): Record<string, string> {
  const inCommand = [...command.matchAll(/\b([A-Z\d_]+)=["']?(\w*)/g)].map(([, name, value]) => [name, value]);
  return Object.fromEntries(
    [...Object.entries(env ?? {}), ...inCommand]
      .map(([name, value]) => [`${name}`, `${value}`] as const)
      .filter(([name, value]) => surroundings.includes(name) && /^\w{1,8}$/.test(value)),
  );
}

/** The subcommands at the end of a command line, which say what it does whatever launches it. */
export function subcommandsOf(line: string): string {
  const words = line.replace(/ -.*/s, '').split(' ').slice(1);
  return words.slice(words.findLastIndex((word) => !/^[a-z][\w:-]*$/.test(word)) + 1).join(' ');
}

const stemOf = (path: string): string => nameOf(path).replace(SCRIPT_ENDING, '');

function nameFor(
  { type }: DeclaredHook,
  { scripts: [script], programs: [line], checks }: Conduct,
  starts: Start[],
): string {
  const start = starts.find(({ file }) => script === undefined || file === script);
  const file = script ?? (start?.missing ? start.file : undefined);
  if (file === undefined && line === undefined) return checks.join('+') || (type === 'command' ? 'inline' : type);
  const words = file === undefined ? (line ?? '').split(' ') : (start?.argv ?? []);
  const program = stemOf(file ?? words.find((word) => SCRIPT_ENDING.test(word)) ?? programOf(words[0] ?? ''));
  return (
    `${isUnknown(program) ? '' : program} ${subcommandsOf(words.join(' '))}`.trim().split(' ', 4).join(' ') || 'inline'
  );
}

/** Codex and Gemini CLI pass over an exit code that comes with no reason. */
export function goesUnheard(tool: string, { givesNoReason, speaks }: Conduct): boolean {
  const { reasonOn } = agentNamed(tool);
  return reasonOn !== undefined && givesNoReason && !(speaks && reasonOn.includes('stdout'));
}

function forceOf(hook: DeclaredHook, role: HookRole, conduct: Conduct): number {
  const { answer, passesOn } = conduct;
  const agent = agentNamed(hook.tool);
  const isGate = role === 'gate' || role === 'stop';
  if (hook.async || hook.muted || !(isGate || agent.blocking?.includes(hook.event))) return FORCE.none;
  if (answer === 'deny') return goesUnheard(hook.tool, conduct) ? FORCE.none : FORCE.blocks;
  if (!isGate) return FORCE.none;
  if (hook.type !== 'command' || passesOn === 'unknown' || (passesOn && hook.failClosed)) return FORCE.blocks;
  return (answer && !agent.cannotAsk) || passesOn ? FORCE.asks : FORCE.none;
}

const isNamedBystander = (name: string): boolean =>
  new RegExp(`(^|[^a-z])(${bystanderNames.join('|')})($|[^a-z])`, 'i').test(name);

function protects(
  { tool, type, async }: DeclaredHook,
  role: HookRole,
  name: string,
  conduct: Conduct,
  force: number,
): boolean {
  // A set-up script formats what it generates, which checks nobody's work.
  const isSetUp = role === 'context' && isNamedBystander(name);
  const checks = conduct.checks.filter((kind) => !(isSetUp && kind === 'format'));
  const isSure = conduct.answer !== undefined || checks.length > 0 || conduct.guides || /^(prompt|agent)$/.test(type);
  if (role === 'other' || (async && !isSure)) return force > 0 && isSure;
  if (isSure) return true;
  if (isNamedBystander(name)) return false;
  if (type === 'http') return role === 'gate';
  // A plugin can act by changing the call that it is handed.
  const isUnread = type !== 'command' || tool === 'opencode' || conduct.programs.length > 0 || conduct.blind;
  return isUnread || (role === 'context' && conduct.speaks) || (role === 'gate' && conduct.fails) || conduct.advises;
}

/** What a script leaves to be missing is its own business, unless nothing else is left to run. */
function launchFault(hook: DeclaredHook, starts: Start[], conduct: Conduct): Fault | undefined {
  const at = { path: hook.path, line: hook.line };
  const stuck = starts.find(({ notExecutable }) => notExecutable);
  if (stuck?.file) {
    return {
      ...at,
      kind: 'cannot-run',
      file: stuck.file,
      cause: `${stuck.file} has no run bit`,
      fix: `Run: git add --chmod=+x ${shellWord(stuck.file)}`,
    };
  }
  const gone = conduct.scripts.length === 0 ? starts.find(({ missing }) => missing) : undefined;
  const what = gone?.file ?? `"${gone?.argv.join(' ')}"`;
  return (
    gone && {
      ...at,
      kind: 'cannot-run',
      file: gone.file,
      cause: `${what} does not exist`,
      fix: 'Restore it, or point the hook at what replaced it.',
    }
  );
}

export function resolveHook(tree: Tree, declared: DeclaredHook, fileFault?: Fault): AgentHook {
  const role = roleOf(declared.tool, declared.event) ?? 'other';
  const launch = launchOf(declared, role);
  const [conduct, starts] = [readConduct(tree, JSON.stringify(launch)), startsOf(tree, launch.text, launch.cwd)];
  const name = nameFor(declared, conduct, starts);
  const force = forceOf(declared, role, conduct);
  const rejection = fileFault ?? declared.fault;
  return {
    ...declared,
    role,
    name,
    tools: toolsSeenBy(declared),
    live: !rejection,
    fault: rejection ?? launchFault(declared, starts, conduct),
    missingFiles: [...new Set(starts.flatMap(({ file, missing }) => (missing && file ? [file] : [])))],
    force,
    protects: protects(declared, role, name, conduct, force),
    conduct,
    env: envOf(declared, conduct),
  };
}
