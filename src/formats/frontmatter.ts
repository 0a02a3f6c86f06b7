// Frontmatter as people write it. The tools accept more than YAML does: `description: Use when: ...`, `globs: *.ts`.
import { type Document, type KeyPath, lineAt } from './document.ts';
import { type Fields, fieldsOf, isFields } from './values.ts';
import { parseLenientYaml } from './yaml.ts';

/** Lines count from the top of the file. */
export interface Frontmatter extends Document {
  /** With an error, the entries that could still be read. */
  data: Fields;
  present: boolean;
  /** The text below it. */
  body: string;
  bodyLine: number;
}

const OPENING = /^---[ \t]*\n/;
const CLOSING = /^---[ \t]*$/m;
const ENTRY = /^([\w-]+):(?:[ \t]+|(?=\n|$))([\s\S]*)$/;
/** One line of text that YAML would give no other meaning. */
const PLAIN = /^(?!(?:true|false|null)\s*$)[a-z\u00c0-\uffff](?!.*[ \t]#).*$/i;
const CLOSERS: Readonly<Record<string, string>> = { '"': '"', "'": "'", '[': ']', '{': '}' };

type Reading = Pick<Frontmatter, 'data' | 'error'>;

/** The entry's value as text, unless it opens something that it never closes or runs on into stray lines. */
function asText(value: string): string | undefined {
  const closer = CLOSERS[value.charAt(0)];
  if (/^\s*\n|\n[^\s#]/.test(value) || (closer && !value.includes(closer, 1))) return undefined;
  return value.replace(/\s+/g, ' ');
}

function readByEntry(source: string): Reading {
  const data = new Map<string, unknown>();
  let error: Frontmatter['error'];
  let line = 2;
  for (const entry of source.split(/\n(?=[\w-]+:(?:\s|$))/)) {
    const [, key, value = ''] = ENTRY.exec(entry.trimEnd()) ?? [];
    if (key && PLAIN.test(value)) data.set(key, value);
    else {
      const parsed = parseLenientYaml(entry);
      const text = key && parsed.error ? asText(value) : undefined;
      for (const [name, item] of Object.entries(fieldsOf(parsed.data))) data.set(name, item);
      if (key && parsed.error) data.set(key, text ?? value.split('\n')[0]);
      if (text === undefined && parsed.data !== null && !isFields(parsed.data))
        error ??= { message: parsed.error?.message ?? 'expected "key: value"', line };
    }
    line += entry.split('\n').length;
  }
  return { data: Object.fromEntries(data), error };
}

/** Entry by entry is the quick way and the forgiving one; only an alias or a quoted text can span entries. */
function read(source: string): Reading {
  const reading = readByEntry(source);
  const whole = reading.error || /\s\*\w/.test(source) ? parseLenientYaml(source).data : undefined;
  return isFields(whole) ? { data: whole, error: undefined } : reading;
}

export function parseFrontmatter(text: string): Frontmatter {
  const none = { data: {}, present: false, body: text, bodyLine: 1, lineOf: () => undefined };
  const start = OPENING.exec(text)?.[0].length;
  if (start === undefined) return none;
  const closing = CLOSING.exec(text.slice(start));
  if (!closing) return { ...none, error: { message: 'the closing "---" is missing', line: 1 } };

  const source = text.slice(start, start + closing.index);
  const bodyStart = start + closing.index + closing[0].length + 1;
  function lineOf(keys: KeyPath): number | undefined {
    const exact = keys.length > 1 ? parseLenientYaml(source) : undefined;
    const line =
      exact && !exact.error
        ? exact.lineOf(keys)
        : source.split('\n').findIndex((one) => one.startsWith(`${keys[0]}:`)) + 1;
    return line ? line + 1 : undefined;
  }
  return { ...read(source), present: true, body: text.slice(bodyStart), bodyLine: lineAt(text, bodyStart), lineOf };
}

/** The tools take `yes`, `on` and `1` for true, quoted or not. */
export const isOn = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(String(value));

export const isOff = (value: unknown): boolean => /^(false|no|off|0)$/i.test(String(value));
