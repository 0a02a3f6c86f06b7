// What a value is under which conditions. It is only kept for a caller that asks when a script exits: see `follow`.
import type { Location } from '../../base/location.ts';
import {
  acrossCases,
  allOf,
  anyOf,
  beyond,
  type Condition,
  fingerprintOf,
  HOLE,
  not,
  ON_ERROR,
  type Path,
  sharedLength,
} from '../../patterns/condition.ts';
import type { Case } from '../invocation.ts';
import type { Value } from './value.ts';

const MAX_CASES = 200;
const COMPUTED = /\$\{[^}]*\}|\$\([\w.-]*…\)/g;

/** With a hole for each part that is computed. */
export const withHoles = (text: string): string => text.replace(COMPUTED, HOLE);
export const isComputed = (text: string): boolean => /^[\s\0]*\0[\s\0]*$/.test(withHoles(text));

export const casesOf = (value: Value): readonly Case[] => value.cases ?? [{ text: value.text, when: true }];

export const where = (condition: Condition, cases: readonly Case[]): Case[] =>
  condition === false ? [] : cases.map((one) => ({ ...one, when: allOf([condition, one.when]) }));

/** The value of whichever of these paths is taken. Cases with the same text and origin become one. */
export function joinCases(sides: readonly { path?: Path; value: Value }[], start?: Path): Case[] | undefined {
  const [first, ...others] = sides.flatMap(({ path }) => (path ? [path] : []));
  const shared = start ?? first?.slice(0, Math.min(first.length, ...others.map((path) => sharedLength(first, path))));
  if (!shared) return undefined;
  const distinct: Case[] = [];
  // By the text itself, since a key made of a long one would be copied at every join.
  const byText = new Map<string | undefined, Case[]>();
  for (const { path = [], value } of sides) {
    let taken: Condition | undefined;
    for (const one of casesOf(value)) {
      const alike = byText.get(one.text) ?? [];
      const known = alike.find(({ at }) => at?.line === one.at?.line && at?.path === one.at?.path);
      if (!known && distinct.length >= MAX_CASES) continue;
      taken ??= beyond(path, shared);
      const when = allOf([taken, one.when]);
      if (when === false) continue;
      if (known) known.when = anyOf([known.when, when]);
      else {
        const added = { ...one, when };
        distinct.push(added);
        byText.set(one.text, [...alike, added]);
      }
    }
  }
  return distinct;
}

export const unread = (code: string, at: Location, reads?: string): Condition => ({
  is: 'unread',
  test: { ...at, code: fingerprintOf(code), reads },
});

export const statusCases = (succeeds: Condition): Case[] => [
  { text: '0', when: succeeds },
  { text: '1', when: not(succeeds) },
];

/** When a status is 0. */
export function success(status: Value): Condition {
  // A test that is not decided must not look as if it were, since a loop's later rounds are not walked.
  const open = (condition: Condition): Condition =>
    typeof condition === 'boolean' ? { is: 'unread', test: { path: '', code: ON_ERROR } } : condition;
  return open(whenCase(status, (text) => text === '0'));
}

/** When a test holds of a value. `holds` gives nothing for a text that it cannot decide. */
export const whenCase = (value: Value, holds: (text: string | undefined) => Condition): Condition =>
  acrossCases(casesOf(value).map(({ text, when }) => ({ when, holds: holds(text) })));

/** A count or an output that is as empty as the value. */
export const asFilled = (value: Value, empty: string): Case[] | undefined =>
  value.cases?.map(({ text, when }) => ({
    when,
    text: text?.trim() === '' ? empty : text && isComputed(text) ? text : undefined,
  }));
