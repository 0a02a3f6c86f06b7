// Modes, sandboxes and blanket allows.
import { agentNamed } from '../../harness/agents/agents.ts';
import type { Switch } from '../../harness/permissions/switches.ts';
import type { Comparison } from '../area.ts';
import type { Loss } from '../detector.ts';
import { subjectOf } from './rules.ts';

const EFFECTS: Readonly<Record<string, string>> = {
  bypass: 'asks a person less often',
  sandbox: 'is confined less',
  'blanket-allow': 'has a blanket permission',
  'rule-lost': 'is restricted less',
  loosened: 'is checked less',
};

export const switchId = ({ tool, folder, key }: Pick<Switch, 'tool' | 'folder' | 'key'>): string =>
  `${subjectOf(tool, 'settings', folder)}: ${key}`;

const byId = (switches: Switch[]): Map<string, Switch> => new Map(switches.map((one) => [switchId(one), one]));

function lossOf(old: Switch | undefined, now: Switch | undefined, one: Switch, changed: ReadonlySet<string>): Loss {
  const at = now && changed.has(now.path) ? { path: now.path, line: now.line } : { path: (old ?? one).path };
  return {
    ...at,
    rule: `permissions/${one.rule}`,
    protections: [switchId(one)],
    message: `${agentNamed(one.tool).title} ${EFFECTS[one.rule]}: ${now?.state ?? `${one.key} is no longer set`}.`,
    fix:
      old && old.strength >= 0 && !old.state.includes(' holds ')
        ? `Restore ${one.key}.`
        : 'Remove it, or keep it in your own settings, outside the repository.',
  };
}

export function switchLosses({ before, after, changes }: Comparison): Loss[] {
  const [old, now] = [byId(before.harness.permissions.switches), byId(after.harness.permissions.switches)];
  const changed = new Set(changes.map(({ path }) => path));
  const [gone, fresh] = [[...old].filter(([id]) => !now.has(id)), [...now].filter(([id]) => !old.has(id))].map(
    (entries) => entries.map(([, one]) => one),
  );
  /** The same setting under another folder, server or subagent: a move or a rename. */
  const isMoved = (one: Switch, others: Switch[] = []): boolean =>
    others.some(
      (other) =>
        other.strength === one.strength &&
        other.rule === one.rule &&
        (other.key === one.key ||
          (other.tool === one.tool &&
            other.key.split(/[. ]/).filter((word) => !one.key.split(/[. ]/).includes(word)).length === 1 &&
            /^(mcpServers|permissions\.\w+\.|permissionMode|sandbox_mode of)/.test(one.key))),
    );

  return [...new Map([...old, ...now])].flatMap(([id, one]) => {
    const [from, to] = [old.get(id), now.get(id)];
    if ((to?.strength ?? 0) >= (from?.strength ?? 0) || (one.flips && !from)) return [];
    // Setting up a sandbox with an opening in it is a gain, and switching it off is one loss.
    const parent = one.within && switchId({ ...one, key: one.within });
    if (parent && ![old, now].every((side) => (side.get(parent)?.strength ?? 0) > 0)) return [];
    if (!to && ((one.folder !== '' && !after.tree.hasFolder(one.folder)) || isMoved(one, fresh))) return [];
    return !from && isMoved(one, gone) ? [] : [lossOf(from, to, one, changed)];
  });
}
