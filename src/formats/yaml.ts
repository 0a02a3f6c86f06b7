import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { messageOf } from '../base/errors.ts';
import { broken, type Document, type KeyPath } from './document.ts';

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

function parse(text: string, uniqueKeys: boolean): Document {
  const lineCounter = new LineCounter();
  const options = { lineCounter, uniqueKeys, merge: true, prettyErrors: false, customTags: [reference] };
  const document = parseDocument(text, { ...options, logLevel: 'error' });
  const [error] = document.errors;
  if (error) return broken(error.message, lineCounter.linePos(error.pos[0]).line);

  function lineOf(keys: KeyPath): number | undefined {
    let node: unknown = document.contents;
    let offset: number | undefined;
    for (const key of keys) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && String(item.key.value) === `${key}`);
      const marker: unknown = pair ? pair.key : isSeq(node) ? node.items[Number(key)] : undefined;
      if (!isNode(marker)) break;
      offset = marker.range?.[0];
      node = pair ? pair.value : marker;
    }
    return offset === undefined ? undefined : lineCounter.linePos(offset).line;
  }

  try {
    const data = document.toJS({ maxAliasCount: 10_000 });
    // Throws on an alias inside its own anchor, which no tool takes and no reader could walk.
    if (text.includes('&')) JSON.stringify(data);
    return { data, lineOf };
  } catch (cause) {
    return broken(cause instanceof TypeError ? 'an alias stands inside its own anchor' : messageOf(cause), 1);
  }
}

export const parseYaml = (text: string): Document => parse(text, true);

/** For tools whose parser lets a repeated key replace the first. */
export const parseLenientYaml = (text: string): Document => parse(text, false);
