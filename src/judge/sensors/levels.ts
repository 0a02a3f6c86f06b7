// How strong a facet is, once groups, presets and defaults have had their say.
import { CHECKED, type Level, LIMIT, MATCHING, PRESET, UNREAD } from '../../catalog/facets.ts';
import {
  editionRecord,
  formOf,
  groupsOf,
  listedGroupsOf,
  membersOf,
  regexOf,
  sensorToolOf,
} from '../../catalog/sensors.ts';
import { isWeaker, strengthOf, stronger } from '../../harness/facts/strength.ts';
import { type Assignment, assignmentOf, type Sensor } from '../../harness/sensors/sensor.ts';
import { escapeRegex } from '../../patterns/glob.ts';

/** The settings that hold for one file. */
export type Levels = Pick<Sensor, 'tool' | 'edition' | 'settings' | 'computed'>;

function defaultOf({ tool, edition }: Levels, facet: string): Level {
  const { defaults, limits = {} } = sensorToolOf(tool);
  if (facet === CHECKED) return 1;
  const rule = facet.slice(0, -LIMIT.length);
  if (facet.endsWith(LIMIT)) return Object.hasOwn(limits, rule) ? `<=${strengthOf(limits, rule) as number}` : 0;
  return strengthOf({ ...defaults, ...editionRecord(tool, edition ?? '').defaults }, facet);
}

const parentsOf = ({ tool, edition }: Levels, facet: string): ReturnType<typeof groupsOf> =>
  facet === CHECKED ? [] : groupsOf(tool, edition, facet);

/** The level that a facet would have if it were not set. */
function inheritedLevel(view: Levels, facet: string): Level {
  const groups = parentsOf(view, facet);
  const levels = groups.map(({ group, most }): Level => Math.min(most, Number(levelOf(view, group))));
  if (!groups.some(({ group }) => assignmentOf(view.settings, group))) levels.push(defaultOf(view, facet));
  return levels.reduce(stronger);
}

export function levelOf(view: Levels, facet: string): Level {
  const level = assignmentOf(view.settings, facet)?.level ?? inheritedLevel(view, facet);
  const highest = strengthOf(editionRecord(view.tool, view.edition ?? '').highest ?? {}, facet);
  return highest && isWeaker(highest, level) ? highest : level;
}

export const isOn = (view: Levels, facet: string): boolean => isWeaker(0, levelOf(view, facet));

/** What decides a facet's level: its own assignment, else that of a group that it belongs to. */
export const sourceOf = (view: Levels, facet: string): Assignment | undefined =>
  assignmentOf(view.settings, facet) ??
  parentsOf(view, facet)
    .map(({ group }) => sourceOf(view, group))
    .find(Boolean);

export const unknownPresets = ({ tool, edition, settings }: Levels): string[] =>
  Object.keys(settings).filter((facet) => facet.startsWith(PRESET) && !membersOf(tool, edition, facet));

const TIERS = [/essential|base|errors/, /recommended/, /strict|core-web-vitals/, /\/all\b/];

export const tierOf = (preset: string): number => TIERS.findLastIndex((tier) => tier.test(preset));

/** The plugin of a rule or a preset. */
export const packageOf = (facet: string): string => facet.replace(PRESET, '').replace(/\/[^/]*$/, '');

/** Whether a preset of unknown content could hold a rule, or stand in for another preset. */
export function mayHold(tool: string, preset: string, facet: string): boolean {
  for (const [source, rules] of Object.entries(sensorToolOf(tool).reach ?? {})) {
    const match = regexOf(source).exec(preset);
    if (match) return regexOf(rules.replace('$1', () => escapeRegex(match[1] ?? ''))).test(facet.replace(PRESET, ''));
  }
  return true;
}

export const mayBePreset = (view: Levels, facet: string): boolean =>
  !assignmentOf(view.settings, facet) && unknownPresets(view).some((preset) => mayHold(view.tool, preset, facet));

/** The facet is not set, and the catalog does not know its default. */
function isUnknown(view: Levels, facet: string): boolean {
  const { unknownDefaults } = sensorToolOf(view.tool);
  return unknownDefaults !== undefined && regexOf(unknownDefaults).test(facet) && !assignmentOf(view.settings, facet);
}

/** Whether a facet's fall hangs on a level that no list tells: a default, a computed value or a plugin's own preset. */
export function mayBeDefault(before: Levels, after: Levels, facet: string): boolean {
  const { tool, edition, settings, computed = [] } = before;
  const now = assignmentOf(after.settings, facet);
  if (isUnknown(before, facet) || isUnknown(after, facet)) return true;
  if (!now || assignmentOf(settings, facet) || isOn(before, facet)) return false;
  const isOwnPreset = (preset: string): boolean => facet.includes('/') && packageOf(preset) === packageOf(facet);
  if (now.level !== 0) return now.level === 1 && tool === 'eslint' && unknownPresets(before).some(isOwnPreset);
  if (mayBePreset(before, facet)) return false;
  if (computed.some((one) => one.startsWith('*'))) return true;
  // What a new major version brings was not on in the old one.
  const { listsAll } = sensorToolOf(tool);
  if (!listsAll || edition !== after.edition || !regexOf(listsAll).test(facet)) return false;
  return now.under === 'nursery' || !listedGroupsOf(tool, edition, facet);
}

/** Whether a rule that only warns still fails the run. The setting that sees to that does not vouch for itself. */
function failsAsWarning(view: Levels, facet: string): boolean {
  const switches = Object.entries(sensorToolOf(view.tool).failsOnWarnings ?? {});
  const spares = (one: string): boolean =>
    Object.keys(view.settings).some(
      (key) => key.startsWith(`${one}${MATCHING}`) && key.split(/[\s,"]+/).includes(facet),
    );
  return (
    !formOf(view.tool, facet) &&
    levelOf(view, facet) === 1 &&
    switches.some(([one, level]) => one !== facet && !isWeaker(levelOf(view, one), level) && !spares(one))
  );
}

/** Whether a facet is weaker in `after`. A group whose members all hold has only been spelt out. */
export function hasFallen(before: Levels, after: Levels, facet: string): boolean {
  const { only } = editionRecord(before.tool, before.edition ?? '');
  if (only && before.edition !== after.edition && regexOf(only).test(facet)) return false;
  // A rule's limit and options count only while the rule is on.
  const rule = facet.endsWith(LIMIT) || facet.includes(UNREAD) ? facet.slice(0, facet.indexOf(' ')) : '';
  if (rule && ![before, after].every((view) => isOn(view, rule) || isUnknown(view, rule))) return false;
  if (failsAsWarning(after, facet)) return false;
  const [from, to] = [levelOf(before, facet), levelOf(after, facet)];
  if (facet.endsWith(LIMIT) && (from === 0 || to === 0)) return isUnknown(before, facet) !== isUnknown(after, facet);
  const level = /^(preset:|default-)| /.test(facet) ? undefined : assignmentOf(after.settings, facet)?.level;
  const isLow = level === 0 || (level === 1 && before.tool === 'eslint');
  if ((level === 0 && mayBePreset(before, facet)) || (isLow && mayBeDefault(before, after, facet))) return true;
  if (!isWeaker(to, from)) return false;
  const members = membersOf(before.tool, before.edition, facet);
  return !members || members.some((member) => hasFallen(before, after, member));
}
