import { firstFew } from '../../base/text.ts';
import { MATURITY } from '../../catalog/maturity.ts';
import type { AgentHook, HookConfig } from '../../harness/agent-hooks/index.ts';
import { distinct, exists, fail, type Outcome, type Outcomes, pass, pathsOf, type ScoredHarness } from './outcome.ts';

const ROLES = { gate: ['gate'], feedback: ['feedback', 'stop'] };

function loading(configs: HookConfig[]): Outcome {
  const paths = pathsOf(configs.filter(({ loads }) => loads));
  if (paths.length > 0 || configs.length === 0) return exists('agent hook config', paths);
  return fail(`No hooks load from ${firstFew(pathsOf(configs))}.`, pathsOf(configs));
}

function wellFormed(configs: HookConfig[]): Outcome {
  const loaded = configs.filter(({ loads }) => loads);
  if (loaded.length === 0) return fail('No hook config loads.', pathsOf(configs));
  const sound = pathsOf(loaded.filter((config) => config.wellFormed));
  if (sound.length > 0) return pass(`Every handler is well formed in ${firstFew(sound)}.`, sound);
  return fail(`There is no event, or a malformed handler, in ${firstFew(pathsOf(loaded))}.`, pathsOf(loaded));
}

function registered(purpose: keyof typeof ROLES, hooks: AgentHook[]): Outcome {
  const serving = hooks.filter(
    ({ tool, event, role }) => MATURITY.events[purpose][tool]?.includes(event) ?? ROLES[purpose].includes(role),
  );
  const live = serving.filter((hook) => hook.live);
  if (live.length > 0) return pass(`Registered: ${firstFew(distinct(live.map(({ event }) => event)))}.`, pathsOf(live));
  if (serving.length === 0) return fail(`There is no ${purpose} hook.`);
  return fail(`Each ${purpose} hook is switched off or malformed in ${firstFew(pathsOf(serving))}.`, pathsOf(serving));
}

function scriptsExist(live: AgentHook[]): Outcome {
  if (live.length === 0) return fail('There is no hook that runs.');
  const broken = live.filter(({ missingFiles }) => missingFiles.length > 0);
  if (broken.length === 0) return pass('Every file that a hook names exists.', pathsOf(live));
  const missing = distinct(broken.flatMap(({ missingFiles }) => missingFiles));
  return fail(`Named by a hook, and missing: ${firstFew(missing)}.`, [...pathsOf(broken), ...missing]);
}

export function hookChecks({ agentHooks: { configs, hooks } }: ScoredHarness): Outcomes {
  return {
    'HKS-01': loading(configs),
    'HKS-02': wellFormed(configs),
    'HKS-03': registered('gate', hooks),
    'HKS-04': registered('feedback', hooks),
    'HKS-05': scriptsExist(hooks.filter(({ live }) => live)),
  };
}
