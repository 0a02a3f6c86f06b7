// The table of policies/sensors/tools.yml, and the look-ups in it.

import groupLists from '../../policies/sensors/groups.yml';
import table from '../../policies/sensors/tools.yml';
import unread from '../../policies/sensors/unread.yml';
import { memoizedByTexts } from '../base/memoized.ts';
import { escapeRegex } from '../patterns/glob.ts';
import { LIMIT, MATCHING, UNREAD } from './facets.ts';
import type { Edition, Generated, Key, SensorTool } from './sensor-record.ts';

export const SENSOR_TOOLS = table as Readonly<Record<string, SensorTool>>;

const { files: usualFiles, ...directions } = unread as Record<string, string> & { files: object };

/** Names that tell which way a key that is not in the table points. */
export const unreadKeys = Object.fromEntries(
  Object.entries(directions).map(([kind, source]) => [kind, new RegExp(source, 'i')]),
) as Record<'exempting' | 'restricting' | 'selecting' | 'prose', RegExp>;

export const regexOf = memoizedByTexts((source = '', flags = '') => new RegExp(source, flags));

const filesByConvention = (name: string): SensorTool['files'] =>
  JSON.parse(JSON.stringify(usualFiles).replaceAll('NAME', name));

/** A tool that has no record, whose name must be a plain word, has configs in the usual places and no known key. */
export const sensorToolOf = memoizedByTexts(
  (id = ''): SensorTool =>
    (Object.hasOwn(SENSOR_TOOLS, id) && SENSOR_TOOLS[id]) || {
      ...{ title: id, kind: 'other', language: 'any', programs: [id] },
      ...{ files: filesByConvention(id), flags: { '--config': 'config', '--config-file': 'config' } },
    },
);

/** What the editions say whose keys are given, with spaces between them. */
export const editionRecord = memoizedByTexts(
  (id = '', keys = ''): Edition => Object.assign({}, ...keys.split(' ').map((key) => sensorToolOf(id).editions?.[key])),
);

/** Matches the names of a key, with line breaks between them. */
function keyRegex(pattern: string): RegExp {
  const parts: Record<string, string> = { '{': '(', '}': ')', ',': '|', '.': '\\n', '*': '(.*)' };
  return regexOf(`^${pattern.replace(/[{},.*]/g, (mark) => parts[mark] ?? mark)}$`);
}

const keysOf = memoizedByTexts((id = '') =>
  Object.entries(sensorToolOf(id).keys ?? {}).map(([pattern, key]) => ({
    regex: keyRegex(pattern),
    key: typeof key === 'string' ? { is: key } : key,
  })),
);

const harmlessKeys = memoizedByTexts((id = '') =>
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
    const filled = (text?: string): string | undefined =>
      text?.replace(/\$(\d)/g, (_, index) => parts?.[index]?.replaceAll('\n', '.') ?? '');
    return parts ? { ...key, as: filled(key.as), silences: filled(key.silences), optionOf: filled(key.optionOf) } : [];
  });
}

const SWITCHES = /^(tightens|loosens|negates)$/;

/** Whether a facet is one of the tool's own switches or floors, and no rule. */
export const formOf = memoizedByTexts((id = '', facet = ''): 'switch' | 'floor' | undefined => {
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
export const readsFlag = (id: string, flag: string): boolean =>
  [flag, /^-[A-Z](?=\w)/.exec(flag)?.[0] ?? flag].some((one) => targetOfFlag(id, one) !== undefined);

/** The one spelling of a facet; undefined for one that is never judged. */
export const canonical = memoizedByTexts((id = '', facet = ''): string | undefined => {
  const { aliases = {}, ignored } = sensorToolOf(id);
  if (facet.startsWith(UNREAD)) return facet;
  const [written = '', ...detail] = facet.split(' ');
  const name = Object.entries(aliases).reduce((text, [from, to]) => text.replace(regexOf(from, 'g'), to), written);
  const isIgnored = name === '' || name === '__proto__' || (ignored && regexOf(ignored).test(name));
  return isIgnored ? undefined : [name, ...detail].join(' ');
});

/** Every way to start a tool, as words, by its first word. */
export const programsStartingWith = memoizedByTexts((first = '') =>
  Object.entries(SENSOR_TOOLS).flatMap(([tool, { programs }]) =>
    programs
      .filter((program) => `${program} `.startsWith(`${first} `))
      .map((program) => ({ tool, words: program.split(' ') })),
  ),
);

/** Matches every script that may run a tool. Tracing all those of a large monorepo would be slow. */
export const sensorScripts = memoizedByTexts(() => {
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

/** The tool's own entry of groups.yml, under those of its editions. */
function generatedFor(id: string, keys = ''): Generated {
  const names = [id, ...keys.split(' ').flatMap((key) => sensorToolOf(id).editions?.[key]?.lists ?? [])];
  const entries = names.map((name) => (groupLists as Record<string, Generated>)[name]);
  return Object.assign({}, ...entries, { groups: Object.assign({}, ...entries.map((entry) => entry?.groups)) });
}

export const unfixableRulesOf = (id: string): string[] => generatedFor(id).unfixable?.split(' ') ?? [];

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

const listsOf = memoizedByTexts((id = '', edition = '') => {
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
