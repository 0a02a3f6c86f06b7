// The patterns with which linters, type checkers and coverage tools select files.
import { posix } from 'node:path';
import { isWithin } from '../base/paths.ts';
import { compileGlob, escapeGlob } from './glob.ts';
import { parseRegex, regexMatches, type Term } from './regex.ts';

/** In the `shell` style, a `*` at either end also crosses folders. `module` and `package` are dotted Python names. */
export type PatternStyle = 'glob' | 'shell' | 'gitignore' | 'regex' | 'module' | 'package';

export interface PathPattern {
  text: string;
  style: PatternStyle;
  /** The folder that it starts from. */
  base: string;
}

type Test = (text: string) => boolean;

/** More repeats in a row than this can take the native engine minutes on one path. */
const MAX_REPEATS = 4;
const COSTLY_GLOB = /[*+]\(|(\*[^/*,]+){4}|(\*\*[^*]+){5}/;

/** The longest run of repeats. A repeated group can backtrack without bound. */
function repeatsIn(term: Term): number {
  if (term.kind === 'choice')
    return Math.max(...term.branches.map((terms) => terms.reduce((sum, one) => sum + repeatsIn(one), 0)));
  if (term.kind === 'look') return repeatsIn(term.term);
  if (term.kind !== 'repeat') return 0;
  return term.max > 1 && term.term.kind !== 'character' ? Infinity : 1 + repeatsIn(term.term);
}

/** Much slower than the native engine on ordinary patterns, but no pattern can make it hang. */
function simulated(source: string, ignoreCase = false): Test {
  const term = parseRegex(source);
  return (text) => term !== undefined && regexMatches(term, text, ignoreCase);
}

function regexTest(written: string): Test {
  const [, flags = '', rest = ''] = /^\s*(?:\(\?([a-z]+)\))?(.*)$/s.exec(written) ?? [];
  // Black takes a pattern of several lines as verbose without being told.
  const source = flags.includes('x') || rest.includes('\n') ? rest.replace(/#.*|\s/g, '') : rest;
  const term = parseRegex(source);
  if (!term || repeatsIn(term) > MAX_REPEATS) return simulated(source, flags.includes('i'));
  try {
    const regex = new RegExp(source, flags.includes('i') ? 'i' : '');
    return (text) => regex.test(text);
  } catch {
    // Another dialect, such as Python's named groups.
    return simulated(source, flags.includes('i'));
  }
}

/** A config may list hundreds of globs, most of which a path's first characters rule out. */
function globTest(glob: string): Test {
  const start = glob.replace(/\/?[*?[\]{}()!+@|\\].*/s, '');
  const compiled = compileGlob(glob);
  const test = COSTLY_GLOB.test(glob) ? simulated(compiled.regex.source) : (path: string) => compiled.regex.test(path);
  return (path) => path.startsWith(start) && test(path);
}

function globsOf({ text, style }: PathPattern): string[] {
  if (style === 'module') {
    const path = text.replace(/\.\*$/, '').replaceAll('*', '**').replaceAll('.', '/');
    return [`{,src/}${path}{.py,.pyi,/${text.endsWith('*') ? '**' : '__init__.py'}}`];
  }
  if (style === 'package') return [posix.join(text, '**'), `{,src/}${text.replaceAll('.', '/')}{.py,/**}`];
  // PHPStan marks an optional path with (?).
  const path = text.replace(/ \(\?\)$/, '').replace(/\/+$/, '');
  if (style === 'shell') return [path.replace(/^\*\//, '**/').replace(/\/\*$/, '/**')];
  const glob = style === 'gitignore' && !path.includes('/') && path !== '.' ? `**/${path}` : path.replace(/^\//, '');
  return [glob, posix.join(glob, '**')];
}

function testsOf(pattern: PathPattern): Test[] {
  const { text, style, base } = pattern;
  if (style !== 'regex')
    return globsOf(pattern).map((glob) => globTest(posix.join(escapeGlob(base), glob).replace(/^\.$/, '**')));
  const test = regexTest(text);
  // Jest and Black put a slash before the path, so a pattern or one of its branches may start with one.
  const starts = /(^|[\s^(|])\//.test(text) ? ['', '/'] : [''];
  const rest = (path: string): string => path.slice(base ? base.length + 1 : 0);
  return starts.map((start) => (path) => isWithin(path, base) && test(start + rest(path)));
}

/** Whether a path from the repository's top matches one of the patterns. */
export function compilePathPatterns(patterns: readonly PathPattern[]): Test {
  const tests = patterns.flatMap(testsOf);
  return (path) => tests.some((test) => test(path));
}

/** Whether it spells out one file, as opposed to a folder or a wildcard. */
export const namesOneFile = ({ text }: PathPattern): boolean => /^[^*]*\w\\?\.\w+\$?$/.test(text);
