// What every CI provider's reader is made from.

import type { Location } from '../../base/location.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type CheckRun, neverRuns, REACH, type Reading } from '../check-run.ts';

export interface Provider {
  /** Its pipeline files. What they include is found by `read`. */
  files: readonly string[];
  read(tree: Tree, path: string): Reading;
}

/** Calls, templates and matrices multiply; no pipeline is followed through more steps than this. */
export const MAX_STEPS = 50_000;

export const TRIGGERS = ['pull_request', 'push'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** Which branch is the default one is not in the tree, so these are taken to be, the first two most surely. */
export const TRUNKS = ['main', 'master', 'develop', 'trunk', 'dev', 'development', 'next', 'canary', 'staging'];
const MAIN_BRANCHES = TRUNKS.slice(0, 2);
/** The branch of an ordinary pull request. */
export const TOPIC_BRANCH = 'some-topic';

/** The trunk that a pipeline file speaks of. */
export const trunkIn = (text: string, admits: (branch: string) => boolean = () => true): string | undefined =>
  TRUNKS.find((name) => admits(name) && new RegExp(`(?<![\\w@.-])${name}(?![\\w./-])`).test(text)) ??
  TRUNKS.find(admits);

/** Whether a list of globs admits a name. The last that matches decides, and "!" excludes. */
export function admittedBy(globs: readonly string[], name: string): boolean {
  const last = globs.findLast((glob) => matchesGlob(name, glob.replace(/^!/, '')));
  return last === undefined ? (globs[0]?.startsWith('!') ?? true) : !last.startsWith('!');
}

/** What a filter on branches leaves of a trigger: all of it, or only branches beside the main one. */
export function limitBy(globs: readonly string[], at: Location): CheckRun['limited'] {
  const admitted = TRUNKS.filter((name) => admittedBy(globs, name));
  const shutOut = MAIN_BRANCHES.some((name) => globs.includes(`!${name}`));
  if (!shutOut && MAIN_BRANCHES.some((name) => admitted.includes(name))) return undefined;
  const muting = neverRuns(at, 'branch-filter');
  return { ...muting, reach: admitted.length > 0 ? REACH.otherTrunk : REACH.sideBranch };
}
