// https://cursor.com/docs/cli/reference/permissions and https://cursor.com/docs/reference/permissions
import type { SettingsFile } from '../../agents/settings.ts';
import { asPrefix, type Entry, entriesAt, ruleFrom, splitRule } from '../entries.ts';
import type { Effect, PermissionRule } from '../rule.ts';

const ACTIONS = new Map(Object.entries({ Shell: 'shell', Read: 'read', Write: 'edit', WebFetch: 'fetch', Mcp: 'mcp' }));

/** "git" is any git command, and "npm:install*" a program and its arguments. */
const commandPattern = (spec: string): string => asPrefix(spec.replace(/^([^\s:]+):/, '$1 ').replace(/^\* \*$/, '*'));

function cliRule(agent: string, entry: Entry, effect: Effect): PermissionRule[] {
  const { name = '', spec = '' } = splitRule(entry.text) ?? {};
  const action = ACTIONS.get(name);
  return action
    ? [
        ruleFrom(
          agent,
          entry,
          effect,
          action,
          action === 'shell' ? commandPattern(spec) : action === 'mcp' ? spec.replace(':', '__') : spec,
        ),
      ]
    : [];
}

export const readCursorCliRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  (['deny', 'allow'] as const).flatMap((effect) =>
    entriesAt(files, `permissions.${effect}`).flatMap((entry) => cliRule(agent, entry, effect)),
  );

export const readCursorIdeRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  entriesAt(files, 'terminalAllowlist').map((entry) =>
    ruleFrom(agent, entry, 'allow', 'shell', commandPattern(entry.text)),
  );
