// What a step may evaluate to: a list of possibilities, each with the condition under which it is the one.
import type { Location } from '../../../base/location.ts';
import { ALWAYS, both, type Condition, either, NEVER } from './conditions.ts';

/** With none of `text`, `fields` and `call`, it is something unknown. */
export interface Possibility {
  when: Condition;
  text?: string;
  at?: Location;
  isRegex?: boolean;
  ignoresCase?: boolean;
  /** It is what a second walk was told that a variable holds. */
  isSupposed?: boolean;
  /** It is process.env or os.environ. */
  isEnvironment?: boolean;
  fields?: Map<string, Value>;
  /** A dictionary's keys. A list has none. */
  keys?: Possibility[];
  /** It holds a Python call's keyword arguments. */
  isKeywords?: boolean;
  call?: (args: Value[]) => Value;
  /** When it counts as true and as false, where its content does not say. */
  truth?: Truth;
  /** It is the failure of a process, with this exit code. */
  code?: number;
  /** It is the exit status of a program that is not read. */
  program?: 'check' | 'unknown';
}

export type Value = readonly Possibility[];

export interface Truth {
  yes: Condition;
  no: Condition;
}

/** Stands for an unknown part of a text. */
export const HOLE = '\0';
export const UNKNOWN: Value = [{ when: ALWAYS }];
const MAX_POSSIBILITIES = 1000;
const MAX_TEXT = 4000;
const MAX_VAGUE = 8;

export const literal = (text: string, at?: Location): Value => [{ when: ALWAYS, text, at }];
export const tested = (truth: Truth): Value => [{ when: ALWAYS, truth }];
export const isFalsy = (text: string): boolean => /^(|false|0|-1)$/.test(text);
export const textsOf = (value: Value): string[] => value.flatMap(({ text }) => text ?? []);

const isBlank = (one: Possibility): boolean =>
  one.text === undefined && !(one.fields || one.call || one.truth || one.program || one.isEnvironment);

/** Everything unknown becomes one possibility, which keeps values small. */
export function merged(...values: Value[]): Value {
  const all = new Set<Possibility>();
  const blanks: Possibility[] = [];
  for (const value of values) {
    for (const one of value) {
      if (isBlank(one)) blanks.push(one);
      else if (all.size < MAX_POSSIBILITIES) all.add(one);
    }
  }
  return [...all, ...(blanks.length > 1 ? [{ when: either(...blanks.map(({ when }) => when)) }] : blanks)];
}

export const under = (condition: Condition, value: Value): Value =>
  condition === ALWAYS
    ? value
    : condition.length === 0
      ? []
      : value.map((one) => ({ ...one, when: both(condition, one.when) }));

/** A value, or its default where it is missing. */
export function withDefault(value: Value, usual: Value): Value {
  if (value.length === 1 && value[0]?.isSupposed) return value[0].text || usual.length === 0 ? value : usual;
  return merged(value, usual);
}

export const listed = (items: Value[]): Value => [
  { when: ALWAYS, fields: new Map(items.map((item, index) => [`${index}`, item])) },
];

function ownTruth({ truth, text, fields }: Possibility): Truth {
  if (truth) return truth;
  if (text !== undefined && text.replaceAll(HOLE, '') === '' && text !== '') return { yes: ALWAYS, no: ALWAYS };
  if (text !== undefined) return isFalsy(text) ? { yes: NEVER, no: ALWAYS } : { yes: ALWAYS, no: NEVER };
  const filled = either(...[...(fields?.values() ?? [])].flat().map(({ when }) => when));
  return { yes: filled.length > 0 ? filled : ALWAYS, no: ALWAYS };
}

export function truthOf(value: Value): Truth {
  const each = (value.length > 0 ? value : UNKNOWN).map((one) => ({ when: one.when, ...ownTruth(one) }));
  return {
    yes: either(...each.map(({ when, yes }) => both(when, yes))),
    no: either(...each.map(({ when, no }) => both(when, no))),
  };
}

