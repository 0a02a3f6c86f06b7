// One pass over a YAML document, in place of the library's own checks, whose cost grows with the square of its size.
import { type Document, isAlias, isCollection, isMap, isNode, isPair, isScalar, type Node, type YAMLMap } from 'yaml';

/** Readers walk every copy that an alias stands for. */
const MAX_EXPANDED_LENGTH = 8 * 1024 * 1024;

export class YamlFault extends Error {
  constructor(
    message: string,
    readonly node?: Node,
  ) {
    super(message);
  }
}

function refuseRepeatedKeys({ items }: YAMLMap): void {
  const seen = new Set<unknown>();
  for (const key of items.map((pair) => pair.key).filter(isScalar)) {
    if (seen.has(key.value)) throw new YamlFault('Map keys must be unique', key);
    seen.add(key.value);
  }
}

/** Ties each alias to its anchor. Throws on a document that no tool takes, or that its aliases make too large. */
export function checkAndResolve(document: Document, uniqueKeys: boolean): void {
  /** An anchor has no length while the walk is inside it. */
  const anchors = new Map<string, { node: Node; length?: number }>();

  function lengthOf(node: unknown): number {
    if (isPair(node)) return lengthOf(node.key) + lengthOf(node.value);
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw new YamlFault(`the alias *${node.source} has no anchor before it`, node);
      if (anchor.length === undefined) throw new YamlFault('an alias stands inside its own anchor', node);
      node.resolve = () => anchor.node as ReturnType<typeof node.resolve>;
      return anchor.length;
    }
    if (!isNode(node)) return 0;
    const anchor: { node: Node; length?: number } = { node };
    if (node.anchor) anchors.set(node.anchor, anchor);
    if (uniqueKeys && isMap(node)) refuseRepeatedKeys(node);
    const [start = 0, end = 0] = node.range ?? [];
    // Each node counts for a few characters, as it costs that much to walk.
    anchor.length =
      2 + (isCollection(node) ? node.items.reduce<number>((sum, item) => sum + lengthOf(item), 0) : end - start);
    if (anchor.length > MAX_EXPANDED_LENGTH) throw new YamlFault('its aliases expand to more than 8 MiB', node);
    return anchor.length;
  }

  lengthOf(document.contents);
}
