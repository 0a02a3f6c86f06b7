import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument, type YAMLMap } from 'yaml';
import { messageOf } from '../base/errors.ts';
import { memoizedByObjects } from '../base/memoized.ts';
import { broken, type Document, type KeyPath } from './document.ts';
import { checkAndResolve, YamlFault } from './yaml-walk.ts';

/** A value with a tag of its tool's own, such as GitLab's `!reference [a, b]`. */
export interface Tagged {
  tag: string;
  value: unknown;
}

const reference = {
  tag: '!reference',
  collection: 'seq' as const,
  resolve: (sequence: { toJSON(): unknown }): Tagged => ({ tag: '!reference', value: sequence.toJSON() }),
};

const pairsByKey = memoizedByObjects(
  (map: YAMLMap): Map<string, Pair> =>
    new Map(map.items.map((pair) => [String(isScalar(pair.key) && pair.key.value), pair])),
);

function parse(text: string, uniqueKeys: boolean): Document {
  const lineCounter = new LineCounter();
  const options = { lineCounter, uniqueKeys: false, merge: true, prettyErrors: false, customTags: [reference] };
  const document = parseDocument(text, { ...options, logLevel: 'error' });
  const [error] = document.errors;
  if (error) return broken(error.message, lineCounter.linePos(error.pos[0]).line);

  function lineOf(keys: KeyPath): number | undefined {
    let node: unknown = document.contents;
    let offset: number | undefined;
    for (const key of keys) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node) && pairsByKey(node).get(`${key}`);
      const marker: unknown = pair ? pair.key : isSeq(node) ? node.items[Number(key)] : undefined;
      if (!isNode(marker)) break;
      offset = marker.range?.[0];
      node = pair ? pair.value : marker;
    }
    return offset === undefined ? undefined : lineCounter.linePos(offset).line;
  }

  try {
    checkAndResolve(document, uniqueKeys);
    return { data: document.toJS({ maxAliasCount: -1 }), lineOf };
  } catch (cause) {
    const offset = cause instanceof YamlFault ? cause.node?.range?.[0] : undefined;
    return broken(messageOf(cause), lineCounter.linePos(offset ?? 0).line);
  }
}

export const parseYaml = (text: string): Document => parse(text, true);

/** For tools whose parser lets a repeated key replace the first. */
export const parseLenientYaml = (text: string): Document => parse(text, false);
