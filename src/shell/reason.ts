/** Why a command's failure cannot get out, or why the command never runs. src/report/findings/mutings.ts words it. */
export interface Reason {
  why: ShellReason | ToolReason | GateReason;
  /** The code, flag, key or name at fault, as the repository writes it. */
  text?: string;
}

type ShellReason =
  | 'swallowed'
  | 'hidden'
  | 'ignored'
  | 'saved'
  | 'only-tested'
  | 'piped'
  | 'negated'
  | 'substituted'
  | 'background'
  | 'find-exec'
  | 'set-plus-e'
  | 'inside-condition'
  | 'before-and'
  | 'next-command'
  | 'next-line'
  | 'ends-early'
  | 'branch-not-taken'
  | 'no-exec';

type ToolReason =
  | 'flag-ignores'
  | 'flag-skips'
  | 'flag-fixes'
  | 'flag-other-job'
  | 'flag-missing'
  | 'only-prints'
  | 'dash-prefix'
  | 'up-to-date'
  | 'no-lifecycle'
  | 'no-shell'
  | 'nothing-staged'
  | 'not-installed'
  | 'no-failing-exit';

type GateReason =
  | 'tolerated'
  | 'skipped'
  | 'condition-false'
  | 'needs-variable'
  | 'left-to-reporter'
  | 'skipped-on-failure'
  | 'needs-skipped-job'
  | 'needs-circle'
  | 'needs-person'
  | 'action-input'
  | 'no-trigger'
  | 'branch-filter'
  | 'leaves-out'
  | 'no-run-bit'
  | 'not-blocking'
  | 'misses-default-branch'
  | 'other-ref'
  | 'checks-out-base'
  | 'checkout-unknown'
  | 'may-be-tolerated'
  | 'last-program-counts'
  | 'child-not-awaited'
  | 'code-tolerated'
  | 'no-pipeline'
  | 'may-be-rejected'
  | 'rejected';
