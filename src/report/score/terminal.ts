import { printable } from '../../base/text.ts';
import { blockerOf, nextSteps } from '../../score/next-steps.ts';
import type { Scan } from '../../score/scan.ts';
import type { Score, ScoreCheck } from '../../score/score.ts';
import type { Style } from '../style.ts';
import { type Diff, describeDiff } from './diff.ts';
import { hasEffective, nextLevelText, summary, turnedOff } from './wording.ts';

const BAR_WIDTH = 20;

export interface View {
  style: Style;
  /** How to run the guard here. */
  self: string;
}

function bar(percent: number, style: Style): string {
  const filled = Math.round((percent / 100) * BAR_WIDTH);
  return style.green('█'.repeat(filled)) + style.dim('░'.repeat(BAR_WIDTH - filled));
}

function dimensionLines({ maturity, effective }: Scan, style: Style): string[] {
  return maturity.score.dimensions.map(({ id, earned, max, percent }, index) => {
    if (max === 0) return `  ${id.padEnd(9)}${style.dim('turned off')}`;
    const withAll = effective.score.dimensions[index]?.percent;
    const beside = withAll === percent ? '' : style.dim(`  effective ${withAll}%`);
    return `  ${id.padEnd(9)}${bar(percent, style)} ${`${percent}%`.padStart(4)}  ${`${earned}/${max}`.padStart(5)}${beside}`;
  });
}

/** A check that waits for another in the list gets one line below it: its evidence would only repeat the other's. */
function improvementLines(checks: ScoreCheck[], { style, self }: View): string[] {
  const heading = ({ id, points, title }: ScoreCheck): string => `${style.bold(id.padEnd(6))} +${points}  ${title}`;
  const indent = ' '.repeat(13);
  return checks
    .filter((check) => !blockerOf(check, checks))
    .flatMap((check) => [
      `  ${heading(check)}`,
      indent + style.dim(printable(check.evidence)),
      `${indent}Fix: ${check.remediation.replaceAll('"harness-guard ', () => `"${self} `)}`,
      ...checks.filter((other) => blockerOf(other, checks) === check).map((other) => `${indent}Then ${heading(other)}`),
    ]);
}

function adviceSections(score: Score, view: View): string[][] {
  const { toNextLevel, others } = nextSteps(score);
  const optional = view.style.bold('Also open. Take only what would help this project:');
  return [
    [view.style.bold(nextLevelText(score)), ...improvementLines(toNextLevel, view)],
    others.length > 0 ? [optional, ...improvementLines(others, view)] : [],
  ];
}

export function terminalReport(scan: Scan, diff: Diff | undefined, view: View): string {
  const { maturity, effective } = scan;
  const { style } = view;
  const off = turnedOff(maturity.score);
  const beside = `Effective  ${summary(effective.score)}, from ${printable(effective.scopes.join(' + '))}`;
  const sections = [
    [style.bold(`Maturity   ${summary(maturity.score)}`), ...(hasEffective(scan) ? [beside] : [])],
    dimensionLines(scan, style),
    off.length > 0 ? [`Turned off: ${off.join(', ')}`] : [],
    diff ? [style.bold('Since the saved report:'), ...describeDiff(diff).map((line) => `  ${line}`)] : [],
    ...adviceSections(maturity.score, view),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
