import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import type { Location } from '../base/location.ts';
import type { Document, KeyPath } from './document.ts';

/** Why one of the guard's own files cannot be used. */
export interface Problem extends Location {
  message: string;
}

export const describeProblem = ({ path, line = 1, message }: Problem): string => `${path}:${line}: ${message}.`;

export const unknownName = (kind: string, name: string, known: readonly string[]): string =>
  `unknown ${kind} "${name}"${known.length > 0 ? `; the nearest known one is "${closest(name, known)}"` : ''}`;

/** The keys that the schema allows in the object at a key path. */
function keysAt(schema: unknown, keys: KeyPath): string[] {
  const { wrapped, item, entries } = schema as { wrapped?: unknown; item?: unknown; entries?: Record<string, unknown> };
  if (wrapped) return keysAt(wrapped, keys);
  const [key, ...rest] = keys;
  return key === undefined ? Object.keys(entries ?? {}) : keysAt(item ?? entries?.[key] ?? {}, rest);
}

function describe(schema: v.GenericSchema, issue: v.BaseIssue<unknown>, keys: KeyPath): string {
  const name = keys.length > 0 ? `"${keys.join('.')}"` : 'the file';
  if (issue.expected === 'never') return unknownName('key', String(keys.at(-1)), keysAt(schema, keys.slice(0, -1)));
  if (issue.received === 'undefined') return `${name} is missing`;
  if (issue.message.startsWith('must')) return `${name} ${issue.message}`;
  return `${name} must be ${issue.expected?.replace('Object', 'a map').replace('Array', 'a list')}, not ${issue.received}`;
}

export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  path: string,
  document: Document,
): { value: v.InferOutput<Schema> } | { problem: Problem } {
  if (document.error) return { problem: { path, ...document.error } };
  if (Array.isArray(document.data))
    return { problem: { path, line: 1, message: 'the file must be a map, not a list' } };
  const result = v.safeParse(schema, document.data ?? {});
  if (result.success) return { value: result.output };
  // A misspelt key also makes the right one missing, and is the cause.
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  const keys = (issue.path ?? []).map(({ key }) => key as string | number);
  return { problem: { path, line: document.lineOf(keys) ?? 1, message: describe(schema, issue, keys) } };
}
