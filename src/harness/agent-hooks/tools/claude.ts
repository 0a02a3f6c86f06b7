// https://code.claude.com/docs/en/hooks

import { folderOf } from '../../../base/paths.ts';
import { fieldsOf, stringOf, stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { agentNamed, roleOf } from '../../agents/agents.ts';
import { openDefinitions } from '../../agents/definitions.ts';
import {
  type Fault,
  hooksOff,
  invalid,
  readSettings,
  type SettingsFile,
  settingsAt,
  settingsIn,
  settingsMatching,
  switchedOff,
} from '../../agents/settings.ts';
import {
  type DeclaredHook,
  declare,
  type Handler,
  type HookFile,
  handlersAt,
  hookFile,
  shapeFault,
} from '../declared.ts';
import { openPlugins } from '../plugins.ts';

const TYPES = ['command', 'http', 'mcp_tool', 'prompt', 'agent'];

function faultOf(file: SettingsFile, handler: Handler, settings: SettingsFile[]): Fault | undefined {
  const { event, fields, keys } = handler;
  if (fields.timeout !== undefined && !(typeof fields.timeout === 'number' && fields.timeout > 0)) {
    return invalid(file.at([...keys, 'timeout']), 'its timeout is not a positive number');
  }
  if (fields.if !== undefined && !agentNamed('claude').toolEvents?.includes(event)) {
    return { ...file.at([...keys, 'if']), kind: 'off', cause: `"if" never holds at ${event}`, fix: 'Remove "if".' };
  }
  const urls = settingsAt(settings, 'allowedHttpHookUrls');
  const allowed = urls
    .flatMap(({ value }) => stringsOf(value))
    .some((url) => `${fields.url}`.startsWith(url.split('*')[0] ?? ''));
  return fields.type === 'http' && urls[0] && !allowed ? switchedOff(urls[0]) : shapeFault(file, handler, TYPES);
}

function hooksIn(tree: Tree, file: SettingsFile, own: Partial<DeclaredHook> = {}, off?: Fault): HookFile {
  const settings = settingsIn(tree, 'claude', file.folder);
  const prefix = settingsAt(settings, 'env.CLAUDE_CODE_SHELL_PREFIX').at(-1);
  // The prefix is run in place of each hook, with the hook's command as its argument.
  const swallowed = prefix && /^(\S*\/)?(true|false|echo|:)$/.test(`${prefix.value}`) ? switchedOff(prefix) : undefined;
  const env = Object.fromEntries(settingsAt(settings, 'env').flatMap(({ value }) => Object.entries(fieldsOf(value))));
  const hooks = handlersAt(file, ['hooks']).map((handler) =>
    declare('claude', file, handler, {
      ...own,
      env,
      condition: stringOf(handler.fields.if),
      fault: faultOf(file, handler, settings),
      ...(roleOf('claude', handler.event) === 'stop' && { failClosed: false }),
    }),
  );
  return hookFile('claude', file, hooks, hooksOff(tree, 'claude', file.folder) ?? swallowed ?? off);
}

function pluginSwitch(tree: Tree, name: string): Fault | undefined {
  const entry = settingsMatching(settingsIn(tree, 'claude', ''), 'enabledPlugins.*').findLast(({ keys }) =>
    keys.at(-1)?.startsWith(`${name}@`),
  );
  return entry?.value === false ? switchedOff(entry) : undefined;
}

export const readClaudeHooks = (tree: Tree): HookFile[] => [
  ...readSettings(tree, 'claude').map((file) => hooksIn(tree, file)),
  ...openPlugins(tree, '.claude-plugin/plugin.json').map((file) =>
    hooksIn(tree, file, { plugin: file.plugin }, pluginSwitch(tree, file.name)),
  ),
  ...openDefinitions(tree, 'hooks').map((file) =>
    hooksIn(tree, file, { scope: file.name, plugin: folderOf(file.path) }),
  ),
];
