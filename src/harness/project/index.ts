import { derived } from '../../snapshot/tree.ts';

/** What the score needs beyond the other readers: ecosystems, tools, housekeeping files, `.harness-score.json`. */
export const readProject = derived('project', (): Record<string, unknown> => ({}));
