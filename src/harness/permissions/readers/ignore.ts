// The files in gitignore's syntax that keep paths from an agent.
import policy from '../../../../policies/permissions.yml';
import { stringsOf } from '../../../formats/values.ts';
import { matchesGlob } from '../../../patterns/glob.ts';
import type { SettingsFile } from '../../agents/settings.ts';
import { GENERATED_FOLDERS } from '../../discover.ts';
import { ruleFrom } from '../entries.ts';
import { hasBraces, type PermissionRule, withNegations } from '../rule.ts';

const { bulk } = policy as { bulk: string[] };
const MAX_LINES = 500;

const isBulk = ({ pattern }: PermissionRule): boolean =>
  pattern.split('/').some((name) => GENERATED_FOLDERS.has(name) || matchesGlob(name, bulk));

function rulesIn(tool: string, { data, folder, at }: SettingsFile): PermissionRule[] {
  const rules = stringsOf(data)
    .slice(0, MAX_LINES)
    .flatMap((line, index) => {
      const entry = { text: line.trim(), folder, at: at([index]) };
      return /^(#|!?$)/.test(entry.text) ? [] : [ruleFrom(tool, entry, 'deny', 'read')];
    });
  return withNegations(rules.filter((rule) => !hasBraces(rule))).filter((rule) => !isBulk(rule));
}

export const readIgnoreRules = (agent: string, files: SettingsFile[]): PermissionRule[] =>
  files.flatMap((file) => rulesIn(agent, file));
