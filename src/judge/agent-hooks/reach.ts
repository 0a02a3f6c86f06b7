// Which calls reach a hook: its tools, and its filter on their input.

import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL, seesTool } from '../../harness/agent-hooks/matcher.ts';
import { actionsOf, agentNamed } from '../../harness/agents/agents.ts';
import { fromWildcards, parseRegex, samplesOf, sourceMatches } from '../../patterns/regex.ts';
import { type Rule, rulesOf, type Sample, samplesIn, wordsIn } from './patterns.ts';

const SHELL_ACTIONS = ['shell', 'powershell', 'monitor'];
const FILE_ACTIONS = ['edit', 'write'];
const PATH_ACTIONS = [...FILE_ACTIONS, 'notebook', 'delete', 'read', 'read-many', 'glob', 'grep'];

const toolNames = ({ tool }: AgentHook): string[] => Object.keys(agentNamed(tool).tools ?? {});
const does = (hook: AgentHook, name: string, actions: string[]): boolean =>
  actionsOf(hook.tool, name).some((one) => actions.includes(one));

/** Whether `heir` sees what the tool of that name does for `hook`. The two may belong to different agents. */
export function seesLike(heir: AgentHook, hook: AgentHook, name: string): boolean {
  if (heir.tools.includes(EVERY_TOOL) || name === EVERY_TOOL) return heir.tools.includes(EVERY_TOOL);
  if (heir.tool === hook.tool && seesTool(heir, name)) return true;
  const seen = heir.tools.flatMap((one) => actionsOf(heir.tool, one));
  const offered = toolNames(heir).flatMap((one) => actionsOf(heir.tool, one));
  const needed = actionsOf(hook.tool, name);
  // Another agent need not see a tool that it does not have.
  return heir.tool === hook.tool
    ? needed.every((action) => seen.includes(action))
    : needed.every((action) => seen.includes(action) || !offered.includes(action));
}

export const seesShell = (hook: AgentHook): boolean =>
  hook.tools.some((name) => name === EVERY_TOOL || does(hook, name, ['shell']));

export const overlaps = (heir: AgentHook, hook: AgentHook): boolean =>
  hook.tools.some((name) => name === EVERY_TOOL || seesLike(heir, hook, name));

/** The tools that it sees and that its script has something to say about. */
export function toolsThatMatter(hook: AgentHook): string[] {
  const { reads, programs } = hook.conduct;
  const isAll = hook.tools.includes(EVERY_TOOL);
  if (!agentNamed(hook.tool).toolEvents?.includes(hook.event)) return hook.tools;
  const seen = isAll ? toolNames(hook) : hook.tools;
  const namesIn = (test: Sample[]): string[] =>
    test.map(({ text }) => text).filter((text) => toolNames(hook).includes(text));
  const named = rulesOf(hook.conduct).map(({ tests }) => tests.flatMap(namesIn));
  const isRead = reads.length > 0 && (programs.length === 0 || hook.role === 'feedback');
  const choices = [
    named.every((names) => names.length > 0) ? seen.filter((name) => named.flat().includes(name)) : [],
    isAll && isRead
      ? seen.filter(
          (name) =>
            does(
              hook,
              name,
              reads.flatMap((field) => (field === 'command' ? ['shell'] : FILE_ACTIONS)),
            ) || named.flat().includes(name),
        )
      : [],
    isAll && hook.role === 'feedback' ? seen.filter((name) => does(hook, name, FILE_ACTIONS)) : [],
    !isAll && isRead && reads.length === 1
      ? seen.filter(
          (name) => does(hook, name, reads[0] === 'command' ? SHELL_ACTIONS : PATH_ACTIONS) || /^mcp/i.test(name),
        )
      : [],
  ];
  return choices.find((names) => names.length > 0) ?? hook.tools;
}

/** A script's test for a tool that never reaches it, or no longer exists, catches nothing. */
export const namesUnseenTool = (hook: AgentHook, { text }: Sample): boolean =>
  text === 'MultiEdit' || (toolNames(hook).includes(text) && !seesTool(hook, text));

/** Its rules, less those that only hold for tools that never reach it. A name such as "grep" may be a command. */
export function liveRulesOf(hook: AgentHook): Rule[] {
  const isUnseen = ({ text }: Sample): boolean =>
    /^[A-Z]|_/.test(text) && toolNames(hook).includes(text) && !seesLike(hook, hook, text);
  return rulesOf(hook.conduct).filter(({ tests }) => !tests.some((test) => test.every(isUnseen)));
}

/** The regex that a call's input must match for the hook to run at all. */
function filterOf({ tool, event, matcher, condition }: AgentHook): string | undefined {
  if (tool === 'cursor' && event.endsWith('ShellExecution'))
    return /^(\.?\*)?$/.test(matcher ?? '') ? undefined : matcher;
  const rule = /\((.*)\)/s.exec(condition ?? '')?.[1] ?? '';
  return /^\**$/.test(rule) ? undefined : fromWildcards(rule.replace(/[: ]\*$/, '*'));
}

function samplesOfFilter(filter: string): string[] {
  const regex = parseRegex(filter);
  return regex ? samplesOf(regex) : [];
}

/** Whether the heirs' filters let through all that the hook acted on. */
export function filtersKeep(hook: AgentHook, heirs: AgentHook[]): boolean {
  const filters = heirs.map(filterOf);
  const old = filterOf(hook);
  if (filters.includes(undefined) || filters.includes(old)) return true;
  const passes = (text: string): boolean => filters.some((filter = '') => sourceMatches(filter, text.trim()));
  if (old !== undefined && samplesOfFilter(old).every(passes)) return true;
  const rules = rulesOf(hook.conduct);
  if (rules.length === 0) return hook.force === 0 && old === undefined;
  const asked = filters
    .flatMap((filter = '') => samplesOfFilter(filter).map(wordsIn))
    .filter((words) => words.length > 0);
  const isAsked = ({ text }: Sample): boolean =>
    passes(text) || asked.some((words) => words.every((word) => wordsIn(text).includes(word)));
  const isAskedInParts = (parts: Sample[]): boolean =>
    asked.some((words) => words.every((word) => parts.some(({ text }) => wordsIn(text).includes(word))));
  return rules.every(
    ({ tests }) =>
      tests.some((test) => test.every(isAsked)) ||
      isAskedInParts(samplesIn([{ answer: 'deny', tests: tests.filter((test) => test.length === 1) }])),
  );
}
