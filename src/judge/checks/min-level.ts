// The level below which harness-score or harness-guard fails a pipeline or a hook.
import type { CheckRun } from '../../harness/check-run.ts';
import type { Comparison } from '../area.ts';
import type { Loss } from '../detector.ts';
import { isChanged } from './blame.ts';

export const MIN_LEVEL = 'ci harness level: min-level';

const isScorer = ({ command }: CheckRun): boolean => !command.muted && command.kinds.includes('guard');

function levelOf({ command }: CheckRun): number {
  const words = command.argv.flatMap((word) => word.split('='));
  const index = words.indexOf('--min-level');
  return index === -1 ? 0 : Number(words[index + 1]?.replace(/^L/i, ''));
}

export const minLevelOf = (runs: readonly CheckRun[]): number =>
  Math.max(0, ...runs.filter(isScorer).map((run) => levelOf(run) || 0));

function lossIn(before: CheckRun[], after: CheckRun[], id: string, comparison: Comparison): Loss[] {
  const [was, is] = [minLevelOf(before), minLevelOf(after)];
  const scorers = after.filter(isScorer);
  // The ratchet holds the level by its baseline, and a level that is computed cannot be compared.
  const ratchets = (runs: CheckRun[]): boolean =>
    runs.some((run) => isScorer(run) && run.command.argv.includes('check'));
  if (is >= was || (ratchets(after) && !ratchets(before)) || scorers.map(levelOf).includes(Number.NaN)) return [];
  const scorer = scorers.find(({ command }) => isChanged(comparison, command.at.path));
  if (!scorer) return [];
  const { path, line = 1 } = scorer.command.at;
  const offset = comparison.after.tree
    .text(path)
    ?.split('\n')
    .slice(line - 1)
    .findIndex((text) => text.includes('min-level'));
  return [
    {
      ...{ rule: 'ci/min-level-lowered', protections: [id], path, line: line + Math.max(0, offset ?? 0) },
      message: `The harness had to reach L${was}, and now passes ${is > 0 ? `at L${is}` : 'at any level'}.`,
      fix: `Set min-level back to ${was}.`,
    },
  ];
}

export function minLevelLosses(comparison: Comparison, local: [before: CheckRun[], after: CheckRun[]]): Loss[] {
  const [before, after] = [comparison.before.harness.ci.runs, comparison.after.harness.ci.runs];
  return [
    ...lossIn(before, after, MIN_LEVEL, comparison),
    ...lossIn(local[0], [...local[1], ...after], 'local harness level: min-level', comparison),
  ];
}
