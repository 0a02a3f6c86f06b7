// https://code.claude.com/docs/en/hooks

import { folderOf } from '../../../base/paths.ts';
import { hookRulesOf, roleOf } from '../../../catalog/agents.ts';
import { fieldsOf, stringOf, stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { openDefinitions } from '../../agents/definitions.ts';
import { invalid } from '../../agents/fault.ts';
import {
  type Fault,
  hooksOff,
  mainSettings,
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
  isGrouped,
  shapeFault,
} from '../declared.ts';
import { openPlugins } from '../plugins.ts';

function faultOf(agent: string, file: SettingsFile, handler: Handler, settings: SettingsFile[]): Fault | undefined {
  const { event, fields, keys } = handler;
  if (fields.timeout !== undefined && !(typeof fields.timeout === 'number' && fields.timeout > 0)) {
    return invalid(file.at([...keys, 'timeout']), 'bad-timeout');
  }
  if (fields.if !== undefined && !hookRulesOf(agent).toolEvents?.includes(event)) {
    return { ...file.at([...keys, 'if']), kind: 'off', why: 'if-without-tools', text: event };
  }
  const urls = settingsAt(settings, 'allowedHttpHookUrls');
  const allowed = urls
    .flatMap(({ value }) => stringsOf(value))
    .some((url) => `${fields.url}`.startsWith(url.split('*')[0] ?? ''));
  return fields.type === 'http' && urls[0] && !allowed ? switchedOff(urls[0]) : shapeFault(agent, file, handler);
}

function hooksIn(
  tree: Tree,
  agent: string,
  file: SettingsFile,
  own: Partial<DeclaredHook> = {},
  off?: Fault,
): HookFile {
  const settings = settingsIn(tree, agent, file.folder);
  const prefix = settingsAt(settings, 'env.CLAUDE_CODE_SHELL_PREFIX').at(-1);
  // The prefix is run in place of each hook, with the hook's command as its argument.
  const swallowed = prefix && /^(\S*\/)?(true|false|echo|:)$/.test(`${prefix.value}`) ? switchedOff(prefix) : undefined;
  const env = Object.fromEntries(settingsAt(settings, 'env').flatMap(({ value }) => Object.entries(fieldsOf(value))));
  const handlers = handlersAt(file, ['hooks']);
  // A handler that stands directly in an event's list disables all of that event's hooks.
  const strayAt = ({ event }: Handler): Fault | undefined => {
    const stray = handlers.find((other) => other.event === event && !isGrouped(other));
    return stray && shapeFault(agent, file, stray);
  };
  const hooks = handlers.map((handler) =>
    declare(agent, file, handler, {
      ...own,
      env,
      condition: stringOf(handler.fields.if),
      fault: faultOf(agent, file, handler, settings) ?? strayAt(handler),
      ...(roleOf(agent, handler.event) === 'stop' && { failClosed: false }),
    }),
  );
  return hookFile(agent, file, hooks, hooksOff(tree, agent, file.folder) ?? swallowed ?? off);
}

function pluginSwitch(tree: Tree, agent: string, name: string): Fault | undefined {
  const entry = settingsMatching(settingsIn(tree, agent, ''), 'enabledPlugins.*').findLast(({ keys }) =>
    keys.at(-1)?.startsWith(`${name}@`),
  );
  return entry?.value === false ? switchedOff(entry) : undefined;
}

export const readClaudeHooks = (tree: Tree, agent: string): HookFile[] => [
  ...mainSettings(tree, agent).map((file) => hooksIn(tree, agent, file)),
  ...openPlugins(tree, agent).map((file) =>
    hooksIn(tree, agent, file, { plugin: file.plugin }, pluginSwitch(tree, agent, file.name)),
  ),
  ...openDefinitions(tree, agent, 'hooks').map((file) =>
    hooksIn(tree, agent, file, { scope: file.name, plugin: folderOf(file.path) }),
  ),
];
