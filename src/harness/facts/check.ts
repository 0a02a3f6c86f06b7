import type { CheckKind } from '../../shell/command.ts';
import type { CheckRun } from '../check-run.ts';
import type { Protection } from './protection.ts';

/** A place where a failure stops something. It is also the group of the rules that report a loss there. */
export type Gate = 'ci' | 'git-hooks' | 'verify' | 'agent-hooks';

/**
 * Something in a gate that can fail and is no known chore. A tool of two kinds gives two checks.
 * The files that it reaches are listed on demand, by harness/checks/reach.ts.
 */
export interface Check extends Protection, CheckRun {
  type: 'check';
  gate: Gate;
  kind: CheckKind;
  /** A tool of the catalog, or code that is not read: another program, a script, or the gate's own shell test. */
  runs: 'tool' | 'unread';
  /** Unknown where that depends on something outside the repository. */
  canFail: boolean | 'unknown';
}
