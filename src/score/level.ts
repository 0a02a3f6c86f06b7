// The level alone. Tracing workflows is most of a cold read, and the level needs few of them.
import { WORKFLOWS } from '../harness/ci/github/triggers.ts';
import { readParts } from '../harness/harness.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Tree } from '../snapshot/tree.ts';
import { standingOf } from './levels.ts';
import { SCORED_PARTS, type Score, scoreOf } from './score.ts';

/** One more workflow can make these checks pass, and changes no other. */
const OF_WORKFLOWS = ['CI-01', 'CI-02', 'CI-03'];

const mayRise = ({ level, checks }: Score): boolean =>
  level <
  standingOf(checks.map((check) => (OF_WORKFLOWS.includes(check.id) ? { ...check, passed: true } : check))).level;

/** Those that are named like a check first, and short ones before long ones. */
function likeliestFirst(tree: Tree): string[] {
  const isLikely = (path: string): number => Number(/test|lint|check|\bci\b/i.test(path));
  const size = (path: string): number => tree.textIfAny(path)?.length ?? 0;
  return tree.glob(WORKFLOWS).toSorted((a, b) => isLikely(b) - isLikely(a) || size(a) - size(b));
}

/** The level of `scoreOf`. It starts with no GitHub workflow, and adds one at a time while the level may rise. */
export function levelOf(snapshot: Snapshot): number {
  const waiting = snapshot.read(likeliestFirst);
  // Read on the snapshot itself, so that its cache keeps them.
  snapshot.read((tree) =>
    readParts(
      tree,
      SCORED_PARTS.filter((part) => part !== 'ci' && part !== 'secrets'),
    ),
  );
  let shown = snapshot.with(waiting.map((path) => ({ path })));
  for (;;) {
    const score = scoreOf(shown.read((tree) => readParts(tree, SCORED_PARTS)));
    const path = waiting.shift();
    if (path === undefined || !mayRise(score)) return score.level;
    shown = shown.with([{ path, after: snapshot.listing.get(path) }]);
  }
}
