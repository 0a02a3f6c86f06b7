// The agents of which only the declared hooks are read.

import { nameOf } from '../../../base/paths.ts';
import { shellWord } from '../../../base/text.ts';
import { parseJsonc } from '../../../formats/json.ts';
import { fieldsOf, listOf, stringOf, stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { agentNamed, roleOf } from '../../agents/agents.ts';
import {
  type Fault,
  findInProjects,
  hooksOff,
  openAll,
  readSettings,
  type SettingsFile,
  switchedOff,
} from '../../agents/settings.ts';
import { type DeclaredHook, declare, type Handler, type HookFile, handlersAt, hookFile } from '../declared.ts';

const hooksAt = (tool: string, file: SettingsFile, keys: string[], own = {}): DeclaredHook[] =>
  handlersAt(file, keys).map((handler) => declare(tool, file, handler, own));

const unlessEnabled = (file: SettingsFile, keys: Handler['keys'], enabled: unknown): Fault | undefined =>
  enabled === false
    ? { ...switchedOff({ value: false, file, keys: ['enabled'] }), ...file.at([...keys, 'enabled']) }
    : undefined;

export const readWindsurfHooks = (tree: Tree): HookFile[] => [
  ...openAll(tree, '.windsurf/hooks.json', parseJsonc).map((file) =>
    hookFile('windsurf', file, hooksAt('windsurf', file, ['hooks'])),
  ),
  ...openAll(tree, '.devin/hooks.v1.json', parseJsonc).map((file) =>
    hookFile('devin', file, [...hooksAt('devin', file, []), ...hooksAt('devin', file, ['hooks'])]),
  ),
];

export const readContinueHooks = (tree: Tree): HookFile[] =>
  readSettings(tree, 'continue').map((file) =>
    hookFile('continue', file, hooksAt('continue', file, ['hooks']), hooksOff(tree, 'continue', file.folder)),
  );

export const readAntigravityHooks = (tree: Tree): HookFile[] =>
  openAll(tree, '.agents/hooks.json', parseJsonc).map((file) => {
    const hooks = Object.entries(fieldsOf(file.data)).flatMap(([name, group]) =>
      hooksAt('antigravity', file, [name], { fault: unlessEnabled(file, [name], fieldsOf(group).enabled) }),
    );
    return hookFile('antigravity', file, hooks);
  });

export function readKiroHooks(tree: Tree): HookFile[] {
  const listed = openAll(tree, '.kiro/hooks/*.json', parseJsonc).map((file) => {
    const hooks = listOf(fieldsOf(file.data).hooks).map((entry, index) => {
      const { trigger, matcher, action, timeout, enabled } = fieldsOf(entry);
      const keys = ['hooks', index];
      const handler = { event: `${trigger}`, matcher, keys, fields: { timeout, ...fieldsOf(action) } };
      return declare('kiro', file, handler, { fault: unlessEnabled(file, keys, enabled) });
    });
    return hookFile('kiro', file, hooks);
  });
  const ofAgents = openAll(tree, '.kiro/agents/*.json', parseJsonc).map((file) =>
    hookFile('kiro', file, hooksAt('kiro', file, ['hooks'], { scope: stringOf(fieldsOf(file.data).name) })),
  );
  return [...listed, ...ofAgents];
}

/** A program that is a hook by lying where it does. */
function programHooks(tool: string, path: string, folder: string, events: string[], launcher = ''): HookFile {
  const command = launcher + shellWord(folder === '' ? path : path.slice(folder.length + 1));
  const common = { tool, path, folder, cwd: folder, type: 'command', command, failClosed: false, async: false };
  return { tool, path, declaresHooks: events.length > 0, hooks: events.map((event) => ({ ...common, event })) };
}

export const readClineHooks = (tree: Tree): HookFile[] =>
  findInProjects(tree, '.clinerules/hooks/*')
    .filter(({ path }) => roleOf('cline', nameOf(path)))
    .map(({ path, folder }) => programHooks('cline', path, folder, [nameOf(path)]));

export const readOpenCodeHooks = (tree: Tree): HookFile[] =>
  findInProjects(tree, '.opencode/{plugin,plugins}/*.{js,ts,mjs}').map(({ path, folder }) => {
    const events = Object.values(agentNamed('opencode').events).flatMap(stringsOf);
    return programHooks(
      'opencode',
      path,
      folder,
      events.filter((event) => tree.text(path)?.includes(event)),
      'bun ',
    );
  });

/** Shared hooks, and those under each target's own key. */
export const readRulesyncHooks = (tree: Tree): HookFile[] =>
  openAll(tree, '.rulesync/hooks.{json,jsonc}', parseJsonc).map((file) => {
    const places = [['hooks'], ...Object.keys(fieldsOf(file.data)).map((target) => [target, 'hooks'])];
    return hookFile(
      'rulesync',
      file,
      places.flatMap((keys) => hooksAt('rulesync', file, keys)),
    );
  });
