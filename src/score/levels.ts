import { type Gate, MATURITY } from '../catalog/maturity.ts';

export interface Points {
  earned: number;
  max: number;
  /** Rounded, as the gates compare it. */
  percent: number;
}

export interface Standing extends Points {
  level: number;
  dimensions: (Points & { id: string; title: string })[];
  /** The next level's gates that are not met. */
  gaps: Gate[];
  /** One of those cannot be met, since every check that it rests on is off. */
  capped: boolean;
}

export interface Counted {
  dimension: string;
  points: number;
  passed: boolean;
  off: boolean;
}

const sum = (checks: readonly Counted[]): number => checks.reduce((total, { points }) => total + points, 0);

function pointsOf(checks: readonly Counted[]): Points {
  const counted = checks.filter(({ off }) => !off);
  const [earned, max] = [sum(counted.filter(({ passed }) => passed)), sum(counted)];
  return { earned, max, percent: max === 0 ? 0 : Math.round((earned / max) * 100) };
}

/** The points in one dimension, or in `total`. */
export const pointsIn = (checks: readonly Counted[], id: string): Points =>
  pointsOf(id === 'total' ? checks : checks.filter(({ dimension }) => dimension === id));

export const meets = (checks: readonly Counted[], { anyOf, percent }: Gate): boolean =>
  anyOf.some((id) => pointsIn(checks, id).percent >= percent);

export function standingOf(checks: readonly Counted[]): Standing {
  const unmet = MATURITY.levels.map(({ gates }) => gates.filter((gate) => !meets(checks, gate)));
  const next = unmet.findIndex((gates) => gates.length > 0);
  const gaps = unmet[next] ?? [];
  return {
    ...pointsOf(checks),
    level: (next === -1 ? unmet.length : next) - 1,
    dimensions: MATURITY.dimensions.map(({ id, title }) => ({ id, title, ...pointsIn(checks, id) })),
    gaps,
    capped: gaps.some(({ anyOf }) => anyOf.every((id) => pointsIn(checks, id).max === 0)),
  };
}
