import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import type { Fault } from '../../harness/agents/fault.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import type { Cause } from '../outcome.ts';

export type Harm =
  | { is: 'removed' | 'hollowed' | 'windows only' | 'fails open' | 'approves all' }
  | { is: 'faulty'; fault: Fault }
  /** `now` is the hook as the change left it. */
  | { is: 'moved' | 'matches nothing' | 'filtered' | 'cut short'; now: AgentHook }
  | { is: 'cannot block'; by: 'asking' | 'its command' | 'its script' }
  /** These are about the fact itself: its tool, its pattern, its condition or its kind of work. */
  | { is: 'unseen' | 'pattern gone' | 'condition gone' | 'work gone' | 'tool gone' }
  /** A variable or a marker file turns it off. */
  | { is: 'switch'; name: string; when: 'set' | 'unset' | 'set here' }
  | { is: 'exception'; pattern: string }
  | { is: 'needs more' | 'tied to start' | 'tied to end' | 'minds case' | 'edited' | 'too costly' }
  | { is: 'input used up'; program: string }
  | { is: 'taken over'; by: string };

export interface HookCause extends Cause {
  harm: Harm;
  isDoubt: boolean;
}

/** What the change did to one fact. A harm with `by` is uncertain, and one without is a loss. */
export type Verdict = { harm?: undefined; by: readonly Fact[] } | { harm: Harm; by?: readonly Fact[] };

const FAULT_RULES: Record<Fault['kind'], string> = {
  invalid: 'rejected',
  off: 'switched-off',
  'cannot-run': 'cannot-run',
  'cannot-block': 'cannot-block',
};

const LOSS_RULES: Partial<Record<Harm['is'], string>> = {
  removed: 'removed',
  moved: 'removed',
  hollowed: 'hollowed',
  'work gone': 'hollowed',
  'windows only': 'narrowed',
  'matches nothing': 'narrowed',
  filtered: 'narrowed',
  unseen: 'narrowed',
  'fails open': 'fails-open',
  'cut short': 'cannot-run',
  'cannot block': 'cannot-block',
  'condition gone': 'cannot-block',
  'pattern gone': 'pattern-lost',
  switch: 'escape',
  exception: 'escape',
};

export function ruleFor(harm: Harm, isDoubt: boolean): string {
  if (harm.is === 'approves all') return 'permissions/blanket-allow';
  if (!isDoubt) return `agent-hooks/${harm.is === 'faulty' ? FAULT_RULES[harm.fault.kind] : LOSS_RULES[harm.is]}`;
  return `agent-hooks/${/^(taken over|removed|hollowed|work gone|cannot block|too costly)$/.test(harm.is) ? 'unreadable' : 'loosened'}`;
}
