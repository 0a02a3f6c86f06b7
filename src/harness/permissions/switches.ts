// The settings of policies/permissions.yml.
import policy from '../../../policies/permissions.yml';
import { fieldsOf, isFields, stringsOf } from '../../formats/values.ts';
import type { Location, Tree } from '../../snapshot/tree.ts';
import { openDefinitions } from '../agents/definitions.ts';
import { readSettings, type Setting, settingsMatching } from '../agents/settings.ts';
import { entriesAt, ruleFrom } from './entries.ts';
import type { Effect, PermissionRule } from './rule.ts';

interface SwitchPolicy {
  values?: Record<string, number>;
  holds?: string;
  set?: number;
  rule: string;
  within?: string;
  flips?: boolean;
  as?: string;
}

interface ListPolicy {
  effect: Effect;
  action: string;
  when?: unknown[];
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
  { values = {}, holds, set = 0, as, ...rest }: SwitchPolicy,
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

const subagentModes = (tree: Tree): Switch[] =>
  openDefinitions(tree, 'permissionMode')
    .filter(({ data }) => fieldsOf(data).permissionMode === 'bypassPermissions')
    .map(({ folder, name, at }) => ({
      ...at(['permissionMode']),
      tool: 'claude',
      folder,
      key: `permissionMode of ${name}`,
      strength: -1,
      rule: 'bypass',
      state: `permissionMode of the subagent "${name}" is "bypassPermissions"`,
    }));

export function readSwitches(tree: Tree): Switch[] {
  const effective = new Map<string, Switch>();
  for (const [kind, policies] of Object.entries(switches)) {
    const files = readSettings(tree, kind);
    for (const [key, one] of Object.entries(policies)) {
      for (const found of settingsMatching(files, key).map((setting) => switchFrom(toolOf(kind), one, setting))) {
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
    Object.entries(policies).flatMap(([key, { effect, action, when }]) =>
      entriesAt(readSettings(tree, kind), key)
        .filter(({ value }) => !when || when.includes(value))
        .map((entry) => ruleFrom(toolOf(kind), entry, effect, action)),
    ),
  );
