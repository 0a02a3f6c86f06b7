/** A switch that is on is 1, a minimum is its number, and a maximum is written `<=N`. What is absent has strength 0. */
export type Strength = number | `<=${number}`;

/** Strengths by the name of the protection. */
export type Protections = Record<string, Strength>;

/** Any ceiling is stronger than none, and a lower one is stronger still. */
const rank = (strength: Strength): number =>
  typeof strength === 'number' ? strength : 1 / (1 + Math.max(0, Number(strength.slice(2))));

export const isWeaker = (a: Strength, b: Strength, share = 1): boolean => rank(a) < rank(b) * share;

export const stronger = (a: Strength, b: Strength): Strength => (isWeaker(a, b) ? b : a);

export const strengthOf = (protections: Readonly<Protections>, id: string): Strength =>
  (Object.hasOwn(protections, id) ? protections[id] : undefined) ?? 0;

export const idsOf = (...all: Readonly<Protections>[]): string[] => [...new Set(all.flatMap(Object.keys))].sort();

/** One protection's fall or rise. */
export interface Shift {
  protection: string;
  from: Strength;
  to: Strength;
}

/** Every protection that is weaker in `to` than in `from`. */
export const fallsBetween = (from: Readonly<Protections>, to: Readonly<Protections>): Shift[] =>
  idsOf(from, to)
    .map((protection) => ({ protection, from: strengthOf(from, protection), to: strengthOf(to, protection) }))
    .filter((shift) => isWeaker(shift.to, shift.from));

export const risesBetween = (from: Readonly<Protections>, to: Readonly<Protections>): Shift[] =>
  fallsBetween(to, from).map((fall) => ({ protection: fall.protection, from: fall.to, to: fall.from }));
