// A file that the guard cannot use says nothing about the facts in it, so that is reported on its own.
import type { Problem } from '../formats/validate.ts';
import { type BaselineLoss, lossFor, problemsOf } from './faults.ts';
import type { State } from './state.ts';
import { storedName } from './stored/names.ts';

const configProblems = ({ harness }: State): Record<'guard' | 'scorer', Problem | undefined> => ({
  guard: harness.policy.problem,
  scorer: harness.project.problem,
});

export function brokenConfigs(base: State, head: State): BaselineLoss[] {
  return (['guard', 'scorer'] as const).flatMap((of) => {
    const [problem, wasBroken] = [configProblems(head)[of], configProblems(base)[of] !== undefined];
    const rule = wasBroken ? 'guard/still-broken' : 'guard/broken-file';
    const isUnfetched = of === 'guard' && head.harness.policy.isUnfetched;
    return problem ? lossFor(rule, problem, { is: 'broken config', of, problem, wasBroken, isUnfetched }) : [];
  });
}

/** One that was unreadable before is named only if the change edits it. */
export function unreadableFiles(base: State, head: State): BaselineLoss[] {
  const known = new Set(base.unreadable.map(({ path }) => path));
  const reported = [...problemsOf(head), ...Object.values(configProblems(head))].map((problem) => problem?.path);
  const isEdited = (path: string) => base.snapshot.listing.get(path)?.id !== head.snapshot.listing.get(path)?.id;
  return head.unreadable
    .filter(({ path }) => !reported.includes(path) && (!known.has(path) || isEdited(path)))
    .map(({ path, cause }) => {
      const rule = known.has(path) ? 'guard/still-broken' : 'guard/unreadable';
      const fall = { protection: storedName(`${path}: readable`), from: 1, to: 0 };
      return lossFor(rule, { path }, { is: 'unreadable', cause }, [fall]);
    });
}
