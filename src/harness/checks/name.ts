// What the baseline calls a check.
import type { CheckKind } from '../../shell/command.ts';
import type { Gate } from '../facts/check.ts';

const KINDS: Record<Exclude<CheckKind, 'custom'>, string> = {
  test: 'tests',
  lint: 'a linter',
  types: 'a type check',
  format: 'a format check',
  build: 'a build',
  audit: 'an audit',
  drift: 'a drift check',
  guard: 'a harness check',
};

const EVENTS: Record<string, string> = { pull_request: 'pull requests', push: 'pushes' };
const MAX_TOOL_LENGTH = 100;

/** Such as "CI runs tests (vitest) on pull requests" or "git hook pre-push runs tools/budget.py". */
export function checkName(gate: Gate, trigger: string, kind: CheckKind, tool: string): string {
  const shown = tool.replaceAll(': ', ' ').replace(/\s+/g, ' ').slice(0, MAX_TOOL_LENGTH);
  const what = kind === 'custom' ? shown : `${KINDS[kind]} (${shown})`;
  if (gate === 'ci') return `CI runs ${what} on ${EVENTS[trigger] ?? trigger}`;
  if (gate === 'verify') return `verify runs ${what}`;
  return gate === 'git-hooks' ? `git hook ${trigger} runs ${what}` : `${trigger} hook runs ${what}`;
}
