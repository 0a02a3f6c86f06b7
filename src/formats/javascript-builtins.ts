// The operators and library calls that configs are built with, on values that are known.
import type { Location } from '../base/location.ts';
import { isOpaque, Opaque, originOf, put, spreadFields, spreadItems, UNKNOWN } from './javascript-values.ts';
import { isFields } from './values.ts';

/** A function of the config's own. Calling it evaluates its body. */
export class Closure extends Opaque {
  constructor(readonly call: (args: readonly unknown[]) => unknown) {
    super('');
  }
}

export const isObject = (value: unknown): value is Record<string, unknown> => isFields(value) && !isOpaque(value);

export const called = (value: unknown, args: readonly unknown[]): unknown =>
  value instanceof Closure ? value.call(args) : value;

export function memberOf(parent: unknown, key: string): unknown {
  if (isOpaque(parent)) {
    const from = parent.from && { ...parent.from, keys: [...parent.from.keys, key] };
    return key === 'default' ? parent : new Opaque(`${parent.name}.${key}`, from, parent.args);
  }
  if (typeof parent !== 'object' || parent === null) return UNKNOWN;
  if (Object.hasOwn(parent, key)) return Reflect.get(parent, key);
  const [spread] = Reflect.get(parent, '...') ?? [];
  return isOpaque(spread) ? memberOf(spread, key) : undefined;
}

function joined(parts: readonly unknown[], origin: Location): unknown[] {
  const list: unknown[] = [];
  for (const part of parts) spreadItems(list, part, origin);
  return list;
}

function merged(base: unknown, over: unknown, origin: Location): unknown {
  if (Array.isArray(base) && Array.isArray(over)) return joined([base, over], origin);
  if (!isFields(base) || !isFields(over)) return over ?? base;
  const result = {};
  for (const part of [base, over]) spreadFields(result, part, origin);
  for (const key of isObject(base) && isObject(over) ? Object.keys(over) : []) {
    put(result, key, merged(memberOf(base, key), over[key], origin), originOf(over, key));
  }
  return result;
}

/** The result of a function that is not the config's own, or undefined if it is not one of those known. */
export function callLibrary({ name, from }: Opaque, args: readonly unknown[], origin: Location): unknown {
  const own = from?.keys.at(-1) ?? name.split('.').at(-1) ?? '';
  const [first, ...rest] = args;
  if (/^define(\w*Config|Project|Workspace)$/.test(own) || (own === 'config' && from?.module === 'typescript-eslint')) {
    return rest.length === 0 ? first : joined(args, origin);
  }
  if (/^(mergeConfig|merge|deepmerge|deepMerge)$/.test(own)) {
    return args.map((arg) => called(arg, [UNKNOWN])).reduce((base, over) => merged(base, over, origin), {});
  }
  if (name === 'Object.freeze' || name === 'Promise.resolve' || name === 'structuredClone') return first;
  if (name === 'Object.assign') {
    const target = isObject(first) ? first : {};
    for (const part of target === first ? rest : args) spreadFields(target, part, origin);
    return target;
  }
  if (isObject(first) && /^Object\.(keys|values|entries)$/.test(name)) return Object[own as 'keys'](first);
  if (name === 'Object.fromEntries' && Array.isArray(first) && first.every(Array.isArray)) {
    const object = {};
    for (const [key, value] of first) if (typeof key === 'string') put(object, key, value, origin);
    return object;
  }
  return undefined;
}

/** The result of a list's method, or undefined. An opaque item may stand for many, so it passes through unchanged. */
export function callOnList(list: unknown[], method: string, args: readonly unknown[], origin: Location): unknown {
  const [first] = args;
  const each = (item: unknown, index: number): unknown => (isOpaque(item) ? item : called(first, [item, index]));
  switch (method) {
    case 'concat':
      return joined([list, ...args], origin);
    case 'flat':
      return joined(list, origin);
    case 'push':
      spreadItems(list, args, origin);
      return UNKNOWN;
    case 'map':
    case 'forEach':
      return list.map(each);
    case 'flatMap':
      return joined(list.map(each), origin);
    case 'filter':
      return list.filter((item, index) => item && each(item, index));
    case 'reduce':
      return list.some(isOpaque) ? undefined : list.reduce((sum, item) => called(first, [sum, item]), args[1]);
    case 'join':
      return list.every((item) => typeof item === 'string') ? concatenated(list, `${first ?? ','}`) : undefined;
    default:
      return undefined;
  }
}

const MAX_TEXT = 100_000;

/** Joins the parts of a string. An unknown part is written `${name}`, so that a command keeps its shape. */
export function concatenated(parts: readonly unknown[], separator = ''): string {
  const shown = (part: unknown): string =>
    typeof part === 'object' && part !== null
      ? `\${${(isOpaque(part) && /^\w+/.exec(part.name)?.[0]) || 'value'}}`
      : `${part}`;
  return parts.map(shown).join(separator).slice(0, MAX_TEXT);
}

export function unary(operator: string, value: unknown): unknown {
  if (operator === '-' && typeof value === 'number') return -value;
  return operator === '!' && !isOpaque(value) ? !value : UNKNOWN;
}

export function binary(operator: string, a: unknown, b: unknown): unknown {
  if (operator === '+' && (typeof a === 'string' || typeof b === 'string')) return concatenated([a, b]);
  if (isOpaque(a) || isOpaque(b)) return UNKNOWN;
  if (/^[!=]==?$/.test(operator)) return (a === b) === operator.startsWith('=');
  if (typeof a !== 'number' || typeof b !== 'number') return UNKNOWN;
  return { '+': a + b, '-': a - b, '*': a * b, '/': a / b }[operator as '+'] ?? UNKNOWN;
}
