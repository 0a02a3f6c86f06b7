// The affected modes of turbo and nx compare with the local main branch. On main itself they run nothing, and pass.
import type { VerifyStep } from '../harness/config/model.ts';

export const isAffectedMode = (command: string): boolean => /\s--affected(?=\s|$)|\bnx affected\b/.test(command);

/** The step, made to compare with what the remote has. */
export const affectedSince = (step: VerifyStep, base: string): VerifyStep => ({
  ...step,
  run: `export TURBO_SCM_BASE=${base} NX_BASE=${base}; ${step.run}`,
});

/** The step, made to run for every package. */
export const forAllPackages = (step: VerifyStep): VerifyStep => ({
  ...step,
  run: step.run
    .replace(/(\bturbo\s[^;&|\n]*?)\s--affected(?=\s|$)/g, '$1')
    .replace(/\bnx affected(?=\s)/g, 'nx run-many'),
});
