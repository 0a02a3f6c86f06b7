// https://geminicli.com/docs/reference/configuration. A repository's .gemini/policies has no effect, and is not read.
import type { Tree } from '../../../snapshot/tree.ts';
import { actionsOf } from '../../agents/agents.ts';
import { readSettings } from '../../agents/settings.ts';
import { asPrefix, entriesAt, ruleFrom, splitRule } from '../entries.ts';
import type { Effect, PermissionRule } from '../rule.ts';

const LISTS: Readonly<Record<string, Effect>> = {
  'tools.exclude': 'deny',
  excludeTools: 'deny',
  'tools.confirmationRequired': 'ask',
  'tools.allowed': 'allow',
};

export function readGeminiRules(tree: Tree): PermissionRule[] {
  const files = readSettings(tree, 'gemini');
  return Object.entries(LISTS).flatMap(([key, effect]) =>
    entriesAt(files, key).flatMap((entry) => {
      const { name, spec } = splitRule(entry.text.replace(/^ShellTool/, 'run_shell_command')) ?? {};
      return name
        ? actionsOf('gemini', name).map((action) => ruleFrom('gemini', entry, effect, action, asPrefix(spec)))
        : [];
    }),
  );
}
