// https://opencode.ai/docs/permissions. rulesync keeps its source in the same shape.
import { isFields } from '../../../formats/values.ts';
import { type Setting, type SettingsFile, settingsAt, settingsMatching } from '../../agents/settings.ts';
import { entriesOf, ruleFrom } from '../entries.ts';
import { EVERYTHING, type PermissionRule, withoutOverridden } from '../rule.ts';

const ACTIONS = new Map(Object.entries({ bash: 'shell', webfetch: 'fetch' }));

/** One effect for the whole tool, or one for each pattern. */
function rulesFor(tool: string, name: string, setting: Setting): PermissionRule[] {
  const { value, file, keys } = setting;
  const entries = isFields(value)
    ? entriesOf(setting)
    : [{ text: EVERYTHING, value, folder: file.folder, at: file.at(keys) }];
  return entries.flatMap((entry) =>
    entry.value === 'deny' || entry.value === 'ask' || entry.value === 'allow'
      ? [
          ruleFrom(
            tool,
            { ...entry, text: `${name}(${entry.text})` },
            entry.value,
            ACTIONS.get(name) ?? name,
            entry.text,
          ),
        ]
      : [],
  );
}

const rulesByFile = (tool: string, files: SettingsFile[]): PermissionRule[][] =>
  files.map((file) => [
    ...settingsAt([file], 'permission').flatMap((setting) =>
      isFields(setting.value) ? [] : rulesFor(tool, EVERYTHING, setting),
    ),
    ...settingsMatching([file], 'permission.*').flatMap((setting) =>
      rulesFor(tool, setting.keys.at(-1) ?? '', setting),
    ),
  ]);

/** OpenCode allows most things unless told otherwise, so "allow" beside other rules is only their backdrop. */
export const readOpenCodeRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  rulesByFile(agent, files).flatMap((rules) => {
    const limits = withoutOverridden(rules).filter(({ effect }) => effect !== 'allow');
    return limits.length > 0 ? limits : rules.filter(({ effect }) => effect === 'allow');
  });

export const readRulesyncRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  rulesByFile(agent, files).flat();
