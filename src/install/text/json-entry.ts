// Entries added to and taken from a JSON file's objects and lists, with every other byte left alone.
// jsonc-parser's own `modify` reformats the neighbouring lines, so a removal would not undo an addition.

import { stripComments } from 'jsonc-parser';
import { lineEndOf } from '../../base/text.ts';
import type { KeyPath } from '../../formats/document.ts';
import { entriesOf, jsonLiteral, type Literal, memberOf, splice, withoutMember } from './literal.ts';

function literalAt(text: string, keys: KeyPath): Literal {
  const literal = keys.map(String).reduce(memberOf, jsonLiteral(text));
  if (!literal) throw new Error(`There is nothing at ${keys.join('.')}.`);
  return literal;
}

export function holdsComment(text: string, keys: KeyPath): boolean {
  const { start, end } = literalAt(text, keys);
  return stripComments(text.slice(start, end)) !== text.slice(start, end);
}

/** Adds a last member to the object, or with no key a last item to the list, indented as the file is. */
export function withEntry(text: string, keys: KeyPath, key: string | undefined, value: unknown): string {
  const parent = literalAt(text, keys);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = `${lineEndOf(text)}${step.repeat(keys.length)}`;
  const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const entry = `\n${name}${JSON.stringify(value, null, step)}`.replaceAll('\n', outer + step);
  const last = entriesOf(parent).at(-1)?.value;
  if (last) return splice(text, last.end, last.end, `,${entry}`);
  const isBare = !text.slice(parent.start, parent.end).includes('\n');
  return splice(text, parent.start + 1, parent.start + 1, isBare ? entry + outer : entry);
}

/** An only entry takes its line with it. */
export function withoutEntry(text: string, keys: KeyPath): string {
  const parent = literalAt(text, keys.slice(0, -1));
  const rest = withoutMember(text, parent, String(keys.at(-1)));
  const [only, another] = entriesOf(parent);
  if (!only || another) return rest;
  return text.slice(0, only.start).replace(/\r?\n[ \t]*$/, '') + rest.slice(only.start);
}
