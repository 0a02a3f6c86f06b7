// What a check is given: its paths, and the arguments that bear on what it finds.
import { secretsIn } from '../base/mask.ts';
import { isWithin, resolvePath } from '../base/paths.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Command } from './command.ts';
import { plainTest } from './conditions.ts';
import { type Argument, COMMON_FLAGS, effectsOf, lists, readFlags } from './flags.ts';
import { type Tool, toolOf } from './tools.ts';
import { isUnknown, programOf, wordsOf } from './words.ts';

export type { Argument };

export interface Call {
  /** The files and folders that it is given; else the folder in which it runs. */
  paths: string[];
  /** The rest, without what is harmless. */
  arguments: Argument[];
  /** It names no path, and is given a word that is only known when it runs. */
  isComputed?: boolean;
}

/** It stands for its folder. */
const PROJECT_FILE = /[^/]*\.(sln[xf]?|[cf]sproj)$|(Cargo\.toml|pom\.xml)$/;
const SETTINGS_FILE = /(^|\/)\.[^/.][^/]*$|\.(json[c5]?|ya?ml|toml|ini|cfg|conf|neon|xml|dist|txt|lock|config\.\w+)$/;
/** A config that the tool would find without being told. */
const USUAL_CONFIG = /^(\.\/)?(\.|\.?[a-z]+(\.config)?\.[a-z]+(\.dist)?)$/;

/** The caches keep each path that is looked for, so one that may be a secret is looked for among all of its shape. */
export function isFileOrFolder(tree: Tree, path: string, mayBeSecret: boolean): boolean {
  if (!mayBeSecret || path === '') return tree.has(path) || tree.hasFolder(path);
  const shape = path.replace(/[^/]/g, '?');
  return tree.any([shape, `${shape}/**`], (file) => isWithin(file, path)) !== undefined;
}

/** The file or folder that a word names, short of any glob, test id or Go's "...". */
function pathNamed(tree: Tree, cwd: string, word: string, secrets: readonly string[]): string | undefined {
  if (word === '' || isUnknown(word)) return undefined;
  const withoutId = word.replace(/::.*/s, '');
  const path = resolvePath(cwd, withoutId.replace(PROJECT_FILE, '').replace(/[^/]*([*?{[]|\.\.\.).*/s, ''));
  if (!path) return path;
  const mayBeSecret = secrets.some((secret) => word.includes(secret));
  return isFileOrFolder(tree, path, mayBeSecret) ? path : undefined;
}

/** The words after the program, its script and its subcommands. */
function wordsGiven({ argv, file, tool: name }: Command, tool: Tool | undefined): string[] {
  const start = file ? argv.findIndex((word) => programOf(word) === programOf(file)) : 0;
  const words = argv.slice(Math.max(0, start) + 1).filter((word) => word !== '--' && word !== '');
  const own = new Set([...wordsOf(name), ...(tool?.subcommands ?? [])]);
  const isTask = (word: string): boolean => Object.values(tool?.tasks ?? {}).some((tasks) => lists(tasks, word));
  return words.filter(
    (word, index) =>
      !own.delete(word) &&
      !(tool && (word.startsWith('+') || isTask(word) || (index < 2 && lists(COMMON_FLAGS.subcommands, word)))),
  );
}

export function readCall(tree: Tree, command: Command): Call {
  const { test, cwd, outer = [] } = command;
  if (test !== undefined)
    return { paths: [cwd], arguments: [{ flag: '', value: plainTest(test), effect: 'unknown' }, ...outer] };
  const tool = toolOf(command.argv);
  const secrets = secretsIn(command.argv.join(' '));
  const pathOf = (word: string): string | undefined => pathNamed(tree, cwd, word, secrets);
  const read = readFlags(wordsGiven(command, tool), tool ?? {}, {
    isValue: (flag, word) =>
      pathOf(word) === undefined || SETTINGS_FILE.test(word) || lists(COMMON_FLAGS.namesNoSource, flag.toLowerCase()),
  });
  const paths = new Set(read.operands.flatMap((word) => pathOf(word) ?? []));
  // A word that is computed mostly holds the changed files, or one shard.
  const names = read.operands
    .filter((word) => pathOf(word) === undefined && !isUnknown(word))
    .map((value): Argument => ({ flag: '', value, effect: lists(tool?.narrows, 'NAME') ? 'narrows' : 'selects' }));
  const options = effectsOf(read, tool ?? {})
    .map((one) => ({ ...one, path: pathOf(one.value) }))
    .filter(({ effect, path, value }) =>
      effect === 'selects'
        ? path === undefined || !USUAL_CONFIG.test(value)
        : effect !== 'narrows' || !isUnknown(value),
    );
  return {
    paths: paths.size > 0 ? [...paths].sort() : [cwd],
    arguments: [...options, ...names, ...outer],
    isComputed: paths.size === 0 && read.operands.some(isUnknown),
  };
}

export const argumentText = ({ flag, value }: Argument): string => `${flag} ${value}`.trim();
