// https://geminicli.com/docs/reference/configuration. A repository's .gemini/policies has no effect, and is not read.
import { actionsOf } from '../../../catalog/agents.ts';
import type { SettingsFile } from '../../agents/settings.ts';
import { asPrefix, entriesAt, ruleFrom, splitRule } from '../entries.ts';
import type { Effect, PermissionRule } from '../rule.ts';

const LISTS: Readonly<Record<string, Effect>> = {
  'tools.exclude': 'deny',
  excludeTools: 'deny',
  'tools.confirmationRequired': 'ask',
  'tools.allowed': 'allow',
};

export function readGeminiRules(agent: string, files: SettingsFile[]): PermissionRule[] {
  return Object.entries(LISTS).flatMap(([key, effect]) =>
    entriesAt(files, key).flatMap((entry) => {
      const { name, spec } = splitRule(entry.text.replace(/^ShellTool/, 'run_shell_command')) ?? {};
      return name ? actionsOf(agent, name).map((action) => ruleFrom(agent, entry, effect, action, asPrefix(spec))) : [];
    }),
  );
}
