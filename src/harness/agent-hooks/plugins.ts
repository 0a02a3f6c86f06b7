// Plugins that are kept in the repository.

import { resolvePath } from '../../base/paths.ts';
import { hookRulesOf } from '../../catalog/agents.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf, stringsOf } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { openAll, openFile, type SettingsFile } from '../agents/settings.ts';

export interface PluginFile extends SettingsFile {
  name: string;
  /** The plugin's folder. Its hooks start at the top of the project, as any other. */
  plugin: string;
}

/** A plugin's hooks are in hooks/hooks.json, in files that its manifest names, or in the manifest. */
export const openPlugins = (tree: Tree, agent: string): PluginFile[] =>
  stringsOf(hookRulesOf(agent).plugins)
    .flatMap((place) => openAll(tree, place, parseJson))
    .flatMap((manifest) => {
      const { name, hooks } = fieldsOf(manifest.data);
      const paths = new Set(
        ['hooks/hooks.json', ...stringsOf(hooks)].flatMap((one) => resolvePath(manifest.folder, one) ?? []),
      );
      const files = [...paths].filter((path) => tree.has(path)).map((path) => openFile(tree, path, '', parseJson));
      return [...files, manifest].map((file) => ({
        ...file,
        folder: '',
        fault: file.fault ?? manifest.fault,
        name: `${name}`,
        plugin: manifest.folder,
      }));
    });
