import { isAbsolute, join, resolve } from 'node:path';
import { pathWithin } from '../base/disk-paths.ts';
import { BASELINE_PATH, RUNNER_PATH } from '../base/guard-paths.ts';
import { retiredBaseline } from '../baseline/baseline.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { planAgentsRemoval } from './agents.ts';
import { planBundleRemoval } from './bundle-copy.ts';
import { planUnchaining } from './chain.ts';
import { pipelinesOf, planCiRemoval } from './ci/index.ts';
import { namesIn } from './file-state.ts';
import { MANAGERS } from './managers/index.ts';
import { OWN_CONFIG } from './managers/lefthook.ts';
import type { Scene } from './managers/manager.ts';
import { wiredFolders } from './managers/plain.ts';
import { type Plan, realPath } from './plan.ts';
import { manifestsOf } from './project.ts';
import { LOCAL_RUNNER } from './runner.ts';
import { openScene } from './scene.ts';
import { planSetUpStepRemoval } from './set-up-script.ts';
import { planBlockRemoval } from './shims.ts';
import { planVendorRemoval } from './vendor.ts';
import { ATTRIBUTES } from './wiring.ts';

/** Git's own folder too, where hooks may lie from before a manager moved the hooks path. */
function hookFolders(scene: Scene): Set<string> {
  const { hooks, commonDir } = scene;
  const own = realPath(join(commonDir, 'hooks'));
  return new Set([
    ...wiredFolders(scene),
    ...(hooks.kind === 'shared' ? [] : [hooks.path]),
    ...(pathWithin(commonDir, own) ? [own] : []),
  ]);
}

function planFolderCleaning(plan: Plan, folder: string): void {
  // A manager may have set one of the guard's hooks aside under another name.
  for (const name of namesIn(resolve(plan.top, folder))) {
    if (/^pre(pare)?-[a-z-]+(\.legacy|\.old)?$/.test(name)) planBlockRemoval(plan, `${folder}/${name}`);
  }
  planUnchaining(plan, folder);
  if (isAbsolute(folder)) plan.write(`${folder}/${LOCAL_RUNNER}`, undefined);
}

/** An entry that has been edited since is not the guard's alone to remove. */
function notesOnLeftovers(scene: Scene): string[] {
  const configs = MANAGERS.flatMap(({ leave, configOf }) => (leave && configOf(scene)) ?? []);
  return configs
    .filter((path) => [RUNNER_PATH, OWN_CONFIG].some((name) => scene.plan.read(path)?.includes(name)))
    .map((path) => `${path} still calls the guard, in an entry that has been edited. Take it out by hand.`);
}

/** @param reason Set to retire the guard for everyone. */
export async function planUninstall(snapshots: Snapshots, reason?: string): Promise<Plan> {
  const scene = await openScene(snapshots.repository, snapshots.workingTree());
  const { plan } = scene;
  for (const manager of MANAGERS) manager.leave?.(scene);
  plan.notes.push(...notesOnLeftovers(scene));
  for (const folder of hookFolders(scene)) planFolderCleaning(plan, folder);
  for (const manifest of manifestsOf(scene.tree)) planSetUpStepRemoval(plan, manifest);
  planAgentsRemoval(plan);
  plan.write(RUNNER_PATH, undefined);
  if (plan.holds(ATTRIBUTES.path, ATTRIBUTES.text)) plan.write(ATTRIBUTES.path, undefined);
  planBundleRemoval(plan, scene.commonDir);

  if (reason === undefined) plan.notes.push(...pipelinesOf(plan).map((path) => `${path} still runs the guard in CI.`));
  else {
    planCiRemoval(plan);
    if (scene.tree.has(BASELINE_PATH)) plan.write(BASELINE_PATH, retiredBaseline(reason));
  }
  if (pipelinesOf(plan).length === 0) planVendorRemoval(plan);
  return plan;
}
