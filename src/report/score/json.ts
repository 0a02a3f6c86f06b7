// The report in harness-score's shape. Scripts depend on it, so fields may be added and never changed.
import { levelName } from '../../policy/maturity.ts';
import type { Points } from '../../score/levels.ts';
import type { Assessment, Scan } from '../../score/scan.ts';
import type { Unreadable } from '../../snapshot/tree.ts';
import { capReason, gapsOf, notRead, turnedOff } from './wording.ts';

const MODEL_URL = 'https://github.com/paladini/harness-score';

type Severity = 'error' | 'off';

interface Section {
  detectedHarnesses: string[];
  level: { index: number; name: string; nextLevelGaps: string[]; capped: boolean; capReason?: string };
  score: Points;
  dimensions: (Points & { id: string; title: string; applicable: boolean })[];
  checks: (Record<'id' | 'dimension' | 'title' | 'evidence' | 'remediation' | 'docsUrl', string> & {
    points: number;
    earned: number;
    passed: boolean;
    severity: Severity;
  })[];
}

interface Verdict {
  status: 'complete' | 'incomplete';
  reasons: string[];
}

export interface Report extends Section {
  tool: { name: string; version: string };
  root: string;
  /** A scan past its limit exits 2 and gives no report. */
  truncated: false;
  gate: string;
  scopes: Record<'maturity' | 'effective', string[]>;
  effective: Section;
  preset: { extends: string[]; rules: Record<string, unknown>; resolved: { id: string; severity: Severity }[] };
  verdicts: Record<'maturity' | 'effective', Verdict>;
}

function sectionOf({ score, agents }: Assessment): Section {
  const { level, capped, earned, max, percent } = score;
  return {
    detectedHarnesses: agents,
    level: {
      ...{ index: level, name: levelName(level), nextLevelGaps: gapsOf(score), capped },
      ...(capped && { capReason: capReason(score) }),
    },
    score: { earned, max, percent },
    dimensions: score.dimensions.map((dimension) => ({ ...dimension, applicable: dimension.max > 0 })),
    checks: score.checks.map(({ id, dimension, title, points, passed, off, evidence, remediation }) => ({
      ...{ id, dimension, title, points, earned: passed && !off ? points : 0, passed, evidence, remediation },
      docsUrl: MODEL_URL,
      severity: off ? 'off' : 'error',
    })),
  };
}

const verdictOf = (unreadable: Unreadable[]): Verdict => ({
  status: unreadable.length === 0 ? 'complete' : 'incomplete',
  reasons: unreadable.map(notRead),
});

export const reportOf = ({ root, config, maturity, effective, missingRoots }: Scan): Report => ({
  tool: { name: 'harness-guard', version: VERSION },
  root,
  truncated: false,
  gate: config.gate,
  scopes: { maturity: maturity.scopes, effective: effective.scopes },
  ...sectionOf(maturity),
  effective: sectionOf(effective),
  preset: {
    extends: config.extends,
    rules: config.rules,
    resolved: turnedOff(maturity.score).map((id) => ({ id, severity: 'off' })),
  },
  verdicts: {
    maturity: verdictOf(maturity.unreadable),
    effective: verdictOf([...effective.unreadable, ...missingRoots]),
  },
});
