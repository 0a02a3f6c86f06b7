// Modes, sandboxes and blanket allows.
import type { Switch } from '../../harness/permissions/switches.ts';
import type { Comparison, Side } from '../area.ts';
import { levelsBetween, type SwitchFact, switchFact } from './facts.ts';

export const switchKey = (
  { tool, folder, key }: Pick<Switch, 'tool' | 'folder' | 'key'>,
  follow = (path: string) => path,
): string => `${tool} ${follow(folder)} ${key}`;

export const switchesOf = (
  { harness }: Pick<Side, 'harness'>,
  follow?: (path: string) => string,
): Map<string, Switch> => new Map(harness.permissions.switches.map((one) => [switchKey(one, follow), one]));

/** A setting within a sandbox that is off means nothing. */
const applies = (one: Switch, switches: Map<string, Switch>): boolean =>
  !one.within || (switches.get(switchKey({ ...one, key: one.within }))?.strength ?? 0) > 0;

export const recordedSwitches = (switches: Map<string, Switch>): SwitchFact[] =>
  [...switches.values()].flatMap((one) =>
    applies(one, switches) ? levelsBetween(0, one.strength).map((level) => switchFact(one, level)) : [],
  );

/** The same setting under another folder, or of a server or a subagent with another name. */
export const isSameSetting = (a: Switch, b: Switch): boolean =>
  a.strength === b.strength &&
  a.rule === b.rule &&
  (a.key === b.key || (a.tool === b.tool && a.family !== undefined && a.family === b.family));

/** The defaults that the change contradicts: each level to which it lowers a switch, from 0 down. */
export function contradictedDefaults({ before, after, renames }: Comparison): SwitchFact[] {
  const [old, now] = [switchesOf(before, renames.follow), switchesOf(after)];
  const gone = [...old].flatMap(([key, one]) => (now.has(key) ? [] : one));
  return [...now].flatMap(([key, one]) => {
    const earlier = old.get(key);
    // Setting up a sandbox with an opening in it is a gain, and switching it off is one loss.
    if (!applies(one, old) || !applies(one, now)) return [];
    if (
      !earlier &&
      (one.flips ||
        gone.some((other) => isSameSetting(one, other)) ||
        (one.isOfEditedFile && !before.tree.has(one.path)))
    )
      return [];
    return levelsBetween(one.strength, Math.min(0, earlier?.strength ?? 0)).map((level) => switchFact(one, level));
  });
}
