// When something happens, in terms of the script's patterns alone. Each pattern test is one bit. A way is the tests that
// must all match; a condition holds by any one of its ways. What is not a pattern test may always hold.

export type Way = bigint;
export type Condition = readonly Way[];

export const ALWAYS: Condition = [0n];
export const NEVER: Condition = [];

const MAX_WAYS = 400;

export const either = (...conditions: Condition[]): Condition => [...new Set(conditions.flat())].slice(0, MAX_WAYS);

export const isAlways = (condition: Condition): boolean => condition.length === 1 && condition[0] === 0n;

export function both(first: Condition, second: Condition): Condition {
  if (isAlways(first)) return second;
  if (isAlways(second)) return first;
  const isImplied = (way: Way): boolean => first.some((known) => known !== 0n && (known & way) === known);
  const [implied, fresh] = [second.filter(isImplied), second.filter((way) => !isImplied(way))];
  if (first.length * fresh.length <= MAX_WAYS)
    return either(implied, ...first.map((one) => fresh.map((way) => one | way)));
  // Too many to pair in full: each way still appears once.
  return either(
    implied,
    first.map((one) => one | (fresh[0] ?? 0n)),
    fresh.map((way) => way | (first[0] ?? 0n)),
  );
}

/** Every test that has a part in it. */
export const testsIn = (condition: Condition): Way => condition.reduce((all, way) => all | way, 0n);

export const hasTest = (way: Way, index: number): boolean => ((way >> BigInt(index)) & 1n) === 1n;
