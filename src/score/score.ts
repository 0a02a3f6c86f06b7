import { checksOffIn, MATURITY } from '../catalog/maturity.ts';
import { ciChecks } from './checks/ci.ts';
import { contextChecks } from './checks/context.ts';
import { hookChecks } from './checks/hooks.ts';
import { hygieneChecks } from './checks/hygiene.ts';
import { type Outcome, SCORED_PARTS, type ScoredHarness } from './checks/outcome.ts';
import { sensorChecks } from './checks/sensors.ts';
import { skillChecks } from './checks/skills.ts';
import { type Standing, standingOf } from './levels.ts';

export { SCORED_PARTS, type ScoredHarness } from './checks/outcome.ts';

export interface ScoreCheck extends Outcome {
  /** Such as CTX-01. */
  id: string;
  dimension: string;
  title: string;
  points: number;
  /** Turned off: it counts toward neither the points earned nor the maximum. */
  off: boolean;
  remediation: string;
}

export interface Score extends Standing {
  checks: ScoreCheck[];
}

const DIMENSIONS = [contextChecks, skillChecks, hookChecks, sensorChecks, ciChecks, hygieneChecks];

function scored(harness: ScoredHarness): Score {
  const off = [...harness.project.off, ...checksOffIn(harness.policy.config.presets)];
  const outcomes = Object.assign({}, ...DIMENSIONS.map((checksOf) => checksOf(harness)));
  const checks = Object.entries(MATURITY.checks).map(
    ([id, { dimension, title, points, fix }]): ScoreCheck => ({
      ...{ id, dimension, title, points, off: off.includes(id), remediation: fix },
      ...outcomes[id],
    }),
  );
  return { ...standingOf(checks), checks };
}

/** The last score of each project. Judging asks for it several times, and most changes leave the scored parts alone. */
const latest = new WeakMap<ScoredHarness['project'], { harness: ScoredHarness; score: Score }>();

export function scoreOf(harness: ScoredHarness): Score {
  const known = latest.get(harness.project);
  if (known && SCORED_PARTS.every((part) => known.harness[part] === harness[part])) return known.score;
  const score = scored(harness);
  latest.set(harness.project, { harness, score });
  return score;
}
