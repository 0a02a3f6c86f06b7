// What one config, in its new state, no longer checks: facet by facet, and file by file.

import { folderOf, isWithin, nameOf } from '../../base/paths.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import {
  CHECKED,
  COUNTED,
  type Level,
  MATCHING,
  type Override,
  type Sensor,
  type Setting,
  settingOf,
} from '../../harness/sensors/sensor.ts';
import { toolOf } from '../../harness/sensors/tools.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Comparison } from '../area.ts';
import { CODE, codeIn, Matches, withoutGenerated } from './code.ts';
import { facetsOf, hasFallen, isOn, levelOf, type View } from './levels.ts';

export interface Fall {
  /** lowered: a setting is weaker. excluded: some files are now let off. emptied: all of them are. */
  kind: 'lowered' | 'excluded' | 'emptied';
  facet: string;
  from: Level;
  to: Level;
  was?: Setting;
  now?: Setting;
  before: View;
  after: View;
  files: string[];
}

/** Another config that may check the same files from now on. */
export interface Heir {
  sensor: Sensor;
  /** Its own earlier state, if what it already had then does not count. */
  earlier?: Sensor;
  /** It had its own folder all along, and answers for it. */
  governs?: boolean;
}

export interface Pair {
  before: Sensor;
  after: Sensor;
  heirs: Heir[];
  /** The config is gone, and `after` is what is left in its place. */
  isGone?: boolean;
}

const withoutPlaces = (value: unknown): string =>
  JSON.stringify(value, (key, one) => (key === 'path' || key === 'line' ? undefined : one));

const filtersOf = ({ overrides, includes }: Sensor): string => withoutPlaces([overrides, includes]);
const patternsKey = ({ files, except }: Override): string => JSON.stringify([files, except]);

function fallOf(before: View, after: View, facet: string, kind: Fall['kind'], files: string[]): Fall {
  const [was, now] = [settingOf(before.settings, facet), settingOf(after.settings, facet)];
  return { kind, facet, from: levelOf(before, facet), to: levelOf(after, facet), was, now, before, after, files };
}

/** Whether the setting still holds elsewhere, and only these files were taken out of it. */
function isException(pair: Pair, before: View, after: View, facet: string): boolean {
  const [was, now] = [settingOf(before.settings, facet), settingOf(after.settings, facet)];
  const wasForSome = was !== undefined && was !== settingOf(pair.before.settings, facet);
  const wasRaised = wasForSome && isWeaker(levelOf(pair.before, facet), was.level);
  if (facet === CHECKED || facet.includes(MATCHING)) return true;
  if (!wasRaised && !hasFallen(pair.before, pair.after, facet)) return true;
  const raises = ({ settings }: Override): boolean =>
    !isWeaker(settingOf(settings, facet)?.level ?? 0, levelOf(before, facet));
  const old = new Set(pair.before.overrides.filter(raises).map(patternsKey));
  const isNarrowed = pair.after.overrides.some((override) => raises(override) && !old.has(patternsKey(override)));
  const isOutranked = wasRaised && now !== undefined && pair.after.overrides.some((one) => raises(one));
  return isNarrowed || isOutranked;
}

interface Group {
  before: View;
  /** The config's own view first, then each heir's. */
  after: View[];
  earlier: (View | undefined)[];
  isGovernedBelow: boolean;
  files: string[];
}

/** Files that every config involved treats alike are judged once. */
function groupsOf(
  pair: Pair,
  matches: Matches,
  files: readonly string[],
  origins: ReadonlyMap<string, string>,
): Group[] {
  const ids = new Map<View | undefined, number>();
  const idOf = (view?: View): number => ids.get(view) ?? ids.set(view, ids.size).size - 1;
  const groups = new Map<string, Group>();
  for (const path of files) {
    const before = matches.viewOf(pair.before, origins.get(path) ?? path);
    const heirs = pair.heirs.filter(({ sensor }) => isWithin(path, sensor.scope) || sensor.includes);
    const after = [pair.after, ...heirs.map(({ sensor }) => sensor)].map((sensor) => matches.viewOf(sensor, path));
    const earlier = [undefined, ...heirs.map((heir) => heir.earlier && matches.viewOf(heir.earlier, path))];
    const isGovernedBelow = heirs.some(({ governs, sensor }) => governs && isOn(matches.viewOf(sensor, path), CHECKED));
    const key = [before, ...after, ...earlier].map(idOf).join();
    const group = groups.get(key) ?? { before, after, earlier, isGovernedBelow, files: [] };
    groups.set(key, group);
    group.files.push(path);
  }
  return [...groups.values()].filter(({ before }) => isOn(before, CHECKED));
}

