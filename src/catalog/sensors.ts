// The table of policies/sensors/tools.yml, and the look-ups in it.
import groupLists from '../../policies/sensors/groups.yml';
import table from '../../policies/sensors/tools.yml';
import unread from '../../policies/sensors/unread.yml';
import type { PatternStyle } from '../patterns/config-paths.ts';
import { escapeRegex } from '../patterns/glob.ts';
import { type Level, LIMIT, MATCHING, UNREAD } from './facets.ts';

type Scalar = 'tightens' | 'loosens' | 'negates' | 'floor' | 'ceiling' | 'rule' | 'primary-option' | 'extends';

/** What a key of a config means. Exactly one of its forms is given. */
export interface Key {
  /** The facet, where that is not the key's last name. `$1` is a part of the key, `$item` an item of its list. */
  as?: string;
  /** tightens, loosens, negates: true is 1, -1 or 0. rule: a severity. extends: other configs. */
  is?: Scalar;
  /** Words that stand for a floor's number. */
  words?: Record<string, number>;
  /** The facets that each of its values sets. */
  choices?: Record<string, Record<string, Level>>;
  /** A list of rules that get this level. It takes the place of the group that `replaces` names. */
  rules?: number;
  replaces?: string;
  /** Lists of files. With `resets`, the exclusions replace the inherited ones. */
  includes?: PatternStyle;
  excludes?: PatternStyle;
  resets?: boolean;
  /** Only the items of its list that match this regex count, each as the regex's group. */
  only?: string;
  /** A list of files in which these facets are set. */
  sets?: Record<string, Level>;
  style?: PatternStyle;
  /** The key is a pattern, and its value the rules to ignore or the floors to keep there. */
  ignoresIn?: PatternStyle;
  floorsIn?: PatternStyle;
  /** One text of files, each with the rules to ignore there. */
  ignoresByFile?: PatternStyle;
  /** A list of configs, each for the files under this key and not those under `except`. */
  overrides?: string | string[];
  except?: string;
  /** An option of this rule or floor. What it does is not known, so an edit warns while the rule is on. */
  optionOf?: string;
  /** A list of texts that this rule no longer reports. */
  silences?: string;
  /** A list of reports to drop, each by files, rules and text. */
  exclusions?: { paths: string[]; style: PatternStyle; rules?: string; texts: string[] };
}

/** Names with spaces between them, or such names by the highest level that they get. */
type Members = string | Record<string, string>;

/** What scripts/sensor-lists.mjs asks of the real tool. */
interface Generated {
  groups?: Record<string, Members>;
  /** Every rule, where `parents` tells its family. */
  codes?: string;
  /** The rules that start at another level than `starts` gives them, by that level. */
  defaults?: Record<string, string>;
  harmless?: string;
}

export interface SensorTool {
  title: string;
  /** No tool stands in for one of the kind `other`. */
  kind: 'lint' | 'types' | 'coverage' | 'other';
  language: string;
  programs: string[];
  mention?: string;
  files?: Record<string, string | string[]>;
  standingFlags?: Record<string, string | string[]>;
  several?: boolean;
  /** A regex for the folders in which a config governs the folder above them. */
  configFolders?: string;
  ignoreFile?: string;
  /** A build runs it as soon as it has a config, so no command need name it. */
  inBuild?: boolean;
  /** A regex for the facets whose default is not known. */
  unknownDefaults?: string;
  /** The nearest config takes a file over from those above it, wherever the tool is started. */
  nested?: boolean;
  /** Other programs that run it, unless a key of their own config says otherwise. */
  builds?: Record<string, { files: string[]; key: string; skips: boolean }>;
  /** A regex without which a Vite config is not worth parsing: most of them only build. */
  inVite?: string;
  /** Its patterns start from the file that holds them, not from the config that extends that. */
  pathsFromFile?: boolean;
  cascades?: boolean;
  /** The level of a rule that fails the run. */
  error?: number;
  harmless?: string;
  keys?: Record<string, Key | Scalar>;
  flags?: Record<string, string | Record<string, unknown>>;
  starts?: Record<string, Level>;
  defaults?: Record<string, Level>;
  groups?: Record<string, Members>;
  /** A regex for the names of its rules, where its groups list all that it had when they were written down. */
  listsAll?: string;
  spare?: string[];
  parents?: Record<string, string>;
  limits?: Record<string, number>;
  aliases?: Record<string, string>;
  ignored?: string;
  reach?: Record<string, string>;
  turnsOff?: Record<string, string[]>;
  supersedes?: Record<string, string>;
  layout?: string;
  packages?: string[];
  editions?: Record<string, Edition>;
}

interface Edition extends Pick<SensorTool, 'defaults' | 'groups' | 'nested'> {
  /** The entry of groups.yml that is laid over the tool's own. */
  lists?: string;
  only?: string;
  highest?: Record<string, number>;
}

