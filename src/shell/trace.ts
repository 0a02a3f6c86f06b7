import type { Tree } from '../snapshot/tree.ts';
import type { Command, Script } from './command.ts';

/** What a script runs in the end, and whether each failure can get out. Never throws. */
export function traceCommands(_tree: Tree, _script: Script): Command[] {
  return [];
}
