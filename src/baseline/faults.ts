// What can be wrong with the guard's own files, and with those that it needs to read.
import { groupBy } from '../base/group-by.ts';
import { BASELINE_PATH } from '../base/guard-paths.ts';
import type { Location } from '../base/location.ts';
import type { Problem } from '../formats/validate.ts';
import type { Shift } from '../harness/facts/strength.ts';
import type { AcceptedLoss } from './accepted.ts';
import type { MeasuredLoss } from './compare.ts';
import type { State } from './state.ts';

export type Fault =
  | { is: 'broken'; problem: Problem; wasBroken: boolean }
  | { is: 'broken config'; of: 'guard' | 'scorer'; problem: Problem; wasBroken: boolean; isUnfetched?: boolean }
  | { is: 'unreadable'; cause: string }
  | { is: 'deleted' }
  | { is: 'lowered by hand'; falls: Shift[] }
  | { is: 'due date removed' | 'overdue'; entries: [AcceptedLoss, ...AcceptedLoss[]] }
  /** The change takes away what held these protections. */
  | { is: 'stand-in lost'; standIn: string; held: string[] }
  | { is: 'stand-in unused'; held: string[] };

export interface BaselineLoss extends MeasuredLoss {
  fault?: Fault;
}

/** With no fall, it cannot be accepted: the only way on is its fix. */
export const lossFor = (rule: string, { path, line }: Location, fault: Fault, falls: Shift[] = []): BaselineLoss => ({
  rule,
  path,
  line,
  protections: falls.map(({ protection }) => protection),
  falls,
  fault,
});

/** One loss for each file that the entries are stored in. */
export const lossesForFiles = (
  rule: string,
  is: 'due date removed' | 'overdue',
  all: readonly AcceptedLoss[],
): BaselineLoss[] =>
  [...groupBy(all, ({ file = BASELINE_PATH }) => file)].map(([path, entries]) =>
    lossFor(rule, { path }, { is, entries }),
  );

export const problemsOf = ({ baseline, accepted }: State): Problem[] => [
  ...(baseline.state === 'broken' ? [baseline.problem] : []),
  ...accepted.problems,
];

export function brokenOrDeletedFiles(base: State, head: State): BaselineLoss[] {
  const broken = problemsOf(head).map((problem) => {
    const wasBroken = problemsOf(base).some(({ path }) => path === problem.path);
    return lossFor(wasBroken ? 'guard/still-broken' : 'guard/broken-file', problem, {
      is: 'broken',
      problem,
      wasBroken,
    });
  });
  const isDeleted = head.baseline.state === 'missing' && !['missing', 'retired'].includes(base.baseline.state);
  return isDeleted
    ? [...broken, lossFor('guard/baseline-lowered', { path: BASELINE_PATH }, { is: 'deleted' })]
    : broken;
}
