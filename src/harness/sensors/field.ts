// A value in a config of any format, which knows where it was written.

import type { Location } from '../../base/location.ts';
import type { KeyPath } from '../../formats/document.ts';
import { isOpaque, originOf, SPREADS } from '../../formats/javascript-values.ts';
import { isFields, valueAt } from '../../formats/values.ts';

type Locate = (keys: KeyPath, value: unknown) => Location;

export class Field {
  constructor(
    readonly value: unknown,
    private readonly locate: Locate,
    private readonly keys: KeyPath = [],
  ) {}

  static at(value: unknown, at: Location): Field {
    return new Field(value, () => at);
  }

  get at(): Location {
    return this.locate(this.keys, this.value);
  }

  get isObject(): boolean {
    return isFields(this.value) && !isOpaque(this.value);
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** The value of a string, a number or a boolean. */
  get text(): string | undefined {
    return /^(string|number|boolean)$/.test(typeof this.value) ? `${this.value}` : undefined;
  }

  get(...keys: KeyPath): Field {
    const [key, ...rest] = keys;
    if (key === undefined) return this;
    const origin = originOf(this.value, key);
    const value = isOpaque(this.value) ? undefined : valueAt(this.value, [key]);
    return new Field(value, origin ? () => origin : this.locate, [...this.keys, key]).get(...rest);
  }

  /** By dotted names; '' is this field. */
  section(names: string): Field {
    return this.get(...names.split('.').filter(Boolean));
  }

  /** Another value that counts as written here. */
  holding(value: unknown): Field {
    return new Field(value, this.locate, this.keys);
  }

  entries(): [string, Field][] {
    const names = this.isObject ? Object.keys(this.value as object) : [];
    return names.filter((name) => name !== SPREADS).map((name) => [name, this.get(name)]);
  }

  /** A lone value counts as a list of one. */
  items(): Field[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.exists ? [this] : [];
  }

  texts(): string[] {
    return this.items().flatMap(({ text }) => text ?? []);
  }

  /** The list with each item that matches cut down to the regex's group, and the others blank. */
  picked(regex: RegExp): Field {
    return this.holding(this.items().map(({ text }) => regex.exec(text ?? '')?.[1] ?? ''));
  }

  /** The items that are text. INI files and flags write a list with commas. */
  words(separator = /[,\n]/): [string, Field][] {
    const split = (text: string): string[] =>
      Array.isArray(this.value) || text.includes('{') ? [text] : text.split(separator);
    return this.items().flatMap((item) =>
      split(item.text ?? '').flatMap((word): [string, Field][] => (word.trim() ? [[word.trim(), item]] : [])),
    );
  }
}
