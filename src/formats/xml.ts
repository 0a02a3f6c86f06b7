import { parseXml as parse, XmlElement, XmlError } from '@rgrove/parse-xml';
import { lineAt } from './document.ts';

export interface Element {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: Element[];
  /** Its own text and its children's, trimmed. */
  readonly text: string;
  readonly line: number;
}

export interface XmlFile {
  /** Undefined when there is an error. */
  root?: Element;
  error?: { message: string; line: number };
}

const elementOf = (node: XmlElement, source: string): Element => ({
  name: node.name,
  attributes: node.attributes,
  children: node.children.flatMap((child) => (child instanceof XmlElement ? elementOf(child, source) : [])),
  get text(): string {
    return node.text.trim();
  },
  get line(): number {
    return lineAt(source, node.start);
  },
});

export function parseXml(text: string): XmlFile {
  try {
    const { root } = parse(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    return { root: root ? elementOf(root, text) : undefined };
  } catch (error) {
    const [message = ''] = error instanceof XmlError ? error.message.split(' (line ') : ['it is nested too deeply'];
    return { error: { message, line: error instanceof XmlError ? error.line : 1 } };
  }
}

/** The elements at the end of a path of names, such as "testsuites", "testsuite". */
export const elementsAt = (parent: Element | undefined, ...[name, ...rest]: string[]): Element[] =>
  (parent?.children ?? [])
    .filter((child) => child.name === name)
    .flatMap((child) => (rest.length > 0 ? elementsAt(child, ...rest) : child));
