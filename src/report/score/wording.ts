// Sentences that the terminal, Markdown and JSON reports share.
import { levelName } from '../../catalog/maturity.ts';
import { pointsIn, type Standing } from '../../score/levels.ts';
import type { Scan } from '../../score/scan.ts';
import type { Score } from '../../score/score.ts';
import type { Unreadable } from '../../snapshot/tree.ts';

export const levelLabel = (level: number): string => `L${level} ${levelName(level)}`;

export const summary = ({ level, earned, max, percent }: Standing): string =>
  `${levelLabel(level)}, ${earned}/${max} (${percent}%)`;

export const signed = (delta: number): string => (delta > 0 ? `+${delta}` : `${delta}`);

/** Such as "skills ≥ 30% or hooks ≥ 30%". */
export const gapsOf = ({ gaps }: Score): string[] =>
  gaps.map(({ anyOf, percent }) => anyOf.map((id) => `${id} ≥ ${percent}%`).join(' or '));

export function capReason({ level, gaps, checks }: Score): string {
  const closed = gaps.flatMap(({ anyOf }) => anyOf).filter((id) => pointsIn(checks, id).max === 0);
  return `${levelLabel(level + 1)} is out of reach, since every check of ${closed.join(' and ')} is turned off.`;
}

export function nextLevelText(score: Score): string {
  if (score.capped) return capReason(score);
  if (score.gaps.length === 0) return 'This is the highest level.';
  return `${levelLabel(score.level + 1)} needs ${gapsOf(score).join('; ')}.`;
}

export const notRead = ({ path, cause }: Unreadable): string => `${path} cannot be read: ${cause}.`;

export const warningsOf = ({ notes, effective }: Scan): string[] => [...notes, ...effective.unreadable.map(notRead)];

/** Whether there is more than the repository to report on. */
export const hasEffective = ({ config, effective }: Scan): boolean =>
  effective.scopes.length > 1 || config.gate === 'effective';

export const turnedOff = ({ checks }: Score): string[] => checks.filter(({ off }) => off).map(({ id }) => id);
