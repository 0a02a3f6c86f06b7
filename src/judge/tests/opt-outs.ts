// Tests that take themselves out of a run: they gain a tag that it excludes, or wait for a variable that it does not set.
import { memoized, memoizedByTexts } from '../../base/memoized.ts';
import { isWithin } from '../../base/paths.ts';
import type { Change } from '../../git/changes.ts';
import { isOwn } from '../../harness/discover.ts';
import { skipsWithout, variablesReadIn } from '../../harness/tests/conditions.ts';
import type { TestRun } from '../../harness/tests/runs.ts';
import { taggingLine } from '../../harness/tests/tags.ts';
import { languageOf, readTests } from '../../harness/tests/test-file.ts';
import type { Comparison } from '../area.ts';
import { isSetElsewhere } from './variables.ts';

export interface OptOut {
  path: string;
  tag?: string;
  variable?: string;
}

/** Returns those of one run among some changes. What a file's edit does is worked out once for all runs. */
export function optOutsIn(
  comparison: Comparison,
): (changes: readonly Change[], was: TestRun, now: TestRun) => OptOut[] {
  const editOf = memoized((path: string) => {
    const [old, text] = [comparison.before.tree.textIfAny(path), comparison.after.tree.textIfAny(path)];
    return old === undefined || text === undefined ? { old: '', text: '' } : { old, text };
  });
  const gainOf = (path: string, count: (text: string) => number): number =>
    count(editOf(path).text) - count(editOf(path).old);

  /** A new test may start outside the run, so each accounts for one such line. */
  function exceedsNewTests(path: string, lines: number): boolean {
    const language = lines > 0 && languageOf(path);
    return language ? lines > gainOf(path, (text) => readTests(path, language, text).tests.length) : false;
  }

  const gainsTag = memoizedByTexts((path = '', tag = ''): boolean => {
    if (!editOf(path).text.includes(tag)) return false;
    const tagging = taggingLine([tag]);
    const taggedLines = (text: string): number => text.split('\n').filter((line) => tagging.test(line)).length;
    return exceedsNewTests(path, gainOf(path, taggedLines));
  });

  const awaitedVariables = memoized((path: string): string[] => {
    const { old, text } = editOf(path);
    return variablesReadIn(text).filter(
      (name) =>
        !old.includes(name) &&
        skipsWithout(name, text) &&
        exceedsNewTests(path, 1) &&
        !isSetElsewhere(comparison, name),
    );
  });

  return (changes, was, now) =>
    changes
      .filter(
        ({ path, before, after }) => before && after && isWithin(path, now.cwd) && isOwn(comparison.before.tree, path),
      )
      .flatMap(({ path }): OptOut[] => [
        ...now.excludedTags
          .filter((tag) => was.excludedTags.includes(tag) && gainsTag(path, tag))
          .map((tag) => ({ path, tag })),
        ...awaitedVariables(path).map((variable) => ({ path, variable })),
      ]);
}
