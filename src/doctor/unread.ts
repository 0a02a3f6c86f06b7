// What the guard could not read, and so does not protect.
import type { Location } from '../base/location.ts';
import type { State } from '../baseline/state.ts';
import { findOwn } from '../harness/discover.ts';
import type { Tree } from '../snapshot/tree.ts';

export interface Unread extends Location {
  /** Why, or what of it. */
  reason: string;
}

const OTHER_PIPELINES = [
  '.{travis,drone,cirrus,woodpecker}.{yml,yaml}',
  '{appveyor,.appveyor,cloudbuild,buildspec,bitrise,codemagic}.{yml,yaml}',
  '.{buildkite,woodpecker,semaphore,tekton}/*.{yml,yaml}',
];

export function unreadIn(tree: Tree, { unreadable, harness }: State): Unread[] {
  const all: Unread[] = [
    ...unreadable.map(({ path, cause }) => ({ path, reason: cause })),
    ...harness.sensors.configs.flatMap(({ problem }) =>
      problem ? { path: problem.path, line: problem.line, reason: problem.message } : [],
    ),
    ...findOwn(tree, OTHER_PIPELINES).map((path) => ({ path, reason: 'pipelines of this provider are not read' })),
  ];
  return [...new Map(all.map((one) => [`${one.path} ${one.reason}`, one])).values()];
}
