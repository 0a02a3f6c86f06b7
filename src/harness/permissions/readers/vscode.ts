// https://code.visualstudio.com/docs/copilot/reference/copilot-settings

import { fieldsOf } from '../../../formats/values.ts';
import { parseRegex, regexMatches, samplesOf } from '../../../patterns/regex.ts';
import type { SettingsFile } from '../../agents/settings.ts';
import { asPrefix, entriesAt, ruleFrom } from '../entries.ts';
import { EVERYTHING, type PermissionRule } from '../rule.ts';

/** A key is a command, or a /regex/. */
function commandsNamedBy(key: string): string[] {
  const [, source] = /^\/(.*)\/[a-z]*$/s.exec(key) ?? [];
  const regex = source === undefined ? undefined : parseRegex(source);
  if (!regex) return [asPrefix(key)];
  return regexMatches(regex, 'qj zv')
    ? [EVERYTHING]
    : samplesOf(regex)
        .map((sample) => asPrefix(sample.trim()))
        .filter(Boolean);
}

export const readVsCodeRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  entriesAt(files, 'chat.tools.terminal.autoApprove').flatMap((entry) => {
    const approves = fieldsOf(entry.value).approve ?? entry.value;
    if (typeof approves !== 'boolean') return [];
    return commandsNamedBy(entry.text).map((pattern) =>
      ruleFrom(agent, entry, approves ? 'allow' : 'ask', 'shell', pattern),
    );
  });
