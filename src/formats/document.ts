export type KeyPath = readonly (string | number)[];

/** A parsed file of any structured format. */
export interface Document {
  /** Undefined when there is an error. */
  data: unknown;
  error?: { message: string; line: number };
  /** The line of a key or an item, else of the nearest one above it that exists. */
  lineOf(keys: KeyPath): number | undefined;
}

export const broken = (message: string, line: number): Document => ({
  data: undefined,
  error: { message, line },
  lineOf: () => line,
});

/** The 1-based line of an offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}

/** For parsers that keep no positions: the line on which the keys have appeared in order. */
export function lineByKeys(text: string, keys: KeyPath): number | undefined {
  let offset: number | undefined;
  for (const key of keys) {
    const found = typeof key === 'string' ? text.indexOf(key, offset) : -1;
    if (found !== -1) offset = found;
  }
  return offset === undefined ? undefined : lineAt(text, offset);
}
