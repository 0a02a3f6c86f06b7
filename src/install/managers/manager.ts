// What install, uninstall and doctor need to know of a hook manager.
import type { Installer } from '../../harness/git-hooks/installers.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Hook } from '../hook-script.ts';
import type { Plan } from '../plan.ts';
import type { Site } from '../site.ts';

export interface Scene extends Site {
  /** The working tree before any edit. */
  tree: Tree;
  plan: Plan;
  /** The managers that the project's set-up scripts install. */
  installers: readonly Installer[];
}

export interface Condition {
  path: string;
  message: string;
  fix: string;
}

export interface Manager {
  name: string;
  /** How to make it run in a clone. */
  setUp: string;
  /** Whether it wrote this file of git's hooks folder. */
  owns(hookText: string): boolean;
  /** The committed file that configures it. */
  configOf(scene: Scene): string | undefined;
  /** Adds the guard to its committed files. */
  join(scene: Scene): void;
  /** Makes git's hook reach the guard in this clone now, whether or not the manager is set up here. */
  wire(scene: Scene, hook: Hook): void;
  /** Takes out what `join` and `wire` put in, other than blocks in hook scripts. */
  leave?(scene: Scene): void;
  /** The setting of the environment that keeps it from running the guard, if there is one. */
  offSwitch?(env: NodeJS.ProcessEnv): string | undefined;
  /** The setting of its config with which it runs the guard only at times, if there is one. */
  conditionOn?(scene: Scene, hook: Hook): Condition | undefined;
  /** Whether its hook file would find no program to start. Only for one that can then pass in silence. */
  isMissing?(scene: Scene, hookFile: string): boolean;
  /** A shell condition: "$hooks/$1", if the manager owns it, still leads to the guard. */
  wired?(scene: Scene): string;
  /** The folder that "$hooks" names, from the top, where that is not the one that git uses now. */
  hooksFolder?(scene: Scene): string | undefined;
  /** Shell text that the runner runs before the guard. */
  prelude?: string;
  /** Runs after the edits. Returns notes. */
  activate?(scene: Scene, isChosen: boolean): string[];
}