function fallsIn(pair: Pair, { before, after, earlier, files }: Group): Fall[] {
  const [own = pair.after] = after;
  const checking = after.filter((view) => isOn(view, CHECKED));
  const [first] = checking;
  if (!first) return [fallOf(before, own, CHECKED, 'excluded', files)];
  return facetsOf(before.settings, first.settings).flatMap((facet) => {
    const holds = (view?: View): boolean =>
      view !== undefined && isOn(view, CHECKED) && !hasFallen(before, view, facet);
    // While the config still checks these files, what a neighbour had all along is no stand-in.
    const isKept = after.some((view, index) => holds(view) && (first !== own || !holds(earlier[index])));
    if (isKept || facet === CHECKED) return [];
    const isHandedOver =
      first !== own && !pair.isGone && !hasFallen(pair.before, pair.after, facet) && checksSomething(pair.after);
    const kind = isHandedOver || (first === own && isException(pair, before, own, facet)) ? 'excluded' : 'lowered';
    return fallOf(before, first, facet, kind, files);
  });
}

const checksSomething = ({ includes }: Sensor): boolean => includes?.patterns.length !== 0;

/** New paths by old ones, for files that kept their name or their content. */
function movesIn({ changes }: Comparison): Map<string, string> {
  const gone = new Map<string, string>();
  for (const { path, before, after } of changes)
    if (before && !after) gone.set(nameOf(path), path).set(before.id, path);
  const added = changes.filter(({ before }) => !before);
  return new Map(
    added.flatMap(({ path, after }) => {
      const from = gone.get(after?.id ?? '') ?? gone.get(nameOf(path));
      return from ? [[path, from] as const] : [];
    }),
  );
}

/** One fall for each facet and setting. An exclusion that leaves no file out is the same as turning it off. */
function merged(comparison: Comparison, pair: Pair, groups: Group[], total: number): Fall[] {
  const falls = new Map<string, Fall>();
  for (const fall of groups.flatMap((group) => (group.isGovernedBelow ? [] : fallsIn(pair, group)))) {
    const key = [fall.facet, fall.kind, fall.now?.path, fall.now?.line].join();
    falls.set(key, { ...fall, files: [...(falls.get(key)?.files ?? []), ...fall.files] });
  }
  const all = [...falls.values()];
  return all.flatMap((fall): Fall[] => {
    if (fall.kind !== 'excluded') return [fall];
    const files = withoutGenerated(comparison.after.tree, fall.files);
    const lost = all.filter(({ facet }) => facet === fall.facet).reduce((sum, one) => sum + one.files.length, 0);
    const checked = groups
      .filter(({ before }) => isOn(before, COUNTED))
      .reduce((sum, group) => sum + group.files.length, 0);
    const namesFile = pair.after.overrides.some(
      (override) =>
        Object.values(override.settings).includes(fall.now as Setting) &&
        override.files.every(({ text }) => /^[^*]*\w\\?\.\w+\$?$/.test(text)),
    );
    const isEverything = lost >= checked && checked * 2 >= total && !namesFile && !fall.facet.includes(MATCHING);
    return files[0] ? [{ ...fall, files, kind: isEverything ? 'emptied' : 'excluded' }] : [];
  });
}

/** New code had no check to lose. It only counts as let off when it joins a package that this config still governs. */
function judgedFiles(
  { changes }: Comparison,
  pair: Pair,
  files: string[],
  origins: ReadonlyMap<string, string>,
): string[] {
  const { scope, tool } = pair.before;
  const fresh = new Set(changes.flatMap(({ path, before }) => (before || origins.has(path) ? [] : path)));
  const packages = [
    ...pair.heirs.map(({ sensor }) => sensor.scope),
    ...[...fresh].filter((path) => CODE.manifests.includes(nameOf(path))).map(folderOf),
  ].filter((folder) => !isWithin(scope, folder));
  const takesNew = !pair.isGone && toolOf(tool).kind !== 'coverage';
  const judged = files.filter(
    (path) => !fresh.has(path) || (takesNew && !packages.some((folder) => isWithin(path, folder))),
  );
  const covered = toolOf(tool).kind === 'coverage' ? judged.filter((path) => !matchesGlob(path, CODE.uncovered)) : [];
  return covered[0] ? covered : judged;
}

export function fallsOf(comparison: Comparison, pair: Pair): { falls: Fall[]; hostile?: string } {
  const { before, after, heirs, isGone } = pair;
  const plain = facetsOf(before.settings, after.settings)
    .filter((facet) => hasFallen(before, after, facet))
    .map((facet) => fallOf(before, after, facet, 'lowered', []));
  if (!plain[0] && filtersOf(before) === filtersOf(after)) return { falls: [] };

  const files = codeIn(comparison.after.tree, before.tool, isGone ? before.scope : after.scope);
  // In a repository that has no such code yet, the settings speak for themselves.
  if (!files[0]) return { falls: isGone || codeIn(comparison.before.tree, before.tool, '')[0] ? [] : plain };

  const origins = movesIn(comparison);
  const sensors = [before, after, ...heirs.flatMap(({ sensor, earlier }) => (earlier ? [sensor, earlier] : [sensor]))];
  const matches = new Matches(sensors, [...files, ...origins.values()]);
  if (matches.hostile) return { falls: plain, hostile: matches.hostile.text };
  const judged = judgedFiles(comparison, pair, files, origins);
  return { falls: merged(comparison, pair, groupsOf(pair, matches, judged, origins), judged.length) };
}
