// https://geminicli.com/docs/hooks/reference
import { stringsOf } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { type Fault, hooksOff, readSettings, type SettingsFile, settingsAt } from '../../agents/settings.ts';
import { declare, type Handler, type HookFile, handlersAt, hookFile, shapeFault } from '../declared.ts';

/** A hook is listed by its name, or by its command if it has none. */
function listedAsDisabled(file: SettingsFile, { fields }: Handler): Fault | undefined {
  const lists = ['hooksConfig.disabled', 'hooks.disabled'].flatMap((key) => settingsAt([file], key));
  const keys = lists.find(({ value }) => stringsOf(value).includes(`${fields.name ?? fields.command}`))?.keys;
  return keys && { ...file.at(keys), kind: 'off', cause: `${keys.join('.')} lists it`, fix: 'Take it off that list.' };
}

export const readGeminiHooks = (tree: Tree): HookFile[] =>
  readSettings(tree, 'gemini').map((file) => {
    const hooks = handlersAt(file, ['hooks']).map((handler) => {
      const fault = shapeFault(file, handler, ['command']) ?? listedAsDisabled(file, handler);
      return declare('gemini', file, handler, { fault, async: false, failClosed: false });
    });
    return hookFile('gemini', file, hooks, hooksOff(tree, 'gemini', file.folder));
  });
