// What evaluating a config yields beside plain data, and where each part of it was written.
import type { Location } from '../base/location.ts';
import type { KeyPath } from './document.ts';
import { valueAt } from './values.ts';

/** A value that only running the code could tell. */
export class Opaque {
  constructor(
    /** As the source names it, such as `tseslint.configs.strict` or `process.env.CI`; '' for other expressions. */
    readonly name: string,
    /** For what comes from an import: the module, and the keys read from it (none for its default export). */
    readonly from?: { module: string; keys: readonly string[] },
    /** Set for the result of a call. */
    readonly args?: readonly unknown[],
  ) {}
}

export const isOpaque = (value: unknown): value is Opaque => value instanceof Opaque;

export const UNKNOWN = new Opaque('');

export const MAYBE_OFF = new Opaque('rules that are off under a condition');

/** The key under which an object lists the opaque values that were spread into it. */
export const SPREADS = '...';

/** A module's exports by name, `default` included. */
export type Exports = Readonly<Record<string, unknown>>;

/** The exports of a module that is imported, or undefined to leave what comes from it opaque. */
export type Importer = (specifier: string) => Exports | undefined;

const origins = new WeakMap<object, Map<string, Location>>();

/** Where a key or an item was written, which may be in a module that was imported. */
export const originOf = (parent: unknown, key: string | number): Location | undefined =>
  origins.get(parent as object)?.get(`${key}`);

export function put(parent: object, key: string | number, value: unknown, origin: Location | undefined): void {
  if (key === '__proto__' || (Array.isArray(parent) && !(Number(key) <= parent.length))) return;
  Reflect.set(parent, key, value);
  if (origin) origins.set(parent, (origins.get(parent) ?? new Map()).set(`${key}`, origin));
}

const MAX_ITEMS = 20_000;

/** Adds a value to a list as `...value` would. An opaque value stays one item. */
export function spreadItems(list: unknown[], value: unknown, origin: Location | undefined): void {
  const items = Array.isArray(value) ? value : [value];
  if (list.length + items.length > MAX_ITEMS) throw new Error(`it builds a list of over ${MAX_ITEMS} items`);
  for (const [index, item] of [...items.entries()]) put(list, list.length, item, originOf(value, index) ?? origin);
}

/** Adds a value to an object as `...value` would. */
export function spreadFields(object: Record<string, unknown>, value: unknown, origin: Location | undefined): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, field] of isOpaque(value) ? [[SPREADS, value] as const] : Object.entries(value)) {
    if (key !== SPREADS) {
      put(object, key, field, originOf(value, key) ?? origin);
      continue;
    }
    const spreads: unknown[] = [];
    for (const part of [object[SPREADS] ?? [], field]) spreadItems(spreads, part, origin);
    put(object, SPREADS, spreads, origin);
  }
}

export function lineOfKeys(data: unknown, keys: KeyPath, path: string): number | undefined {
  const last = keys.at(-1);
  if (last === undefined) return undefined;
  const above = keys.slice(0, -1);
  const origin = originOf(valueAt(data, above), last);
  return origin?.path === path ? origin.line : lineOfKeys(data, above, path);
}
