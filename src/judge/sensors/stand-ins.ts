// Why a setting that fell may be no loss.

import { foldersUpFrom, isWithin } from '../../base/paths.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import { CHECKED, COUNTED, PRESET, type Run, type Sensor, settingOf } from '../../harness/sensors/sensor.ts';
import { canonical, regexOf, toolOf } from '../../harness/sensors/tools.ts';
import { escapeRegex } from '../../patterns/glob.ts';
import { fileIn } from '../../shell/packages.ts';
import type { Comparison, Side } from '../area.ts';
import { CODE } from './code.ts';
import type { Fall, Pair } from './falls.ts';
import { facetsOf, hasFallen, isOn, levelOf } from './levels.ts';
import { overlaps } from './pairs.ts';
import { isRenamedPreset } from './presets.ts';

type Source = Sensor | Run;

const FLOORS = /^(lines|statements|branches|functions|uncovered-)/;
const FAMILY: Record<string, string> = { typescript: 'javascript' };

const familyOf = (tool: string): string => FAMILY[toolOf(tool).language] ?? toolOf(tool).language;

/** The configs and commands that look at the same code as a sensor. */
function sourcesAround({ harness }: Side, sensor: Sensor): Source[] {
  const isKin = ({ tool }: Source): boolean =>
    [familyOf(tool), familyOf(sensor.tool)].includes('any') || familyOf(tool) === familyOf(sensor.tool);
  return [...harness.sensors.configs, ...harness.sensors.runs].filter((one) => overlaps(one, sensor) && isKin(one));
}

const isRun = (source: Source): source is Run => 'site' in source;

/** The earlier configs, or commands, of the same tool. */
const earlierOf = (comparison: Comparison, sensor: Sensor, source: Source): Source[] =>
  sourcesAround(comparison.before, sensor).filter((one) => one.tool === source.tool && isRun(one) === isRun(source));

const hasRisen = (earlier: readonly Source[], source: Source, facet: string): boolean =>
  earlier.every((one) => isWeaker(levelOf(one, facet), levelOf(source, facet)));

/** Whether the manifests of a folder and those above it name something, outside that tool's own settings. */
function mentions({ tree }: Side, scope: string, name: string, extra: readonly string[] = []): boolean {
  const regex = new RegExp(`^(?!\\[(tool\\.)?(${name}))(?!\\s*"eslintConfig").*(${name})`, 'im');
  const paths = foldersUpFrom(scope).flatMap((folder) => CODE.manifests.map((manifest) => fileIn(folder, manifest)));
  return [...paths, ...extra].filter((path) => regex.test(tree.text(path) ?? '')).length > 0;
}

/** A config whose tool nothing runs, installs or names. */
export function isLeftover({ before }: Comparison, sensor: Sensor): boolean {
  const { mention } = toolOf(sensor.tool);
  const { sensors, ci, gitHooks } = before.harness;
  if (!mention || sensors.runs.some((run) => run.tool === sensor.tool && overlaps(run, sensor))) return false;
  const hasRival = sourcesAround(before, sensor).some((one) => isRival(sensor, one) && isRun(one));
  // A package that is linted by another tool has left this one, even if its workspace has not.
  return !mentions(before, sensor.scope, mention, hasRival ? [] : [...ci.files, ...gitHooks.files]);
}

const isRival = (sensor: Sensor, other: Source): boolean =>
  other.tool !== sensor.tool && toolOf(other.tool).kind === toolOf(sensor.tool).kind;

/** Whether another tool of its kind arrives in this change, or tightens as this one goes. */
export function isSwapped(comparison: Comparison, { before: sensor, after, isGone }: Pair): boolean {
  const { kind } = toolOf(sensor.tool);
  const hasLeft = isGone === true || hasFallen(sensor, after, 'linter');
  if (kind === 'coverage' || (kind === 'types' && !hasLeft)) return false;
  return sourcesAround(comparison.after, sensor).some((rival) => {
    if (!isRival(sensor, rival) || hasFallen({ ...rival, settings: {} }, rival, 'linter')) return false;
    if (!hasLeft && !isWithin(sensor.scope, rival.scope)) return false;
    const earlier = earlierOf(comparison, sensor, rival);
    const isNewHere = hasLeft && !earlier.some(({ scope }) => scope === rival.scope);
    const facets = facetsOf(rival.settings, ...earlier.map(({ settings }) => settings));
    return !earlier[0] || isNewHere || (hasLeft && facets.some((facet) => hasRisen(earlier, rival, facet)));
  });
}

function plainName(facet: string): string {
  const name = facet.slice(facet.lastIndexOf('/') + 1);
  return (CODE.twins.find((names) => names.includes(name))?.[0] ?? name).replaceAll('-', '').toLowerCase();
}

