// What the guard could not read, and so does not protect.
import type { Location } from '../base/location.ts';
import type { State } from '../baseline/state.ts';
import { sensorToolOf } from '../catalog/sensors.ts';
import { checksOf } from '../harness/checks/index.ts';
import { selectorOf } from '../harness/tests/runs.ts';
import type { Tree } from '../snapshot/tree.ts';
import { unreadGates } from './agent-hooks.ts';

export interface Unread extends Location {
  /** Why, or what of it. */
  reason: string;
}

export function unreadIn(tree: Tree, { unreadable, harness }: State): Unread[] {
  const all: Unread[] = [
    ...unreadable.map(({ path, cause }) => ({ path, reason: cause })),
    ...harness.sensors.configs.flatMap(({ problem }) =>
      problem ? { path: problem.path, line: problem.line, reason: problem.message } : [],
    ),
    ...harness.sensors.configs.flatMap(({ tool, path, computed = [] }) => {
      const { kind, title } = sensorToolOf(tool);
      const isJudged = kind === 'lint' || kind === 'types';
      return isJudged && computed.length > 0 ? { path, reason: `the settings of ${title} that its code computes` } : [];
    }),
    ...checksOf(harness).flatMap(({ command: { isOpaque, tool, at } }) => {
      const reason =
        tool === at.path
          ? 'pipelines of this provider are not read'
          : `the steps of ${tool}, which lie outside the repository`;
      return isOpaque === 'pipeline' ? { ...at, reason } : [];
    }),
    ...harness.tests
      .flatMap((run) => selectorOf(tree, run).filters)
      .flatMap(({ isComputed, key, at }) =>
        isComputed ? { ...at, reason: `which tests run: ${key} is computed` } : [],
      ),
    ...unreadGates(harness.agentHooks),
  ];
  return [...new Map(all.map((one) => [`${one.path} ${one.reason}`, one])).values()];
}
