// Harms as losses: those of one cause and one rule become one.

import { groupBy } from '../../base/group-by.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import type { CheckKind } from '../../shell/command.ts';
import type { Loss } from '../detector.ts';
import { type Check, GUARD, protectionId } from './check.ts';
import type { Harm } from './harm.ts';

const KINDS: Record<CheckKind, string> = {
  test: 'the tests',
  lint: 'the linter',
  types: 'the type check',
  format: 'the format check',
  build: 'the build',
  audit: 'the audit',
  drift: 'the drift check',
  guard: 'the harness check',
  custom: 'the check',
};
const OCCASIONS: Record<string, string> = { pull_request: 'a pull request', push: 'a push', verify: 'the verify gate' };
const DOUBTFUL: Harm['type'][] = ['narrowed', 'unknown-command', 'failure-hidden'];
const MAX_NAMED = 3;
const MAX_CALL_LENGTH = 60;

function listed(items: string[], conjunction: string): string {
  const all = [...new Set(items)];
  const shown = all.length > MAX_NAMED + 1 ? [...all.slice(0, MAX_NAMED), `${all.length - MAX_NAMED} more`] : all;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** Such as "the tests (npm test → vitest)". */
function nameOf({ kind, run: { command } }: Check): string {
  const call = command.via[0]?.text ?? '';
  const chain = call && call.length <= MAX_CALL_LENGTH && call !== command.tool ? `${call} → ` : '';
  return `${KINDS[command.kinds[0] ?? kind]} (${chain}${command.tool}${command.cwd && ` in ${command.cwd}`})`;
}

function sentenceOf(harms: [Harm, ...Harm[]]): string {
  const [{ type, cause, legs }] = harms;
  const names = listed(
    harms.map(({ check }) => nameOf(check)),
    'and',
  );
  const occasions = listed(
    harms.map(({ check: { run } }) => OCCASIONS[run.trigger] ?? `the ${run.trigger} hook`),
    'or',
  );
  const where = legs
    ? ` on ${listed(
        legs.map((leg) => leg || 'Linux'),
        'and',
      )}`
    : '';
  const reason = cause?.replace(/\.$/, '') ?? 'nothing runs there in its place';
  if (type === 'failure-hidden') return `A failure of ${names} no longer shows${where}: ${reason}.`;
  const certainty = DOUBTFUL.includes(type) ? 'may' : 'can';
  return `T${names.slice(1)} ${certainty} no longer fail ${occasions}${where}: ${reason}.`;
}

/**
 * The recorded id where that fell. Otherwise one suite, leg or folder of several was lost, and the id says which, so
 * that accepting this loss excuses no other.
 */
function idOf({ check, legs, type }: Harm, remaining: Protections): string {
  const id = protectionId(check.gate, check.run, check.kind);
  if (check.gate === 'verify') return `verify ${check.run.job.name}: ${check.tool}`;
  if (!(id in remaining)) return id;
  const { paths, selectors } = check.suite;
  const detail =
    type === 'paths-filtered' || type === 'narrowed' ? ['all source files'] : [...paths, ...selectors, ...(legs ?? [])];
  return `${id} for ${detail.filter(Boolean).join(' ').replaceAll(': ', ' ') || check.run.job.name}`;
}

function ruleOf({ check, type }: Harm): string {
  return check.gate === 'git-hooks' && check.tool === GUARD ? 'git-hooks/guard-unwired' : `${check.gate}/${type}`;
}

function fixOf({ check, type, fix }: Harm): string {
  if (check.gate === 'git-hooks' && check.tool === GUARD) return 'Run "harness-guard install" to wire it again.';
  if (type === 'unknown-command') return 'Make sure that bad code still fails there.';
  return fix ?? 'Put the check back, or run another of its kind in its place.';
}

export function lossesOf(harms: Harm[], remaining: Protections): Loss[] {
  const causes = groupBy(harms, (harm) => `${ruleOf(harm)}\0${harm.at.path}\0${harm.at.line}`);
  return [...causes.values()].map((together) => {
    const [first] = together;
    return {
      ...{ rule: ruleOf(first), path: first.at.path, line: first.at.line },
      protections: [...new Set(together.map((harm) => idOf(harm, remaining)))].sort(),
      message: sentenceOf(together),
      fix: fixOf(first),
      ...(DOUBTFUL.includes(first.type) && { doubtful: true }),
    };
  });
}
