// The switches and the lists of rules that an agent's record names.
import policy from '../../../policies/permissions.yml';
import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import { AGENTS, hookRulesOf, type SettingsKind, type SwitchRecord } from '../../catalog/agents.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, stringsOf } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { openDefinitions } from '../agents/definitions.ts';
import { openAll, type Setting, type SettingsFile, settingsMatching } from '../agents/settings.ts';
import { entriesAt, ruleFrom } from './entries.ts';
import type { PermissionRule } from './rule.ts';

const { wide } = policy as { wide: Record<string, string[]> };

/** A setting that the repository has set. */
export interface Switch extends Location, Pick<SwitchRecord, 'rule' | 'within' | 'flips'> {
  tool: string;
  folder: string;
  key: string;
  strength: number;
  /** What the file says. `key` is as it is written there. */
  found: { is: 'value' | 'holds' | 'allowed'; key?: string; text: string };
  /** Shared by the same setting of each server, profile or subagent. */
  family?: string;
  /** It counts only where a file that was there gains it. */
  isOfEditedFile?: boolean;
}

function switchFrom(
  tool: string,
  { values = {}, holds, set = 0, as, omits: _, ...rest }: SwitchRecord,
  { value, file, keys }: Setting,
): Switch {
  const key = keys.join('.');
  const common = { ...rest, tool, folder: file.folder, key: as ?? key };
  if (holds) {
    const index = stringsOf(value).findIndex((entry) => wide[holds]?.includes(entry));
    return {
      ...common,
      ...file.at([...keys, index]),
      strength: index === -1 ? 0 : -1,
      found: { is: 'holds', key, text: stringsOf(value)[index] ?? '' },
    };
  }
  const isList = Array.isArray(value) || isFields(value);
  const isSet = isList ? Object.keys(value).length > 0 : Boolean(value);
  const strength = Object.hasOwn(values, `${value}`) ? (values[`${value}`] ?? 0) : isSet ? set : 0;
  return {
    ...common,
    ...file.at(keys),
    strength,
    found: { is: 'value', key, text: isList ? 'empty' : JSON.stringify(value) },
  };
}

/** A tool counts as left out while the list names only some of its uses. */
function omissionsFrom(list: Switch, { omits = [] }: SwitchRecord, { value }: Setting): Switch[] {
  const named = stringsOf(value).map((entry) => entry.replace(/^ShellTool$/, 'run_shell_command'));
  return omits.map((name) => ({
    ...list,
    key: `${list.key} without ${name}`,
    within: list.key,
    strength: named.includes(name) ? 0 : list.strength,
    found: { is: 'holds', key: list.key, text: name },
  }));
}

export const claudeLike = (): string[] => Object.keys(AGENTS).filter((agent) => hookRulesOf(agent).reader === 'claude');

/** A subagent's own file can lift its tool's limits. */
export function subagentModes(tree: Tree): Switch[] {
  const codex = openAll(tree, '.codex/agents/*.toml', parseToml).map((file) => ({ ...file, name: nameOf(file.path) }));
  const holes = [
    ...claudeLike().map(
      (tool) => ({ tool, key: 'permissionMode', value: 'bypassPermissions', rule: 'bypass' }) as const,
    ),
    { tool: 'codex', key: 'sandbox_mode', value: 'danger-full-access', rule: 'sandbox' },
  ] as const;
  return holes.flatMap(({ tool, key, value, rule }) =>
    (tool === 'codex' ? codex : openDefinitions(tree, tool, key))
      .filter(({ data }) => fieldsOf(data)[key] === value)
      .map(({ folder, name, at }) => ({
        ...at([key]),
        ...{ tool, folder, rule, strength: -1 },
        key: `${key} of ${name.replace(/\.toml$/, '')}`,
        found: { is: 'value', text: `"${value}"` } as const,
        family: key,
      })),
  );
}

export function readSwitches(agent: string, { switches = {} }: SettingsKind, files: SettingsFile[]): Switch[] {
  const effective = new Map<string, Switch>();
  for (const [key, record] of Object.entries(switches)) {
    const all = settingsMatching(files, key).flatMap((setting) => {
      const main = {
        ...switchFrom(agent, record, setting),
        family: key.includes('*') && !record.flips ? key : undefined,
      };
      return [main, ...omissionsFrom(main, record, setting)];
    });
    for (const found of all) {
      const id = `${found.folder} ${found.key}`;
      // A later file replaces a value, but lists are joined, and another spelling gives way to the main one.
      const known = effective.get(id);
      if (!known || !(record.as || (record.holds && known.strength < 0))) effective.set(id, found);
    }
  }
  return [...effective.values()];
}

export const readListedRules = (agent: string, { lists = {} }: SettingsKind, files: SettingsFile[]): PermissionRule[] =>
  Object.entries(lists).flatMap(([key, { effect, action, when, unless }]) =>
    entriesAt(
      files.filter(({ data }) => !(unless && unless in fieldsOf(data))),
      key,
    )
      .filter(({ value }) => !when || when.includes(value))
      .map((entry) => ruleFrom(agent, entry, effect, action)),
  );
