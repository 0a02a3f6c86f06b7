import { nextSteps } from '../../score/next-steps.ts';
import type { Scan } from '../../score/scan.ts';
import type { Score, ScoreCheck } from '../../score/score.ts';
import { markdownTable, markdownText } from '../markdown.ts';
import { type Diff, describeDiff } from './diff.ts';
import { hasEffective, nextLevelText, summary, warningsOf } from './wording.ts';

const list = (items: string[]): string => items.map((item) => `- ${markdownText(item)}`).join('\n');

function dimensionTable(scan: Scan): string {
  const scores = hasEffective(scan) ? [scan.maturity.score, scan.effective.score] : [scan.maturity.score];
  const cell = (score: Score, index: number): string => {
    const { earned, max = 0, percent } = score.dimensions[index] ?? {};
    return max === 0 ? 'turned off' : `${earned}/${max} (${percent}%)`;
  };
  return markdownTable(
    ['Dimension', 'Maturity', 'Effective'].slice(0, scores.length + 1),
    scan.maturity.score.dimensions.map(({ title }, index) => [title, ...scores.map((score) => cell(score, index))]),
  );
}

const improvementTable = (checks: ScoreCheck[]): string =>
  markdownTable(
    ['Check', 'Points', 'Evidence', 'Fix'],
    checks.map(({ id, title, points, evidence, remediation }) => [
      `${id} ${title}`,
      `+${points}`,
      evidence,
      remediation,
    ]),
  );

const checkTable = ({ checks }: Score): string =>
  markdownTable(
    ['Check', 'Result', 'Points', 'Evidence'],
    checks.map(({ id, title, points, passed, off, evidence }) => [
      `${id} ${title}`,
      ...(off ? ['off', ''] : passed ? ['passes', `${points}/${points}`] : ['fails', `0/${points}`]),
      evidence,
    ]),
  );

export function markdownReport(scan: Scan, diff: Diff | undefined): string {
  const { maturity, effective } = scan;
  const { toNextLevel, others } = nextSteps(maturity.score);
  const warnings = warningsOf(scan);
  const blocks = [
    `# Harness maturity: ${summary(maturity.score)}`,
    hasEffective(scan) && `Effective: ${summary(effective.score)}, from ${markdownText(effective.scopes.join(' + '))}.`,
    dimensionTable(scan),
    warnings.length > 0 && `## Warnings\n\n${list(warnings)}`,
    diff && `## Since the saved report\n\n${list(describeDiff(diff))}`,
    `## Next level\n\n${nextLevelText(maturity.score)}`,
    toNextLevel.length > 0 && improvementTable(toNextLevel),
    others.length > 0 && `## Also open\n\nTake only what would help this project.\n\n${improvementTable(others)}`,
    `## All checks\n\n${checkTable(maturity.score)}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
