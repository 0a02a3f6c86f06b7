// The patterns with which linters, type checkers and coverage tools select files.
import { posix } from 'node:path';
import { isWithin } from '../base/paths.ts';
import { compileGlob, escapeGlob } from './glob.ts';
import { parseRegex, regexMatches, type Term } from './regex.ts';

/** In the `shell` style, a `*` at either end also crosses folders. `module` is a dotted Python name. */
export type PatternStyle = 'glob' | 'shell' | 'gitignore' | 'regex' | 'module';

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
  const source = flags.includes('x') ? rest.replace(/#.*|\s/g, '') : rest;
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

function globTest(glob: string): Test {
  const { regex } = compileGlob(glob);
  return COSTLY_GLOB.test(glob) ? simulated(regex.source) : (text) => regex.test(text);
}

function globsOf({ text, style }: PathPattern): string[] {
  if (style === 'module') {
    const path = text.replace(/\.\*$/, '').replaceAll('*', '**').replaceAll('.', '/');
    return [`{,src/}${path}{.py,.pyi,/${text.endsWith('*') ? '**' : '__init__.py'}}`];
  }
  // PHPStan marks an optional path with (?).
  const path = text.replace(/ \(\?\)$/, '').replace(/\/+$/, '');
  if (style === 'shell') return [path.replace(/^\*\//, '**/').replace(/\/\*$/, '/**')];
  const glob = style === 'gitignore' && !path.includes('/') && path !== '.' ? `**/${path}` : path.replace(/^\//, '');
  return [glob, posix.join(glob, '**')];
}

/** Tests paths that start from the repository's top. */
export function compilePathPattern(pattern: PathPattern): Test {
  const { text, style, base } = pattern;
  if (style === 'regex') {
    const test = regexTest(text);
    // Jest matches absolute paths, so its patterns may start with a slash.
    const start = text.startsWith('/') ? '/' : '';
    return (path) => isWithin(path, base) && test(start + path.slice(base ? base.length + 1 : 0));
  }
  const folder = escapeGlob(base);
  const tests = globsOf(pattern).map((glob) => globTest(posix.join(folder, glob).replace(/^\.$/, '**')));
  const within = text.includes('..') ? '' : base;
  return (path) => isWithin(path, within) && tests.some((test) => test(path));
}

/** Whether it spells out one file, as opposed to a folder or a wildcard. */
export const namesOneFile = ({ text }: PathPattern): boolean => /^[^*]*\w\\?\.\w+\$?$/.test(text);
