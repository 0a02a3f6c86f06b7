// Entries added to and taken from a JSON file's objects and lists, with every other byte left alone.
// jsonc-parser's own `modify` reformats the neighbouring lines, so a removal would not undo an addition.
import { findNodeAtLocation, type Node, parseTree, stripComments } from 'jsonc-parser';
import type { KeyPath } from '../formats/document.ts';
import { splice, withoutMember } from './text/literal.ts';

function nodeAt(text: string, keys: KeyPath): Node {
  const root = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true });
  const node = root && findNodeAtLocation(root, [...keys]);
  if (!node) throw new Error(`There is nothing at ${keys.join('.')}.`);
  return node;
}

export function holdsComment(text: string, keys: KeyPath): boolean {
  const { offset, length } = nodeAt(text, keys);
  const value = text.slice(offset, offset + length);
  return stripComments(value) !== value;
}

/** Adds a last member to the object, or with no key a last item to the list, indented as the file is. */
export function withEntry(text: string, keys: KeyPath, key: string | undefined, value: unknown): string {
  const { offset, length, children = [] } = nodeAt(text, keys);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = `${text.includes('\r\n') ? '\r\n' : '\n'}${step.repeat(keys.length)}`;
  const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const entry = `\n${name}${JSON.stringify(value, null, step)}`.replaceAll('\n', outer + step);
  const last = children.at(-1);
  if (last) return splice(text, last.offset + last.length, last.offset + last.length, `,${entry}`);
  const isBare = !text.slice(offset, offset + length).includes('\n');
  return splice(text, offset + 1, offset + 1, isBare ? entry + outer : entry);
}

export function withoutEntry(text: string, keys: KeyPath): string {
  const { type, offset, length, children = [] } = nodeAt(text, keys.slice(0, -1));
  const [only, another] = children;
  if (only && !another) {
    const end = only.offset + only.length;
    const comma = /^\s*,/.exec(text.slice(end))?.[0] ?? '';
    const gap = /\r?\n[ \t]*$/.exec(text.slice(offset, only.offset))?.[0] ?? '';
    return splice(text, only.offset - gap.length, end + comma.length);
  }
  const members = children.map((child, index) => ({
    key: String(type === 'object' ? child.children?.[0]?.value : index),
    start: child.offset,
    value: { start: child.offset, end: child.offset + child.length, isString: false },
  }));
  return withoutMember(text, { start: offset, end: offset + length, isString: false, members }, String(keys.at(-1)));
}
