// Checks a pipeline file against its vendor's schema, as scripts/pipeline-schemas.mjs writes it to policies/pipelines/.
import { distance } from 'fastest-levenshtein';
import type { Location } from '../../base/location.ts';
import { isFields } from '../../formats/values.ts';
import type { Muting } from '../../shell/command.ts';
import { asUnsure, rejected } from '../check-run.ts';
import type { Cursor } from '../runs/cursor.ts';

interface MapShape {
  /** The name of each key's shape. */
  keys?: Record<string, string>;
  /** The shape of any other key's value. Without it, there are no other keys. */
  rest?: string;
  required?: string[];
}

/** All that a value may be. */
interface Shape {
  isAny?: true;
  /** `filled` is a string that is not empty. Any scalar passes for a string. */
  scalars?: ('string' | 'filled' | 'boolean' | 'number' | 'null')[];
  values?: string[];
  /** The least and the greatest number. */
  range?: [number, number];
  items?: string;
  maps?: MapShape[];
  /** The names and functions that expressions may use, here and below. */
  context?: string[];
}

export interface Schema {
  shapes: Record<string, Shape>;
  /** The vendor parses with this very schema, and takes keys that differ only in case for one. Others are for editors. */
  isStrict?: boolean;
  /** The faults of the expressions in a text. Undefined if it holds none, so that its shape decides. */
  expressions?(text: Cursor, context: string[]): Fault[] | undefined;
}

export interface Fault extends Location {
  message: string;
  /** The vendor may have allowed it since the schema was taken. */
  isUnsure?: boolean;
}

export const faultAt = ({ at }: Cursor, message: string, isUnsure?: boolean): Fault => ({ ...at, message, isUnsure });

/** Why a file with these faults runs nothing, or may not. */
export function rejectionFor(faults: readonly Fault[]): Muting | undefined {
  const [sure, [first]] = [faults.find(({ isUnsure }) => !isUnsure), faults];
  if (sure) return rejected(sure);
  return first && asUnsure({ at: { path: first.path, line: first.line }, why: 'may-be-rejected', text: first.message });
}

/** A vendor adds new words, but none that is one slip away from an old one. */
function unknownWord(where: Cursor, noun: string, word: string, known: string[]): Fault {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  const meant = known.find((one) => distance(plain(one), plain(word)) <= (one.length > 7 ? 2 : 1));
  return faultAt(where, `there is no ${noun} "${word}"${meant ? `, only "${meant}"` : ' here'}`, !meant);
}

function faultsOfScalar({ isStrict }: Schema, scalar: Cursor, { scalars = [], values, range }: Shape): Fault[] {
  const { value, text = '' } = scalar;
  if (range && typeof value === 'number' && (value < range[0] || value > range[1]))
    return [faultAt(scalar, `${value} is not between ${range[0]} and ${range[1]}`, !isStrict)];
  const type = value === null ? 'null' : typeof value;
  const isAllowed = scalars.some((one) => one === 'string' || one === type || (one === 'filled' && text !== ''));
  if (isAllowed || values?.includes(text)) return [];
  if (text === '') return [faultAt(scalar, 'a value is missing')];
  return [
    values ? unknownWord(scalar, 'value', text, values) : faultAt(scalar, `"${text}" is of the wrong type`, !isStrict),
  ];
}

function faultsOfMap(schema: Schema, map: Cursor, choices: MapShape[], context: string[]): Fault[] {
  // A key that is computed may be any.
  const entries = map.entries.filter(([key]) => !key.includes('${{'));
  const lacking = ({ required = [] }: MapShape): string[] => required.filter((key) => !map.get(key).exists);
  const { keys = {}, rest, ...chosen } = choices.find((one) => lacking(one).length === 0) ?? {};
  if (choices.every((one) => lacking(one).length > 0)) {
    const wanted = choices.slice(0, 2).map((one) => `"${lacking(one)[0]}"`);
    return entries.length < map.entries.length ? [] : [faultAt(map, `${wanted.join(' or ')} is missing`)];
  }
  const seen = new Set<string>();
  return entries.flatMap(([key, value]) => {
    if (schema.isStrict && seen.has(key.toLowerCase())) return [faultAt(value, `"${key}" is there twice`)];
    seen.add(key.toLowerCase());
    const name = Object.hasOwn(keys, key) ? keys[key] : rest;
    if (key === '<<') return [faultAt(value, 'YAML merge keys are not supported', true)];
    if (name) return faultsIn(schema, value, name, context);
    return choices.some((one) => Object.hasOwn(one.keys ?? {}, key))
      ? [faultAt(value, `"${key}" does not go with "${chosen.required?.[0]}"`)]
      : [unknownWord(value, 'key', key, Object.keys(keys))];
  });
}

export function faultsIn(schema: Schema, node: Cursor, name: string, inherited: string[] = []): Fault[] {
  const shape = schema.shapes[name] ?? {};
  // GitLab's `!reference` to a list, or into another project's file.
  if (node.get('tag').value === '!reference') return [];
  const context = shape.context ? [...inherited, ...shape.context] : inherited;
  const [items, maps] = shape.isAny ? [name, [{ rest: name }]] : [shape.items, shape.maps];
  if (Array.isArray(node.value)) {
    return items
      ? node.items.flatMap((item) => faultsIn(schema, item, items, context))
      : [faultAt(node, 'no list belongs here', !schema.isStrict)];
  }
  if (isFields(node.value))
    return maps
      ? faultsOfMap(schema, node, maps, context)
      : [faultAt(node, 'no mapping belongs here', !schema.isStrict)];
  return (
    schema.expressions?.(node, context) ?? (shape.isAny || !node.exists ? [] : faultsOfScalar(schema, node, shape))
  );
}