export const SENSOR_TOOLS = table as Readonly<Record<string, SensorTool>>;

const { files: usualFiles, ...directions } = unread as Record<string, string> & { files: object };

/** Names that tell which way a key that is not in the table points. */
export const unreadKeys = Object.fromEntries(
  Object.entries(directions).map(([kind, source]) => [kind, new RegExp(source, 'i')]),
) as Record<'exempting' | 'restricting' | 'selecting' | 'prose', RegExp>;

function memoised<T>(compute: (...args: string[]) => T): (...args: string[]) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const key = args.join('\0');
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key) as T;
  };
}

export const regexOf = memoised((source = '', flags = '') => new RegExp(source, flags));

const filesByConvention = (name: string): SensorTool['files'] =>
  JSON.parse(JSON.stringify(usualFiles).replaceAll('NAME', name));

/** A tool that has no record, whose name must be a plain word, has configs in the usual places and no known key. */
export const sensorToolOf = memoised(
  (id = ''): SensorTool =>
    (Object.hasOwn(SENSOR_TOOLS, id) && SENSOR_TOOLS[id]) || {
      ...{ title: id, kind: 'other', language: 'any', programs: [id], several: true },
      ...{ files: filesByConvention(id), flags: { '--config': 'config', '--config-file': 'config' } },
    },
);

/** What the editions say whose keys are given, with spaces between them. */
export const editionRecord = memoised(
  (id = '', keys = ''): Edition => Object.assign({}, ...keys.split(' ').map((key) => sensorToolOf(id).editions?.[key])),
);

/** Matches the names of a key, with line breaks between them. */
function keyRegex(pattern: string): RegExp {
  const parts: Record<string, string> = { '{': '(', '}': ')', ',': '|', '.': '\\n', '*': '(.*)' };
  return regexOf(`^${pattern.replace(/[{},.*]/g, (mark) => parts[mark] ?? mark)}$`);
}

const keysOf = memoised((id = '') =>
  Object.entries(sensorToolOf(id).keys ?? {}).map(([pattern, key]) => ({
    regex: keyRegex(pattern),
    key: typeof key === 'string' ? { is: key } : key,
  })),
);

const harmlessKeys = memoised((id = '') =>
  [sensorToolOf(id).harmless ?? [], generatedFor(id).harmless ?? []].flat().map(keyRegex),
);

/** Whether a key, or one above it, decides nothing. A test runner's config is mostly about other things than coverage. */
export const isHarmless = (id: string, names: readonly string[]): boolean =>
  sensorToolOf(id).kind === 'coverage' ||
  names.some((_, index) => harmlessKeys(id).some((regex) => regex.test(names.slice(0, index + 1).join('\n'))));

/** Every meaning of a key, with the parts of its name filled in. */
export function meaningsOf(id: string, names: readonly string[]): Key[] {
  const path = names.join('\n');
  return keysOf(id).flatMap(({ regex, key }) => {
    const parts = regex.exec(path);
    const filled = (text?: string): string | undefined => text?.replace(/\$(\d)/g, (_, index) => parts?.[index] ?? '');
    return parts ? { ...key, as: filled(key.as), silences: filled(key.silences), optionOf: filled(key.optionOf) } : [];
  });
}

const SWITCHES = /^(tightens|loosens|negates)$/;

/** Whether a facet is one of the tool's own switches or floors, and no rule. */
export const formOf = memoised((id = '', facet = ''): 'switch' | 'floor' | undefined => {
  for (const [pattern, written] of Object.entries(sensorToolOf(id).keys ?? {})) {
    const { as, is = '' } = typeof written === 'string' ? { as: undefined, is: written } : written;
    if (!(as ?? pattern).split(/[.{},]/).includes(facet)) continue;
    if (is === 'floor' || SWITCHES.test(is)) return is === 'floor' ? 'floor' : 'switch';
  }
  return undefined;
});

/** The key that a flag stands for, or the keys and values that it sets. */
export function targetOfFlag(id: string, flag: string): string | Record<string, unknown> | undefined {
  const flags = sensorToolOf(id).flags ?? {};
  if (Object.hasOwn(flags, flag)) return flags[flag];
  const [prefix, key] =
    Object.entries(flags).find(([name]) => name.endsWith('*') && flag.startsWith(name.slice(0, -1))) ?? [];
  if (!prefix || typeof key !== 'string') return undefined;
  const spelt = key.replace('*', () => flag.slice(prefix.length - 1));
  const isKnown = (one: string): boolean => meaningsOf(id, one.split('.')).length > 0;
  return [spelt, spelt.replaceAll('-', '_')].find(isKnown);
}