/** The same rule under another name, in the same linter or another. */
function hasTwin(comparison: Comparison, sensor: Sensor, { facet, from, after }: Fall): boolean {
  if (familyOf(sensor.tool) !== 'javascript' || facet.startsWith(PRESET) || facet === CHECKED) return false;
  const superseding = Object.entries(toolOf(sensor.tool).supersedes ?? {});
  if (superseding.some(([preset, rules]) => isOn(after, preset) && rules.split(' ').includes(facet))) return true;
  const name = plainName(facet);
  const needed = typeof from === 'number' ? Math.max(from, 1) : from;
  const isTwin = (one: string): boolean => plainName(one) === name;
  const own = [...Object.keys(after.settings).filter(isTwin), `@typescript-eslint/${facet}`];
  if (own.some((one) => one !== facet && !isWeaker(levelOf(after, one), needed))) return true;
  return sourcesAround(comparison.after, sensor).some((other) => {
    if (other.tool === sensor.tool || toolOf(other.tool).kind === 'coverage' || !/[a-z][A-Z-]|eqeqeq|curly/.test(facet))
      return false;
    const twins = [...Object.keys(other.settings), canonical(other.tool, facet) ?? ''].filter(isTwin);
    return twins.some(
      (twin) =>
        isOn(other, twin) &&
        (hasRisen(earlierOf(comparison, sensor, other), other, twin) ||
          (isRival(sensor, other) && !isWeaker(levelOf(other, twin), needed))),
    );
  });
}

function isCoverageKept(comparison: Comparison, sensor: Sensor, { facet, from }: Fall): boolean {
  const isCoverage = ({ tool }: Source): boolean => toolOf(tool).kind === 'coverage';
  const [old = [], now = []] = [comparison.before, comparison.after].map((side) =>
    sourcesAround(side, sensor).filter(isCoverage),
  );
  if (FLOORS.test(facet) || (sensor.tool === 'codecov' && facet !== COUNTED)) {
    return now.some((other) => {
      const same = settingOf(other.settings, facet) ? facet : 'lines';
      const isEnough =
        same === facet ? !isWeaker(levelOf(other, same), from) : !isWeaker(levelOf(other, same), levelOf(sensor, same));
      return (
        other.tool !== sensor.tool &&
        isOn(other, same) &&
        isEnough &&
        hasRisen(earlierOf(comparison, sensor, other), other, same)
      );
    });
  }
  // How coverage is measured only matters under a floor, and one run that measures it is enough.
  const ofTool = (sources: Source[]): Source[] => sources.filter(({ tool }) => tool === sensor.tool);
  const hasFloor = ({ settings, overrides }: Source): boolean =>
    facetsOf(settings, ...overrides.map((one) => one.settings)).some((one) => FLOORS.test(one));
  if (facet === COUNTED) return ![sensor, ...ofTool(old).filter(isRun)].some(hasFloor);
  if (facet === 'min' || facet === 'patch' || facet === 'regions') return false;
  const enforced = ofTool(now).filter((one) => isRun(one) && one.isEnforced);
  const isOverruled = enforced[0] && enforced.every(({ settings }) => settingOf(settings, facet)?.level === 0);
  if (isOverruled && ofTool(now).some(hasFloor)) return false;
  const binds = (one: Source): boolean => isOn(one, facet) && (!isRun(one) || one.isEnforced);
  const mustBind = ofTool(old).some(binds);
  return (
    !ofTool(old).some(hasFloor) ||
    !ofTool(now).some(hasFloor) ||
    ofTool(now).some((one) => (mustBind ? binds(one) : isOn(one, facet)))
  );
}

/** A plugin's rules go with the library that they are about. */
function wentWithLibrary({ before, after }: Comparison, sensor: Sensor, { facet, was }: Fall): boolean {
  const written = was?.under ?? facet.replace(PRESET, '');
  const isPlugins = was?.under !== undefined || /\/|-plugin$/.test(facet);
  const library = escapeRegex(/^@?([\w-]+?)(?:-hooks|-refresh|-perf)?(?:-plugin)?(?:\/|$)/.exec(written)?.[1] ?? '');
  const name = `"(@${library}/(?!eslint)[\\w-]+|${library})":`;
  return (
    isPlugins &&
    /^(eslint|oxlint)$/.test(sensor.tool) &&
    !/^(typescript-eslint|eslint|)$/.test(library) &&
    mentions(before, sensor.scope, name) &&
    !mentions(after, sensor.scope, name)
  );
}

/** PHPStan's extension installer includes the rules of every package that is required. */
const isInstalled = ({ after }: Comparison, { tool, scope }: Sensor, { facet }: Fall): boolean =>
  tool === 'phpstan' &&
  facet.startsWith(PRESET) &&
  ['phpstan/extension-installer', escapeRegex(facet.replace(PRESET, ''))].every((name) =>
    mentions(after, scope, `"${name}"`),
  );

export function hasStandIn(comparison: Comparison, sensor: Sensor, fall: Fall): boolean {
  const { kind, layout } = toolOf(sensor.tool);
  if (kind === 'coverage') return isCoverageKept(comparison, sensor, fall);
  if (layout && regexOf(layout).test(fall.facet) && mentions(comparison.after, sensor.scope, CODE.formatters))
    return true;
  return (
    hasTwin(comparison, sensor, fall) ||
    isRenamedPreset(fall) ||
    wentWithLibrary(comparison, sensor, fall) ||
    isInstalled(comparison, sensor, fall)
  );
}

/** A setting of a config that a flag now makes. */
export function isFlagged(comparison: Comparison, sensor: Sensor, { before, after, facet }: Fall): boolean {
  return sourcesAround(comparison.after, sensor).some((run) => {
    if (!isRun(run) || run.tool !== sensor.tool) return false;
    const isKept = !hasFallen(before, { ...after, settings: { ...after.settings, ...run.settings } }, facet);
    return (
      facet !== CHECKED &&
      isKept &&
      (run.isEnforced || !earlierOf(comparison, sensor, run).some((old) => isRun(old) && old.text === run.text))
    );
  });
}
