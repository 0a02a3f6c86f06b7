// What keeps the guard from telling whether a setting that fell is lost.
import { LIMIT, PRESET, UNREAD } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { assignmentOf } from '../../harness/sensors/sensor.ts';
import { isOn, mayBeDefault, mayBePreset, mayHold, packageOf, sourceOf, tierOf, unknownPresets } from './levels.ts';
import type { Part } from './reach.ts';
import type { View } from './setup.ts';

export type Unknown = 'computed' | 'preset' | 'default' | 'version' | 'key' | 'command' | 'tool' | 'first config';

/** How many rules it takes to look like a preset's content. For a type checker, `strict` alone does. */
const PRESET_SIZE = 5;

function presetMayStandIn(facet: string, was: View, now: View): boolean {
  const added = Object.keys(now.settings).filter(
    (one) => !assignmentOf(was.settings, one) && !one.includes(' ') && isOn(now, one),
  );
  if (facet.startsWith(PRESET)) {
    const isAsGood = (one: string): boolean =>
      packageOf(one) === packageOf(facet)
        ? tierOf(one) === -1 || tierOf(one) >= tierOf(facet)
        : mayHold(now.tool, one, facet);
    const spelt = unknownPresets(was).includes(facet) ? added.filter((one) => mayHold(now.tool, facet, one)) : [];
    const size = sensorToolOf(now.tool).kind === 'types' ? 1 : PRESET_SIZE;
    return spelt.length >= size || unknownPresets(now).some((one) => added.includes(one) && isAsGood(one));
  }
  // A plugin goes as another comes, whose rules may or may not do the same.
  const pluginsOf = (view: View): string[] =>
    Object.keys(view.settings).flatMap((one) => (one.includes('/') && isOn(view, one) ? packageOf(one) : []));
  const isPluginGone = now.tool === 'eslint' && facet.includes('/') && !pluginsOf(now).includes(packageOf(facet));
  if (isPluginGone && pluginsOf(now).some((one) => !pluginsOf(was).includes(one))) return true;
  return mayBePreset(now, facet.replace(LIMIT, '')) && !(was.run && assignmentOf(was.run.settings, facet));
}

/** `hasNewUnread`: the change put something into a gate that nobody can read. */
export function unknownIn(facet: string, { was, now, command }: Part, hasNewUnread: boolean): Unknown | undefined {
  if (!now || (command === 'gone' && (hasNewUnread || !was.run?.isEnforced))) return 'command';
  if (now.config.problem) return undefined;
  if (facet.includes(UNREAD)) return 'key';
  const computed = [...(now.computed ?? [])];
  for (const old of was.computed ?? []) if (computed.includes(old)) computed.splice(computed.indexOf(old), 1);
  if (computed.includes(facet)) return 'computed';
  const [made, lowered] = [sourceOf(was, facet), sourceOf(now, facet)];
  if (was.edition !== now.edition && [made, lowered].every((one) => !one || one.isDefault)) return 'version';
  if (was.config.path === '' && now.config.files.includes(lowered?.path ?? '')) return 'first config';
  if (mayBeDefault(was, now, facet)) return 'default';
  if (assignmentOf(now.settings, facet)) return undefined;
  if (computed.some((one) => one.startsWith('*'))) return 'computed';
  return presetMayStandIn(facet, was, now) ? 'preset' : undefined;
}
