// Keys and rule options that the catalog does not know. Each value becomes a facet, so that an edit of it is noticed.
import { clipped } from '../../base/text.ts';
import { UNREAD } from '../../catalog/facets.ts';
import type { Key } from '../../catalog/sensor-record.ts';
import { regexOf, unreadKeys } from '../../catalog/sensors.ts';
import { isOpaque } from '../../formats/javascript-values.ts';
import type { Field } from './field.ts';

const MAX_DEPTH = 6;
const MAX_VALUE = 60;

export type UnreadValue = [facet: string, level: number, field: Field];

/**
 * A value at level 1 falls when it goes, and one at -1 when it comes. A name such as `ignore` or `forbid` tells which
 * of the two is a gain. A rule's other lists are what it looks for; any other value gets both levels.
 */
function levelsOf(names: readonly string[], text: string, isListedOption: boolean): number[] {
  const isOff = /^(false|off|no)$|^[-!]\D/i.test(text);
  const words = names.join(' ').replace(/\B[A-Z]/g, ' $&');
  if (unreadKeys.exempting.test(words)) return [isOff ? 1 : -1];
  if (unreadKeys.restricting.test(words) || isListedOption) return [isOff ? -1 : 1];
  return [1, -1];
}

/** Every plain value in a field. `rule` is '' for a key of the config itself. */
export function unreadValues(rule: string, field: Field, names: readonly string[], inList = false): UnreadValue[] {
  const name = names.at(-1) ?? '';
  if (!field.exists || names.length > MAX_DEPTH || isOpaque(field.value) || unreadKeys.prose.test(name)) return [];
  if (Array.isArray(field.value)) {
    const choice: UnreadValue[] = unreadKeys.selecting.test(name) ? [[`${rule}${UNREAD}-${name}`, -1, field]] : [];
    return [...choice, ...field.items().flatMap((item) => unreadValues(rule, item, names, true))];
  }
  if (field.isObject) return field.entries().flatMap(([key, one]) => unreadValues(rule, one, [...names, key], inList));
  // INI files write a list with commas or on several lines.
  return (inList ? [[field.text ?? '', field] as const] : field.words()).flatMap(([text]) =>
    levelsOf(names, text, inList && rule !== '').map((level): UnreadValue => {
      const value = `${name}${name && ' = '}${clipped(text, MAX_VALUE)}`;
      return [`${rule}${UNREAD}${level > 0 ? '+' : '-'}${value}`, level, field];
    }),
  );
}

/** The values of a key that the catalog marks as risky or careful. A computed one may be either. */
export const markedValues = ({ risky, careful }: Key, name: string, field: Field): UnreadValue[] => [
  ...matchingValues(risky, -1, name, field),
  ...matchingValues(careful, 1, name, field),
];

function matchingValues(source: string | undefined, level: number, name: string, field: Field): UnreadValue[] {
  const sign = level > 0 ? '+' : '-';
  if (source === undefined) return [];
  if (source === '') return [[`${UNREAD}${sign}${name}`, level, field]];
  return field.items().flatMap((item) => {
    const values = isOpaque(item.value) ? [item.value.name || '…'] : item.text?.match(regexOf(source, 'gim'));
    return (values ?? []).map(
      (text): UnreadValue => [`${UNREAD}${sign}${name} = ${clipped(text, MAX_VALUE)}`, level, item],
    );
  });
}
