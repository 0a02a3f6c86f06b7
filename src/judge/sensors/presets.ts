// What can be said of a setting that fell where outside presets or computed values are involved.
import { LIMIT, PRESET, settingOf } from '../../harness/sensors/sensor.ts';
import { toolOf } from '../../harness/sensors/tools.ts';
import type { Fall, Pair } from './falls.ts';
import { isOn, mayBeDefault, mayBePreset, reaches, unknownPresets, type View } from './levels.ts';

const newPresets = ({ before, after }: Fall): string[] =>
  unknownPresets(after).filter((preset) => !settingOf(before.settings, preset));

const packageOf = (preset: string): string => preset.replace(/\/[^/]*$/, '');

const TIERS = [/essential|base|errors/, /recommended/, /strict|core-web-vitals/, /\/all\b/];

/** One preset of a package for another of the same, and of no lower tier. */
export function isRenamedPreset(fall: Fall): boolean {
  const tierOf = (preset: string): number => TIERS.findLastIndex((tier) => tier.test(preset));
  const isNoLower = (preset: string): boolean => tierOf(preset) === -1 || tierOf(preset) >= tierOf(fall.facet);
  const candidates = unknownPresets(fall.after).filter(
    (preset) => newPresets(fall).includes(preset) || tierOf(preset) > Math.max(0, tierOf(fall.facet)),
  );
  return (
    fall.facet.startsWith(PRESET) &&
    candidates.some((preset) => packageOf(preset) === packageOf(fall.facet) && isNoLower(preset))
  );
}

/** A plugin goes as another comes, whose rules may or may not do the same. */
function isPluginReplaced({ facet, before, after }: Fall): boolean {
  const pluginsOf = (view: View): string[] =>
    Object.keys(view.settings)
      .filter((one) => one.includes('/') && isOn(view, one))
      .map((one) => packageOf(one.replace(PRESET, '')));
  const [old, now] = [pluginsOf(before), pluginsOf(after)];
  const isGone = facet.includes('/') && !facet.startsWith(PRESET) && !now.includes(packageOf(facet));
  return after.tool === 'eslint' && isGone && now.some((plugin) => !old.includes(plugin));
}

/** How many rules it takes to look like a preset's content. For a type checker, `strict` alone does. */
const PRESET_SIZE = 5;

/** A preset of unknown content goes as settings come that may be the same. */
function isSpeltOut({ facet, before, after }: Fall): boolean {
  const added = Object.keys(after.settings).filter(
    (one) => !settingOf(before.settings, one) && isOn(after, one) && reaches(after.tool, facet, one),
  );
  return (
    unknownPresets(before).includes(facet) && added.length >= (toolOf(after.tool).kind === 'types' ? 1 : PRESET_SIZE)
  );
}

/** Whether something that cannot be read may still make the setting. */
export function isDoubtful(pair: Pair, fall: Fall): boolean {
  const { facet, after, now } = fall;
  const computed = (pair.after.computed ?? []).filter((one) => !pair.before.computed?.includes(one));
  if (computed.includes(facet)) return true;
  if (now) return mayBeDefault(fall.before, after, facet);
  if (computed.includes('*') || isPluginReplaced(fall)) return true;
  if (!facet.startsWith(PRESET)) return mayBePreset(after, facet.replace(LIMIT, '')) && facet !== 'max-warnings';
  const isOther = (preset: string): boolean =>
    packageOf(preset) !== packageOf(facet) && reaches(after.tool, preset, facet);
  return newPresets(fall).some(isOther) || isSpeltOut(fall);
}
