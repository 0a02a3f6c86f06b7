import { groupBy } from '../../base/group-by.ts';
import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { decisionText } from '../baseline.ts';
import type { Report } from '../findings/index.ts';

/** What a change gives up on purpose, for its reviewer. */
export interface Concession {
  /** Not a rule: it has no severity to set. */
  id: 'accepted-loss' | 'guard-retired';
  title: string;
  text: string;
  path: string;
}

export function concessionsOf({ retired, accepted }: Report): Concession[] {
  if (retired) return [{ id: 'guard-retired', title: 'The guard is retired', text: retired, path: BASELINE_PATH }];
  return [...groupBy(accepted, (entry) => entry.file ?? entry.reason).values()].map((entries) => ({
    id: 'accepted-loss',
    title: entries[0].heldBy ? 'Overruled refusal' : 'Accepted loss',
    text: `${decisionText(entries[0])} (${entries.map(({ protection }) => protection).join('; ')})`,
    path: entries[0].file ?? BASELINE_PATH,
  }));
}
