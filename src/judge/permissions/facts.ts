// Deny and ask rules, and the settings that confine an agent, as facts.
import { agentNamed } from '../../catalog/agents.ts';
import { type Denial, denialAt } from '../../harness/facts/denial.ts';
import { type Setting, settingAt } from '../../harness/facts/setting.ts';
import { type PermissionRule, takesIn } from '../../harness/permissions/rule.ts';
import type { Switch } from '../../harness/permissions/switches.ts';
import type { Comparison, Side } from '../area.ts';

export type RuleFact = Denial & { rule: PermissionRule };
/** It holds while the switch is at `level` or above. At 0 and below it is a default, which the baseline does not record. */
export type SwitchFact = Setting & { setting: Switch; level: number };
export type PermissionFact = RuleFact | SwitchFact;

type Project = { tool: string; folder: string };

const subjectOf = ({ tool, folder }: Project): string =>
  `${agentNamed(tool).title}${folder === '' ? '' : ` in ${folder}`}`;

export const ruleName = (rule: Project & Pick<PermissionRule, 'effect' | 'action' | 'pattern'>): string =>
  `${subjectOf(rule)} ${rule.effect === 'deny' ? 'denies' : 'asks about'} ${rule.action}: ${rule.pattern}`;

export function switchName(setting: Project & { key: string }, level: number): string {
  const [subject, { key }] = [subjectOf(setting), setting];
  if (level > 0) return `${subject} sets ${key}${level > 1 ? ' to its strictest value' : ''}`;
  if (key.startsWith('every ')) return `${subject} does not have ${key}`;
  return `${subject} does not set ${key} to ${level === 0 ? 'a loose' : 'its loosest'} value`;
}

export const ruleFact = (rule: PermissionRule): RuleFact => ({
  ...denialAt(ruleName(rule), { path: rule.path, line: rule.line }),
  rule,
});

export const switchFact = (setting: Switch, level: number): SwitchFact => ({
  ...settingAt(switchName(setting, level), { path: setting.path, line: setting.line }),
  setting,
  level,
});

/** The levels above `low`, up to `high`. */
export const levelsBetween = (low: number, high: number): number[] =>
  Array.from({ length: Math.max(0, high - low) }, (_, index) => low + 1 + index);

/** The deny rules that this change brought in for a command, so that a refusal may move there from a gate. */
export function rulesDenying({ before, after }: Comparison, { tool, folder }: Project, command: string): RuleFact[] {
  const denying = ({ harness }: Side): PermissionRule[] =>
    harness.permissions.rules.filter(
      (rule) =>
        rule.tool === tool &&
        rule.folder === folder &&
        rule.effect === 'deny' &&
        /^(shell|\*)$/.test(rule.action) &&
        takesIn(rule, command),
    );
  return denying(before).length > 0 ? [] : denying(after).map(ruleFact);
}
