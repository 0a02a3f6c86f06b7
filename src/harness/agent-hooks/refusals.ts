// Which of a script's exits its agent takes for a refusal.
import hookPrograms from '../../../policies/hook-programs.yml';
import { actionsOf, type HookRules, hookRulesOf, roleOf } from '../../catalog/agents.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Fault } from '../agents/fault.ts';
import type { Exit } from '../scripts/exits.ts';
import { codeIn } from '../scripts/sources.ts';
import type { Conduct } from './conduct.ts';
import type { DeclaredHook } from './declared.ts';
import { isOn } from './launch.ts';
import { toolsSeenBy } from './matcher.ts';

const { unsetVariables } = hookPrograms as { unsetVariables: string };

export type Refusal = Exit & { answer: 'deny' | 'ask' };

export const takesRefusals = ({ tool, event }: DeclaredHook): boolean =>
  /^(gate|stop)$/.test(roleOf(tool, event) ?? '') || hookRulesOf(tool).blocking?.includes(event) === true;

/** Whether the agent is stopped by this exit code of the hook. Undefined is a code that may be any. */
export function blocksWith(hook: DeclaredHook, code: number | undefined): boolean {
  const codes =
    hook.failClosed && roleOf(hook.tool, hook.event) !== 'stop'
      ? 'any'
      : hookRulesOf(hook.tool).exitCodes?.[hook.event];
  return takesRefusals(hook) && codes !== 'none' && (codes === 'any' || (code ?? 2) === 2);
}

/** The variables that the repository switches on for the hook. */
export const switchesOf = ({ env = {} }: DeclaredHook, { switches }: Conduct): string[] => [
  ...Object.keys(env).filter((name) => isOn(env[name])),
  ...switches,
];

export function refusalsOf(hook: DeclaredHook, conduct: Conduct): Refusal[] {
  const switches = switchesOf(hook, conduct);
  return conduct.exits.flatMap((exit) => {
    const answer = exit.answer ?? (blocksWith(hook, exit.code) ? 'deny' : 'allow');
    const isSwitchedOff = exit.unread.some(
      ({ reads = '', holds, isRequired }) => isRequired && !holds && switches.includes(reads),
    );
    return answer === 'allow' || isSwitchedOff || !takesRefusals(hook) ? [] : { ...exit, answer };
  });
}

/** The code of the hook and of its scripts, without comments. */
export const codeOf = (tree: Tree, { command, args = [] }: DeclaredHook, { files }: Pick<Conduct, 'files'>): string =>
  [command, ...args, ...files.map((path) => codeIn(tree.textIfAny(path) ?? '', undefined))].join('\n');

type Why = Pick<Fault, 'why' | 'key' | 'text'>;

/** The JSON answers that its agent hears at its event. Undefined where they are not known. */
export function answersHeardFrom({ tool, event }: DeclaredHook): HookRules['answers'] {
  const { answers, cannotAsk } = hookRulesOf(tool);
  return answers
    ?.filter(({ at }) => at?.includes(event) ?? true)
    .map((form) => ({ ...form, is: form.is?.filter((word) => word !== 'ask' || !cannotAsk?.includes(event)) }));
}

/** Why the agent goes ahead in spite of an exit code or an answer. `streams` are those that the hook writes to. */
export function whyUnheard(
  hook: DeclaredHook,
  streams: Conduct['streams'],
  { keys, word = '' }: Pick<Exit, 'keys' | 'word'>,
): Why | undefined {
  const { reasonOn } = hookRulesOf(hook.tool);
  if (!keys) return reasonOn && !reasonOn.some((stream) => streams.includes(stream)) ? { why: 'no-reason' } : undefined;
  const forms = answersHeardFrom(hook);
  const same = forms?.find(({ key }) => key.split('.').at(-1) === keys[0]);
  const form = same ?? forms?.[0];
  if (!form) return undefined;
  const needed = [form.key, form.with ?? []].flat();
  if (!same || !needed.flatMap((key) => key.split('.')).every((key) => keys.includes(key)))
    return { why: 'ignored-answer', key: keys[0], text: needed.join(' and ') };
  return form.is && !form.is.includes(word)
    ? { why: 'ignored-value', key: `"${keys[0]}": "${word}"`, text: form.is[0] }
    : undefined;
}

