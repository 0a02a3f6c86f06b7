// Reading permission rules out of settings files.

import type { Location } from '../../base/location.ts';
import { fieldsOf } from '../../formats/values.ts';
import { type Setting, type SettingsFile, settingsMatching } from '../agents/settings.ts';
import { coveredBy, type Effect, normalPattern, type PermissionRule } from './rule.ts';

/** An item of a list, or a key of a map with its value. */
export interface Entry {
  text: string;
  value?: unknown;
  folder: string;
  at: Location;
}

export function entriesOf({ value, file, keys }: Setting): Entry[] {
  const entry = (text: string, key: string | number, item?: unknown): Entry => ({
    text,
    value: item,
    folder: file.folder,
    at: file.at([...keys, key]),
  });
  if (Array.isArray(value))
    return value.flatMap((item, index) => (typeof item === 'string' ? [entry(item, index)] : []));
  return Object.entries(fieldsOf(value)).map(([key, item]) => entry(key, key, item));
}

export const entriesAt = (files: SettingsFile[], dotted: string): Entry[] =>
  settingsMatching(files, dotted).flatMap(entriesOf);

export const ruleFrom = (
  tool: string,
  { text, folder, at }: Entry,
  effect: Effect,
  action: string,
  pattern = text,
): PermissionRule => ({
  ...at,
  tool,
  folder,
  effect,
  action,
  pattern: normalPattern(action, pattern),
  covers: coveredBy(action, pattern),
  written: text,
});

/** "Tool" or "Tool(what)". */
export function splitRule(text: string): { name: string; spec?: string } | undefined {
  const [, name, spec] = /^([\w*.:-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  return name === undefined ? undefined : { name, spec };
}

/** A command and whatever follows it. */
export const asPrefix = (command = ''): string => (command === '' || command.endsWith('*') ? command : `${command} *`);
