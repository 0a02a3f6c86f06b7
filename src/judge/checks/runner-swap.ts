// The tests that stay behind when one test runner is swapped for another.
import { testsGivenTo } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { selectorOf } from '../../harness/tests/runs.ts';
import { toolOf } from '../../shell/tools.ts';
import type { Comparison, Side } from '../area.ts';

/** Each is opened, so a large suite is judged by a sample. */
const MAX_OPENED = 200;

const needsBrowser = ({ command }: Check): boolean => toolOf(command.argv)?.needs?.includes('browser') === true;

/** Whether a runner's config takes a file. Undefined where that config is not read. */
function takenBy({ harness, tree }: Side, { gate, command }: Check): ((path: string) => boolean) | undefined {
  const selectors = harness.tests
    .filter((run) => run.fingerprint && run.tool === command.tool && run.gate === gate && run.cwd === command.cwd)
    .map((run) => selectorOf(tree, run));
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
