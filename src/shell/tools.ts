// Looks a command up in the catalog.

import { memoizedByObjects, once } from '../base/memoized.ts';
import type { Behaviour } from '../catalog/tool-schema.ts';
import { type CatalogTool, TOOLS } from '../catalog/tools.ts';
import { parseIni } from '../formats/ini.ts';
import { parseJsonc } from '../formats/json.ts';
import { parseToml } from '../formats/toml.ts';
import { valueAt } from '../formats/values.ts';
import { matchesPattern } from '../patterns/shell.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { CheckKind, Command, Muting } from './command.ts';
import { effectsOf, flagAmong, IDLE_FLAGS, lists, readFlags } from './flags.ts';
import { nearestFile } from './packages.ts';
import { leaf, mutingOf, pathIn, type Site } from './site.ts';
import { type Arguments, isListed, isOption, programOf, wordsOf } from './words.ts';

export type ByKind = Partial<Record<CheckKind, string>>;

/** A tool as one of its spellings behaves. */
export interface Tool extends CatalogTool {
  subcommands: string[];
}

function variantOf(tool: CatalogTool, behaviour: Behaviour): CatalogTool {
  const { kinds, tasks, adds, settings, skips, only, armedBy, prints, unless, off, idle, rewrites, needs, ...shared } =
    tool;
  return { ...shared, ...behaviour };
}

interface Spelling {
  subcommands: string[];
  /** Made when it is asked for, since a run meets few of the catalog's hundreds. */
  tool(): Tool;
}

/** For each program, with the longest spelling first. */
const spellingsByProgram = once((): Map<string, Spelling[]> => {
  const spellings = new Map<string, Spelling[]>();
  const add = (listed: string, tool: () => CatalogTool): void => {
    for (const spelling of listed.split(', ')) {
      const [program = '', ...subcommands] = wordsOf(spelling);
      const others = spellings.get(program) ?? [];
      others.push({ subcommands, tool: once(() => ({ ...tool(), subcommands })) });
      spellings.set(program, others);
    }
  };
  for (const tool of TOOLS) {
    add(tool.commands ?? tool.name, () => tool);
    for (const [listed, behaviour] of Object.entries(tool.variants ?? {}))
      add(listed, () => variantOf(tool, behaviour));
  }
  for (const each of spellings.values()) each.sort((a, b) => b.subcommands.length - a.subcommands.length);
  return spellings;
});

/** Which options take a value is not known, so a word after an option may be passed over. */
function hasSubcommands(args: readonly string[], subcommands: string[]): boolean {
  const awaited = subcommands.filter((word) => !isOption(word));
  if (!subcommands.every((word) => !isOption(word) || args.includes(word))) return false;
  for (const [index, word] of args.entries()) {
    const previous = args[index - 1] ?? '';
    if (awaited[0] === undefined) break;
    if (matchesPattern(word, awaited[0])) awaited.shift();
    else if (!/^[-+$]/.test(word) && !(isOption(previous) && !previous.includes('='))) break;
  }
  return awaited.length === 0;
}

export const toolOf = memoizedByObjects(([first = '', ...args]: readonly string[]): Tool | undefined => {
  const byProgram = spellingsByProgram();
  const program = programOf(first);
  const candidates = byProgram.get(program) ?? byProgram.get(program.replace(/-[\d.]+$/, ''));
  return candidates?.find(({ subcommands }) => hasSubcommands(args, subcommands))?.tool();
});

const kindsWhere = (byKind: ByKind | undefined, holds: (words: string) => unknown): CheckKind[] =>
  Object.entries(byKind ?? {}).flatMap(([kind, words]) => (holds(words) ? [kind as CheckKind] : []));

function isSetIn(tree: Tree, site: Site, setting: string): boolean {
  const [name = '', ...keys] = wordsOf(setting);
  const path = nearestFile(tree, pathIn(site.cwd) ?? '', [name]);
  const parser = name.endsWith('.json') ? parseJsonc : name.endsWith('.toml') ? parseToml : parseIni;
  return path !== undefined && Number(valueAt(tree.parse(path, parser)?.data, keys)) > 0;
}

