import { parseJavaScriptConfig } from '../../formats/javascript.ts';
import { parseJson, parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Cursor, open } from '../runs/cursor.ts';

/** Opens a config in the format that its name tells. One with no extension is YAML, which also reads JSON. */
export function openConfig(tree: Tree, path: string): Cursor {
  if (/\.[cm]?[jt]s$/.test(path)) return open(tree, path, parseJavaScriptConfig);
  if (path.endsWith('.toml')) return open(tree, path, parseToml);
  if (path.endsWith('.jsonc')) return open(tree, path, parseJsonc);
  return open(tree, path, path.endsWith('.json') ? parseJson : parseLenientYaml);
}

/** The config in a file of its own, or under a key of a package.json. */
export function openSection(tree: Tree, path: string, key: string): Cursor {
  const file = openConfig(tree, path);
  return /(^|\/)package\.(json|ya?ml)$/.test(path) ? file.get(key) : file;
}
