// What an expression may be. A loop's variable is all of its items at once.
import type { Location } from '../../base/location.ts';
import {
  acrossCases,
  allOf,
  anyOf,
  type Condition,
  emptinessOf,
  fingerprintOf,
  HOLE,
  matching,
  not,
  type Pattern,
} from '../../patterns/condition.ts';

/** One thing that a value may be. With no `text`, `items`, `fields` or `call`, it is not known. */
export interface Case {
  when: Condition;
  /** How it is computed, such as "process.env.CI". The names of the script's own variables play no part in it. */
  code: string;
  text?: string;
  at?: Location;
  isRegex?: boolean;
  ignoresCase?: boolean;
  items?: Value[];
  fields?: Map<string, Value>;
  call?: (args: Value[], keywords?: Map<string, Value>, self?: Value) => Value;
  /** It is not known, except that it is not empty or zero. */
  isTruthy?: boolean;
  /** The last text that went into it, which may be the end of a path. */
  tail?: string;
}

export type Value = readonly Case[];

const MAX_CASES = 500;
const MAX_CODE = 80;

const shortened = (code: string): string =>
  code.length > MAX_CODE ? `${code.slice(0, MAX_CODE / 2)}#${fingerprintOf(code)}` : code;

export const codeOf = (value: Value): string => shortened([...new Set(value.map(({ code }) => code))].join('|'));
export const literal = (text: string, at?: Location): Value => [{ when: true, code: shortened(text), text, at }];
export const listOf = (items: Value[]): Value => [{ when: true, code: shortened(`[${items.map(codeOf)}]`), items }];
export const objectOf = (fields: Map<string, Value>, at?: Location): Value => [{ when: true, code: '{}', fields, at }];

export function unknown(name: string, parts: readonly Value[] = []): Value {
  const code = shortened(parts.length > 0 ? `${name}(${parts.map(codeOf)})` : name);
  const last = parts.flat().findLast(({ text, tail }) => /\.\w+$/.test(text ?? tail ?? ''));
  return [{ when: true, code, tail: last?.text ?? last?.tail }];
}

export const isKnown = ({ text, items, fields, call }: Case): boolean =>
  (text ?? items ?? fields ?? call) !== undefined;

/** The cases of a value where a condition holds. */
export function where(condition: Condition, value: Value): Value {
  if (condition === true) return value;
  return condition === false
    ? []
    : value.slice(0, MAX_CASES).map((one) => ({ ...one, when: allOf([condition, one.when]) }));
}

export const eachCase = (value: Value, change: (one: Case) => Value): Value =>
  value.flatMap((one) => where(one.when, change({ ...one, when: true }))).slice(0, MAX_CASES);

export const booleanOf = (condition: Condition, yes = 'true', no = 'false'): Value => [
  ...where(condition, literal(yes)),
  ...where(not(condition), literal(no)),
];

