// https://code.claude.com/docs/en/permissions
import type { SettingsFile } from '../../agents/settings.ts';
import { type Entry, entriesAt, ruleFrom, splitRule } from '../entries.ts';
import type { Effect, PermissionRule } from '../rule.ts';

const ACTIONS = new Map(
  Object.entries({ Bash: 'shell', Read: 'read', Edit: 'edit', Write: 'write', WebFetch: 'fetch', Task: 'Agent' }),
);
/** A path for one of these is accepted and never consulted: Read and Edit rules decide for them. */
const TAKES_NO_PATH = /^(Write|MultiEdit|NotebookEdit|NotebookRead|Glob|Grep|LS)$/;

function claudeRule(agent: string, entry: Entry, effect: Effect): PermissionRule[] {
  const { name = '', spec = '' } = splitRule(entry.text) ?? {};
  if (name.startsWith('mcp__'))
    return [ruleFrom(agent, entry, effect, 'mcp', name.slice(5).replace(/^((?!__|\*).)+$/, '$&__*'))];
  const isConsulted =
    name === '*' ? effect !== 'allow' : /^[A-Z]/.test(name) && !(TAKES_NO_PATH.test(name) && !/^\*?$/.test(spec));
  return isConsulted ? [ruleFrom(agent, entry, effect, ACTIONS.get(name) ?? name, spec.replace(/^domain:/, ''))] : [];
}

export function readClaudeRules(agent: string, files: SettingsFile[]): PermissionRule[] {
  return (['deny', 'ask', 'allow'] as const).flatMap((effect) =>
    entriesAt(files, `permissions.${effect}`).flatMap((entry) => claudeRule(agent, entry, effect)),
  );
}
