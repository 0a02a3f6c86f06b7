// Python is parsed, never run.
import { parser } from '@lezer/python';
import type { Document } from './document.ts';

/** A node of Lezer's Python grammar. Keywords and punctuation are nodes too, named by their text. */
export interface PythonNode {
  name: string;
  text: string;
  from: number;
  line: number;
  children: PythonNode[];
}

export const childrenOf = (node?: PythonNode): PythonNode[] => node?.children ?? [];

/** After an error, the tree holds what could still be made out. */
export function parsePython(source: string): { root?: PythonNode; error?: Document['error']; isUnbalanced: boolean } {
  const top: PythonNode = { name: '', text: '', from: 0, line: 1, children: [] };
  const open = [top];
  let [line, counted] = [1, 0];
  let error: Document['error'];
  let brackets = 0;
  parser.parse(source).iterate({
    enter({ name, from, to, type }) {
      for (; counted < from; counted += 1) if (source[counted] === '\n') line += 1;
      if (type.isError) error ??= { message: 'invalid syntax', line };
      if (/^[([{)\]}]$/.test(name)) brackets += '([{'.includes(name) ? 1 : -1;
      if (type.isError || name === 'Comment') return false;
      const node = { name, text: source.slice(from, to), from, line, children: [] };
      open.at(-1)?.children.push(node);
      open.push(node);
      return true;
    },
    leave: () => void open.pop(),
  });
  return { root: top.children[0], error, isUnbalanced: brackets !== 0 };
}

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

/** A string literal's text, and for an f-string the expressions between its pieces. */
export function stringParts(node: PythonNode): (string | PythonNode | undefined)[] {
  if (node.name === 'ContinuedString') return node.children.flatMap(stringParts);
  const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
  function piece(from: number, to: number): string {
    const written = node.text.slice(from, to);
    const plain = /f/i.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written;
    return /r/i.test(prefix) ? plain : plain.replace(/\\(.)/gs, (whole, char: string) => ESCAPES[char] ?? whole);
  }
  let offset = opening.length;
  const parts = node.children
    .filter((child) => child.name === 'FormatReplacement')
    .flatMap((field) => {
      const before = piece(offset, field.from - node.from);
      offset = field.from - node.from + field.text.length;
      return [before, field.children[1]];
    });
  return [...parts, piece(offset, node.text.length - quote.length)];
}
