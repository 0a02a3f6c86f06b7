import type { Flaw } from '../../harness/enforcement/guard-job.ts';
import type { Cause } from '../outcome.ts';

export type EnforcementCause = Cause &
  (
    | { rule: 'guard/job-disarmed'; is: Flaw['is'] | 'job gone' | 'fails on less'; text?: string }
    | { rule: 'guard/job-edited'; is: 'gained' | 'dropped' | 'job moved'; text: string }
    | { rule: 'guard/version-changed'; is: 'pin' | 'remote pin' | 'tarball'; text?: string }
    | { rule: 'guard/copy-deleted'; is: 'tarball gone' }
    | {
        rule: 'guard/owners-removed' | 'guard/owners-changed';
        is: 'owners';
        path: string;
        before: string[];
        after: string[];
      }
  );

/** A cause that leaves it open whether the fact is lost. */
export const isDoubt = ({ rule }: EnforcementCause): boolean =>
  ['guard/job-edited', 'guard/version-changed', 'guard/owners-changed'].includes(rule);
