// Parsed files hold anything. These take the expected shape, or an empty one.
import type { KeyPath } from './document.ts';

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** A list's items; a lone value counts as a list of one. */
export const listOf = (value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

export const stringOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const stringsOf = (value: unknown): string[] => listOf(value).filter((item) => typeof item === 'string');

export const valueAt = (value: unknown, keys: KeyPath): unknown =>
  keys.reduce<unknown>(
    (parent, key) =>
      typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key) ? (parent as Fields)[key] : undefined,
    value,
  );
