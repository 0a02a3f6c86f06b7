// No manager: git's own hooks folder, or a committed one that core.hooksPath names.
import { planUnchaining } from '../chain.ts';
import { HOOKS } from '../hook-script.ts';
import { planBlockRemoval, planShim } from '../shims.ts';
import type { Manager, Scene } from './manager.ts';

/** The one that a set-up script makes git use, in a clone where that has not run yet. */
const awaitedFolder = ({ installers, hooks }: Scene): string | undefined =>
  hooks.configured ? undefined : installers.find(({ manager }) => manager === 'hooks folder')?.folder;

export const plain: Manager = {
  name: 'plain',
  setUp: 'Install the packages.',
  owns: () => false,
  configOf: awaitedFolder,
  join(scene) {
    const path = awaitedFolder(scene);
    if (path) for (const hook of HOOKS) planShim(scene.plan, { path, kind: 'committed' }, hook);
  },
  wire: ({ plan, hooks }, hook) => planShim(plan, hooks, hook),
  leave(scene) {
    const path = awaitedFolder(scene);
    if (!path) return;
    for (const hook of HOOKS) planBlockRemoval(scene.plan, `${path}/${hook}`);
    planUnchaining(scene.plan, path);
  },
  hooksFolder: awaitedFolder,
};
