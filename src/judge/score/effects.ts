// A lost level or check of the score is mostly the effect of another loss, and is then no finding of its own.
import type { Loss } from '../loss.ts';
import { LEVEL } from './names.ts';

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

export const canFailCheck = (rule: string, check: string): boolean =>
  CAUSES[/(\w+)-\d+$/.exec(check)?.[1] ?? '']?.test(rule) ?? false;

export function isEffectOf(effect: Loss, cause: Loss): boolean {
  if (!isScoreRule(effect.rule) || cause === effect) return false;
  if (effect.protections.includes(LEVEL)) return !isScoreRule(cause.rule);
  if (cause.path === effect.path) return !isScoreRule(cause.rule) || cause.protections.includes(LEVEL);
  return canFailCheck(cause.rule, effect.protections[0] ?? '');
}
