import type { Language, Token } from '../../formats/tokens.ts';

export interface TestCase {
  name: string;
  /** Of the test, or of the mark that skips or focuses it. */
  offset: number;
  /** Skipped always or in CI, or expected to fail, by a mark of its own or of what holds it. */
  isSkipped: boolean;
  /** It passes only by panicking. That is how Rust tests a panic, so it is no skip. */
  mustPanic?: boolean;
  /** Of its body, without layout and comments. Given only in a language that has `mustPanic`. */
  fingerprint?: string;
  /** It runs once for each of several inputs, so it may stand for many. */
  isRepeated: boolean;
  body: Token[];
}

export interface Focus {
  name: string;
  offset: number;
}

export interface TestFile {
  tests: TestCase[];
  focuses: Focus[];
}

export interface TestLanguage {
  language: Language;
  /** The files that can hold tests. */
  globs: string[];
  /** Text without which a line cannot declare, skip or comment out a test. */
  marks: RegExp;
  /** Text without which a file cannot focus a test. */
  focus?: RegExp;
  read(tokens: Token[], text: string): TestFile;
}

const PAIRS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** For each opening bracket, the index of the one that closes it, or the end. */
export function closersOf(tokens: readonly Token[]): (open: number) => number {
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind !== 'mark') continue;
    if (PAIRS[text]) open.push(index);
    else if (text === PAIRS[tokens[open.at(-1) ?? -1]?.text ?? '']) closers.set(open.pop() ?? -1, index);
  }
  return (index) => closers.get(index) ?? tokens.length;
}

/** Some tokens as one text, with no spaces and with each string as `"`. */
export const shapeOf = (tokens: readonly Token[], from: number, count: number): string =>
  tokens
    .slice(Math.max(0, from), from + count)
    .map(({ kind, text }) => (kind === 'string' ? '"' : text))
    .join('');

/** Some tokens as one text, with no spaces and only double quotes. */
export const codeOf = (tokens: readonly Token[]): string =>
  tokens.map(({ text }) => text.replaceAll("'", '"')).join('');

export const unquoted = ({ kind, text }: Token): string => (kind === 'string' ? text.slice(1, -1) : text);

const GUARDS = /^(if|else|for|while|foreach|&&|\|\||&|\||\?|=>|or|and)$/;

/** What always skips a block: a `return;` at its start, or a `call` that is not nested, guarded or after a `return`. */
export function unconditional(body: readonly Token[], call: RegExp): Token | undefined {
  if (body[0]?.text === 'return' && body[1]?.text === ';' && body[2]) return body[0];
  let depth = 0;
  let isGuarded = false;
  for (const [index, token] of body.entries()) {
    const { kind, text } = token;
    if (depth > 0 && kind === 'word' && text === 'return') return undefined;
    if (depth === 0 && kind === 'word' && !isGuarded && body[index - 1]?.text !== '.') {
      if (call.test(shapeOf(body, index, 12))) return token;
    }
    if (depth === 0 && GUARDS.test(text)) isGuarded = true;
    if (kind === 'mark') depth += PAIRS[text] ? 1 : ')]}'.includes(text) ? -1 : 0;
    if (depth === 0 && (text === ';' || text === '}')) isGuarded = false;
  }
  return undefined;
}

/** The index of the `{` that opens a function's body, after the parameters that start at `open`. */
export function bodyAfter(
  tokens: readonly Token[],
  closerOf: (open: number) => number,
  open: number,
): number | undefined {
  const start = closerOf(open);
  const found = tokens
    .slice(start, start + 60)
    .findIndex(({ kind, text }) => kind === 'mark' && (text === '{' || text === ';'));
  return tokens[start + found]?.text === '{' ? start + found : undefined;
}
