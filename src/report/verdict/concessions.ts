import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { byReason } from '../../baseline/baseline.ts';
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
  return byReason(accepted).map(({ reason, losses }) => ({
    id: 'accepted-loss',
    title: 'Accepted loss',
    text: `${reason} (${losses.map(({ protection }) => protection).join('; ')})`,
    path: BASELINE_PATH,
  }));
}
