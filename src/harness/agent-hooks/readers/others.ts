// Hooks that are not laid out by event.
import { nameOf } from '../../../base/paths.ts';
import { shellWord } from '../../../base/text.ts';
import { hookRulesOf, roleOf } from '../../../catalog/agents.ts';
import { parseJsonc } from '../../../formats/json.ts';
import { fieldsOf, listOf, stringOf, stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { findInProjects, openAll } from '../../agents/settings.ts';
import { declare, type HookFile, handlersAt, hookFile } from '../declared.ts';
import { openHookFiles, unlessEnabled } from './plain.ts';

export function readKiroHooks(tree: Tree, agent: string): HookFile[] {
  const listed = openHookFiles(tree, agent).map((file) => {
    const hooks = listOf(fieldsOf(file.data).hooks).map((entry, index) => {
      const { trigger, matcher, action, timeout } = fieldsOf(entry);
      const keys = ['hooks', index];
      const handler = { event: `${trigger}`, matcher, keys, fields: { timeout, ...fieldsOf(action) } };
      return declare(agent, file, handler, { fault: unlessEnabled(file, keys) });
    });
    return hookFile(agent, file, hooks);
  });
  const definitions = stringsOf(hookRulesOf(agent).definitions).flatMap((place) => openAll(tree, place, parseJsonc));
  const ofSubagents = definitions.map((file) => {
    const scope = stringOf(fieldsOf(file.data).name);
    return hookFile(
      agent,
      file,
      handlersAt(file, ['hooks']).map((handler) => declare(agent, file, handler, { scope })),
    );
  });
  return [...listed, ...ofSubagents];
}

/** Files that are hooks by lying where they do. */
function hooksByPlace(tree: Tree, tool: string, eventsOf: (path: string) => string[], launcher = ''): HookFile[] {
  return stringsOf(hookRulesOf(tool).files)
    .flatMap((place) => findInProjects(tree, place))
    .map(({ path, folder }) => {
      const command = launcher + shellWord(folder === '' ? path : path.slice(folder.length + 1));
      const common = { tool, path, folder, cwd: folder, type: 'command', command, failClosed: false, async: false };
      const hooks = eventsOf(path).map((event) => ({ ...common, event }));
      return { tool, path, declaresHooks: hooks.length > 0, hooks };
    });
}

/** Programs that are named after their event. */
export const readProgramHooks = (tree: Tree, agent: string): HookFile[] =>
  hooksByPlace(tree, agent, (path) => (roleOf(agent, nameOf(path)) ? [nameOf(path)] : []));

/** JavaScript modules that export a handler for each event. */
export function readModuleHooks(tree: Tree, agent: string): HookFile[] {
  const events = Object.values(hookRulesOf(agent).events).flatMap(stringsOf);
  return hooksByPlace(tree, agent, (path) => events.filter((event) => tree.text(path)?.includes(event)), 'bun ');
}
