import type { Command } from '../shell/command.ts';

/** A command as one CI trigger or one git hook runs it. */
export interface CheckRun {
  /** pull_request or push in CI; the hook's name for a git hook. */
  trigger: string;
  /** Its `muted` also covers what the pipeline or hook manager does, such as continue-on-error. */
  command: Command;
}
