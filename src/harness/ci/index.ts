import { derived } from '../../snapshot/tree.ts';
import type { CheckRun } from '../check-run.ts';

export interface Ci {
  /** Every pipeline file. */
  files: string[];
  runs: CheckRun[];
}

export const readCi = derived('ci', (): Ci => ({ files: [], runs: [] }));
