// A sensor's settings as facts.
import type { Location } from '../../base/location.ts';
import { folderOf } from '../../base/paths.ts';
import { CHECKED, type Level, UNREAD } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import type { Setting } from '../../harness/facts/setting.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import type { Sensors } from '../../harness/sensors/index.ts';
import { type Assignment, assignmentOf, type Layer, type Run, type Sensor } from '../../harness/sensors/sensor.ts';
import { levelOf, sourceOf } from './levels.ts';
import { describe } from './names.ts';
import type { View } from './setup.ts';

export interface SensorSetting extends Setting {
  tool: string;
  facet: string;
  level: Level;
}

export const placeOf = ({ path, line }: Location): Location => ({ path, line });

/** A setting belongs to the folder in which it is written, so that one which many configs inherit is one fact. */
function homeOf({ tool, scope }: Sensor, { path }: Assignment): string {
  return sensorToolOf(tool).configFolders || (tool === 'clippy' && path.endsWith('.rs')) ? scope : folderOf(path);
}

function settingOf(tool: string, folder: string, facet: string, level: Level, at: Location): SensorSetting {
  return { type: 'setting', ...describe(tool, folder, facet, level), at: placeOf(at), tool, facet, level };
}

/** A facet as one view has it, whether that is written or comes from a group or a default. */
export function settingIn(view: View, facet: string): SensorSetting {
  const { tool, config, run } = view;
  const written = assignmentOf(view.settings, facet);
  const isFlag = run !== undefined && (config.path === '' || written === assignmentOf(run.settings, facet));
  const folder = isFlag ? run.scope : written ? homeOf(config, written) : config.scope;
  const source = sourceOf(view, facet);
  const at = source?.path ? source : (run?.at ?? config);
  const level = written?.level ?? levelOf(view, facet);
  // A rule of unknown default counts as on.
  return settingOf(tool, folder, facet, level === 0 && sensorToolOf(tool).kind === 'lint' ? 1 : level, at);
}

function assignmentsIn({ tool, settings, overrides }: Layer & { tool: string }): [string, Assignment][] {
  const { starts = {} } = sensorToolOf(tool);
  return [settings, ...overrides.map((one) => one.settings)]
    .flatMap((one) => Object.entries(one))
    .filter(([facet, { level }]) => facet !== CHECKED && !facet.includes(UNREAD) && isWeaker(0, level))
    .filter(([facet, { isDefault }]) => !isDefault || Object.hasOwn(starts, facet));
}

const fromConfig = (config: Sensor): SensorSetting[] =>
  assignmentsIn(config).map(([facet, one]) => settingOf(config.tool, homeOf(config, one), facet, one.level, one));

const fromFlags = (run: Run): SensorSetting[] =>
  assignmentsIn(run).map(([facet, one]) => settingOf(run.tool, run.scope, facet, one.level, one));

/** What the configs and the flags turn on in so many words. Of copies with one name, the strongest. */
export function writtenSettings({ configs, runs }: Sensors): SensorSetting[] {
  const byName = new Map<string, SensorSetting>();
  for (const fact of [...configs.filter(({ problem }) => !problem).flatMap(fromConfig), ...runs.flatMap(fromFlags)]) {
    if (isWeaker(byName.get(fact.name)?.strength ?? 0, fact.strength)) byName.set(fact.name, fact);
  }
  return [...byName.values()];
}
