// Where core.symlinks is off, as on Windows, git checks a link out as a file that holds its target.
import { isAbsolute, join } from 'node:path';
import { GuardError } from '../base/errors.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Edit } from './edit.ts';
import { stateOnDisk } from './file-state.ts';

/** Text added to such a file would be committed as the link's target. */
export function refuseLinksAsFiles(tree: Tree, top: string, edits: readonly Edit[]): void {
  for (const { path } of edits) {
    if (isAbsolute(path) || tree.realPath(path) === path || stateOnDisk(join(top, path)).link) continue;
    throw new GuardError(
      `${path} leads to ${tree.realPath(path)} by a link that git has checked out as a plain file. Nothing was written.`,
      'Run this in a clone made with "git clone -c core.symlinks=true". On Windows that needs Developer Mode.',
    );
  }
}
