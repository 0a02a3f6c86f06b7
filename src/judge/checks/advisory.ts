// Checks that stop no change, but whose failure shows: in a job that may fail, or on a schedule or a tag.

import type { CheckRun } from '../../harness/check-run.ts';
import { readOccasional } from '../../harness/ci/github/index.ts';
import { WORKFLOWS } from '../../harness/ci/github/triggers.ts';
import { TRIGGERS } from '../../harness/ci/provider.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Comparison, Side } from '../area.ts';
import { type Check, checksOf } from './check.ts';
import { Assessment, type Harm } from './harm.ts';

const isShown = ({ command }: CheckRun): boolean => command.muted?.isShown === true;

const asLive = (run: CheckRun): CheckRun =>
  isShown(run) ? { ...run, command: { ...run.command, muted: undefined } } : run;

export function hiddenFailures(comparison: Comparison): Harm[] {
  const { before, after, changes } = comparison;
  const isOccasional = (path: string): boolean =>
    TRIGGERS.every((trigger) =>
      before.harness.ci.stops.some((stop) => stop.at.path === path && stop.trigger === trigger),
    );
  const edited = changes.filter(
    ({ path }) => matchesGlob(path, WORKFLOWS) && isOccasional(path) && after.tree.has(path),
  );
  const checksIn = ({ tree }: Side, runs: CheckRun[]): Check[] =>
    checksOf('ci', [...runs, ...edited.flatMap(({ path }) => readOccasional(tree, path))].map(asLive), tree);
  const old = checksIn(before, before.harness.ci.runs.filter(isShown));
  return old.length > 0
    ? new Assessment(comparison, old, checksIn(after, after.harness.ci.runs), []).hiddenFailures()
    : [];
}
