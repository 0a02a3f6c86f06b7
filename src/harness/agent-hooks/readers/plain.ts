// Events with lists of handlers, as the agent's record describes them.
import { folderOf, resolvePath } from '../../../base/paths.ts';
import { hookRulesOf } from '../../../catalog/agents.ts';
import type { Document, KeyPath } from '../../../formats/document.ts';
import { fieldsOf, stringsOf, valueAt } from '../../../formats/values.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import {
  type Fault,
  hooksOff,
  mainSettings,
  openAll,
  PARSERS,
  type SettingsFile,
  settingsAt,
  switchedOff,
} from '../../agents/settings.ts';
import { declare, type Handler, type HookFile, handlersAt, hookFile, shapeFault } from '../declared.ts';
import { openPlugins } from '../plugins.ts';

export function openHookFiles(tree: Tree, agent: string, parser?: (text: string) => Document): SettingsFile[] {
  const { files = [], format = 'jsonc' } = hookRulesOf(agent);
  return files.flatMap((place) => openAll(tree, place, parser ?? PARSERS[format]));
}

export const unlessEnabled = (file: SettingsFile, keys: KeyPath): Fault | undefined =>
  valueAt(file.data, [...keys, 'enabled']) === false
    ? { ...switchedOff({ value: false, file, keys: ['enabled'] }), ...file.at([...keys, 'enabled']) }
    : undefined;

/** A hook is listed by its name, or by its command if it has none. */
function listedAsDisabled(agent: string, file: SettingsFile, { fields }: Handler): Fault | undefined {
  const lists = (hookRulesOf(agent).disabledBy ?? []).flatMap((key) => settingsAt([file], key));
  const keys = lists.find(({ value }) => stringsOf(value).includes(`${fields.name ?? fields.command}`))?.keys;
  return keys && { ...file.at(keys), kind: 'off', why: 'listed', key: keys.join('.') };
}

function placesIn(agent: string, { data }: SettingsFile): string[][] {
  return (hookRulesOf(agent).keys ?? ['hooks']).flatMap((dotted) => {
    const [first = '', ...rest] = dotted.split('.');
    return first === '*'
      ? Object.keys(fieldsOf(data)).map((key) => [key, ...rest])
      : [[first, ...rest].filter(Boolean)];
  });
}

function startingFolder(tree: Tree, agent: string, { path, folder }: SettingsFile, { fields }: Handler): string {
  const beside = folderOf(path);
  const isThere = (word: string): boolean => tree.has(resolvePath(beside, word) ?? '');
  return hookRulesOf(agent).mayStartBesideFile && `${fields.command}`.split(/[\s"']+/).some(isThere) ? beside : folder;
}

function hooksIn(tree: Tree, agent: string, file: SettingsFile, plugin?: string): HookFile {
  const hooks = placesIn(agent, file).flatMap((keys) =>
    handlersAt(file, keys).map((handler) => {
      const fault =
        shapeFault(agent, file, handler) ?? listedAsDisabled(agent, file, handler) ?? unlessEnabled(file, keys);
      return declare(agent, file, handler, { plugin, fault, cwd: startingFolder(tree, agent, file, handler) });
    }),
  );
  return hookFile(agent, file, hooks, hooksOff(tree, agent, file.folder));
}

export const readPlainHooks = (tree: Tree, agent: string): HookFile[] => [
  ...[...openHookFiles(tree, agent), ...(hookRulesOf(agent).inSettings ? mainSettings(tree, agent) : [])].map((file) =>
    hooksIn(tree, agent, file),
  ),
  ...openPlugins(tree, agent).map((file) => hooksIn(tree, agent, file, file.plugin)),
];
