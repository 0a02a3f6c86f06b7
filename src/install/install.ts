import { planBundleCopy } from './bundle-copy.ts';
import { HOOKS } from './hook-script.ts';
import { Plan } from './plan.ts';
import { LOCAL_RUNNER, RUNNER_PATH, runnerScript } from './runner.ts';
import { planShim } from './shims.ts';
import type { Site } from './site.ts';

export function planInstall({ top, commonDir, hooks }: Site, bundle: string): Plan {
  const plan = new Plan(top);
  const committed = hooks.kind === 'committed';
  planBundleCopy(plan, commonDir, bundle);
  const folder = committed ? `"$top"/${hooks.path}` : '"${0%/*}"';
  plan.write(
    committed ? RUNNER_PATH : `${hooks.path}/${LOCAL_RUNNER}`,
    runnerScript({
      committed,
      packageFolders: [''],
      fix: 'harness-guard install',
      wired: `runs ${folder}/"$1" harness-guard`,
    }),
  );
  for (const hook of HOOKS) planShim(plan, hooks, hook);
  return plan;
}
