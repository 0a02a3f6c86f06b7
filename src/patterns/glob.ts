import micromatch from 'micromatch';
import { type Clue, matchesPattern, type Pattern, stored } from './stored.ts';

export type Globs = string | readonly string[];

const compiled = new Map<string, Pattern>();

function longestLiteral(glob: string): string {
  const plain = glob.replace(/[!@+]?[[({].*[\])}][?+]?/, '*');
  if (/^!|["|]/.test(plain)) return '';
  const runs = plain.split(/\/?\*\*\/?|[*?\\]|^\.\//);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

const MAX_BRACE_GROUPS = 6;

/** A glob with its braces expanded, unless that would give a huge list. */
export function alternativesOf(glob: string): string[] {
  const groups = glob.split('{').length - 1;
  const expands = groups > 0 && groups <= MAX_BRACE_GROUPS && !glob.includes('..');
  return expands ? micromatch.braces(glob, { expand: true, keepQuotes: true }) : [glob];
}

function regexOf(glob: string): RegExp {
  try {
    return micromatch.makeRe(glob, { dot: true });
  } catch {
    // Empty or past the library's limits: it matches nothing.
    return /$^/;
  }
}

function cluesOf(glob: string): Clue[] {
  const alternatives = alternativesOf(glob);
  const paths = alternatives.filter((one) => longestLiteral(one) === one && one !== '');
  const texts = new Set(alternatives.filter((one) => !paths.includes(one)).map(longestLiteral));
  return [...paths.map((text) => ({ text, whole: true })), ...[...texts].map((text) => ({ text }))];
}

export function compileGlob(written: string): Pattern {
  const glob = written.replaceAll('\0', '');
  let found = compiled.get(glob);
  if (!found) {
    let regex: RegExp | undefined;
    found = {
      clues: cluesOf(glob),
      get regex(): RegExp {
        regex ??= regexOf(glob);
        return regex;
      },
    };
    compiled.set(glob, found);
  }
  return found;
}

export const storedGlobs = (globs: readonly string[]): string[] => [...new Set(globs)].map(compileGlob).map(stored);

/** Whether a path matches one of the globs. Dot files match like any other. */
export const matchesGlob = (path: string, globs: Globs): boolean =>
  typeof globs === 'string' ? matchesPattern(path, compileGlob(globs)) : globs.some((glob) => matchesGlob(path, glob));

export const escapeGlob = (path: string): string => path.replace(/[()[\]{}*?!+@]/g, '\\$&');

export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const splitNegated = (globs: readonly string[]): [wanted: string[], unwanted: string[]] => [
  globs.filter((glob) => !glob.startsWith('!')),
  globs.flatMap((glob) => (glob.startsWith('!') ? glob.slice(1) : [])),
];

/** For the globs of a config: one also selects all below the folder that it names, and one that starts with "!" takes paths out. */
export function isSelected(path: string, globs: readonly string[]): boolean {
  const matches = (glob: string): boolean => matchesGlob(path, [glob, `${glob.replace(/\/$/, '')}/**`]);
  const [wanted, unwanted] = splitNegated(globs);
  return (wanted.length === 0 || wanted.some(matches)) && !unwanted.some(matches);
}