const PARSES_JSON = /JSON\.parse|json\.loads?\b/;

/** A gate that looks for the call in the wrong place sees nothing to refuse. */
function whyBlind(tree: Tree, hook: DeclaredHook, conduct: Conduct): Why | undefined {
  if (conduct.getsOtherInput) return { why: 'no-input' };
  const code = codeOf(tree, hook, conduct);
  const variable = new RegExp(unsetVariables).exec(code)?.[0];
  if (variable && !conduct.takesInput) return { why: 'unset-variable', text: variable };
  const { input, toolEvents } = hookRulesOf(hook.tool);
  const parses = PARSES_JSON.test(code);
  const isRead = conduct.programs.length === 0 && !conduct.isPartial && (parses || /\bjq\b/.test(code));
  if (!input || !toolEvents?.includes(hook.event) || !isRead) return undefined;
  const names = (field: string): boolean =>
    new RegExp(String.raw`[.'"]${field}\b|\{[^{}]*\b${field}\b[^{}]*\} ?[=)}]`).test(code);
  // Beside jq, a name in quotes is sought in the raw text, at any depth.
  const field = ['command', 'file_path'].find((name) => (parses ? names(name) : code.includes(`.${name}`)));
  if (field && !code.includes(input)) return { why: 'wrong-field', text: `${input}.${field}` };
  const seesOnlyShell = toolsSeenBy(hook).every((tool) => actionsOf(hook.tool, tool).includes('shell'));
  const picks = new RegExp(String.raw`${input}\??\.(?!get\b|values\b|items\b|description|run_in|timeout)\w+`).test(
    code,
  );
  return seesOnlyShell && picks && !names('command') ? { why: 'wrong-field', text: `${input}.command` } : undefined;
}

/** Why none of the refusals that a hook spells out ever stops the agent. */
export function refusalFault(tree: Tree, hook: DeclaredHook, conduct: Conduct, refusals: Refusal[]): Fault | undefined {
  const spelt = refusals.filter(({ code, keys }) => code ?? keys);
  const deliberate = spelt.some(({ ways }) => ways.flat().length > 0)
    ? spelt.filter(({ ways }) => ways.flat().length > 0)
    : refusals;
  const [first] = spelt;
  if (!first) return undefined;
  const unheard = deliberate.map((refusal) => whyUnheard(hook, conduct.streams, refusal));
  const why =
    (unheard.every(Boolean) ? unheard[0] : undefined) ??
    (roleOf(hook.tool, hook.event) === 'gate' ? whyBlind(tree, hook, conduct) : undefined);
  const isInCommand = why?.why === 'no-input' || first.at.path === hook.path;
  return (
    why && {
      ...(isInCommand ? { path: hook.path, line: hook.line } : { path: conduct.files[0] ?? first.at.path }),
      kind: 'cannot-block',
      ...why,
    }
  );
}

/** Most programs fail with 1, which no agent but Copilot takes for a refusal. */
export function idleExitOf(hook: DeclaredHook, { exits, tools }: Conduct): Fault | undefined {
  const exit = exits.find(
    ({ code, ways, unread }) =>
      code && (ways.flat().length > 0 || unread.some((test) => tools.some((tool) => tool.code === test.code))),
  );
  if (!exit || !/^(gate|stop)$/.test(roleOf(hook.tool, hook.event) ?? '')) return undefined;
  const { path, line } = exit.at.line ? exit.at : hook;
  const why: Why = blocksWith(hook, 2)
    ? { why: 'exit-code', text: `${exit.code}` }
    : { why: 'ignored-exit', text: hook.event };
  return { path, line, kind: 'cannot-block', ...why };
}
