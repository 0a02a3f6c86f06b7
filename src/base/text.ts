import { masked, maskedName } from './mask.ts';

/** Control characters, and those that reorder or hide text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: \p{Cc} would cost every run a look-up in Unicode's tables
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Repository text as one line that a terminal only displays, with its secrets masked. */
export const printable = (text: string): string =>
  masked(text).replace(UNSAFE, (char) =>
    char === '\t' ? ' ' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const printableLines = (text: string): string => masked(text).split('\n').map(printable).join('\n');

/** What `--json` prints. */
export const jsonText = (value: unknown, indent = 2): string =>
  JSON.stringify(value, (_key, part) => (typeof part === 'string' ? masked(part) : part), indent);

/** One word of a POSIX shell command, whatever it holds. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

/** Such as "a, b, c and 4 more". */
export const firstFew = (items: readonly string[], limit = 3): string =>
  items.slice(0, limit).join(', ') + (items.length > limit ? ` and ${items.length - limit} more` : '');

/** Masks first, since half of a secret would not be recognised later. */
export function clipped(text: string, length: number): string {
  const safe = text.length > length ? maskedName(text) : text;
  return safe.length > length ? `${safe.slice(0, length - 1)}…` : safe;
}

export const placeOf = ({ path, line }: { path: string; line?: number }): string => (line ? `${path}:${line}` : path);

/** The records of output that git gives under -z. */
export const nulSeparated = (output: string): string[] => output.split('\0').filter(Boolean);

export const splitLines = (text: string): string[] => text.split('\n');

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

export const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');
