// The hooks, and the runners that they call.

import { join } from 'node:path';
import { slashed } from '../base/disk-paths.ts';
import { GuardError } from '../base/errors.ts';
import { GUARD_FOLDER, RUNNER_PATH } from '../base/guard-paths.ts';
import { foldersUpFrom } from '../base/paths.ts';
import { shellWord } from '../base/text.ts';
import { copyFolder, ENTRY } from './bundle-copy.ts';
import { PIPELINE_PATHS } from './ci/index.ts';
import { HOOKS } from './hook-script.ts';
import type { Manager, Scene } from './managers/manager.ts';
import { realPath } from './plan.ts';
import { type Project, packageInstall, tarballOf } from './project.ts';
import { LOCAL_RUNNER, runnerScript } from './runner.ts';
import { npxCommand } from './source.ts';

export const ATTRIBUTES = { path: `${GUARD_FOLDER}/.gitattributes`, text: '*.sh text eol=lf\n' };

export interface Supply {
  project: Project | undefined;
  source: string | undefined;
  bundle: string;
}

export function sharedFolderProblem({ hooks, commonDir }: Scene): GuardError {
  const own = join(commonDir, 'hooks');
  // Where git's own folder is a link to the shared one, it is no way out.
  const folder = realPath(own) === own ? own : join(commonDir, 'own-hooks');
  const setting = `Run "git config core.hooksPath ${shellWord(slashed(folder))}", then install again.`;
  if (hooks.off) return new GuardError('core.hooksPath names no folder of hooks, so git runs none.', setting);
  return new GuardError(
    `Git takes its hooks from ${hooks.path}, outside this repository. Others may share that folder, so the guard never writes there.`,
    `${setting} The shared hooks then run here only if a hook in that folder calls them.`,
  );
}

/** The one command that puts the guard on a machine. */
function fixFor({ commonDir }: Scene, { project, source, bundle }: Supply, committed: boolean): string {
  if (project) return packageInstall(project);
  if (source) return `${npxCommand(source)} install`;
  if (!committed && bundle !== copyFolder(commonDir)) return `node ${shellWord(slashed(join(bundle, ENTRY)))} install`;
  return 'save the tarball that your team uses as harness-guard.tgz, and run: npx --yes ./harness-guard.tgz install';
}

function runnerFor(scene: Scene, manager: Manager, supply: Supply, committed: boolean): string {
  const folder = manager.hooksFolder?.(scene) ?? scene.hooks.inWorkTree;
  const hooks = folder === undefined ? '$common/hooks' : `$top/${shellWord(folder)}`;
  return runnerScript({
    committed,
    hooks: committed ? hooks : '${0%/*}',
    packageFolders: foldersUpFrom(supply.project?.folder ?? ''),
    pins: supply.project ? { manifest: supply.project.manifest } : { files: [...PIPELINE_PATHS, RUNNER_PATH] },
    tarball: supply.project && tarballOf(supply.project),
    fix: fixFor(scene, supply, committed),
    wired: manager.wired?.(scene),
    prelude: manager.prelude,
  });
}

/** Planned before anything that calls them, so that a kill cannot leave a hook with nothing to run. */
export function planRunners(scene: Scene, manager: Manager, supply: Supply): void {
  const { plan, hooks } = scene;
  const calls = (runner: string) => (text: string | undefined) => text?.includes(runner) === true;
  const hookTexts = HOOKS.flatMap((hook) => [hook, `${hook}.legacy`]).map((name) => plan.read(`${hooks.path}/${name}`));
  plan.ahead(() => {
    if (hookTexts.some(calls(LOCAL_RUNNER))) {
      plan.write(`${hooks.path}/${LOCAL_RUNNER}`, runnerFor(scene, manager, supply, false), 0o755);
    }
    const isCalled = manager.name !== 'plain' || [...hookTexts, ...plan.texts()].some(calls(RUNNER_PATH));
    if (!isCalled && plan.read(RUNNER_PATH) === undefined) return;
    plan.write(RUNNER_PATH, runnerFor(scene, manager, supply, true), 0o755);
    if (plan.read(ATTRIBUTES.path) === undefined) plan.write(ATTRIBUTES.path, ATTRIBUTES.text);
  });
}

/** Makes git's hooks in this clone reach the guard. */
export function planHooks(scene: Scene, manager: Manager): void {
  if (scene.hooks.kind === 'shared') throw sharedFolderProblem(scene);
  for (const hook of HOOKS) manager.wire(scene, hook);
}
