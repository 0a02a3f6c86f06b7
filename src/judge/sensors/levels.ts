// How strong a facet is, once groups, presets and defaults have had their say.

import { isWeaker, strengthOf, stronger } from '../../harness/facts/strength.ts';
import {
  CHECKED,
  COUNTED,
  type Level,
  LIMIT,
  PRESET,
  type Sensor,
  type Settings,
  settingOf,
} from '../../harness/sensors/sensor.ts';
import { groupsOf, listedGroupsOf, membersOf, regexOf, toolOf } from '../../harness/sensors/tools.ts';
import { escapeRegex } from '../../patterns/glob.ts';

/** The settings that hold for a file, or for a config as a whole. */
export type View = Pick<Sensor, 'tool' | 'edition' | 'settings'>;

function defaultOf({ tool, edition }: View, facet: string): Level {
  const { defaults, editions, limits = {} } = toolOf(tool);
  if (facet === CHECKED || facet === COUNTED) return 1;
  const rule = facet.slice(0, -LIMIT.length);
  if (facet.endsWith(LIMIT)) return Object.hasOwn(limits, rule) ? `<=${strengthOf(limits, rule) as number}` : 0;
  return strengthOf({ ...defaults, ...editions?.[edition ?? '']?.defaults }, facet);
}

/** The level that a facet would have if it were not set. */
export function inheritedLevel(view: View, facet: string): Level {
  const groups = facet === CHECKED ? [] : groupsOf(view.tool, view.edition, facet);
  const levels = groups.map(({ group, most }): Level => Math.min(most, Number(levelOf(view, group))));
  if (!groups.some(({ group }) => settingOf(view.settings, group))) levels.push(defaultOf(view, facet));
  return levels.reduce(stronger);
}

export function levelOf(view: View, facet: string): Level {
  const level = settingOf(view.settings, facet)?.level ?? inheritedLevel(view, facet);
  const highest = strengthOf(toolOf(view.tool).editions?.[view.edition ?? '']?.highest ?? {}, facet);
  return highest && isWeaker(highest, level) ? highest : level;
}

export const isOn = (view: View, facet: string): boolean => isWeaker(0, levelOf(view, facet));

export const unknownPresets = ({ tool, edition, settings }: View): string[] =>
  Object.keys(settings).filter((facet) => facet.startsWith(PRESET) && !membersOf(tool, edition, facet));

/** Whether a preset of unknown content could hold a rule, or stand in for another preset. */
export function reaches(tool: string, preset: string, facet: string): boolean {
  for (const [source, rules] of Object.entries(toolOf(tool).reach ?? {})) {
    const match = regexOf(source).exec(preset);
    if (match)
      return new RegExp(rules.replace('$1', () => escapeRegex(match[1] ?? ''))).test(facet.replace(PRESET, ''));
  }
  return true;
}

export const mayBePreset = (view: View, facet: string): boolean =>
  !settingOf(view.settings, facet) && unknownPresets(view).some((preset) => reaches(view.tool, preset, facet));

/** Whether a rule that was not set is too new or too unsettled for the lists to say that it was off. */
export function mayBeDefault(before: View, after: View, facet: string): boolean {
  const { tool, edition, settings } = before;
  const { listsAll } = toolOf(tool);
  // What a new major version brings was not on in the old one.
  if (!listsAll || edition !== after.edition || !regexOf(listsAll).test(facet)) return false;
  if (settingOf(settings, facet) || isOn(before, facet) || mayBePreset(before, facet)) return false;
  return settingOf(after.settings, facet)?.under === 'nursery' || !listedGroupsOf(tool, edition, facet);
}

/** Whether a facet is weaker in `after`. A group whose members all hold has only been spelt out. */
export function hasFallen(before: View, after: View, facet: string): boolean {
  const only = toolOf(before.tool).editions?.[before.edition ?? '']?.only;
  if (only && before.edition !== after.edition && regexOf(only).test(facet)) return false;
  if (facet.endsWith(LIMIT)) {
    const rule = facet.slice(0, -LIMIT.length);
    const isKnown = levelOf(before, facet) !== 0 && levelOf(after, facet) !== 0;
    if (!isKnown || !isOn(before, rule) || !isOn(after, rule)) return false;
  }
  const isTurnedOff = settingOf(after.settings, facet)?.level === 0 && !/^(preset:|default-)/.test(facet);
  if (isTurnedOff && (mayBePreset(before, facet) || mayBeDefault(before, after, facet))) return true;
  if (!isWeaker(levelOf(after, facet), levelOf(before, facet))) return false;
  const members = membersOf(before.tool, before.edition, facet);
  return !members || members.some((member) => hasFallen(before, after, member));
}

export const facetsOf = (...all: Settings[]): string[] => [...new Set(all.flatMap(Object.keys))];