/** Something unknown that was computed from these: whatever makes them true may make it true. */
export const derivedFrom = (values: Value[]): Value =>
  tested({ yes: either(ALWAYS, ...values.map((value) => truthOf(value).yes)), no: ALWAYS });

/** A list's items, or a dictionary's values. Anything else stands for its own. */
export const elementsOf = (value: Value): Value =>
  merged(
    ...value.map((one) =>
      one.fields ? under(one.when, one.fields.size > 0 ? merged(...one.fields.values()) : UNKNOWN) : [one],
    ),
  );

/** What a loop or an `in` sees: a dictionary's keys, else its elements. */
export const itemsOf = (value: Value): Value =>
  merged(...value.map((one) => (one.keys?.length ? one.keys : elementsOf([one]))));

/** Each possibility in it, at any depth. */
export function contentsOf(value: Value): Possibility[] {
  const found = new Set(value);
  const opened = new Set<unknown>();
  for (const { fields, keys = [] } of found) {
    if (!fields || opened.has(fields)) continue;
    opened.add(fields);
    for (const one of [...keys, ...[...fields.values()].flat()]) found.add(one);
  }
  return [...found];
}

export function memberOf(value: Value, key: string): Value {
  const part = (one: Possibility): Value => {
    const field = one.fields?.get(key);
    if (field) return under(one.when, field);
    return key === 'length' || key === 'size' ? tested(truthOf([one])) : under(one.when, UNKNOWN);
  };
  // A null has no members, and taking one shows that the script knows it is not null.
  return merged(...value.filter(({ text }) => text !== '' || value.length === 1).map(part));
}

export function addTo(value: Value, key: string | undefined, added: Value): void {
  for (const { fields } of value) {
    const place = key ?? `${fields?.size}`;
    fields?.set(place, merged(fields.get(place) ?? [], added));
  }
}

/** Varies one part at a time, so that the number of texts is a sum and not a product. */
export function concatenated(parts: Value[]): Value {
  if (parts.length === 1 && parts[0]) return parts[0];
  // What may be one of many messages, each with its own unknown parts, is no pattern.
  const isVague = (part: Value): boolean =>
    part.filter(({ text }) => text?.includes(HOLE) && text.includes(' ')).length > MAX_VAGUE;
  const choices = parts.map((part) =>
    part.length === 0 ? UNKNOWN : isVague(part) ? [{ when: truthOf(part).yes }] : part,
  );
  const usual = choices.map((part) => part.find(({ text }) => text) ?? (part[0] as Possibility));
  const join = (chosen: Possibility[], varied?: Possibility): Possibility => ({
    text: chosen
      .map(({ text }) => text ?? HOLE)
      .join('')
      .slice(0, MAX_TEXT),
    at: varied?.at ?? chosen.find(({ at }) => at)?.at,
    when: varied?.when ?? ALWAYS,
  });
  const varied = choices.flatMap((part, index) =>
    part.length > 1 ? part.map((one) => join(usual.with(index, one), one)) : [],
  );
  return merged(varied.length > 0 ? varied : [join(usual)]);
}

/** An exit code as a process's status, which is true for 0. */
export const statusOf = (code: Value): Value =>
  code.map((one) => {
    if (one.text === '0' || one.text === '') return { when: one.when, text: 'true' };
    return /^\d+$/.test(one.text ?? '')
      ? { when: one.when, at: one.at, text: 'false', code: Number(one.text) }
      : { when: one.when, program: one.program };
  });

/** A status as the number in `$?`. */
export function codeOf(status: Value): Value {
  const { yes, no } = truthOf(status.filter(({ code }) => code === undefined));
  const spelt = status.flatMap(({ when, at, code, program }) =>
    code || program ? [{ when, at, program, text: code?.toString() }] : [],
  );
  return [...spelt, { when: yes, text: '0' }, { when: no }].filter(({ when }) => when.length > 0);
}