const FALSY = /^(|0|false)$/;
const SURROUNDINGS = /^(?:process\.env\.|Bun\.env\.|os\.environ\.|os\.getenv\()(\w+)|\b(?:exists(?:Sync)?|is_?file)\(/;

export function unread({ code, tail }: Case, at: Location, test = ''): Condition {
  const [found, variable] = SURROUNDINGS.exec(code) ?? [];
  return {
    is: 'unread',
    test: {
      ...at,
      code: test ? fingerprintOf(`${code} ${test}`) : emptinessOf(fingerprintOf(code)),
      reads: found && (variable ?? tail),
    },
  };
}

/** A list that looks empty may have been filled by code that is not read. */
export function truthOf(value: Value, at: Location): Condition {
  const truth = (one: Case): Condition => {
    if (one.text !== undefined) return !FALSY.test(one.text);
    if (one.items?.length) return anyOf(one.items.flat().map(({ when }) => when));
    return Boolean(one.isTruthy || one.call || one.fields?.size) || unread(one, at);
  };
  return acrossCases(value.map((one) => ({ when: one.when, holds: truth(one) })));
}

/** What a loop takes from it: a list's items, or an object's keys. */
export const itemsOf = (value: Value): Value =>
  eachCase(value, (one) => {
    const items = one.items ?? [...(one.fields?.keys() ?? [])].map((key) => literal(key, one.at));
    return items.length > 0 ? items.flat() : one.text === undefined ? unknown('item', [[one]]) : [one];
  });

/** With a key that is not known, it may be any member. */
export function memberOf(value: Value, key: Value): Value {
  const name = key.length === 1 ? key[0]?.text : undefined;
  return eachCase(value, (one) => {
    const members = one.items ?? [...(one.fields?.values() ?? [])];
    if (name === undefined && members.length > 0) return members.flat();
    const found = one.fields?.get(name ?? '') ?? one.items?.[Number(name)];
    if (found || name === 'default' || (name === 'source' && one.isRegex)) return found ?? [one];
    if (one.text === '' && name !== undefined) return [one];
    return [{ when: true, code: shortened(`${one.code}.${codeOf(key)}`), tail: one.tail }];
  });
}

/** Whether one of the patterns is found in the subject. */
export function matches(patterns: Value, subject: Value, manner: Partial<Pattern>, at: Location): Condition {
  const test = (one: Case): Condition => {
    if (one.items?.length) return matches(one.items.flat(), subject, manner, at);
    if (one.text === undefined) return unread(one, at, codeOf(subject));
    const syntax = one.isRegex ? 'regex' : (manner.syntax ?? 'plain');
    const ignoresCase = manner.ignoresCase || one.ignoresCase || undefined;
    return matching({
      ...(one.at ?? at),
      ...manner,
      text: one.text,
      syntax,
      ignoresCase,
      subject: fingerprintOf(codeOf(subject)),
    });
  };
  return anyOf(patterns.map((one) => allOf([one.when, test(one)])));
}

const isExact = (one: Case): one is Case & { text: string } => one.text !== undefined && !one.text.includes(HOLE);

const ORDERS: Record<string, (left: number, right: number) => boolean> = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

function compareCases(left: Case, operator: string, right: Case, at: Location): Condition {
  const order = ORDERS[operator];
  if (isExact(left) && isExact(right)) {
    return order
      ? order(Number(left.text), Number(right.text))
      : left.text === right.text || [left, right].every(({ text }) => FALSY.test(text));
  }
  const [other, constant] = isExact(left) && !order ? [right, left] : [left, right];
  const asked = `${operator} ${constant.text}`;
  if (/^(== true|> 0|>= 1)$/.test(asked)) return truthOf([other], at);
  if (/^(== (|0|false)|< 1)$/.test(asked)) return not(truthOf([other], at));
  const isWord = !order && isExact(constant) && !SURROUNDINGS.test(other.code);
  if (isWord && isKnown(other) && other.text === undefined) return false;
  return isWord
    ? matches([constant], [other], { anchors: '^$' }, at)
    : unread(other, at, `${operator} ${constant.code}`);
}

export function compare(left: Value, operator: string, right: Value, at: Location): Condition {
  if (operator === 'in') return contains(right, left, at);
  // To be one of several texts is to be any of them, and to be none is to differ from each.
  const [texts, other] = right.length > 1 ? [right, left] : [left, right];
  if (operator === '==' && texts.length > 1 && texts.every((one) => isExact(one) && one.when === true))
    return anyOf(texts.map((one) => compare(other, '==', [one], at)));
  const pairs = left.flatMap((a) => right.map((b) => [a, b] as const)).slice(0, MAX_CASES);
  return acrossCases(
    pairs.map(([a, b]) => ({
      when: allOf([a.when, b.when]),
      holds: compareCases({ ...a, when: true }, operator, { ...b, when: true }, at),
    })),
  );
}

/** Either the input is looked up in a list of the script's own, or a text of the script's is sought in the input. */
export function contains(container: Value, sought: Value, at: Location): Condition {
  const isOwnList = container.some(({ items, fields }) => items?.flat().some(isExact) || fields?.size);
  return isOwnList ? compare(sought, '==', itemsOf(container), at) : matches(sought, container, {}, at);
}

/** Texts put together, lists one after the other, or numbers added. */
export function join(left: Value, right: Value): Value {
  const pair = (a: Case, b: Case): Value => {
    if (a.items && b.items) return listOf([...a.items, ...b.items].slice(0, MAX_CASES));
    // An object that is turned into JSON stays that object with a line end after it.
    if (a.fields && b.text?.trim() === '') return [a];
    if (a.text === '' || b.text === '') return [a.text === '' ? b : a];
    const [sum] = unknown('+', [[a], [b]]) as [Case];
    if (/^\d+$/.test(b.text ?? '') && !/\D/.test(a.text ?? '')) return [{ ...sum, isTruthy: b.text !== '0' }];
    if (a.text === undefined && b.text === undefined) return [sum];
    return [{ ...sum, text: `${a.text ?? HOLE}${b.text ?? HOLE}`.slice(0, 4000), at: a.at ?? b.at }];
  };
  const narrow = (value: Value): Value =>
    left.length * right.length > MAX_CASES && value.length > 1 ? unknown('some', [value]) : value;
  return eachCase(narrow(left), (a) => eachCase(narrow(right), (b) => pair(a, b)));
}

/** A class with no constructor is a record: its arguments fill its fields in order. */
export function instanceOf(
  members: Map<string, Value> | undefined,
  args: Value[],
  keywords: Map<string, Value>,
): Value {
  const fields = new Map(members);
  const instance = objectOf(fields);
  const construct = (fields.get('__init__') ?? fields.get('constructor'))?.[0]?.call;
  if (construct) construct(args, keywords, instance);
  else
    for (const [index, key] of [...fields.keys()].entries())
      fields.set(key, args[index] ?? keywords.get(key) ?? fields.get(key) ?? []);
  return instance;
}
