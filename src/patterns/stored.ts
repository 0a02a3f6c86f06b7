// A glob in the form in which it is stored, so that the small bundles can apply it without the glob library.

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

/** Past this many paths, compiling all patterns into one pays off. */
const FEW_PATHS = 64;

/** Whether a path matches one of the stored patterns. */
export function anyOf(patterns: readonly string[]): { test(path: string): boolean } {
  const parts = patterns.map((pattern) => pattern.split('\0'));
  let tested = 0;
  let union: RegExp | undefined;
  function test(path: string): boolean {
    tested += 1;
    if (tested <= FEW_PATHS) {
      return parts.some(
        ([source = '', ...clues]) => clues.some((text) => path.includes(text)) && new RegExp(source).test(path),
      );
    }
    union ??= new RegExp(parts.map(([source]) => source).join('|') || '$^');
    return union.test(path);
  }
  return { test };
}
