import type { Location } from '../../base/location.ts';
import { splitLines } from '../../base/text.ts';
import { broken, type Document, type KeyPath } from '../../formats/document.ts';
import { fieldsOf, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';

const OPENS_BLOCK = /[:-]\s+(&\S+\s+)?[|>][-+\d]*\s*(#.*)?$/;

/** A value in a parsed file, which knows where it is written. */
export class Cursor {
  /** A job is read once for each trigger and matrix leg. These make all but the first cheap. */
  private children?: Map<string | number, Cursor>;
  private knownAt?: Location;
  private knownJson?: string;

  constructor(
    readonly tree: Tree,
    readonly path: string,
    private readonly document: Document,
    readonly value: unknown,
    private readonly keys: KeyPath = [],
  ) {}

  get(...keys: KeyPath): Cursor {
    let cursor: Cursor = this;
    for (const key of keys) cursor = cursor.children?.get(key) ?? cursor.addChild(key);
    return cursor;
  }

  private addChild(key: string | number): Cursor {
    const child = new Cursor(this.tree, this.path, this.document, valueAt(this.value, [key]), [...this.keys, key]);
    this.children ??= new Map();
    this.children.set(key, child);
    return child;
  }

  /** Another value in the same place. */
  holding(value: unknown): Cursor {
    return new Cursor(this.tree, this.path, this.document, value, this.keys);
  }

  get exists(): boolean {
    return this.value !== undefined;
  }

  /** A list's items; a lone value counts as a list of one. */
  get items(): Cursor[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.value === undefined || this.value === null ? [] : [this];
  }

  get entries(): [key: string, value: Cursor][] {
    return Object.keys(fieldsOf(this.value)).map((key) => [key, this.get(key)]);
  }

  /** A string, number or boolean, as text. */
  get text(): string | undefined {
    return ['string', 'number', 'boolean'].includes(typeof this.value) ? String(this.value) : undefined;
  }

  get texts(): string[] {
    return this.items.flatMap(({ text }) => text ?? []);
  }

  get at(): Location {
    this.knownAt ??= { path: this.path, line: this.document.lineOf(this.keys) };
    return this.knownAt;
  }

  /** Empty if there is no value. */
  get json(): string {
    this.knownJson ??= JSON.stringify(this.value) ?? '';
    return this.knownJson;
  }

  /** Where a text begins: on the next line, for a YAML block scalar. */
  get textAt(): Location {
    const { path, line } = this.at;
    const written = line && this.tree.parse(path, splitLines)?.[line - 1];
    return { path, line: written && OPENS_BLOCK.test(written) ? line + 1 : line };
  }

  /** Why the file does not parse. */
  get problem(): (Location & { message: string }) | undefined {
    return this.document.error && { path: this.path, ...this.document.error };
  }
}

/** A file's top value. One that is missing or unreadable has a `problem`. */
export function open(tree: Tree, path: string, parser: (text: string) => Document): Cursor {
  const document = tree.parse(path, parser) ?? broken(tree.whyUnreadable(path), 1);
  return new Cursor(tree, path, document, document.data);
}
