// Reading permission rules out of settings files.
import { fieldsOf, isFields } from '../../formats/values.ts';
import type { Location } from '../../snapshot/tree.ts';
import { type Setting, type SettingsFile, settingsAt } from '../agents/settings.ts';
import { type Effect, normalPattern, type PermissionRule } from './rule.ts';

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

/** As `settingsAt`, where `*` stands for any one key. */
export function settingsMatching(files: SettingsFile[], dotted: string): Setting[] {
  const [first = '', ...rest] = dotted.split('.*');
  const below = (setting: Setting, keys: string[]): Setting[] =>
    keys.reduce(
      (settings, key) =>
        settings.flatMap(({ value, file, keys: above }) =>
          Object.entries(isFields(value) ? value : {}).flatMap(([name, item]) =>
            key === '*' || key === name ? [{ value: item, file, keys: [...above, name] }] : [],
          ),
        ),
      [setting],
    );
  return settingsAt(files, first).flatMap((setting) =>
    below(
      setting,
      rest.flatMap((part) => `*${part}`.split('.')),
    ),
  );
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
  written: text,
});

/** "Tool" or "Tool(what)". */
export function splitRule(text: string): { name: string; spec?: string } | undefined {
  const [, name, spec] = /^([\w*.:-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  return name === undefined ? undefined : { name, spec };
}

/** A command and whatever follows it. */
export const asPrefix = (command = ''): string => (command === '' || command.endsWith('*') ? command : `${command} *`);
