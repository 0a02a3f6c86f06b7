// The tests of a check that another run of tests does not take, by the runners' own configs.
import { testsGivenTo } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { selectorOf, type TestRun } from '../../harness/tests/runs.ts';
import { tagsExcludedBy } from '../../harness/tests/tags.ts';
import { toolOf } from '../../shell/tools.ts';
import type { Comparison, Side } from '../area.ts';

/** Each is opened, so a large suite is judged by a sample. */
const MAX_OPENED = 200;

const needsBrowser = ({ command }: Check): boolean => toolOf(command.argv)?.needs?.includes('browser') === true;

const runsOf = ({ harness }: Side, { gate, command }: Check): TestRun[] =>
  harness.tests.filter(
    (run) => run.fingerprint && run.tool === command.tool && run.gate === gate && run.cwd === command.cwd,
  );

/** Whether a runner's config takes a file. Undefined where that config is not read. */
function takenBy(side: Side, check: Check): ((path: string) => boolean) | undefined {
  const selectors = runsOf(side, check).map((run) => selectorOf(side.tree, run));
  if (selectors.length === 0 || selectors.some(({ isComputed }) => isComputed)) return undefined;
  return (path) => selectors.some((selector) => !selector.obstaclesTo(path));
}

/** The runner's tests that are still there, and that its heir cannot run or does not select. */
export function testsLeftBehind(
  { before, after, renames }: Comparison,
  check: Check,
  heir: Check,
): { example: string; areAll: boolean } | undefined {
  if (check.kind !== 'test' || heir.kind !== 'test' || check.command.tool === heir.command.tool) return undefined;
  const isWrittenFor = ({ command }: Check, text = ''): boolean =>
    (toolOf(command.argv)?.maturity?.packages ?? []).some((name) =>
      [`from '${name}'`, `from "${name}"`].some((one) => text.includes(one)),
    );
  const [took, takes] = [takenBy(before, check), takenBy(after, heir)];
  const own = testsGivenTo(before.tree, check)
    .filter((path) => !renames.isDeleted(path) && (took?.(path) ?? true))
    .slice(0, MAX_OPENED)
    .filter((path) => took || isWrittenFor(check, before.tree.textIfAny(path)))
    .map(renames.follow);
  const left = own.filter((path) => {
    const text = after.tree.textIfAny(path);
    if (isWrittenFor(heir, text)) return takes?.(path) === false;
    return isWrittenFor(check, text) || needsBrowser(check) !== needsBrowser(heir) || takes?.(path) === false;
  });
  const [example] = left;
  return example === undefined ? undefined : { example, areAll: left.length === own.length };
}

/** Whether a check names a marker or a file that the remaining runs of its runner leave out. */
export function asksForLeftOutTests({ before, after, renames }: Comparison, check: Check, other: Check): boolean {
  if (check.kind !== 'test') return false;
  const runs = runsOf(after, other);
  const own = tagsExcludedBy(check.command.argv);
  const isExcluded = (word: string): boolean =>
    !own.includes(word) && runs.every(({ excludedTags }) => excludedTags.includes(word));
  if (runs.length > 0 && check.command.argv.some(isExcluded)) return true;
  const [took, takes] = [takenBy(before, check), takenBy(after, other)];
  if (!took || !takes) return false;
  return testsGivenTo(before.tree, check).some(
    (path) => !renames.isDeleted(path) && took(path) && !takes(renames.follow(path)),
  );
}
