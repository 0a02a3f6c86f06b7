import { createHash } from 'node:crypto';
import { maskedName } from '../../base/mask.ts';
import { printable } from '../../base/text.ts';

/** With its indentation, quotes and strength, a name must fit a line of 200 characters. */
const MAX_NAME = 160;

/** Tells texts apart that read the same once they are cut short. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** YAML may double a quote or a backslash. */
const widthOf = (text: string): number => text.replace(/['"\\]/g, '$&$&').length;

function shortMaskedLine(name: string): string {
  const hidden = maskedName(name);
  const line = /[^ -~]/.test(hidden) ? printable(hidden) : hidden;
  if (widthOf(line) <= MAX_NAME) return line;
  const ending = `… ${digestOf(line)}`;
  const start = [...line].slice(0, MAX_NAME);
  while (widthOf(start.join('') + ending) > MAX_NAME) start.pop();
  return start.join('') + ending;
}

/** Every state and every comparison asks for nearly the same names. */
const STORED = new Map<string, string>();

/** A fact's name as the baseline holds it: one short line, with credentials masked. */
export function storedName(name: string): string {
  const stored = STORED.get(name) ?? shortMaskedLine(name);
  STORED.set(name, stored);
  return stored;
}
