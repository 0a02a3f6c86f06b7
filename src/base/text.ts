/** Control characters, and those that reorder or hide text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Repository text as one line that a terminal only displays. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (char) => (char === '\t' ? ' ' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`));

export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

/** One word of a POSIX shell command, whatever it holds. */
export const shellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

export const placeOf = ({ path, line }: { path: string; line?: number }): string => (line ? `${path}:${line}` : path);
