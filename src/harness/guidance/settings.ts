import type { Location } from '../../base/location.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';

export interface Setting {
  value: unknown;
  /** The place of the setting, or of one entry in it. */
  at(entry?: string | number): Location;
}

/** A tool's setting by its dotted name, which VS Code writes as one key and the others as nested ones. */
export function readSetting(tree: Tree, path: string, name: string): Setting | undefined {
  const document = tree.parse(path, path.endsWith('.toml') ? parseToml : parseJsonc);
  const keys = name in fieldsOf(document?.data) ? [name] : name.split('.');
  const value = valueAt(document?.data, keys);
  if (value === undefined) return undefined;
  const lineOf = (entry?: string | number) => document?.lineOf(entry === undefined ? keys : [...keys, entry]);
  return { value, at: (entry) => ({ path: tree.realPath(path), line: lineOf(entry) }) };
}

/** A switch, or a file, that keeps instructions from a tool. */
export interface Hiding extends Location {
  /** The switch as people know it, such as "skillOverrides". */
  by: string;
}
