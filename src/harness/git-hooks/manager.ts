// What every hook manager's reader is made from.

import type { Location } from '../../base/location.ts';
import { TOOLS } from '../../catalog/tools.ts';
import type { Command, Muting } from '../../shell/command.ts';
import type { Argument } from '../../shell/flags.ts';
import { unknownKeys } from '../../shell/site.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { PathFilter, Stop } from '../check-run.ts';
import { traceStep } from '../runs/trace-step.ts';

/** The hooks whose failure stops a commit or a push. */
export const BLOCKING_HOOKS = ['pre-commit', 'pre-merge-commit', 'commit-msg', 'pre-push'];

/** Stands in a command for the files that a manager hands to it. */
export const FILES = '${FILES}';

/** One entry of a manager's config: a hook's script, a job, a hook id, or a glob's command. */
export interface Task {
  hook: string;
  name: string;
  at: Location;
  commands: Command[];
  filters: PathFilter[];
  /** All that a call of the manager may know it by: its name and alias, its tags, its groups. */
  names?: string[];
  /** It is skipped when the manager has no staged file for it. */
  needsFiles?: boolean;
  /** It lists no stages, so it runs in whichever is asked for. */
  inAnyStage?: boolean;
  /** What it repairs is staged. */
  stagesFixes?: boolean;
  /** Set when git's hook skips it, though a call of the manager can still run it. */
  skipped?: Muting;
  /** What has to be installed for it to run, where the manager's usual installation is not enough. */
  needs?: string;
}

export interface Setup {
  /** The committed files that it is made of. */
  files: string[];
  tasks: Task[];
  stops: Stop[];
}

export interface Manager {
  name: string;
  read(tree: Tree): Setup;
}

/** The keys of a manager's tasks that the catalog does not know. */
export const unknownKeysOf = (manager: string, keys: readonly string[]): Argument[] =>
  unknownKeys(keys, TOOLS.find(({ name }) => name === manager)?.keys);

/** A manager that is told to fail on changes does as "git diff --exit-code" after its tasks would. */
export function comparisonAfter(tree: Tree, hook: string, at: Location): Task {
  const commands = traceStep(tree, { text: 'git diff --exit-code', at, cwd: '' });
  return { hook, name: '', at, commands, filters: [] };
}

export const joinSetups = (setups: readonly Setup[]): Setup => ({
  files: setups.flatMap(({ files }) => files),
  tasks: setups.flatMap(({ tasks }) => tasks),
  stops: setups.flatMap(({ stops }) => stops),
});
