// https://learn.chatgpt.com/docs/agent-configuration/rules
import { fieldsOf, listOf, stringsOf } from '../../../formats/values.ts';
import type { SettingsFile } from '../../agents/settings.ts';
import { ruleFrom } from '../entries.ts';
import { type Effect, EVERYTHING, type PermissionRule } from '../rule.ts';

const EFFECTS: Readonly<Record<string, Effect>> = { forbidden: 'deny', prompt: 'ask', allow: 'allow' };
/** An allowed command runs outside the sandbox, so to allow a shell is to allow everything. */
const ANY_COMMAND = /^((\S*\/)?((ba|z)?sh|env|sudo)( -l?c)?)?$/;
const MAX_ALTERNATIVES = 256;

export const readCodexRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  files.flatMap((file) =>
    listOf(file.data).flatMap((rule, index) => {
      const { pattern, decision = 'allow' } = fieldsOf(rule);
      const effect = EFFECTS[`${decision}`];
      const commands = listOf(pattern).reduce<string[]>(
        (starts, word) =>
          starts.flatMap((start) => stringsOf(word).map((one) => `${start} ${one}`.trim())).slice(0, MAX_ALTERNATIVES),
        [''],
      );
      return commands.flatMap((text) => {
        const covered = effect === 'allow' && ANY_COMMAND.test(text) ? EVERYTHING : `${text} *`;
        return effect && text
          ? [ruleFrom(agent, { text, folder: file.folder, at: file.at([index]) }, effect, 'shell', covered)]
          : [];
      });
    }),
  );
