// https://cursor.com/docs/hooks

import { roleOf } from '../../../catalog/agents.ts';
import type { Document } from '../../../formats/document.ts';
import { parseJsonWithComments } from '../../../formats/json.ts';
import { fieldsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { invalid } from '../../agents/fault.ts';
import type { Fault, SettingsFile } from '../../agents/settings.ts';
import { declare, type Handler, type HookFile, handlersAt, hookFile } from '../declared.ts';
import { isValidRegex } from '../matcher.ts';
import { openHookFiles } from './plain.ts';

/** Cursor cuts comments with no regard for quotes, so a URL in a string breaks the file. */
const parseAsCursor = (text: string): Document => parseJsonWithComments(text.replace(/\/\/.*/g, ''));

/** Any one of these loses every hook in the file. */
function rejection(agent: string, file: SettingsFile, handlers: Handler[]): Fault | undefined {
  const { version, hooks } = fieldsOf(file.data);
  const rejected = (keys: Handler['keys'], why: Fault['why'], text?: string): Fault => ({
    ...invalid(file.at(keys), why, text),
    isWholeFile: true,
  });
  if (typeof version !== 'number') return rejected(['version'], 'bad-version');
  const unknown = Object.keys(fieldsOf(hooks)).find((event) => !roleOf(agent, event));
  if (unknown !== undefined) return rejected(['hooks', unknown], 'unknown-event', unknown);
  for (const { fields, matcher, keys } of handlers) {
    if (typeof matcher === 'string' && matcher !== '*' && !isValidRegex(matcher)) {
      return rejected([...keys, 'matcher'], 'bad-matcher');
    }
    if (fields.timeout !== undefined && !(Number(fields.timeout) > 0)) {
      return rejected([...keys, 'timeout'], 'bad-timeout');
    }
  }
  return undefined;
}

function hooksIn(agent: string, file: SettingsFile): HookFile {
  const handlers = handlersAt(file, ['hooks']);
  const hooks = handlers.map((handler) => {
    const at = file.at([...handler.keys, 'loop_limit']);
    const muted: Fault = { ...at, kind: 'cannot-block', why: 'setting', key: 'loop_limit', text: '0' };
    return declare(agent, file, handler, handler.fields.loop_limit === 0 ? { muted } : {});
  });
  return hookFile(agent, file, hooks, rejection(agent, file, handlers));
}

export const readCursorHooks = (tree: Tree, agent: string): HookFile[] =>
  openHookFiles(tree, agent, parseAsCursor).map((file) => hooksIn(agent, file));
