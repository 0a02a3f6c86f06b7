// "install --prepare": the package's set-up script wires this clone, and leaves every committed file alone.
import { isAbsolute } from 'node:path';
import { readBaseline } from '../baseline/baseline.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { planBundleCopy } from './bundle-copy.ts';
import type { Edit } from './edit.ts';
import { detectManager } from './managers/index.ts';
import { openScene } from './scene.ts';
import { planHooks, planRunners } from './wiring.ts';

/** Undefined where the repository has no baseline: the package may only have been unpacked inside somebody else's. */
export async function planPrepare(snapshots: Snapshots, bundle: string): Promise<Edit[] | undefined> {
  const workingTree = snapshots.workingTree();
  const { state } = workingTree.read(readBaseline);
  if (state === 'missing' || state === 'retired') return undefined;
  const scene = await openScene(snapshots.repository, workingTree);
  const { manager } = detectManager(scene);
  planBundleCopy(scene.plan, scene.commonDir, bundle);
  planHooks(scene, manager);
  planRunners(scene, manager, { project: scene.project, source: undefined, bundle });
  return scene.plan.edits().filter(({ path }) => isAbsolute(path));
}
