// Which context files each agent loads, once its settings have had their say.
import type { Location } from '../../base/location.ts';
import { fileIn, folderOf, foldersUpFrom } from '../../base/paths.ts';
import { type Agent, fromEveryAgent } from '../../catalog/agents.ts';
import { isOn } from '../../formats/frontmatter.ts';
import { stringsOf } from '../../formats/values.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import { type Hiding, readSetting, type Setting } from '../guidance/settings.ts';

export interface Reader {
  agent: string;
  folder: string;
  /** The files that it would load if no other came first and no setting kept them away. */
  knows: string[];
  loads: string[];
  /** The settings that keep files from it, each with those files. */
  switches: (Hiding & { hides: string[] })[];
  limit?: ByteLimit;
}

export interface ByteLimit {
  bytes: number;
  /** The key that sets it, and where if it is set. */
  key: string;
  at?: Location;
  /** The files in which the agent stops reading, each with the bytes up to its end. */
  exceededBy: { path: string; bytes: number }[];
}

type ReaderRecord = NonNullable<Agent['context']>;
type Switches = Record<string, string>;

const settingOf = (tree: Tree, { settings = [] }: ReaderRecord, key: string | undefined): Setting | undefined =>
  key === undefined ? undefined : settings.flatMap((file) => readSetting(tree, file, key) ?? [])[0];

function switchesOf(tree: Tree, record: ReaderRecord, known: string[]): Reader['switches'] {
  const hiding = (key: string | undefined, hides: (value: unknown, path: string) => boolean): Reader['switches'] => {
    const setting = settingOf(tree, record, key);
    return key && setting
      ? [{ by: key, ...setting.at(), hides: known.filter((one) => hides(setting.value, one)) }]
      : [];
  };
  const each = (switches: Switches = {}, isOff: (value: unknown, path: string) => boolean): Reader['switches'] =>
    Object.entries(switches).flatMap(([key, glob]) =>
      hiding(key, (value, path) => matchesGlob(path, glob) && isOff(value, path)),
    );
  return [
    ...hiding(record.names, (names, path) => !stringsOf(names).includes(path)),
    // These globs are matched against absolute paths.
    ...hiding(record.excludes, (globs, path) =>
      [path, `/top/${path}`].some((one) => matchesGlob(one, stringsOf(globs))),
    ),
    ...each(record.offWhenOn, isOn),
    ...each(record.offWhenOff, (value) => value === false),
    ...each(record.offWhenSet, (file, path) => !String(file).endsWith(path)),
  ];
}

/** The agent joins one file from each folder, from the top down to where it works, and cuts the whole at the limit. */
function limitOf(tree: Tree, record: ReaderRecord, names: string[]): ByteLimit | undefined {
  if (!record.maxBytes) return undefined;
  const setting = settingOf(tree, record, record.maxBytes.key);
  const limit = Number(setting?.value ?? record.maxBytes.default);
  const fileOf = (folder: string): string[] =>
    names
      .map((name) => fileIn(folder, name))
      .filter((path) => tree.has(path))
      .slice(0, 1);
  const bytesDownTo = (folder: string): number =>
    Buffer.byteLength(
      foldersUpFrom(folder)
        .flatMap(fileOf)
        .map((path) => tree.text(path) ?? '')
        .join(''),
    );
  const folders = new Set(['', ...findOwn(tree, `**/${record.reads.flat().at(-1)}`).map(folderOf)]);
  const exceededBy = [...folders]
    .filter((folder) => bytesDownTo(folder) > limit && (folder === '' || bytesDownTo(folderOf(folder)) <= limit))
    .flatMap((folder) => fileOf(folder).map((path) => ({ path, bytes: bytesDownTo(folder) })));
  return { bytes: limit, key: record.maxBytes.key, at: setting?.at(), exceededBy };
}

function readerOf(tree: Tree, agent: string, record: ReaderRecord): Reader {
  const namesAt = (key: string | undefined): string[] => stringsOf(settingOf(tree, record, key)?.value);
  const lists = [namesAt(record.names), ...record.reads, ...namesAt(record.fallbackNames).map((name) => [name])];
  const knows = [...new Set(lists.flat())];
  const switches = switchesOf(tree, record, knows);
  const found = lists.map((list) => list.filter((path) => tree.has(path))).find((list) => list.length > 0) ?? [];
  const loads = found.filter((path) => !switches.some(({ hides }) => hides.includes(path)));
  return { agent, folder: record.folder, knows, loads, switches, limit: limitOf(tree, record, knows) };
}

export const readReaders = (tree: Tree): Reader[] =>
  fromEveryAgent(({ title, context }) => context && readerOf(tree, title, context));
