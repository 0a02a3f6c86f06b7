// The report in harness-score's shape. Scripts depend on it, so fields may be added and never changed.

import { checksOffIn, levelName, MATURITY } from '../../catalog/maturity.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Assessment, Scan } from '../../score/scan.ts';
import type { Unreadable } from '../../snapshot/tree.ts';
import type { CheckOverride, Completeness, ScoreResult, ScoreSection } from '../public-types.ts';
import { capReason, gapsOf, notRead } from './wording.ts';

const MODEL_GUIDE = 'https://paladini.github.io/harness-score/guide/measure-and-improve';

function sectionOf({ score, agentFiles }: Assessment): ScoreSection {
  const { level, capped, earned, max, percent } = score;
  return {
    detectedHarnesses: Object.entries(MATURITY.agents)
      .filter(([, globs]) => agentFiles.some((path) => matchesGlob(path, globs)))
      .map(([agent]) => agent),
    level: {
      ...{ index: level, name: levelName(level), nextLevelGaps: gapsOf(score), capped },
      ...(capped && { capReason: capReason(score) }),
    },
    score: { earned, max, percent },
    dimensions: score.dimensions.map((dimension) => ({ ...dimension, applicable: dimension.max > 0 })),
    checks: score.checks.map(({ id, dimension, title, points, passed, off, evidence, remediation }) => ({
      ...{ id, dimension, title, points, earned: passed && !off ? points : 0, passed, evidence, remediation },
      docsUrl: `${MODEL_GUIDE}#${id.toLowerCase()}`,
      severity: off ? 'off' : 'error',
    })),
  };
}

const verdictOf = (unreadable: Unreadable[]): Completeness => ({
  status: unreadable.length === 0 ? 'complete' : 'incomplete',
  reasons: unreadable.map((one) => ({ code: 'unreadable', path: one.path, message: notRead(one) })),
});

function overridesOf(config: Scan['config'], maturity: Assessment): CheckOverride[] {
  return maturity.score.checks.flatMap(({ id, off }): CheckOverride | [] => {
    if (!off && !config.rules[id]) return [];
    const preset = Object.keys(MATURITY.presets).find((name) => checksOffIn([name]).includes(id));
    return { id, severity: off ? 'off' : 'error', source: config.rules[id] ? 'rules' : `extends:${preset}` };
  });
}

export const reportOf = ({ root, config, maturity, effective }: Scan): ScoreResult => ({
  tool: { name: 'harness-guard', version: VERSION },
  root,
  truncated: effective.unreadable.length > 0,
  gate: config.gate,
  scopes: { maturity: maturity.scopes, effective: effective.scopes },
  ...sectionOf(maturity),
  effective: sectionOf(effective),
  preset: {
    extends: config.extends,
    rules: config.rules,
    resolved: overridesOf(config, maturity),
  },
  verdicts: {
    maturity: verdictOf(maturity.unreadable),
    effective: verdictOf(effective.unreadable),
  },
});
