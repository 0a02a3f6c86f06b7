// A glob in the form in which it is stored, so that the small bundles can apply it without the glob library.
import { memoized } from '../base/memoized.ts';

/** What makes searching cheap: a match contains the text, or is that very path. */
export interface Clue {
  text: string;
  whole?: boolean;
}

export interface Pattern {
  readonly regex: RegExp;
  /** Every match fits one of these. */
  readonly clues: readonly Clue[];
}

const fitsClue = (path: string, clues: readonly Clue[]): boolean => clues.some(({ text }) => path.includes(text));

/** Clues come first, since compiling a regular expression costs far more than they do. */
export const matchesPattern = (path: string, pattern: Pattern): boolean =>
  fitsClue(path, pattern.clues) && pattern.regex.test(path);

export const stored = ({ regex, clues }: Pattern): string =>
  [regex.source, ...clues.map(({ text }) => text)].join('\0');

const regexOf = /* @__PURE__ */ memoized((source: string) => new RegExp(source));

/** Whether a path matches one of the stored patterns. Clues rule out most of them, and cost less than their union. */
export function anyOf(patterns: readonly string[]): { test(path: string): boolean } {
  const parts = patterns.map((pattern) => pattern.split('\0'));
  const matches = (path: string, texts: string[]): boolean =>
    texts.some((text, index) => index > 0 && path.includes(text)) && regexOf(texts[0] ?? '').test(path);
  return { test: (path) => parts.some((texts) => matches(path, texts)) };
}
