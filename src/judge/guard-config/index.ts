// The guard's own config is judged against the base's, so the baseline records nothing of it.

import { CONFIG_PATH } from '../../base/guard-paths.ts';
import { counted } from '../../base/text.ts';
import { RULES } from '../../catalog/rules.ts';
import { type Config, severityOf } from '../../harness/config/config.ts';
import type { Side } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { globsCover, guardrailLosses } from './guardrails.ts';

const STRICTNESS = { off: 0, warn: 1, block: 2 };

/** The line on which the config says something, in whichever of its files. */
function whereWritten({ harness, tree }: Side, ...texts: string[]): Pick<Loss, 'path' | 'line'> {
  for (const text of texts) {
    for (const path of harness.policy.files) {
      const index = (tree.text(path) ?? '')
        .split('\n')
        .findIndex((line) => line.split(' #')[0]?.includes(text) && !/^\s*#/.test(line));
      if (index !== -1) return { path, line: index + 1 };
    }
  }
  return { path: CONFIG_PATH };
}

function severityLosses(before: Config, after: Side): Loss[] {
  const now = (rule: string) => severityOf(after.harness.policy.config, rule);
  const lowered = Object.keys(RULES).filter((rule) => STRICTNESS[now(rule)] < STRICTNESS[severityOf(before, rule)]);
  const [first] = lowered;
  if (!first) return [];
  const others = lowered.length > 1 ? `, and the severity of ${counted(lowered.length - 1, 'more rule')} fell` : '';
  return [
    {
      rule: 'guard/config-weakened',
      protections: lowered.map((rule) => `config: ${rule} above ${now(rule)}`),
      ...whereWritten(after, first, `${first.split('/')[0]}/*`, 'extends'),
      message: `The rule ${first} went from ${severityOf(before, first)} to ${now(first)}${others}.`,
      fix: 'Put the earlier severities or preset back.',
    },
  ];
}

function ignoreLosses(before: Config, after: Side): Loss[] {
  const isException = (glob: string): boolean => glob.startsWith('!');
  const { ignore } = after.harness.policy.config;
  const known = before.ignore.every(isException) ? [] : [before.ignore];
  return ignore
    .filter((glob) => !isException(glob) && !globsCover(known, [glob, ...ignore.filter(isException)]))
    .map((glob) => ({
      rule: 'guard/config-weakened',
      protections: [`config: ${glob} not ignored`],
      ...whereWritten(after, glob),
      message: `The guard would no longer look at ${glob}.`,
      fix: 'Take it out of "ignore".',
    }));
}

function loweringLosses(before: Config, after: Side): Loss[] {
  if (before.lowering === 'anyone' || after.harness.policy.config.lowering === 'people') return [];
  return [
    {
      rule: 'guard/config-weakened',
      protections: ['config: only people lower the baseline'],
      ...whereWritten(after, 'lowering'),
      message: 'Coding agents could now lower the baseline themselves.',
      fix: 'Remove "lowering: anyone".',
    },
  ];
}

export const guardConfig: Area = {
  reads: ['policy'],
  protections: () => ({}),
  losses(comparison) {
    const { before, after } = comparison;
    // A broken config says nothing to compare with; breaking it is a loss of its own.
    if (before.harness.policy.problem || after.harness.policy.problem) return [];
    const { config } = before.harness.policy;
    return [
      ...severityLosses(config, after),
      ...ignoreLosses(config, after),
      ...loweringLosses(config, after),
      ...guardrailLosses(comparison),
    ];
  },
};
