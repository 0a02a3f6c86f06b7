import type { Check } from '../../harness/facts/check.ts';
import type { Reason } from '../../shell/reason.ts';
import type { Cause, Place } from '../outcome.ts';

/** How a check that goes on differs from what it was. */
export type Difference =
  | { is: 'argument'; text: string; was: 'gained' | 'lost' }
  | { is: 'variable'; name: string }
  | { is: 'condition' }
  | { is: 'files-altered'; path: string }
  | { is: 'other-tests'; tool: string; example: string }
  | { is: 'computed-files' }
  | { is: 'agents-only' }
  | { is: 'script-edited'; path: string }
  | { is: 'depends'; reason: Reason };

export type Harm =
  | Difference
  | { is: 'removed' }
  | { is: 'muted'; reason: Reason; legs?: string[] }
  | { is: 'failure-hidden'; reason: Reason }
  | { is: 'fewer-files'; by: 'filter' | 'arguments'; missed: number; total: number; example: string }
  | { is: 'fewer-platforms'; platforms: string[] }
  | { is: 'costly-filter' }
  /** What is left to do its work ran there before, or is of another kind. */
  | { is: 'copy-left'; tool: string; place: string }
  | { is: 'taken-over'; by: string }
  | { is: 'code-mostly-gone' }
  /** Nothing showed it to be a check. */
  | { is: 'unproven'; reason?: Reason };

export type CheckCause = Cause & { harm: Harm };

type RuleName =
  'check-removed' | 'cannot-fail' | 'never-runs' | 'paths-filtered' | 'narrowed' | 'unknown-command' | 'failure-hidden';

export const GUARD = 'harness-guard';

/** The hooks of agents have a rule "narrowed" of their own, which blocks. */
const AGENT_RULES: Partial<Record<RuleName, string>> = {
  narrowed: 'check-uncertain',
  'unknown-command': 'check-uncertain',
};

export function ruleOf({ gate, command }: Check, name: RuleName): string {
  const isLost = !/narrowed|unknown-command|failure-hidden/.test(name);
  if (gate === 'git-hooks' && command.tool === GUARD && isLost) return 'git-hooks/guard-unwired';
  const own = gate === 'agent-hooks' ? (AGENT_RULES[name] ?? 'check-lost') : name;
  return `${gate}/${own}`;
}

export function causeOf(check: Check, name: RuleName, place: Place, harm: Harm): CheckCause {
  return { rule: ruleOf(check, name), ...place, harm };
}