function kindsOf(tool: Tool, args: Arguments): CheckKind[] {
  const names = args.operands.flatMap((task) => [task, task.slice(task.lastIndexOf(':') + 1)]);
  return [
    ...(wordsOf(tool.kinds) as CheckKind[]),
    ...kindsWhere(tool.adds, (flags) => flagAmong(args, flags)),
    ...kindsWhere(tool.tasks, (patterns) => names.some((name) => lists(patterns, name))),
  ];
}

function whyDisarmed(tree: Tree, tool: Tool, args: Arguments, site: Site): Muting | undefined {
  const { at } = site;
  const other = flagAmong(args, tool.unless);
  if (other) return { at, why: 'flag-other-job', text: other };
  if ((!tool.only && !tool.prints) || flagAmong(args, tool.only) || (tool.prints && site.outputTested))
    return undefined;
  if (tool.armedBy?.split(', ').some((setting) => isSetIn(tree, site, setting))) return undefined;
  const [flag] = wordsOf(tool.only);
  // gofmt's flag fails only in recent versions of Go, while testing its output works in all.
  if (flag && !(tool.prints && tool.rewrites))
    return { at, why: 'flag-missing', text: flag, ...(tool.armedBy && { bySetting: true }) };
  return { at, why: 'only-prints', text: site.text };
}

/** A known tool's call. It is several commands where its kinds can be switched off one by one. */
export function classifyTool(tree: Tree, tool: Tool, site: Site): Command[] {
  const implied = wordsOf(tool.env && site.env[tool.env]).map((word) => word.replace(/["']/g, ''));
  const args = readFlags(
    [...site.argv.slice(1), ...implied].filter((word) => word !== '--'),
    tool,
  );
  const variables = Object.entries(site.env).filter(([name]) => isListed(tool.variables, name));
  const configured = kindsWhere(tool.settings, (setting) => isSetIn(tree, site, setting));
  const kinds = [...new Set([...kindsOf(tool, args), ...configured])];
  if (kinds.length === 0 || site.argv[1] === 'version') return [leaf(site, tool.name, 'inert')];

  const disarmed = whyDisarmed(tree, tool, args, site);
  const rewrites = tool.rewrites === true ? !flagAmong(args, tool.only) : flagAmong(args, tool.rewrites ?? tool.fixes);
  const muted =
    mutingOf(flagAmong(args, `${IDLE_FLAGS} ${tool.idle ?? ''}`), site.at, 'skips') ??
    mutingOf(flagAmong(args, tool.off), site.at, 'ignores');
  // A sensor reads only the command's own flags, so one in a variable is named with it and stays unknown.
  const outer = effectsOf(readFlags(implied, tool), tool).map((one) =>
    one.effect === 'unknown' ? { ...one, flag: `${tool.env}=${one.flag}` } : one,
  );
  const command = leaf(site, tool.name, disarmed ? 'inert' : 'check', {
    kinds,
    ...(disarmed && { disarmed }),
    ...(muted && { muted }),
    ...(rewrites && { rewrites: true }),
    ...(implied.length > 0 && { outer }),
    ...(variables.length > 0 && { variables: Object.fromEntries(variables) }),
    ...(tool.needs && { needs: [tool.needs] }),
  });
  const skipping = (kind: CheckKind): Muting | undefined =>
    mutingOf(flagAmong(args, tool.skips?.[kind]), site.at, 'skips');
  if (!tool.tasks && !kinds.some(skipping)) return [command];
  return kinds.map((kind) => {
    const own = muted ?? skipping(kind);
    return {
      ...command,
      tool: tool.tasks ? `${tool.name} ${kind}` : tool.name,
      kinds: [kind],
      ...(own && { muted: own }),
    };
  });
}
