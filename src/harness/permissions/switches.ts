// The settings of policies/permissions.yml.
import policy from '../../../policies/permissions.yml';
import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, stringsOf } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { openDefinitions } from '../agents/definitions.ts';
import { openAll, readSettings, type Setting, settingsMatching } from '../agents/settings.ts';
import { entriesAt, ruleFrom } from './entries.ts';
import type { Effect, PermissionRule } from './rule.ts';

interface SwitchPolicy {
  values?: Record<string, number>;
  holds?: string;
  set?: number;
  omits?: string[];
  rule: string;
  within?: string;
  flips?: boolean;
  as?: string;
}

interface ListPolicy {
  effect: Effect;
  action: string;
  when?: unknown[];
  unless?: string;
}

const { wide, switches, lists } = policy as {
  wide: Record<string, string[]>;
  switches: Record<string, Record<string, SwitchPolicy>>;
  lists: Record<string, Record<string, ListPolicy>>;
};

/** A setting that the repository has set. */
export interface Switch extends Location, Pick<SwitchPolicy, 'rule' | 'within' | 'flips'> {
  tool: string;
  folder: string;
  key: string;
  strength: number;
  /** Such as: sandbox.enabled is false. */
  state: string;
}

export const SETTINGS_KINDS = [
  ...new Set([...Object.keys(switches), ...Object.keys(lists), 'cursor-cli', 'opencode', 'rulesync']),
];

/** Cursor has several kinds of file. */
const toolOf = (kind: string): string => kind.replace(/-.*/, '');

function switchFrom(
  tool: string,
  { values = {}, holds, set = 0, as, omits: _, ...rest }: SwitchPolicy,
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
      state: `${key} holds "${stringsOf(value)[index]}"`,
    };
  }
  const isList = Array.isArray(value) || isFields(value);
  const isSet = isList ? Object.keys(value).length > 0 : Boolean(value);
  const strength = Object.hasOwn(values, `${value}`) ? (values[`${value}`] ?? 0) : isSet ? set : 0;
  return { ...common, ...file.at(keys), strength, state: `${key} is ${isList ? 'empty' : JSON.stringify(value)}` };
}

/** A tool counts as left out while the list names only some of its uses. */
function omissionsFrom(list: Switch, { omits = [] }: SwitchPolicy, { value }: Setting): Switch[] {
  const named = stringsOf(value).map((entry) => entry.replace(/^ShellTool$/, 'run_shell_command'));
  return omits.map((name) => ({
    ...list,
    key: `${list.key} without ${name}`,
    within: list.key,
    strength: named.includes(name) ? 0 : list.strength,
    state: `${list.key} now has ${name}`,
  }));
}

/** A subagent's own file can lift its tool's limits. */
function subagentModes(tree: Tree): Switch[] {
  const codex = openAll(tree, '.codex/agents/*.toml', parseToml).map((file) => ({ ...file, name: nameOf(file.path) }));
  const holes = [
    { tool: 'claude', key: 'permissionMode', value: 'bypassPermissions', rule: 'bypass' },
    { tool: 'codex', key: 'sandbox_mode', value: 'danger-full-access', rule: 'sandbox' },
  ];
  return holes.flatMap(({ tool, key, value, rule }) =>
    (tool === 'codex' ? codex : openDefinitions(tree, key))
      .filter(({ data }) => fieldsOf(data)[key] === value)
      .map(({ folder, name, at }) => ({
        ...at([key]),
        ...{ tool, folder, rule, strength: -1 },
        key: `${key} of ${name.replace(/\.toml$/, '')}`,
        state: `${key} of the subagent "${name}" is "${value}"`,
      })),
  );
}

export function readSwitches(tree: Tree): Switch[] {
  const effective = new Map<string, Switch>();
  for (const [kind, policies] of Object.entries(switches)) {
    const files = readSettings(tree, kind);
    for (const [key, one] of Object.entries(policies)) {
      const all = settingsMatching(files, key).flatMap((setting) => {
        const main = switchFrom(toolOf(kind), one, setting);
        return [main, ...omissionsFrom(main, one, setting)];
      });
      for (const found of all) {
        const id = `${kind} ${found.folder} ${found.key}`;
        // A later file replaces a value, but lists are joined, and another spelling gives way to the main one.
        const known = effective.get(id);
        if (!known || !(one.as || (one.holds && known.strength < 0))) effective.set(id, found);
      }
    }
  }
  return [...effective.values(), ...subagentModes(tree)];
}

export const readListedRules = (tree: Tree): PermissionRule[] =>
  Object.entries(lists).flatMap(([kind, policies]) =>
    Object.entries(policies).flatMap(([key, { effect, action, when, unless }]) =>
      entriesAt(
        readSettings(tree, kind).filter(({ data }) => !(unless && unless in fieldsOf(data))),
        key,
      )
        .filter(({ value }) => !when || when.includes(value))
        .map((entry) => ruleFrom(toolOf(kind), entry, effect, action)),
    ),
  );
