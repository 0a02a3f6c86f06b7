// The agents' settings files, as their tools load them.
import type { Location } from '../../base/location.ts';
import { agentNamed, type SettingsKind } from '../../catalog/agents.ts';
import type { Document, KeyPath } from '../../formats/document.ts';
import { parseEnv } from '../../formats/env.ts';
import { parseJson, parseJsonc, parseJsonWithComments } from '../../formats/json.ts';
import { parseStarlarkRules } from '../../formats/starlark.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import type { Fault } from './fault.ts';

export type { Fault };

export interface SettingsFile {
  /** The real file, behind any link. */
  path: string;
  /** The project that it configures; '' is the top. */
  folder: string;
  data: unknown;
  /** Set when its tool would reject it. */
  fault?: Fault;
  at(keys: KeyPath): Location;
}

const parseLines = (text: string): Document => ({ data: text.split('\n'), lineOf: ([index]) => Number(index) + 1 });

export const PARSERS: Record<SettingsKind['format'], (text: string) => Document> = {
  json: parseJson,
  comments: parseJsonWithComments,
  jsonc: parseJsonc,
  toml: parseToml,
  env: parseEnv,
  lines: parseLines,
  starlark: parseStarlarkRules,
};

export function openFile(tree: Tree, path: string, folder: string, parser: (text: string) => Document): SettingsFile {
  const document = tree.parse(path, parser);
  const real = tree.realPath(path);
  const at = (keys: KeyPath): Location => ({ path: real, line: document?.lineOf(keys) });
  const problem = document ? document.error?.message : tree.whyUnreadable(path);
  return {
    path: real,
    folder,
    data: document?.data,
    at,
    fault: problem ? { ...at([]), kind: 'invalid', why: document ? 'no-parse' : 'no-open', text: problem } : undefined,
  };
}

/** The files at a place in any project of the repository. The place is a glob with no `**`. */
export function findInProjects(tree: Tree, place: string): { path: string; folder: string }[] {
  const depth = place.split('/').length;
  return findOwn(tree, `**/${place}`).map((path) => ({ path, folder: path.split('/').slice(0, -depth).join('/') }));
}

export const openAll = (tree: Tree, place: string, parser: (text: string) => Document): SettingsFile[] =>
  findInProjects(tree, place).map(({ path, folder }) => openFile(tree, path, folder, parser));

/** The path to a dotted key. A key may itself hold dots, as VS Code's do. */
function keysTo(data: unknown, dotted: string): string[] | undefined {
  const fields = fieldsOf(data);
  if (Object.hasOwn(fields, dotted)) return [dotted];
  for (const key of Object.keys(fields).filter((one) => dotted.startsWith(`${one}.`))) {
    const rest = keysTo(fields[key], dotted.slice(key.length + 1));
    if (rest) return [key, ...rest];
  }
  return undefined;
}

export interface Setting {
  value: unknown;
  file: SettingsFile;
  keys: string[];
}

/** Each file's value for a dotted key, weakest first. A rejected file has none. */
export const settingsAt = (files: SettingsFile[], dotted: string): Setting[] =>
  files.flatMap((file) => {
    const keys = file.fault ? undefined : keysTo(file.data, dotted);
    return keys ? [{ value: valueAt(file.data, keys), file, keys }] : [];
  });

function schemaFault(file: SettingsFile, shapes: SettingsKind['shapes'] = {}): Fault | undefined {
  for (const [key, shape] of Object.entries(shapes)) {
    for (const { value, keys } of settingsAt([file], key)) {
      const type = Array.isArray(value) ? 'array' : isFields(value) ? 'object' : value === null ? 'null' : typeof value;
      if (Array.isArray(shape) ? shape.includes(`${value}`) : shape === type) continue;
      return { ...file.at(keys), kind: 'invalid', why: 'wrong-type', key, text: [shape].flat().join(', ') };
    }
  }
  return undefined;
}

/** One kind of an agent's settings, in every project, weakest first. */
export function openSettings(tree: Tree, { files, format, shapes }: SettingsKind): SettingsFile[] {
  return files
    .flatMap((place) => openAll(tree, place, PARSERS[format]))
    .map((file) => ({ ...file, fault: file.fault ?? schemaFault(file, shapes) }));
}

/** The first kind, which holds its hooks and their switches. */
export const mainSettings = (tree: Tree, agent: string): SettingsFile[] =>
  (agentNamed(agent).settings ?? []).slice(0, 1).flatMap((kind) => openSettings(tree, kind));

export const settingsIn = (tree: Tree, agent: string, folder: string): SettingsFile[] =>
  mainSettings(tree, agent).filter((file) => file.folder === folder);

export function switchedOff({ value, file, keys }: Setting): Fault {
  return { ...file.at(keys), kind: 'off', why: 'setting', key: keys.join('.'), text: JSON.stringify(value) };
}

/** The setting that switches off all of a tool's hooks in a project, if one does. */
export function hooksOff(tree: Tree, agent: string, folder: string): Fault | undefined {
  const files = settingsIn(tree, agent, folder);
  for (const [key, values] of Object.entries(agentNamed(agent).settings?.[0]?.hooksOff ?? {})) {
    const setting = settingsAt(files, key).at(-1);
    if (setting && values.includes(setting.value)) return switchedOff(setting);
  }
  return undefined;
}

/** As `settingsAt`, where `*` stands for any one key. */
export function settingsMatching(files: SettingsFile[], dotted: string): Setting[] {
  const [first = '', ...rest] = dotted.split('.*');
  const below = (setting: Setting, keys: string[]): Setting[] =>
    keys.reduce(
      (settings, key) =>
        settings.flatMap(({ value, file, keys: above }) =>
          Object.entries(isFields(value) ? value : {}).flatMap(([name, item]) =>
            key === '*' || key === name ? [{ value: item, file, keys: [...above, name] }] : [],
          ),
        ),
      [setting],
    );
  return settingsAt(files, first).flatMap((setting) =>
    below(
      setting,
      rest.flatMap((part) => `*${part}`.split('.')),
    ),
  );
}
