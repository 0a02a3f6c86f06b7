// No manager: git's own hooks folder, or a committed one that core.hooksPath names.

import { folderOf } from '../../base/paths.ts';
import { findOwn } from '../../harness/discover.ts';
import { HOOKS } from '../hook-script.ts';
import { planShim } from '../shims.ts';
import { hasBlock } from '../text/block.ts';
import type { Manager, Scene } from './manager.ts';

/** The committed folders whose hooks have the guard's lines. */
export function wiredFolders({ tree, plan }: Scene): string[] {
  const wired = findOwn(tree, `*/**/{${HOOKS.join(',')}}`).filter((path) => hasBlock(plan.read(path) ?? ''));
  return [...new Set(wired.map(folderOf))];
}

/** The one that the team's clones use, in a clone that has not switched to it. */
function awaitedFolder(scene: Scene): string | undefined {
  if (scene.hooks.configured) return undefined;
  return scene.installers.find(({ manager }) => manager === 'hooks folder')?.folder ?? wiredFolders(scene)[0];
}

export const plain: Manager = {
  name: 'plain',
  setUp: 'Set core.hooksPath to that folder.',
  owns: () => false,
  configOf: awaitedFolder,
  join(scene) {
    const path = awaitedFolder(scene);
    if (path) for (const hook of HOOKS) planShim(scene.plan, { path, kind: 'committed' }, hook);
  },
  wire: ({ plan, hooks }, hook) => planShim(plan, hooks, hook),
  hooksFolder: awaitedFolder,
};
