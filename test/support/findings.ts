// Whole verdicts on snapshots held in memory.
import { comparisonOf } from '../../src/baseline/compare.ts';
import { State } from '../../src/baseline/state.ts';
import { judge } from '../../src/baseline/verdict.ts';
import { judgeChange } from '../../src/judge/judge.ts';
import { reportOf } from '../../src/report/findings/index.ts';
import { baseOf, changed } from './memory.ts';

/** What a user is told when `edits` are applied to `files`, which are their own baseline. Null removes a file. */
export async function findingsAfter(files, edits) {
  const base = baseOf(files);
  return reportOf(await judge(undefined, [base], changed(base, edits))).findings;
}

/** The outcome of each fact in the areas that `edits` concern. */
export async function outcomesAfter(files, edits) {
  const base = baseOf(files);
  return judgeChange(comparisonOf(State.of(base), State.of(changed(base, edits))));
}
