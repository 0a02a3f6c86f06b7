// Which part of the code a command checks, as far as its arguments tell.
import scopes from '../../../../policies/check-scopes.yml';
import { FILES } from '../../../harness/git-hooks/manager.ts';
import type { Command } from '../../../shell/command.ts';
import { isUnknown } from '../../../shell/words.ts';
import { isWithin, resolvePath } from '../../../snapshot/paths.ts';
import type { Tree } from '../../../snapshot/tree.ts';

const flags = scopes as Record<'selectors' | 'nameFilters' | 'switches' | 'exclusions' | 'subcommands', string[]>;

export interface Suite {
  cwd: string;
  /** The files and folders that it is given; else the folder in which it runs. */
  paths: string[];
  /** What else picks the suite, such as "--config e2e.config.ts". Sorted. */
  selectors: string[];
  /** It runs only the tests with a certain name. */
  picksByName: boolean;
  /** It is told to leave something out. */
  excludes: boolean;
}

/** A config that the tool would find without being told. */
const USUAL_CONFIG = /^(\.|\.?[a-z]+(\.config)?\.[a-z]+(\.dist)?)$/;
/** It stands for its folder. */
const PROJECT_FILE = /[^/]*\.(sln[xf]?|[cf]sproj)$|(Cargo\.toml|pom\.xml)$/;
const OUTPUT_FLAG = /out|report|cov|cache|log|junit|baseline|ignore|exclude|rcfile|require|import|setup/i;

export const existsIn = (tree: Tree, path: string): boolean => path === '' || tree.has(path) || tree.hasFolder(path);

/** The file or folder that an argument names, short of any glob, test id or Go's "...". */
function pathIn(tree: Tree, cwd: string, word: string): string | undefined {
  const path = resolvePath(cwd, word.replace(PROJECT_FILE, '').replace(/::.*|[^/]*([*?{[]|\.\.\.).*/s, ''));
  return path !== undefined && existsIn(tree, path) ? path : undefined;
}

export function suiteOf(tree: Tree, { argv, cwd, file, tool }: Command): Suite {
  const paths = new Set<string>();
  const selectors = new Set<string>();
  const words = argv.slice(1).flatMap((word) => /^(-[^=]*)=(.*)$/s.exec(word)?.slice(1) ?? word);
  for (const [index, word] of words.entries()) {
    const flag = words[index - 1]?.startsWith('-') ? words[index - 1] : undefined;
    if (flags.switches.includes(word)) selectors.add(word);
    if (word.startsWith('-') || word === FILES || tool.split(' ').includes(word)) continue;
    const path = isUnknown(word) ? undefined : pathIn(tree, cwd, word);
    if (flag && (flags.selectors.includes(flag) || flags.nameFilters.includes(flag))) {
      if (path === undefined || !USUAL_CONFIG.test(word.replace(/^\.\//, ''))) selectors.add(path ?? word);
    } else if (index < 2 && flags.subcommands.includes(word) && (path === undefined || word !== 'tests')) continue;
    else if (path === undefined) {
      if (!flag || /^\$\{\w*(packages|pkgs|tests|paths)\w*\}$/i.test(word)) selectors.add(word);
    } else if (path !== file && !OUTPUT_FLAG.test(flag ?? '')) paths.add(path);
  }
  const picksByName = words.some(
    (word, index) => flags.nameFilters.includes(word) && /^(?!not )[^$]+\$?$/.test(words[index + 1] ?? ''),
  );
  const excludes = words.some((word) => flags.exclusions.includes(word));
  return {
    cwd,
    paths: paths.size > 0 ? [...paths].sort() : [cwd],
    selectors: [...selectors].sort(),
    excludes,
    picksByName,
  };
}

const isSameList = (a: string[], b: string[]): boolean => a.join('\0') === b.join('\0');

export const isSameSuite = (a: Suite, b: Suite): boolean =>
  isSameList(a.paths, b.paths) && isSameList(a.selectors, b.selectors);

/** Whether each path of `part` lies within one of `whole`. */
export const spans = (whole: Suite, part: Suite): boolean =>
  part.paths.every((path) => whole.paths.some((folder) => isWithin(path, folder)));

export const includes = (whole: Suite, part: Suite): boolean =>
  spans(whole, part) && isSameList(whole.selectors, part.selectors) && (part.excludes || !whole.excludes);

/** Whether two commands run in one package, or one of them above the other. */
export const areRelated = (a: Suite, b: Suite): boolean => isWithin(a.cwd, b.cwd) || isWithin(b.cwd, a.cwd);
