// Tests that take themselves out of a run: they gain a tag that it excludes, or wait for a variable that it does not set.
import { isWithin } from '../../base/paths.ts';
import { isOwn } from '../../harness/discover.ts';
import { skipsWithout, variablesReadIn } from '../../harness/tests/conditions.ts';
import { RUNNERS, type TestRun } from '../../harness/tests/runs.ts';
import { taggingLine } from '../../harness/tests/tags.ts';
import { languageOf, readTests } from '../../harness/tests/test-file.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Comparison } from '../area.ts';
import { isSetElsewhere } from './variables.ts';

export interface OptOut {
  path: string;
  tag?: string;
  variable?: string;
}

function optOutsIn(comparison: Comparison, path: string, was: TestRun, now: TestRun): OptOut[] {
  const language = languageOf(path);
  const [old, text] = [comparison.before.tree.textIfAny(path), comparison.after.tree.textIfAny(path)];
  if (!language || old === undefined || text === undefined) return [];
  const gainOf = (count: (text: string) => number): number => count(text) - count(old);
  /** A new test may start outside the run, so each accounts for one such line. */
  function exceedsNewTests(lines: number): boolean {
    return lines > 0 && language !== undefined && lines > gainOf((one) => readTests(path, language, one).tests.length);
  }
  const tags = now.excludedTags
    .filter((tag) => was.excludedTags.includes(tag) && text.includes(tag))
    .filter((tag) => {
      const tagging = taggingLine([tag]);
      return exceedsNewTests(gainOf((one) => one.split('\n').filter((line) => tagging.test(line)).length));
    });
  const variables = variablesReadIn(text).filter(
    (name) =>
      !old.includes(name) && skipsWithout(name, text) && exceedsNewTests(1) && !isSetElsewhere(comparison, name),
  );
  return [...tags.map((tag) => ({ path, tag })), ...variables.map((variable) => ({ path, variable }))];
}

export function optOuts(comparison: Comparison, was: TestRun, now: TestRun): OptOut[] {
  const { files = [] } = RUNNERS[now.tool] ?? {};
  return comparison.changes
    .filter(
      ({ path, before, after }) =>
        before &&
        after &&
        languageOf(path) &&
        isWithin(path, now.cwd) &&
        matchesGlob(path, files) &&
        isOwn(comparison.before.tree, path),
    )
    .flatMap(({ path }) => optOutsIn(comparison, path, was, now));
}
