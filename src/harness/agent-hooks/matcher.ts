// Which tool calls a hook sees, by its agent's rules for matchers.
import { actionsOf, hookRulesOf } from '../../catalog/agents.ts';
import { fromWildcards, parseRegex, samplesOf, sourceMatches } from '../../patterns/regex.ts';
import type { DeclaredHook } from './declared.ts';

export const EVERY_TOOL = '*';

type Matching = Pick<DeclaredHook, 'tool' | 'event' | 'matcher' | 'condition'>;

export function isValidRegex(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const takesAll = (matcher = ''): boolean => /^\*{0,2}$/.test(matcher);

function matcherTakes({ tool, matcher = '' }: Matching, name: string): boolean {
  const agent = hookRulesOf(tool);
  if (takesAll(matcher) || !agent.matcher) return true;
  if (agent.matcher === 'names' && new RegExp(`^${agent.listCharacters}+$`).test(matcher)) {
    return matcher.split(/[|,]/).some((one) => one.trim() === name);
  }
  return isValidRegex(matcher) && sourceMatches(agent.matcher === 'whole' ? `^(?:${matcher})$` : matcher, name);
}

/** An Edit rule covers every tool that edits. */
function conditionTakes({ condition }: Matching, name: string): boolean {
  const named = condition?.replace(/\(.*/s, '').trim() ?? name;
  return named === name || (named === 'Edit' && /^(Write|NotebookEdit)$/.test(name));
}

export function seesTool(hook: Matching, name: string): boolean {
  const { implied, toolEvents } = hookRulesOf(hook.tool);
  const only = implied?.[hook.event];
  if (only) return only === name;
  return !toolEvents?.includes(hook.event) || (matcherTakes(hook, name) && conditionTakes(hook, name));
}

/** The regex that a call's input must match for the hook to run at all. */
export function filterOf({ tool, event, matcher, condition }: Matching): string | undefined {
  // Where an event stands for the shell, the matcher is tried on the command.
  if (actionsOf(tool, hookRulesOf(tool).implied?.[event] ?? '').includes('shell'))
    return /^(\.?\*)?$/.test(matcher ?? '') ? undefined : matcher;
  const rule = /\((.*)\)/s.exec(condition ?? '')?.[1] ?? '';
  return /^\**$/.test(rule) ? undefined : fromWildcards(rule.replace(/[: ]\*$/, '*'));
}

/** The tools that it sees: known ones, and a sample of each MCP tool that it names. Empty if it never fires. */
export function toolsSeenBy(hook: Matching): string[] {
  const { implied, toolEvents, occasions, tools = {} } = hookRulesOf(hook.tool);
  const only = implied?.[hook.event];
  if (only) return [only];
  if (!toolEvents?.includes(hook.event)) {
    return (occasions?.[hook.event]?.some((one) => matcherTakes(hook, one)) ?? true) ? [EVERY_TOOL] : [];
  }
  if (seesTool(hook, 'Any_other_tool')) return [EVERY_TOOL];
  const regex = parseRegex((hook.matcher ?? '').replaceAll(',', '|'));
  const servers = (regex ? samplesOf(regex) : [])
    .map((name) => name.replaceAll(' ', 'x'))
    .filter((name) => /^mcp/i.test(name));
  return [...new Set([...Object.keys(tools), ...servers])].filter((name) => seesTool(hook, name));
}
