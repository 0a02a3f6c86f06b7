// Which part of the code a command checks, as far as its arguments tell.
import scopes from '../../../policies/check-scopes.yml';
import { isWithin, resolvePath } from '../../base/paths.ts';
import { FILES } from '../../harness/git-hooks/manager.ts';
import type { Command } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import { isOption, isUnknown, wordsOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';

const flags = scopes as Record<'selectors' | 'switches' | 'subcommands', string[]>;

/** Arguments that keep a test runner from some of its tests. */
export interface Cut {
  /** The flag of a filter, whose value may change either way; the whole text of an exclusion. */
  key: string;
  text: string;
  /** The file or folder that it leaves out. */
  omitted?: string;
}

export interface Suite {
  cwd: string;
  /** The files and folders that it is given; else the folder in which it runs. */
  paths: string[];
  /** What else picks the suite, such as "--config e2e.config.ts". Sorted. */
  selectors: string[];
  cuts: Cut[];
}

/** A config that the tool would find without being told. */
const USUAL_CONFIG = /^(\.|\.?[a-z]+(\.config)?\.[a-z]+(\.dist)?)$/;
/** It stands for its folder. */
const PROJECT_FILE = /[^/]*\.(sln[xf]?|[cf]sproj)$|(Cargo\.toml|pom\.xml)$/;
/** The filters that take no value. */
const BARE_CUTS = ['-short', '--lib', '--bins', '--test-only'];
/** A flag whose value is not code to check, though it may name a file or a folder. */
const OTHER_FLAG =
  /out|report|cov|cache|log|junit|base|ignore|exclude|deselect|rcfile|require|import|setup|conf|setting|since|branch|plugin|rules|schema|preset|standard|env|loader|bootstrap|version|lib/i;
/** After a flag, such a file configures the tool. */
const SETTINGS_FILE = /(^|\/)\.[^/]+$|\.(json[c5]?|ya?ml|toml|ini|cfg|conf|neon|xml|dist|txt|lock|config\.\w+)$/;

const isValueOf = (flag: string | undefined, path: string): boolean =>
  flag !== undefined && (OTHER_FLAG.test(flag) || SETTINGS_FILE.test(path));

export const existsIn = (tree: Tree, path: string): boolean => path === '' || tree.has(path) || tree.hasFolder(path);

/** The file or folder that an argument names, short of any glob, test id or Go's "...". */
function pathIn(tree: Tree, cwd: string, word: string): string | undefined {
  const path = resolvePath(cwd, word.replace(PROJECT_FILE, '').replace(/::.*|[^/]*([*?{[]|\.\.\.).*/s, ''));
  return path !== undefined && existsIn(tree, path) ? path : undefined;
}

const splitWords = (argv: string[]): string[] =>
  argv.slice(1).flatMap((word) => /^(-[^=]*)=(.*)$/s.exec(word)?.slice(1) ?? word);

function cutsIn(tree: Tree, cwd: string, argv: string[]): Cut[] {
  const tool = toolOf(argv);
  const [narrows, omits] = [wordsOf(tool?.narrows), wordsOf(tool?.omits)];
  const words = splitWords(argv);
  const isName = (word: string, before = ''): boolean =>
    /^\w[\w:/.-]*$/.test(word) &&
    (before === '--' || !isOption(before)) &&
    !(flags.subcommands.includes(word) || tool?.subcommands.includes(word)) &&
    pathIn(tree, cwd, word) === undefined;
  return words.flatMap((word, index): Cut[] => {
    const next = words[index + 1] ?? '';
    const text = isOption(next) || BARE_CUTS.includes(word) ? word : `${word} ${next}`.trim();
    // A value that is computed mostly picks one shard.
    if (isUnknown(text)) return [];
    if (omits.includes(word)) {
      const isWhole = !/::|[*?{[]/.test(next.replace(/\/\*\*$/, ''));
      return [{ key: text, text, omitted: isWhole && next ? pathIn(tree, cwd, next) : undefined }];
    }
    if (narrows.includes(word)) return [{ key: word, text }];
    return narrows.includes('NAME') && isName(word, words[index - 1]) ? [{ key: 'NAME', text: word }] : [];
  });
}

export function suiteOf(tree: Tree, { argv, cwd, file, tool }: Command): Suite {
  const paths = new Set<string>();
  const selectors = new Set<string>();
  const words = splitWords(argv);
  const own = [...tool.split(' '), ...(toolOf(argv)?.subcommands ?? [])];
  for (const [index, word] of words.entries()) {
    const flag = words[index - 1]?.startsWith('-') ? words[index - 1] : undefined;
    if (flags.switches.includes(word)) selectors.add(word);
    if (word.startsWith('-') || word === FILES || own.includes(word)) continue;
    const path = isUnknown(word) ? undefined : pathIn(tree, cwd, word);
    if (flag && flags.selectors.includes(flag)) {
      if (path === undefined || !USUAL_CONFIG.test(word.replace(/^\.\//, ''))) selectors.add(path ?? word);
    } else if (index < 2 && flags.subcommands.includes(word) && (path === undefined || word !== 'tests')) continue;
    else if (path === undefined) {
      if (!flag || /^\$\{\w*(packages|pkgs|tests|paths)\w*\}$/i.test(word)) selectors.add(word);
    } else if (path !== file && !isValueOf(flag, path)) paths.add(path);
  }
  return {
    cwd,
    paths: paths.size > 0 ? [...paths].sort() : [cwd],
    selectors: [...selectors].sort(),
    cuts: cutsIn(tree, cwd, argv),
  };
}

const isSameList = (a: string[], b: string[]): boolean => a.join('\0') === b.join('\0');

export const isSameSuite = (a: Suite, b: Suite): boolean =>
  isSameList(a.paths, b.paths) && isSameList(a.selectors, b.selectors);

/** Whether each path of `part` lies within one of `whole`. */
export const spans = (whole: Suite, part: Suite): boolean =>
  part.paths.every((path) => whole.paths.some((folder) => isWithin(path, folder)));

export const includes = (whole: Suite, part: Suite): boolean =>
  spans(whole, part) &&
  isSameList(whole.selectors, part.selectors) &&
  (part.cuts.length > 0 || whole.cuts.length === 0);

/** Whether two commands run in one package, or one of them above the other. */
export const areRelated = (a: Suite, b: Suite): boolean => isWithin(a.cwd, b.cwd) || isWithin(b.cwd, a.cwd);
