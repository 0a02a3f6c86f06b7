import { type HookRules, hookRulesOf, agentNamed as recordOf } from '../../catalog/agents.ts';

export { actionsOf, type HookRole, roleOf } from '../../catalog/agents.ts';

export type BlockingCodes = 'two' | 'any' | 'none';

export const agentNamed = (tool: string): HookRules & { title: string } => ({
  ...hookRulesOf(tool),
  title: recordOf(tool).title,
});
