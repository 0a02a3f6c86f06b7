// Which test files a runner takes, as its config files say.
import type { Location } from '../../base/location.ts';
import { compilePathPatterns, type PathPattern } from '../../patterns/config-paths.ts';
import { escapeGlob, splitNegated } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';

/** A setting as people know it, such as "exclude" or "--ignore", and where it is written. */
export interface Origin {
  key: string;
  at: Location;
}

/** The place of what the runner's own arguments say. */
export const COMMAND_LINE: Location = { path: '' };

/** A file must match one of the patterns or, if the rule excludes, none. */
export interface PathRule extends Origin {
  patterns: PathPattern[];
  /** With `failures`, the tests still run and their failure is ignored. */
  excludes?: 'files' | 'failures';
}

/** Leaves out tests within files, by name or by tag. */
export interface Filter extends Origin {
  /** A word without which a file has no test that it leaves out. Undefined where it may leave out any. */
  word?: string;
  /** Only running the config could tell what it selects. */
  isComputed?: true;
}

export interface Selection {
  /** A file is taken if it meets every rule of one suite. */
  suites: PathRule[][];
  filters: Filter[];
  /** Go's build tags on each system. Null where they are not known. */
  tags?: string[][] | null;
}

/** One call of a runner. */
export interface RunnerCall {
  cwd: string;
  args: string[];
  /** The files and folders that it is given. */
  paths: string[];
  variables: string[];
  systems: ('Linux' | 'macOS' | 'Windows')[];
}

export interface Runner {
  /** Globs for the files in which it may find tests, and the usual names of those. */
  files: string[];
  usualNames?: string[];
  /** Text without which a file has no test. */
  hasTests: RegExp;
  read(tree: Tree, call: RunnerCall): Selection;
  /** For a runner that also decides by the tests' own source: gives the line that keeps a file out. */
  leavesOut?(tree: Tree, selection: Selection): (path: string) => (Origin & Partial<PathRule>) | undefined;
  /** The files that the source of this one may keep out, now that it has changed. */
  decidesOn?(tree: Tree, path: string, earlier: Tree): readonly string[];
}

export const globsFrom = (base: string, globs: readonly string[]): PathPattern[] =>
  globs.map((text) => ({ text, style: 'glob', base }));

export const including = (origin: Origin, patterns: PathPattern[]): PathRule => ({ ...origin, patterns });

export const excluding = (origin: Origin, patterns: PathPattern[]): PathRule => ({
  ...origin,
  patterns,
  excludes: 'files',
});

/** These files, and all that is below these folders. */
export const below = (paths: readonly string[]): PathPattern[] =>
  globsFrom(
    '',
    paths.map((path) => escapeGlob(path) || '**'),
  );

/** Globs of which those that start with "!" take files out. */
export function selecting(origin: Origin, base: string, globs: readonly string[]): PathRule[] {
  const [wanted, unwanted] = splitNegated(globs);
  return [including(origin, globsFrom(base, wanted)), excluding(origin, globsFrom(base, unwanted))];
}

export const runsNothing = (key: string, at: Location): PathRule => excluding({ key, at }, below(['']));

export const ignoresFailures = (key: string, at: Location): PathRule => ({
  ...runsNothing(key, at),
  excludes: 'failures',
});

/** @param list The setting that lists the parts. It is named for a file that lies in none of them. */
export const joined = (parts: readonly Selection[], list?: Origin): Selection => ({
  suites: [...(list ? [[including(list, [])]] : []), ...parts.flatMap(({ suites }) => suites)],
  filters: parts.flatMap(({ filters }) => filters),
});

/** A text that changes with what is selected, and not with where that is written. */
export const meaningOf = (selection: Selection | undefined): string =>
  JSON.stringify(selection, (key, value) => (key === 'at' ? undefined : value));

/** One filter for each term of an expression that only leaves things out, such as "not slow and not db". Else one for all of it. */
export function filtersOf({ key, at }: Origin, expression: string, and: RegExp, exclusion: RegExp): Filter[] {
  const terms = expression.split(and).map((term) => term.trim());
  const words = terms.map((term) => exclusion.exec(term)?.[1]);
  if (words.every(Boolean)) return terms.map((term, index) => ({ key: `${key} ${term}`, at, word: words[index] }));
  return expression.trim() === '' ? [] : [{ key: `${key} ${expression}`, at }];
}

/** Returns, for a path, undefined if it is taken, else the rules that keep it out of the suite that comes closest. */
export function compileSuites(suites: readonly PathRule[][]): (path: string) => PathRule[] | undefined {
  const compiled = suites.map((rules) => rules.map((rule) => ({ rule, matches: compilePathPatterns(rule.patterns) })));
  return (path) => {
    const broken = compiled.map((rules) =>
      rules.flatMap(({ rule, matches }) => (matches(path) === !rule.excludes ? [] : rule)),
    );
    const isExcluded = (rules: PathRule[]): number => Number(rules.every(({ excludes }) => excludes));
    const [closest = []] = broken.sort((a, b) => isExcluded(b) - isExcluded(a) || a.length - b.length);
    return broken.some((rules) => rules.length === 0) ? undefined : closest;
  };
}
