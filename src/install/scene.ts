import type { Repository } from '../git/repository.ts';
import { readInstallers } from '../harness/git-hooks/installers.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { MANAGERS } from './managers/index.ts';
import type { Scene } from './managers/manager.ts';
import { Plan } from './plan.ts';
import { findProject, type Project } from './project.ts';
import { openSite } from './site.ts';

/** Reads, from the working tree, all that the planners will ask for. */
export async function openScene(
  repository: Repository,
  workingTree: Snapshot,
): Promise<Scene & { project: Project | undefined }> {
  const site = await openSite(repository);
  return workingTree.read((tree) => {
    const scene = {
      ...site,
      tree,
      plan: new Plan(site.top),
      installers: readInstallers(tree),
      project: findProject(tree),
    };
    for (const { configOf } of MANAGERS) configOf(scene);
    return scene;
  });
}
