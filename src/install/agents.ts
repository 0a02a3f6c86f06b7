// The guard's hooks in the agents' own files, beside the user's.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HookName } from '../agent/hook.ts';
import { commandFor, countGuardHooks, entriesFor, runnableHere, WIRING, type Wiring } from '../agent/wiring.ts';
import { GuardError } from '../base/errors.ts';
import { RUNNER_PATH } from '../base/guard-paths.ts';
import { withoutBom } from '../base/text.ts';
import { agentNamed } from '../catalog/agents.ts';
import type { KeyPath } from '../formats/document.ts';
import { parseJsonc } from '../formats/json.ts';
import { unknownName } from '../formats/validate.ts';
import { fieldsOf, isFields, listOf, valueAt } from '../formats/values.ts';
import type { Plan } from './plan.ts';
import { opencode } from './plugins/opencode.ts';
import { holdsComment, withEntry, withoutEntry } from './text/json-entry.ts';

/** The text of the file, for an agent that takes a plugin in place of hooks. */
const PLUGINS: Record<string, string> = { opencode };
const RULESYNC_SOURCES = ['.rulesync/hooks.json', '.rulesync/hooks.jsonc'];

const dataOf = (text = ''): unknown => parseJsonc(withoutBom(text)).data;
const holdsGuard = (entry: unknown, name?: string): boolean => countGuardHooks(JSON.stringify(entry ?? ''), name) > 0;

function chosen(plan: Plan, names: readonly string[]): [string, Wiring][] {
  const wanted = names.map((name) => Object.keys(WIRING).find((id) => agentNamed(id).aliases?.includes(name)) ?? name);
  const unknown = wanted.find((name) => !Object.hasOwn(WIRING, name));
  if (unknown) throw new GuardError(unknownName('agent', unknown, Object.keys(WIRING)));
  const isUsed = ({ signs }: Wiring): boolean => signs.some((sign) => existsSync(join(plan.top, sign)));
  return Object.entries(WIRING).filter(([tool, wiring]) => (names.length > 0 ? wanted.includes(tool) : isUsed(wiring)));
}

function withHooks(original: string | undefined, tool: string, wiring: Wiring): string {
  let text = original?.trim() ? original : '{}\n';
  const { data, error } = parseJsonc(withoutBom(text));
  const { hooks = {} } = fieldsOf(data);
  const lists = Object.keys(wiring.hooks ?? {}).map((event) => fieldsOf(hooks)[event] ?? []);
  if (!isFields(data) || !isFields(hooks) || !lists.every(Array.isArray)) {
    const cause = error ? `:${error.line}: ${error.message}` : ' does not hold its hooks as lists under "hooks"';
    throw new GuardError(`${wiring.file}${cause}.`, 'Repair the file, then install again.');
  }
  for (const [key, value] of Object.entries(wiring.start ?? {}))
    if (!(key in data)) text = withEntry(text, [], key, value);
  for (const [event, entry] of entriesFor(tool, wiring)) {
    const now = valueAt(dataOf(text), ['hooks']);
    const list = fieldsOf(now)[event];
    if (holdsGuard(list, wiring.hooks?.[event]?.run)) continue;
    if (list) text = withEntry(text, ['hooks', event], undefined, entry);
    else text = now ? withEntry(text, ['hooks'], event, [entry]) : withEntry(text, [], 'hooks', { [event]: [entry] });
  }
  return runnableHere(text, tool, wiring);
}

/** The source of the hook files, where rulesync generates them. */
function rulesyncSource(plan: Plan): string | undefined {
  const { features, targets } = fieldsOf(dataOf(plan.read('rulesync.jsonc')));
  const generates = /"(hooks|\*)"/.test(JSON.stringify([features, isFields(targets) && targets]));
  return (
    RULESYNC_SOURCES.find((path) => plan.read(path) !== undefined) ?? (generates ? RULESYNC_SOURCES[0] : undefined)
  );
}

/** One command serves every agent, since the guard answers in the dialect of the payload. */
function rulesyncNote(source: string): string {
  const entry = (name: HookName, timeout: number): object[] => [
    {
      type: 'command',
      command: commandFor(name, 'claude'),
      timeout,
    },
  ];
  const hooks = {
    beforeSubmitPrompt: entry('start', 60),
    preToolUse: entry('gate', 60),
    postToolUse: entry('feedback', 60),
    stop: entry('stop', 900),
  };
  return `rulesync generates the agents' hook files. Add this to ${source}, then run "rulesync generate":\n${JSON.stringify({ version: 1, hooks }, null, 2)}`;
}

/** @param names Empty for the agents that the repository uses. */
export function planAgents(plan: Plan, names: readonly string[]): void {
  const agents = chosen(plan, names);
  const source = rulesyncSource(plan);
  if (source) {
    if (countGuardHooks(plan.read(source) ?? '') === 0) plan.notes.push(rulesyncNote(source));
    // The snippet calls the runner, which is filled in once it is there.
    plan.write(RUNNER_PATH, plan.read(RUNNER_PATH) ?? '');
    return;
  }
  if (agents.length === 0) {
    plan.notes.push(
      `No agent hooks were added: no agent has files here. Name yours: --agents=${Object.keys(WIRING).join(',')}`,
    );
  }
  for (const [tool, wiring] of agents) {
    const before = plan.read(wiring.file);
    const plugin = holdsGuard(before) ? before : PLUGINS[tool];
    const after = wiring.hooks ? withHooks(before, tool, wiring) : plugin;
    if (wiring.note && after !== before) plan.notes.push(wiring.note);
    plan.write(wiring.file, after);
  }
}

/** The outermost value that holds one of the guard's hooks and nothing of the user's. */
function firstOwnPlace(text: string): KeyPath | undefined {
  const events = Object.entries(fieldsOf(fieldsOf(dataOf(text)).hooks));
  for (const [event, entries] of events) {
    const index = listOf(entries).findIndex((entry) => holdsGuard(entry));
    if (index === -1 || !Array.isArray(entries)) continue;
    const handlers = listOf(fieldsOf(entries[index]).hooks);
    if (handlers.length > 1) return ['hooks', event, index, 'hooks', handlers.findIndex((one) => holdsGuard(one))];
    if (entries.length > 1 || holdsComment(text, ['hooks', event])) return ['hooks', event, index];
    return events.length > 1 || holdsComment(text, ['hooks']) ? ['hooks', event] : ['hooks'];
  }
  return undefined;
}

export function planAgentsRemoval(plan: Plan): void {
  for (const { file, start = {}, hooks } of Object.values(WIRING)) {
    let text = plan.read(file);
    if (text === undefined || countGuardHooks(text) === 0) continue;
    if (!hooks) {
      plan.write(file, undefined);
      continue;
    }
    for (let place = firstOwnPlace(text); place; place = firstOwnPlace(text)) text = withoutEntry(text, place);
    if (countGuardHooks(text) > 0) plan.notes.push(`${file} still calls the guard. Take those hooks out by hand.`);
    plan.write(file, text.replace(/\s/g, '') === JSON.stringify(start) ? undefined : text);
  }
  for (const source of RULESYNC_SOURCES.filter((path) => countGuardHooks(plan.read(path) ?? '') > 0)) {
    plan.notes.push(`${source} still calls the guard. Take those hooks out, then run "rulesync generate".`);
  }
}
