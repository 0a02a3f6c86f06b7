// Edits of objects in JSON and JavaScript that leave every other byte alone, each with an exact inverse.
import type { Node as SyntaxNode } from '@babel/types';
import { type Node as JsonNode, parseTree } from 'jsonc-parser';
import { nodesOf, parseJavaScript } from '../../formats/javascript.ts';

/** Where a value is written. */
export interface Literal {
  start: number;
  end: number;
  isString: boolean;
  /** Set for an object. */
  members?: Member[];
  /** Set for a list in JSON. Their keys are their positions. */
  items?: Member[];
}

interface Member {
  key: string;
  start: number;
  value: Literal;
}

function fromJson({ type, offset, length, children = [] }: JsonNode): Literal {
  const place = { start: offset, end: offset + length, isString: type === 'string' };
  if (type === 'array') {
    return {
      ...place,
      items: children.map((one, index) => ({ key: `${index}`, start: one.offset, value: fromJson(one) })),
    };
  }
  const members = children.flatMap(({ offset: start, children: [key, value] = [] }) =>
    key && value ? { key: key.value, start, value: fromJson(value) } : [],
  );
  return type === 'object' ? { ...place, members } : place;
}

function fromSyntax(node: SyntaxNode): Literal {
  const isString = node.type === 'StringLiteral' || node.type === 'TemplateLiteral';
  const place = { start: node.start ?? 0, end: node.end ?? 0, isString };
  if (node.type !== 'ObjectExpression') return place;
  const members = node.properties.flatMap((property) => {
    if (property.type !== 'ObjectProperty') return [];
    const key = 'value' in property.key ? property.key.value : 'name' in property.key ? property.key.name : '';
    return { key: String(key), start: property.start ?? 0, value: fromSyntax(property.value) };
  });
  // What a spread or a method holds is not known, so the object cannot be edited.
  return members.length === node.properties.length ? { ...place, members } : place;
}

export function jsonLiteral(text: string): Literal | undefined {
  const root = parseTree(text.replace(/^\uFEFF/, ' '), [], { allowTrailingComma: true });
  return root && fromJson(root);
}

/** The object that a module exports, if it is written out there. */
export function exportedLiteral(text: string): Literal | undefined {
  const { program } = parseJavaScript(text);
  const nodes = program ? [...nodesOf(program)] : [];
  // A name that is used anywhere else may stand for more than its declaration shows.
  const declared = (value: SyntaxNode): SyntaxNode => {
    const uses = nodes.filter(
      (one) => one.type === 'Identifier' && value.type === 'Identifier' && one.name === value.name,
    );
    const declaration = nodes.find((one) => one.type === 'VariableDeclarator' && uses.includes(one.id));
    return (uses.length === 2 && declaration?.type === 'VariableDeclarator' && declaration.init) || value;
  };
  for (const node of nodes) {
    if (node.type === 'ExportDefaultDeclaration') return fromSyntax(declared(node.declaration));
    const assigns = node.type === 'AssignmentExpression';
    if (assigns && text.startsWith('module.exports', node.left.start ?? 0)) return fromSyntax(declared(node.right));
  }
  return undefined;
}

export const entriesOf = (literal: Literal | undefined): Member[] => literal?.members ?? literal?.items ?? [];

export const memberOf = (object: Literal | undefined, key: string): Literal | undefined =>
  entriesOf(object).findLast((member) => member.key === key)?.value;

export const splice = (text: string, start: number, end: number, added = ''): string =>
  text.slice(0, start) + added + text.slice(end);

/** Text as it is written inside a string of any kind of quote. It must hold no ', ` or ${. */
export const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Adds a last member, laid out as the one before it is. */
export function withMember(text: string, object: Literal, key: string, value: unknown): string {
  const last = object.members?.at(-1);
  const gap = last ? text.slice(text.slice(0, last.start).trimEnd().length, last.start) : '';
  const indent = /\n([ \t]*)$/.exec(gap)?.[1];
  const member = `${JSON.stringify(key)}: ${JSON.stringify(value, null, indent).replaceAll('\n', gap)}`;
  const at = last ? last.value.end : object.start + 1;
  return splice(text, at, at, last ? `,${gap}${member}` : member);
}

export function withoutMember(text: string, object: Literal, key: string): string {
  const members = entriesOf(object);
  const index = members.findLastIndex((member) => member.key === key);
  const [before, member, after] = [members[index - 1], members[index], members[index + 1]];
  if (!member) return text;
  if (before) return splice(text, before.value.end, member.value.end);
  const comma = /^\s*,/.exec(text.slice(member.value.end))?.[0] ?? '';
  return splice(text, member.start, after?.start ?? member.value.end + comma.length);
}
