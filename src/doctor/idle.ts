// What is in the harness and never worked. A ratchet cannot see it, since nothing got worse.

import { groupBy } from '../base/group-by.ts';
import { folderOf, isWithin } from '../base/paths.ts';
import { firstFew, shellWord } from '../base/text.ts';
import { checksOf } from '../harness/checks/index.ts';
import { findOwn } from '../harness/discover.ts';
import type { Harness } from '../harness/harness.ts';
import { RUNNERS, selectorOf } from '../harness/tests/runs.ts';
import type { Tree } from '../snapshot/tree.ts';
import { type Problem, warning } from './problem.ts';

function hooksWithoutRunBit({ gitHooks }: Harness): Problem[] {
  const paths = gitHooks.runs.flatMap(({ command: { muted } }) => (muted?.why === 'no-run-bit' ? muted.at.path : []));
  return [...new Set(paths)].map((path) =>
    warning(
      'hook/no-run-bit',
      'Git skips this hook, which has no run bit.',
      `chmod +x ${shellWord(path)} && git add --chmod=+x ${shellWord(path)}`,
      { path },
    ),
  );
}

const contextPastLimit = ({ context }: Harness): Problem[] =>
  context.readers.flatMap(({ agent, limit }) =>
    (limit?.exceededBy ?? []).map(({ path, bytes }) =>
      warning(
        'context/too-long',
        `${agent} stops reading after ${limit?.bytes} bytes of context, and this file ends at byte ${bytes}.`,
        `Move details into files that it links, or raise "${limit?.key}".`,
        { path },
      ),
    ),
  );

const MAX_NAMED = 5;
/** These belong to a runner whose config the guard does not read. */
const OTHER_FRAMEWORK = /playwright|cypress|['"](node|bun):test['"]|\bDeno\.test|['"](mocha|ava)['"]/;

/** Only the files of a runner that some gate runs: with no test check at all, the score says so. */
function testsThatNothingRuns(tree: Tree, harness: Harness): Problem[] {
  const runs = harness.tests.map((run) => ({ ...run, ...selectorOf(tree, run) }));
  const mayRun = (path: string): boolean =>
    runs.some(({ isComputed, cwd, obstaclesTo }) => (isComputed ? isWithin(path, cwd) : !obstaclesTo(path)));
  const hasUnreadCheck = checksOf(harness).some(({ runs }) => runs === 'unread');
  const idle = [...new Set(runs.flatMap(({ tool }) => RUNNERS[tool] ?? []))].flatMap(
    ({ usualNames = [], hasTests }) => {
      const all = findOwn(tree, usualNames).filter((path) => !/(^|\/)[._][^/_]/.test(path));
      const isOwnTest = (text = ''): boolean => hasTests.test(text) && !OTHER_FRAMEWORK.test(text);
      const left = all.filter((path) => !mayRun(path) && isOwnTest(tree.textIfAny(path)));
      // Where most of them seem idle, it is likelier that an unread command runs them.
      return hasUnreadCheck && left.length * 2 > all.length ? [] : left;
    },
  );
  const files = [...new Set(idle)];
  const [path] = files;
  if (path === undefined) return [];
  const places = [...groupBy(files, folderOf)].flatMap(([folder, some]) =>
    some.length > 2 ? `${some.length} files in ${folder}/` : some,
  );
  const message = `As far as the guard can tell, no hook, push or pull request runs the tests of ${firstFew(places, MAX_NAMED)}.`;
  return [warning('tests/not-run', message, 'Run them in CI or in a hook, or delete them.', { path })];
}

export const idleProblems = (tree: Tree, harness: Harness): Problem[] => [
  ...hooksWithoutRunBit(harness),
  ...testsThatNothingRuns(tree, harness),
  ...contextPastLimit(harness),
];
