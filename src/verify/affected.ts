// The affected modes of turbo and nx compare with the local main branch. On main itself they run nothing, and pass.
import type { VerifyStep } from '../harness/config/model.ts';

export const isAffectedMode = (command: string): boolean => /\s--affected(?=\s|$)|\bnx affected\b/.test(command);

/** The step, made to compare with what the remote has. */
export const affectedSince = (step: VerifyStep, base: string): VerifyStep => ({
  ...step,
  run: `export TURBO_SCM_BASE=${base} NX_BASE=${base}; ${step.run}`,
});

/** Otherwise every package counts as affected: for turbo when the base is missing, for nx when it is empty. */
export const allAffected = (emptyTree: string): NodeJS.ProcessEnv => ({
  TURBO_SCM_BASE: '0'.repeat(emptyTree.length),
  NX_BASE: emptyTree,
});