/** Whether a flag is judged as a setting of the tool. */
export const readsFlag = (id: string, flag: string): boolean => targetOfFlag(id, flag) !== undefined;

/** The one spelling of a facet; undefined for one that is never judged. */
export const canonical = memoised((id = '', facet = ''): string | undefined => {
  const { aliases = {}, ignored } = sensorToolOf(id);
  if (facet.startsWith(UNREAD)) return facet;
  const [written = '', ...detail] = facet.split(' ');
  const name = Object.entries(aliases).reduce((text, [from, to]) => text.replace(regexOf(from, 'g'), to), written);
  const isIgnored = name === '' || name === '__proto__' || (ignored && regexOf(ignored).test(name));
  return isIgnored ? undefined : [name, ...detail].join(' ');
});

/** Every way to start a tool, as words, by its first word. */
export const programsStartingWith = memoised((first = '') =>
  Object.entries(SENSOR_TOOLS).flatMap(([tool, { programs }]) =>
    programs
      .filter((program) => `${program} `.startsWith(`${first} `))
      .map((program) => ({ tool, words: program.split(' ') })),
  ),
);

/** Matches every script that may run a tool. Tracing all those of a large monorepo would be slow. */
export const sensorScripts = memoised(() => {
  const names = Object.values(SENSOR_TOOLS).flatMap(({ programs, builds = {} }) =>
    [...programs, ...Object.keys(builds)].filter((name) => name !== 'node' && name !== 'tsx'),
  );
  return new RegExp(`\\b(${names.map(escapeRegex).join('|')})\\b|--test| -- `);
});

export interface Membership {
  group: string;
  /** The highest level that the group gives it. */
  most: number;
}

function generatedFor(id: string, edition = ''): Generated {
  const [own, over] = [id, editionRecord(id, edition).lists ?? id].map(
    (name) => (groupLists as Record<string, Generated>)[name],
  );
  return { ...own, ...over, groups: { ...own?.groups, ...over?.groups } };
}

/** What a tool turns on and off before any config is read, beyond its `starts`. */
export function defaultRulesOf(id: string, edition?: string): [facet: string, level: number][] {
  return Object.entries(generatedFor(id, edition).defaults ?? {}).flatMap(([level, names]) =>
    names.split(' ').flatMap((name): [string, number][] => {
      const facet = canonical(id, name);
      return facet ? [[facet, Number(level)]] : [];
    }),
  );
}

function parentOf(id: string, facet: string): string | undefined {
  const [from, to = ''] =
    Object.entries(sensorToolOf(id).parents ?? {}).find(([source]) => regexOf(source).test(facet)) ?? [];
  return from && facet.replace(regexOf(from), to);
}

const listsOf = memoised((id = '', edition = '') => {
  const { groups, spare = [] } = sensorToolOf(id);
  const { groups: lists, codes } = generatedFor(id, edition);
  const members = new Map<string, string[]>();
  for (const code of codes?.split(' ').flatMap((name) => (spare.includes(name) ? [] : (canonical(id, name) ?? []))) ??
    []) {
    for (let family = parentOf(id, code); family; family = parentOf(id, family))
      members.set(family, members.get(family)?.concat(code) ?? [code]);
  }
  const memberships = new Map<string, Membership[]>();
  for (const [group, listed] of Object.entries({ ...lists, ...groups, ...editionRecord(id, edition).groups })) {
    const byLevel = typeof listed === 'string' ? { Infinity: listed } : listed;
    members.set(
      group,
      Object.values(byLevel)
        .join(' ')
        .split(' ')
        .filter((name) => !spare.includes(name)),
    );
    for (const [most, names] of Object.entries(byLevel)) {
      for (const name of names.split(' '))
        memberships.set(name, [...(memberships.get(name) ?? []), { group, most: +most }]);
    }
  }
  return { members, memberships };
});

/** The members of a group, where all of them are known. */
export const membersOf = (id: string, edition: string | undefined, group: string): string[] | undefined =>
  listsOf(id, edition ?? '').members.get(group);

export const listedGroupsOf = (id: string, edition: string | undefined, facet: string): Membership[] | undefined =>
  listsOf(id, edition ?? '').memberships.get(facet);

/** The groups from which a facet takes its level when it has none of its own. */
export function groupsOf(id: string, edition: string | undefined, facet: string): Membership[] {
  if (facet.includes(MATCHING) && !facet.includes(UNREAD))
    return [{ group: facet.slice(0, facet.indexOf(MATCHING)), most: Infinity }];
  if (facet.length > 200 || facet.endsWith(LIMIT) || facet.includes(UNREAD)) return [];
  const listed = listedGroupsOf(id, edition, facet);
  const parent = listed ? undefined : parentOf(id, facet);
  return listed ?? (parent ? [{ group: parent, most: Infinity }] : []);
}
