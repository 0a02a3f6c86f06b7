// The table of policies/sensors/tools.yml, and the look-ups in it.
import groupLists from '../../../policies/sensors/groups.yml';
import table from '../../../policies/sensors/tools.yml';
import { escapeRegex } from '../../patterns/glob.ts';
import { type Level, LIMIT, MATCHING, type PatternStyle } from './sensor.ts';

type Scalar = 'tightens' | 'loosens' | 'negates' | 'floor' | 'ceiling' | 'rule' | 'extends';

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
  /** A list of configs, each for the files under this key and not those under `except`. */
  overrides?: string | string[];
  except?: string;
  /** A list of texts that this rule no longer reports. */
  silences?: string;
  /** A list of reports to drop, each by files, rules and text. */
  exclusions?: { paths: string[]; style: PatternStyle; rules?: string; texts: string[] };
}

/** Names with spaces between them, or such names by the highest level that they get. */
type Members = string | Record<string, string>;

export interface Tool {
  title: string;
  kind: 'lint' | 'types' | 'coverage';
  language: string;
  programs: string[];
  mention?: string;
  files?: Record<string, string | string[]>;
  standingFlags?: Record<string, string | string[]>;
  several?: boolean;
  /** A regex without which a Vite config is not worth parsing: most of them only build. */
  inVite?: string;
  /** Its patterns start from the file that holds them, not from the config that extends that. */
  pathsFromFile?: boolean;
  cascades?: boolean;
  /** The level of a rule that fails the run. */
  error?: number;
  keys?: Record<string, Key | Scalar>;
  flags?: Record<string, string | Record<string, unknown>>;
  starts?: Record<string, Level>;
  defaults?: Record<string, Level>;
  groups?: Record<string, Members>;
  /** A regex for the names of its rules, where its groups list all that it had when they were written down. */
  listsAll?: string;
  spare?: string[];
  covers?: Record<string, string>;
  parents?: Record<string, string>;
  limits?: Record<string, number>;
  aliases?: Record<string, string>;
  ignored?: string;
  reach?: Record<string, string>;
  turnsOff?: Record<string, string[]>;
  supersedes?: Record<string, string>;
  layout?: string;
  package?: string;
  editions?: Record<
    string,
    Pick<Tool, 'defaults' | 'groups'> & { lists?: string; only?: string; highest?: Record<string, number> }
  >;
}

export const TOOLS = table as Readonly<Record<string, Tool>>;

function memoised<T>(compute: (...args: string[]) => T): (...args: string[]) => T {
  const known = new Map<string, T>();
  return (...args) => {
    const key = args.join('\0');
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key) as T;
  };
}

export const regexOf = memoised((source = '', flags = '') => new RegExp(source, flags));

export const toolOf = (id: string): Tool =>
  (Object.hasOwn(TOOLS, id) && TOOLS[id]) || { title: id, kind: 'lint', language: 'any', programs: [] };

const keysOf = memoised((id = '') =>
  Object.entries(toolOf(id).keys ?? {}).map(([pattern, key]) => {
    const parts: Record<string, string> = { '{': '(', '}': ')', ',': '|', '.': '\\n', '*': '(.*)' };
    const regex = new RegExp(`^${pattern.replace(/[{},.*]/g, (mark) => parts[mark] ?? mark)}$`);
    return { regex, key: typeof key === 'string' ? { is: key } : key };
  }),
);

/** Every meaning of a key, with the parts of its name filled in. */
export function meaningsOf(id: string, names: readonly string[]): Key[] {
  const path = names.join('\n');
  return keysOf(id).flatMap(({ regex, key }) => {
    const parts = regex.exec(path);
    const filled = (text?: string): string | undefined => text?.replace(/\$(\d)/g, (_, index) => parts?.[index] ?? '');
    return parts ? { ...key, as: filled(key.as), silences: filled(key.silences) } : [];
  });
}

/** The one spelling of a facet; undefined for one that is never judged. */
export const canonical = memoised((id = '', facet = ''): string | undefined => {
  const { aliases = {}, ignored } = toolOf(id);
  const [written = '', ...detail] = facet.split(' ');
  const name = Object.entries(aliases).reduce((text, [from, to]) => text.replace(regexOf(from, 'g'), to), written);
  const isIgnored = name === '' || name === '__proto__' || (ignored && regexOf(ignored).test(name));
  return isIgnored ? undefined : [name, ...detail].join(' ');
});

/** Every way to start a tool, as words, by its first word. */
export const programsStartingWith = memoised((first = '') =>
  Object.entries(TOOLS).flatMap(([tool, { programs }]) =>
    programs
      .filter((program) => `${program} `.startsWith(`${first} `))
      .map((program) => ({ tool, words: program.split(' ') })),
  ),
);

/** Matches every script that may run a tool. Tracing all those of a large monorepo would be slow. */
export const sensorScripts = memoised(() => {
  const names = Object.values(TOOLS).flatMap(({ programs }) =>
    programs.filter((name) => name !== 'node' && name !== 'tsx'),
  );
  return new RegExp(`\\b(${names.map(escapeRegex).join('|')})\\b|--test| -- `);
});

export interface Membership {
  group: string;
  /** The highest level that the group gives it. */
  most: number;
}

const listsOf = memoised((id = '', edition = '') => {
  const { groups, editions, covers = {}, spare = [] } = toolOf(id);
  const lists = (groupLists as Record<string, Tool['groups']>)[editions?.[edition]?.lists ?? id];
  const members = new Map(Object.entries(covers).map(([group, names]) => [group, names.split(' ')]));
  const memberships = new Map<string, Membership[]>();
  for (const [group, listed] of Object.entries({ ...lists, ...groups, ...editions?.[edition]?.groups })) {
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
  if (facet.includes(MATCHING)) return [{ group: facet.slice(0, facet.indexOf(MATCHING)), most: Infinity }];
  const listed = listedGroupsOf(id, edition, facet);
  if (listed || facet.length > 200 || facet.endsWith(LIMIT)) return listed ?? [];
  const [from, to = ''] =
    Object.entries(toolOf(id).parents ?? {}).find(([source]) => regexOf(source).test(facet)) ?? [];
  return from ? [{ group: facet.replace(regexOf(from), to), most: Infinity }] : [];
}
