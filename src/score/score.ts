import type { Harness } from '../harness/harness.ts';

export interface ScoreCheck {
  /** Such as CTX-01. */
  id: string;
  title: string;
  passed: boolean;
  /** Turned off: it counts toward neither the points earned nor the maximum. */
  off: boolean;
  evidence: string;
  remediation: string;
  /** The files that decided it, passing or failing. */
  paths: string[];
}

export interface Score {
  level: number;
  earned: number;
  max: number;
  checks: ScoreCheck[];
}

/** The parts of the harness that the score depends on. */
export const SCORED_PARTS = [
  'policy',
  'project',
  'context',
  'skills',
  'agentHooks',
  'gitHooks',
  'ci',
  'secrets',
] as const;

export function scoreOf(_harness: Pick<Harness, (typeof SCORED_PARTS)[number]>): Score {
  return { level: 0, earned: 0, max: 108, checks: [] };
}
