// Hooks as they are written. The agents' files differ in their details, and share this one shape: events, each with a
// list of handlers, or of groups of handlers under a matcher.

import type { Location } from '../../base/location.ts';
import { hookRulesOf, roleOf } from '../../catalog/agents.ts';
import type { KeyPath } from '../../formats/document.ts';
import { type Fields, fieldsOf, isFields, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { invalid } from '../agents/fault.ts';
import type { Fault, SettingsFile } from '../agents/settings.ts';

export interface DeclaredHook extends Location {
  /** claude, cursor, codex, gemini, copilot, and so on. */
  tool: string;
  event: string;
  /** command, or one that runs no program here: prompt, agent, http, mcp_tool. */
  type: string;
  /** Shell text; with `args`, a program. Empty for the other types. */
  command: string;
  /** Set when the command is run with no shell. */
  args?: string[];
  /** What another type of hook sends or calls. */
  request?: string;
  /** The project's folder, which the tool's PROJECT_DIR variable names; '' is the top. */
  folder: string;
  /** The folder in which it starts. */
  cwd: string;
  matcher?: string;
  /** Claude Code's `if`: a permission rule. */
  condition?: string;
  /** In seconds, the tool's default included. */
  timeout?: number;
  /** A crash, a timeout or a missing program blocks. */
  failClosed: boolean;
  async: boolean;
  /** The skill or subagent during which alone it runs. */
  scope?: string;
  /** The folder that CLAUDE_PLUGIN_ROOT names. */
  plugin?: string;
  /** The variables that its tool's settings give it. */
  env?: Fields;
  /** It has no command for other systems. */
  windowsOnly?: boolean;
  /** Why it never runs. */
  fault?: Fault;
  /** Why the tool would not take its answer. */
  muted?: Fault;
}

export interface HookFile {
  tool: string;
  path: string;
  declaresHooks: boolean;
  /** Why none of its hooks runs. */
  fault?: Fault;
  hooks: DeclaredHook[];
}

export interface Handler {
  event: string;
  fields: Fields;
  matcher: unknown;
  keys: KeyPath;
}

export function handlersAt(file: SettingsFile, keys: KeyPath): Handler[] {
  return Object.entries(fieldsOf(valueAt(file.data, keys))).flatMap(([event, entries]) =>
    (Array.isArray(entries) ? entries.filter(isFields) : []).flatMap((entry, index): Handler[] => {
      const place = [...keys, event, index];
      if (!('hooks' in entry)) return [{ event, fields: entry, matcher: entry.matcher, keys: place }];
      return listOf(entry.hooks).map((handler, inner) => ({
        event,
        fields: fieldsOf(handler),
        matcher: entry.matcher,
        keys: [...place, 'hooks', inner],
      }));
    }),
  );
}

export const isGrouped = ({ keys }: Handler): boolean => keys.at(-2) === 'hooks';

/** For the tools that demand `{matcher, hooks: [{type, ...}]}`. */
export function shapeFault(tool: string, file: SettingsFile, handler: Handler): Fault | undefined {
  const { types } = hookRulesOf(tool);
  if (!types) return undefined;
  const at = file.at(handler.keys);
  if (!isGrouped(handler)) return invalid(at, 'not-grouped');
  if (types.includes(`${handler.fields.type}`)) return undefined;
  return invalid(file.at([...handler.keys, 'type']), 'unknown-type', types.join(', '));
}

function handlerFault(tool: string, file: SettingsFile, handler: Handler): Fault | undefined {
  const { event, keys, matcher } = handler;
  if (!roleOf(tool, event)) {
    const at = file.at(keys.slice(0, keys.indexOf(event) + 1));
    return { ...at, kind: 'off', why: 'unknown-event', text: event };
  }
  return typeof (matcher ?? '') === 'string' ? undefined : invalid(file.at(keys), 'bad-matcher');
}

/** Reads the fields that most tools share; `own` holds what one tool spells or judges in its own way. */
export function declare(
  tool: string,
  file: SettingsFile,
  handler: Handler,
  own: Partial<DeclaredHook> = {},
): DeclaredHook {
  const { event, matcher, keys } = handler;
  const { timeout, ignoresFields = [] } = hookRulesOf(tool);
  const fields = Object.fromEntries(Object.entries(handler.fields).filter(([key]) => !ignoresFields.includes(key)));
  const type = own.type ?? stringOf(fields.type) ?? 'command';
  const command = type === 'command' ? (own.command ?? stringOf(fields.command) ?? '') : '';
  const request =
    type === 'command' ? undefined : stringsOf([fields.prompt, fields.url, fields.server, fields.tool]).join(' ');
  const empty = (request ?? command).trim() === '' ? invalid(file.at(keys), 'no-command') : undefined;
  return {
    ...file.at([...keys, 'command']),
    tool,
    event,
    type,
    request,
    args: Array.isArray(fields.args) ? stringsOf(fields.args) : undefined,
    folder: file.folder,
    cwd: file.folder,
    matcher: stringOf(matcher),
    timeout: typeof fields.timeout === 'number' ? fields.timeout * (timeout?.unit ?? 1) : timeout?.default,
    failClosed: fields.failClosed === true || fields.onFailure === 'block',
    async: fields.async === true || fields.asyncRewake === true,
    env: isFields(fields.env) ? fields.env : undefined,
    ...own,
    command,
    fault: handlerFault(tool, file, handler) ?? own.fault ?? empty,
  };
}

export function hookFile(tool: string, file: SettingsFile, hooks: DeclaredHook[], fault?: Fault): HookFile {
  const declaresHooks = hooks.length > 0 || isFields(fieldsOf(file.data).hooks);
  return { tool, path: file.path, declaresHooks, fault: file.fault ?? fault, hooks };
}
