import agentHooks from '../../policies/rules/agent-hooks.yml';
import checks from '../../policies/rules/checks.yml';
import context from '../../policies/rules/context.yml';
import guard from '../../policies/rules/guard.yml';
import guardrails from '../../policies/rules/guardrails.yml';
import level from '../../policies/rules/level.yml';
import permissions from '../../policies/rules/permissions.yml';
import secrets from '../../policies/rules/secrets.yml';
import sensors from '../../policies/rules/sensors.yml';
import skills from '../../policies/rules/skills.yml';
import tests from '../../policies/rules/tests.yml';

export type Severity = 'block' | 'warn' | 'off';

/** The one source for a rule's default severity, `explain` and the rule reference. */
export interface Rule {
  severity: Severity;
  title: string;
  why: string;
  example: string;
  fix: string;
}

export const RULES: Readonly<Record<string, Rule>> = Object.assign(
  {},
  ...[level, agentHooks, permissions, checks, skills, context, sensors, tests, secrets, guardrails, guard],
);

/** A rule's id, or a group such as `ci/*`. */
export const rulesNamedBy = (name: string): string[] =>
  Object.keys(RULES).filter((id) => id === name || (name.endsWith('/*') && id.startsWith(name.slice(0, -1))));
