import { derived } from '../../snapshot/tree.ts';
import type { CheckRun } from '../check-run.ts';

export interface GitHooks {
  /** Every committed file that sets up a hook or a hook manager. */
  files: string[];
  runs: CheckRun[];
}

export const readGitHooks = derived('git-hooks', (): GitHooks => ({ files: [], runs: [] }));
