import { GuardError } from '../../base/errors.ts';
import { unknownName } from '../../formats/validate.ts';
import { HOOKS } from '../hook-script.ts';
import { activeHuskyFolder, husky } from './husky.ts';
import { lefthook } from './lefthook.ts';
import type { Manager, Scene } from './manager.ts';
import { plain } from './plain.ts';
import { preCommit } from './pre-commit.ts';
import { simpleGitHooks } from './simple-git-hooks.ts';

export const MANAGERS: readonly Manager[] = [husky, lefthook, simpleGitHooks, preCommit, plain];

export interface Choice {
  manager: Manager;
  /** Why this one. */
  reason: string;
}

export function managerNamed(name: string): Manager {
  const manager = MANAGERS.find((one) => one.name === name);
  if (manager) return manager;
  throw new GuardError(
    unknownName(
      'manager',
      name,
      MANAGERS.map((one) => one.name),
    ),
  );
}

/** The one that git runs now. A hook file that a manager left behind, with no config, does not count. */
export function activeManager(scene: Scene): Choice | undefined {
  const { hooks, plan } = scene;
  const hooksPath = `git's hooks path is ${hooks.inWorkTree ?? hooks.path}`;
  if (activeHuskyFolder(scene)) return { manager: husky, reason: hooksPath };
  for (const hook of [...HOOKS, 'commit-msg']) {
    const manager = MANAGERS.find(({ owns }) => owns(plan.read(`${hooks.path}/${hook}`) ?? ''));
    if (manager?.configOf(scene)) return { manager, reason: `it wrote git's ${hook} hook` };
  }
  return hooks.inWorkTree === undefined ? undefined : { manager: plain, reason: hooksPath };
}

/** What git runs comes first, then what the project's set-up will make it run, then a config alone. */
export function detectManager(scene: Scene): Choice {
  const active = activeManager(scene);
  if (active) return active;
  const configured = MANAGERS.filter(({ configOf }) => configOf(scene));
  for (const { manager: name, at } of scene.installers) {
    const manager = configured.find((one) => one.name === name.replace('hooks folder', 'plain'));
    if (manager) return { manager, reason: `${at.path} sets it up` };
  }
  const [manager] = configured;
  if (manager) return { manager, reason: `the repository has ${manager.configOf(scene)}` };
  return { manager: plain, reason: 'the repository has no hook manager' };
}

/** Why the manager's other hooks do not run in this clone, if that is so. */
export function whyIdle(scene: Scene, manager: Manager): string | undefined {
  const config = manager.configOf(scene);
  if (!config || activeManager(scene)?.manager === manager) return undefined;
  return `The hooks of ${config} are not set up in this clone, so they do not run.`;
}
