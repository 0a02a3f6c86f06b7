// Which calls reach a hook: its tools, and its filter on their input.
import { actionsOf, hookRulesOf } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL, filterOf, seesTool } from '../../harness/agent-hooks/matcher.ts';
import { parseRegex, samplesOf, sourceMatches } from '../../patterns/regex.ts';
import { rulesOf, type Sample, wordsIn } from './samples.ts';

const FILE_ACTIONS = ['edit', 'write'];
/** The tools whose calls have a field, by how a script names it. */
const FIELDS = [
  { named: /[.'"]command\b|\{ ?command\b/, actions: ['shell'], rare: ['powershell', 'monitor'] },
  {
    named: /file_?path|notebook_path|new_string|[.'"](path|content)['"\s)]/i,
    actions: FILE_ACTIONS,
    rare: ['notebook', 'delete', 'read', 'read-many', 'glob', 'grep'],
  },
];

const toolNames = ({ tool }: AgentHook): string[] => Object.keys(hookRulesOf(tool).tools ?? {});
const does = (hook: AgentHook, name: string, actions: string[]): boolean =>
  actionsOf(hook.tool, name).some((one) => actions.includes(one));

/** Whether `later` sees what the tool of that name does for `hook`. The two may belong to different agents. */
export function seesLike(later: AgentHook, hook: AgentHook, name: string): boolean {
  if (later.tools.includes(EVERY_TOOL) || name === EVERY_TOOL) return later.tools.includes(EVERY_TOOL);
  if (later.tool === hook.tool && seesTool(later, name)) return true;
  const seen = later.tools.flatMap((one) => actionsOf(later.tool, one));
  const offered = toolNames(later).flatMap((one) => actionsOf(later.tool, one));
  // Another agent need not see a tool that it does not have.
  return actionsOf(hook.tool, name).every(
    (action) => seen.includes(action) || (later.tool !== hook.tool && !offered.includes(action)),
  );
}

/** The tools to which its script confines every refusal. */
export function toolsNamedBy(hook: AgentHook): string[] | undefined {
  const rules = rulesOf(hook).filter(({ tests, tools }) => tests.length > 0 || tools);
  return rules.length > 0 && rules.every(({ tools }) => tools) ? rules.flatMap(({ tools = [] }) => tools) : undefined;
}

export const seesShell = (hook: AgentHook): boolean =>
  hook.tools.some((name) => name === EVERY_TOOL || does(hook, name, ['shell']));

export const overlaps = (later: AgentHook, hook: AgentHook): boolean =>
  hook.tools.some((name) => name === EVERY_TOOL || seesLike(later, hook, name));

/** The tools that it sees and that its script, whose code is given, has something to say about. */
export function toolsThatMatter(hook: AgentHook, code: string): string[] {
  if (!hookRulesOf(hook.tool).toolEvents?.includes(hook.event)) return hook.tools;
  const seesAll = hook.tools.includes(EVERY_TOOL);
  const seen = seesAll ? toolNames(hook) : hook.tools;
  const named = toolsNamedBy(hook);
  const isRead = hook.conduct.programs.length === 0 || hook.role === 'feedback';
  const fields = isRead ? FIELDS.filter((field) => field.named.test(code)) : [];
  const actions = fields.flatMap(({ actions, rare }) => (seesAll ? actions : [...actions, ...rare]));
  const acted = actions.length > 0 || !seesAll || hook.role !== 'feedback' ? actions : FILE_ACTIONS;
  const hasField = (name: string): boolean =>
    does(hook, name, acted) || /^mcp/i.test(name) || new RegExp(`\\b${name.replace(/\W/g, '')}\\b`).test(code);
  const matter = seen.filter((name) => (named ? named.includes(name) : acted.length > 0 && hasField(name)));
  return matter.length > 0 ? matter : hook.tools;
}

function samplesOfFilter(filter: string): string[] {
  const regex = parseRegex(filter);
  return regex ? samplesOf(regex) : [];
}

/** Whether the later hooks' filters let through all that the hook acted on. */
export function filtersKeep(hook: AgentHook, later: readonly AgentHook[]): boolean {
  const filters = later.map(filterOf);
  const old = filterOf(hook);
  if (filters.includes(undefined) || filters.includes(old)) return true;
  const passes = (text: string): boolean => filters.some((filter = '') => sourceMatches(filter, text.trim()));
  if (old !== undefined && samplesOfFilter(old).every(passes)) return true;
  const rules = rulesOf(hook).filter(({ tests }) => tests.length > 0);
  if (rules.length === 0) return !hook.force && old === undefined;
  const asked = filters
    .flatMap((filter = '') => samplesOfFilter(filter).map(wordsIn))
    .filter((words) => words.length > 0);
  const hasWords = (samples: Sample[]): boolean =>
    asked.some((words) => words.every((word) => samples.some(({ text }) => wordsIn(text).includes(word))));
  return rules.every(
    ({ tests }) =>
      tests.some((test) => test.every((sample) => passes(sample.text) || hasWords([sample]))) ||
      hasWords(tests.filter((test) => test.length === 1).flat()),
  );
}
