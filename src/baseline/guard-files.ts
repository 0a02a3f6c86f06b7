// Files that the guard needs and can no longer use.
import { BASELINE_PATH } from '../base/guard-paths.ts';
import type { Problem } from '../formats/validate.ts';
import type { Loss } from '../judge/detector.ts';
import type { State } from './state.ts';

const OWN_FILES = [
  {
    name: 'config',
    problemOf: (state: State): Problem | undefined => state.harness.policy.problem,
    fix: 'Correct that line.',
    meanwhile: 'The defaults apply, and no verify step runs',
  },
  {
    name: "scorer's config",
    problemOf: (state: State): Problem | undefined => state.harness.project.problem,
    fix: 'Correct that line.',
    meanwhile: 'Every check of the score counts',
  },
];

/** Naming no protection, these cannot be accepted: the only way on is to repair the file. */
function brokenFiles(before: State, after: State): Loss[] {
  return OWN_FILES.flatMap(({ name, problemOf, fix, meanwhile }) => {
    const problem = problemOf(after);
    if (!problem) return [];
    const message = `The ${name} cannot be used: ${problem.message}.`;
    const loss = { ...problem, protections: [], fix };
    return problemOf(before)
      ? { ...loss, rule: 'guard/still-broken', message: `${message} ${meanwhile} until it is repaired.` }
      : { ...loss, rule: 'guard/broken-file', message };
  });
}

function unreadableFiles(before: State, after: State): Loss[] {
  const known = new Set(before.unreadable.map(({ path }) => path));
  const reported = [BASELINE_PATH, ...OWN_FILES.map(({ problemOf }) => problemOf(after)?.path)];
  const isEdited = (path: string) => before.snapshot.listing.get(path)?.id !== after.snapshot.listing.get(path)?.id;
  return after.unreadable
    .filter(({ path }) => !reported.includes(path) && (!known.has(path) || isEdited(path)))
    .map(({ path, cause }) => ({
      rule: known.has(path) ? 'guard/still-broken' : 'guard/unreadable',
      protections: [`${path}: readable`],
      path,
      message: `The guard cannot read this file: ${cause}.`,
      fix: 'Keep it in the repository as UTF-8 text of at most 2 MiB, within 32 references.',
    }));
}

export const guardFileLosses = (before: State, after: State): Loss[] => [
  ...brokenFiles(before, after),
  ...unreadableFiles(before, after),
];
