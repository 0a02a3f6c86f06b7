import { memoizedByObjects } from '../base/memoized.ts';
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

/** Judging asks for a score several times, and most changes leave the scored parts alone. */
const ofParts = memoizedByObjects(
  (...parts: object[]): Score =>
    scored(Object.fromEntries(SCORED_PARTS.map((name, index) => [name, parts[index]])) as ScoredHarness),
);

export const scoreOf = (harness: ScoredHarness): Score => ofParts(...SCORED_PARTS.map((part) => harness[part]));
