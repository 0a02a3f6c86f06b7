// https://docs.gitlab.com/ci/variables/predefined_variables/
import { type Base, baseOfPush, type CiEvent, type Variables } from './event.ts';

function baseOf(env: Variables): Base {
  // The first is set only where the pipeline runs on a trial merge: merged results and merge trains.
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  if (target) return { kind: 'target', commit: target };
  const branch = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || env.CI_DEFAULT_BRANCH;
  // A runner reuses its clone, and fetches only the pipeline's own ref.
  if (branch && env.CI_COMMIT_BRANCH !== branch) return { kind: 'branch', name: branch, isStale: true };
  return env.CI_PIPELINE_SOURCE === 'push' ? baseOfPush(env.CI_COMMIT_BEFORE_SHA ?? '') : { kind: 'parents' };
}

export const gitlabEvent = (env: Variables): CiEvent | undefined =>
  env.CI_COMMIT_SHA ? { heads: [env.CI_COMMIT_SHA], base: baseOf(env), format: 'text' } : undefined;
