// What every hook manager's reader is made from.

import type { Location } from '../../base/location.ts';
import type { Command, Muting } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { PathFilter, Stop } from '../check-run.ts';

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
  /** Set when the manager skips it, though it can still be called by its name. */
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

export const joinSetups = (setups: readonly Setup[]): Setup => ({
  files: setups.flatMap(({ files }) => files),
  tasks: setups.flatMap(({ tasks }) => tasks),
  stops: setups.flatMap(({ stops }) => stops),
});
