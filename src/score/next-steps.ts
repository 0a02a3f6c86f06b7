import { type Gate, MATURITY } from '../catalog/maturity.ts';
import { meets } from './levels.ts';
import type { Score, ScoreCheck } from './score.ts';

export interface NextSteps {
  /** Enough to open the next level's gates, in the order to take them. */
  toNextLevel: ScoreCheck[];
  /** Every other failing check. */
  others: ScoreCheck[];
}

const isOpen = ({ passed, off }: ScoreCheck): boolean => !passed && !off;

const passing = (checks: ScoreCheck[], taken: ScoreCheck[]): ScoreCheck[] =>
  checks.map((check) => (taken.some(({ id }) => id === check.id) ? { ...check, passed: true } : check));

/** The failing check that must pass before this one can. */
export const blockerOf = ({ id }: ScoreCheck, checks: readonly ScoreCheck[]): ScoreCheck | undefined =>
  checks.find((other) => other.id === MATURITY.checks[id]?.needs && isOpen(other));

/** A dimension's checks are in the order in which one builds them; toward the total, the largest comes first. */
function route(checks: ScoreCheck[], dimension: string, percent: number): ScoreCheck[] {
  if (meets(checks, { anyOf: [dimension], percent })) return [];
  const open = checks.filter((check) => isOpen(check) && !blockerOf(check, checks));
  const next =
    dimension === 'total'
      ? open.sort((a, b) => b.points - a.points)[0]
      : open.find((check) => check.dimension === dimension);
  return next ? [next, ...route(passing(checks, [next]), dimension, percent)] : [];
}

function shortestRoute(checks: ScoreCheck[], gate: Gate): ScoreCheck[] {
  const routes = gate.anyOf.map((dimension) => route(checks, dimension, gate.percent));
  return routes.filter((steps) => meets(passing(checks, steps), gate)).sort((a, b) => a.length - b.length)[0] ?? [];
}

export function nextSteps({ checks, gaps, capped }: Score): NextSteps {
  const toNextLevel: ScoreCheck[] = [];
  for (const gate of capped ? [] : gaps) toNextLevel.push(...shortestRoute(passing(checks, toNextLevel), gate));
  return { toNextLevel, others: passing(checks, toNextLevel).filter(isOpen) };
}
