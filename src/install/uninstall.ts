import { planBundleRemoval } from './bundle-copy.ts';
import { planUnchaining } from './chain.ts';
import { HOOKS } from './hook-script.ts';
import { Plan } from './plan.ts';
import { LOCAL_RUNNER, RUNNER_PATH } from './runner.ts';
import { planBlockRemoval } from './shims.ts';
import type { Site } from './site.ts';

export function planUninstall({ top, commonDir, hooks }: Site): Plan {
  const plan = new Plan(top);
  for (const hook of HOOKS) planBlockRemoval(plan, `${hooks.path}/${hook}`);
  planUnchaining(plan, hooks.path);
  for (const path of [RUNNER_PATH, `${hooks.path}/${LOCAL_RUNNER}`]) plan.write(path, undefined);
  planBundleRemoval(plan, commonDir);
  return plan;
}
