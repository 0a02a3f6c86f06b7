// The one reading of a check's arguments: the paths that it is given, and what each option does.
import programs from '../../policies/tools/programs.yml';
import { resolvePath } from '../base/paths.ts';
import { matchesPattern } from '../patterns/shell.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Command } from './command.ts';
import { flagAmong, type Tool, toolOf } from './tools.ts';
import { isOption, isUnknown, programOf, wordsOf } from './words.ts';

/** src/catalog/tool-schema.ts explains each. */
export type Effect = 'tightens' | 'fixes' | 'selects' | 'narrows' | 'omits' | 'unknown';

export interface Argument {
  /** Empty for an operand that is no path. */
  flag: string;
  value: string;
  effect: Effect;
  /** The file or folder that the value names. */
  path?: string;
}

export interface Call {
  /** The files and folders that it is given; else the folder in which it runs. */
  paths: string[];
  /** The rest, without what is harmless. */
  arguments: Argument[];
}

const { flags: common } = programs as {
  flags: Record<'harmless' | 'values' | 'selects' | 'subcommands' | 'namesNoSource', string>;
};

/** It stands for its folder. */
const PROJECT_FILE = /[^/]*\.(sln[xf]?|[cf]sproj)$|(Cargo\.toml|pom\.xml)$/;
const SETTINGS_FILE = /(^|\/)\.[^/.][^/]*$|\.(json[c5]?|ya?ml|toml|ini|cfg|conf|neon|xml|dist|txt|lock|config\.\w+)$/;
/** A config that the tool would find without being told. */
const USUAL_CONFIG = /^(\.\/)?(\.|\.?[a-z]+(\.config)?\.[a-z]+(\.dist)?)$/;

const lists = (list: string | undefined, flag: string): boolean =>
  wordsOf(list).some((one) => matchesPattern(flag, one));

/** The file or folder that a word names, short of any glob, test id or Go's "...". */
function pathNamed(tree: Tree, cwd: string, word: string): string | undefined {
  if (word === '' || isUnknown(word)) return undefined;
  const path = resolvePath(cwd, word.replace(PROJECT_FILE, '').replace(/::.*|[^/]*([*?{[]|\.\.\.).*/s, ''));
  return path !== undefined && (path === '' || tree.has(path) || tree.hasFolder(path)) ? path : undefined;
}

/** What a flag does, and whether it takes a value if that is known. */
function meaningOf(flag: string, tool: Tool | undefined): [effect: Effect | 'harmless', takesValue?: boolean] {
  for (const effect of ['narrows', 'omits', 'selects'] as const)
    if (lists(tool?.[effect], flag)) return [effect, !lists(tool?.switches, flag)];
  if (lists(tool?.fixes, flag)) return ['fixes', false];
  if (lists(tool?.tightens, flag)) return ['tightens'];
  if (lists(tool?.values, flag)) return ['harmless', true];
  if (lists(tool?.harmless, flag)) return ['harmless', false];
  // These decide whether it can fail and of which kind it is, which the trace has settled.
  const settled = [
    tool?.only,
    tool?.off,
    tool?.idle,
    tool?.rewrites,
    ...Object.values({ ...tool?.adds, ...tool?.skips }),
  ];
  if (settled.some((list) => typeof list === 'string' && lists(list.replace(/=\S+/g, ''), flag))) return ['harmless'];
  if (lists(common.selects, flag)) return ['selects', true];
  if (lists(common.values, flag)) return ['harmless', true];
  return lists(common.harmless, flag) ? ['harmless', false] : ['unknown'];
}

/** The words after the program, its script and its subcommands. */
function wordsGiven({ argv, file, tool: name }: Command, tool: Tool | undefined): string[] {
  const start = file ? argv.findIndex((word) => programOf(word) === programOf(file)) : 0;
  const words = argv.slice(Math.max(0, start) + 1).filter((word) => word !== '--' && word !== '');
  const own = new Set([...wordsOf(name), ...(tool?.subcommands ?? [])]);
  const isTask = (word: string): boolean => Object.values(tool?.tasks ?? {}).some((tasks) => flagAmong([word], tasks));
  return words.filter(
    (word, index) =>
      !own.delete(word) &&
      !(tool && (word.startsWith('+') || isTask(word) || (index < 2 && lists(common.subcommands, word)))),
  );
}

export function readCall(tree: Tree, command: Command): Call {
  const { test, cwd } = command;
  if (test !== undefined) return { paths: [cwd], arguments: [{ flag: '', value: test, effect: 'unknown' }] };
  const tool = toolOf(command.argv);
  const waiting = wordsGiven(command, tool);
  const paths = new Set<string>();
  const read: Argument[] = [];
  const pathOf = (word: string): string | undefined => pathNamed(tree, command.cwd, word);

  /** Whether the next word belongs to a flag of which that is not known. */
  const isValue = (flag: string, word: string): boolean =>
    pathOf(word) === undefined || SETTINGS_FILE.test(word) || lists(common.namesNoSource, flag.toLowerCase());

  for (let word = waiting.shift(); word !== undefined; word = waiting.shift()) {
    if (!isOption(word)) {
      const path = pathOf(word);
      if (path !== undefined) paths.add(path);
      // A word that is computed mostly holds the changed files, or one shard.
      else if (!isUnknown(word))
        read.push({ flag: '', value: word, effect: lists(tool?.narrows, 'NAME') ? 'narrows' : 'selects' });
      continue;
    }
    const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? /^(-[a-z])(\d+)$/.exec(word) ?? [];
    const [effect, takesValue] = meaningOf(flag, tool);
    const [next = '-'] = waiting;
    const hasValue = !next.startsWith('-') && (takesValue ?? isValue(flag, next));
    const value = attached ?? (hasValue ? (waiting.shift() ?? '') : '');
    const path = pathOf(value);
    const isDefault = effect === 'selects' && path !== undefined && USUAL_CONFIG.test(value);
    if (effect !== 'harmless' && !isDefault && !(isUnknown(value) && effect === 'narrows'))
      read.push({ flag, value, effect, path });
  }
  return { paths: paths.size > 0 ? [...paths].sort() : [command.cwd], arguments: read };
}

export const argumentText = ({ flag, value }: Argument): string => `${flag} ${value}`.trim();
