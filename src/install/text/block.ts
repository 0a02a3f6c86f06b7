// Lines that the guard adds to somebody else's file stand between two comments, so that exactly they can be taken out.
const BEGIN = '# harness-guard: begin';
const END = '# harness-guard: end';
const BLOCK = /(?<=^\uFEFF?)[ \t]*# harness-guard: begin.*\r?\n[\s\S]*?^[ \t]*# harness-guard: end.*(\r?\n)?/gm;
const MARK = /(?<=^\uFEFF?)[ \t]*# harness-guard: (begin|end).*(\r?\n)?/gm;
const OWN_FILE = `${BEGIN} (it made this file)`;

export const hasBlock = (text: string): boolean => text.includes(BEGIN);

/** @param ownFile Whether the file exists only for the block's sake. */
export const block = (lines: readonly string[], ownFile = false): string[] => [
  ownFile ? OWN_FILE : BEGIN,
  ...lines,
  END,
];

export const isOwnFile = (text: string): boolean => text.includes(OWN_FILE);

/** Undefined when the guard made the file, and nobody has added to it. */
export function withoutBlocks(text: string): string | undefined {
  const rest = text.replace(BLOCK, '');
  // A block that ends the file with no line end follows a line that had none.
  const restored = text.endsWith(END) ? rest.replace(/\r?\n$/, '') : rest;
  return isOwnFile(text) && /^(#!.*)?\s*$/.test(restored) ? undefined : restored;
}

export const withoutMarks = (text: string): string => text.replace(MARK, '');

/** @param offset The start of a line, or the end of the text. */
export function insertLines(text: string, offset: number, lines: readonly string[], lineEnd = '\n'): string {
  const [head, added] = [text.slice(0, offset), lines.join(lineEnd)];
  return /(^\uFEFF?|\n)$/.test(head) ? head + added + lineEnd + text.slice(offset) : head + lineEnd + added;
}
