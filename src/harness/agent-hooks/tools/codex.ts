// https://learn.chatgpt.com/docs/hooks
import { parseJson } from '../../../formats/json.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { hooksOff, openAll, readSettings, type SettingsFile } from '../../agents/settings.ts';
import { declare, type HookFile, handlersAt, hookFile, shapeFault } from '../declared.ts';
import { openPlugins } from '../plugins.ts';

function hooksIn(tree: Tree, file: SettingsFile, plugin?: string): HookFile {
  const hooks = handlersAt(file, ['hooks']).map((handler) =>
    declare('codex', file, handler, { plugin, fault: shapeFault(file, handler, ['command', 'mcp_tool']) }),
  );
  return hookFile('codex', file, hooks, hooksOff(tree, 'codex', file.folder));
}

export const readCodexHooks = (tree: Tree): HookFile[] => [
  ...[...openAll(tree, '.codex/hooks.json', parseJson), ...readSettings(tree, 'codex')].map((file) =>
    hooksIn(tree, file),
  ),
  ...openPlugins(tree, '.codex-plugin/plugin.json').map((file) => hooksIn(tree, file, file.plugin)),
];
