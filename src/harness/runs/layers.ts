// A config that is merged from several places.
import { fieldsOf, isFields } from '../../formats/values.ts';
import type { Cursor } from './cursor.ts';

/** The places that define one value, the one that wins first. Maps are merged and anything else is replaced. */
export type Layers = Cursor[];

export function below(layers: Layers, key: string): Layers {
  const found = layers.map((layer) => layer.get(key)).filter(({ exists }) => exists);
  const end = found.findIndex(({ value }) => !isFields(value));
  return end === -1 ? found : found.slice(0, Math.max(end, 1));
}

export const keysOf = (layers: Layers): string[] => [
  ...new Set(layers.flatMap(({ value }) => Object.keys(fieldsOf(value)))),
];
