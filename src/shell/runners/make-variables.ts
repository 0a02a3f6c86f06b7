// The expansion of $(…) in a Makefile.
import { posix } from 'node:path';
import { wordsOf } from '../words.ts';

export type Variables = ReadonlyMap<string, string>;

const MAX_EXPANSIONS = 5000;
const MAX_DEPTH = 40;
const MAX_TEXT = 100_000;

/** The stem that "%" stands for, if the word fits the pattern. */
export function stemOf(pattern: string, word: string): string | undefined {
  const [prefix = '', suffix] = pattern.split('%');
  if (suffix === undefined) return pattern === word ? '' : undefined;
  const fits = word.length >= prefix.length + suffix.length && word.startsWith(prefix) && word.endsWith(suffix);
  return fits ? word.slice(prefix.length, word.length - suffix.length) : undefined;
}

const eachWord = (text: string, change: (word: string) => string): string => wordsOf(text).map(change).join(' ');
const fitsAny = (patterns: string, word: string): boolean =>
  wordsOf(patterns).some((each) => stemOf(each, word) !== undefined);

const substitute = (pattern: string, replacement: string, text: string): string =>
  eachWord(text, (word) => {
    const stem = stemOf(pattern, word);
    return stem === undefined ? word : replacement.replace('%', () => stem);
  });

const FUNCTIONS = new Map<string, (a: string, b: string, c: string) => string>([
  // Left for the shell analysis, which knows what `pwd` and `git rev-parse` print.
  ['shell', (command) => `$(${command})`],
  ['subst', (from, to, text) => (from ? text.split(from, 1000).join(to) : text)],
  ['patsubst', substitute],
  ['addprefix', (prefix, text) => eachWord(text, (word) => prefix + word)],
  ['addsuffix', (suffix, text) => eachWord(text, (word) => word + suffix)],
  ['filter', (patterns, text) => eachWord(text, (word) => (fitsAny(patterns, word) ? word : '')).trim()],
  ['filter-out', (patterns, text) => eachWord(text, (word) => (fitsAny(patterns, word) ? '' : word)).trim()],
  ['findstring', (part, text) => (text.includes(part) ? part : '')],
  ['firstword', (text) => wordsOf(text)[0] ?? ''],
  ['lastword', (text) => wordsOf(text).at(-1) ?? ''],
  ['word', (index, text) => wordsOf(text)[Number(index) - 1] ?? ''],
  ['dir', (text) => eachWord(text, (word) => `${posix.dirname(word)}/`)],
  ['notdir', (text) => eachWord(text, posix.basename)],
  ['if', (condition, then, otherwise) => (condition.trim() ? then : otherwise)],
  ['or', (a, b, c) => a.trim() || b.trim() || c],
  ['and', (a, b) => a.trim() && b],
  ...['strip', 'sort', 'wildcard', 'abspath', 'realpath'].map((name) => [name, (text: string) => text.trim()] as const),
]);

/** The first of the characters that stands outside all brackets. */
export function indexOutside(text: string, characters: string, from = 0): number {
  let depth = 0;
  for (let index = from; index < text.length; index += 1) {
    const character = text[index] ?? '';
    if (depth === 0 && characters.includes(character)) return index;
    if ('({'.includes(character)) depth += 1;
    else if (')}'.includes(character)) depth = Math.max(0, depth - 1);
  }
  return -1;
}

function argumentsOf(text: string): string[] {
  const args: string[] = [];
  let start = 0;
  for (let comma = indexOutside(text, ','); comma !== -1; comma = indexOutside(text, ',', start)) {
    args.push(text.slice(start, comma));
    start = comma + 1;
  }
  return [...args, text.slice(start)];
}

/** Expands variables and functions. A variable that is not set is empty, as it is for make. */
export function expandMake(source: string, variables: Variables): string {
  let budget = MAX_EXPANSIONS;

  function reference(inside: string, locals: Variables, depth: number): string {
    const inner = (text = '', more = locals): string => expand(text, more, depth + 1);
    const value = (name: string, more = locals): string => inner(more.get(name) ?? variables.get(name), more);
    const name = /^[a-z-]+(?=\s)/.exec(inside)?.[0];
    if (!name) {
      const [variable = '', from, to = ''] = inner(inside).split(/[:=]/);
      if (from === undefined) return value(variable);
      return from.includes('%')
        ? substitute(from, to, value(variable))
        : substitute(`%${from}`, `%${to}`, value(variable));
    }
    const text = inside.slice(name.length).trimStart();
    const [first = '', ...others] = name === 'shell' ? [text] : argumentsOf(text);
    const bound = (pairs: [string, string][]): Variables =>
      new Map([...locals, ...pairs.map(([key, each]) => [key, each.replaceAll('$', '$$$$')] as const)]);
    if (name === 'call')
      return value(inner(first).trim(), bound(others.map((arg, index) => [`${index + 1}`, inner(arg)])));
    if (name === 'foreach')
      return eachWord(inner(others[0]), (word) => inner(others.slice(1).join(), bound([[first.trim(), word]])));
    return FUNCTIONS.get(name)?.(inner(first), inner(others[0]), inner(others[1])) ?? '';
  }

  function expand(text: string, locals: Variables, depth: number): string {
    let result = '';
    let from = 0;
    for (let at = text.indexOf('$'); at !== -1 && result.length < MAX_TEXT; at = text.indexOf('$', from)) {
      if (--budget < 0 || depth > MAX_DEPTH) return result;
      const opener = text[at + 1] ?? '';
      const end = opener === '(' || opener === '{' ? indexOutside(text, ')}', at + 2) : at + 1;
      if (end === -1) break;
      const inside = end === at + 1 ? opener : text.slice(at + 2, end);
      result += text.slice(from, at) + (opener === '$' ? '$' : reference(inside, locals, depth));
      from = end + 1;
    }
    return (result + text.slice(from)).slice(0, MAX_TEXT);
  }

  return expand(source, new Map(), 0);
}
