// The level and the 36 checks of the score, as losses.

import type { Change } from '../git/changes.ts';
import type { Loss } from '../judge/loss.ts';
import { LEVEL, scoreCheckId } from './score-names.ts';
import type { State } from './state.ts';

/**
 * These checks only ask whether a kind of file exists; the others named with them fail for want of one. The rule
 * group knows better whether anything was lost, as when the last command became a skill.
 */
const JUDGED_ELSEWHERE = [
  { group: 'skills/', checks: ['SKL-01', 'SKL-02', 'SKL-04'] },
  { group: 'skills/', checks: ['SKL-03'] },
  { group: 'skills/', checks: ['AGT-01', 'AGT-02'] },
  { group: 'context/', checks: ['CTX-02'], when: movesContext },
  { group: 'context/', checks: ['CTX-03', 'CTX-04', 'CTX-05', 'CTX-06'] },
  { group: 'git-hooks/', checks: ['CI-04'] },
];

export const isScoreRule = (rule: string): boolean => rule.startsWith('level/');

/** The rule groups whose findings can be the cause of a failing check, by the prefix of its id. */
const CAUSES: Record<string, RegExp> = {
  CTX: /^context\//,
  SKL: /^skills\//,
  AGT: /^skills\//,
  HKS: /^agent-hooks\//,
  SNS: /^(sensors|tests)\//,
  CI: /^(ci|git-hooks)\//,
  HYG: /^secrets\//,
};

/** Whether a loss of level or of a check is only the effect of another loss. */
export function isEffectOf(effect: Loss, cause: Loss): boolean {
  if (!isScoreRule(effect.rule) || cause === effect) return false;
  if (effect.protections.includes(LEVEL)) return !isScoreRule(cause.rule);
  const prefix = /: (\w+)-/.exec(effect.protections[0] ?? '')?.[1] ?? '';
  if (cause.path === effect.path) return !isScoreRule(cause.rule) || cause.protections.includes(LEVEL);
  return CAUSES[prefix]?.test(cause.rule) ?? false;
}

/** Whether the change writes a file that the root context file now leads to, or a new rule. */
function movesContext(before: State, after: State, changes: readonly Change[]): boolean {
  const reached = ({ harness: { context } }: State): string[] => [
    ...context.roots.flatMap(({ files, documents }) => [...files, ...documents]),
    ...context.rules.map(({ path }) => path),
  ];
  const [old, now] = [reached(before), reached(after)];
  return changes.some(({ path }) => now.includes(path) && !old.includes(path));
}

export function scoreLosses(before: State, after: State, changes: readonly Change[], others: readonly Loss[]): Loss[] {
  const earlier = new Map(before.score.checks.map((check) => [check.id, check]));
  const counted = after.score.checks.filter(({ id }) => !earlier.get(id)?.off);
  const failing = counted.filter(({ id, passed, off }) => !off && !passed && earlier.get(id)?.passed);
  const refactored = JUDGED_ELSEWHERE.filter(
    ({ group, checks, when }) =>
      failing.some(({ id }) => id === checks[0]) &&
      !others.some(({ rule }) => rule.startsWith(group)) &&
      (when?.(before, after, changes) ?? true),
  ).flatMap(({ checks }) => checks);

  const changed = new Set(changes.map(({ path }) => path));
  const lost = failing
    .filter(({ id }) => !refactored.includes(id))
    .map(({ id, title, evidence, remediation, paths }): Loss => {
      const candidates = [...paths, ...(earlier.get(id)?.paths ?? [])];
      return {
        rule: 'level/check-lost',
        protections: [scoreCheckId(id)],
        path: candidates.find((path) => changed.has(path)) ?? candidates[0] ?? changes[0]?.path ?? '.',
        message: `The score loses ${id} (${title}). ${evidence}`,
        fix: remediation,
      };
    });

  const [cause] = lost;
  const [was, is] = [before.score.level, after.score.level];
  if (!cause || is >= was) return lost;
  const message = `The maturity level falls from L${was} to L${is}. ${cause.message}`;
  return [{ ...cause, rule: 'level/dropped', protections: [LEVEL], message }, ...lost];
}
