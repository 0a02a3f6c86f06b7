// https://learn.chatgpt.com/docs/hooks
import { parseJson } from '../../../formats/json.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { hooksOff, openAll, readSettings } from '../../agents/settings.ts';
import { declare, type HookFile, handlersAt, hookFile, shapeFault } from '../declared.ts';

export const readCodexHooks = (tree: Tree): HookFile[] =>
  [...openAll(tree, '.codex/hooks.json', parseJson), ...readSettings(tree, 'codex')].map((file) => {
    const hooks = handlersAt(file, ['hooks']).map((handler) =>
      declare('codex', file, handler, { fault: shapeFault(file, handler, ['command', 'mcp_tool']) }),
    );
    return hookFile('codex', file, hooks, hooksOff(tree, 'codex', file.folder));
  });
