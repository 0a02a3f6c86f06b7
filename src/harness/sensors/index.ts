// Linters, type checkers and coverage floors: their configs, and the commands that run them.
import { folderOf, nameOf } from '../../base/paths.ts';
import { UNREAD } from '../../catalog/facets.ts';
import type { SensorTool } from '../../catalog/sensor-record.ts';
import { regexOf, SENSOR_TOOLS, sensorToolOf } from '../../catalog/sensors.ts';
import { alternativesOf } from '../../patterns/glob.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn, isOwn } from '../discover.ts';
import { readSensor, readStandingFlags } from './config.ts';
import { overlay } from './layers.ts';
import { isIgnoreFile } from './loader.ts';
import { readRuns } from './runs.ts';
import type { Run, Sensor } from './sensor.ts';

export interface Sensors {
  configs: Sensor[];
  runs: Run[];
}

function scopeOf(tool: string, path: string): string {
  const { configFolders } = sensorToolOf(tool);
  return configFolders ? folderOf(path).replace(regexOf(`(^|/)(${configFolders})$`), '') : folderOf(path);
}

const rankIn = (glob: string, path: string): number => alternativesOf(glob).indexOf(nameOf(path));

/** The files of a table, in its order and that of its braces. */
const filesOf = (tree: Tree, files: SensorTool['files']): string[] =>
  Object.keys(files ?? {}).flatMap((glob) =>
    findOwn(tree, `**/${glob}`)
      .filter((path) => !path.includes('.github/workflows/'))
      .sort((a, b) => rankIn(glob, a) - rankIn(glob, b)),
  );

function firstInEachFolder(sensors: Sensor[]): Sensor[] {
  return [...new Map(sensors.toReversed().map((sensor) => [sensor.scope, sensor])).values()].reverse();
}

function withStandingFlags(tree: Tree, tool: string, configs: Sensor[]): Sensor[] {
  const found = filesOf(tree, sensorToolOf(tool).standingFlags).flatMap(
    (path) => readStandingFlags(tree, tool, path) ?? [],
  );
  const merged = firstInEachFolder(found).map((flags) => {
    const config = configs.find(({ scope }) => scope === flags.scope);
    return config ? { ...config, ...overlay(tool, config, flags), files: [...config.files, ...flags.files] } : flags;
  });
  return [...merged, ...configs.filter(({ scope }) => !merged.some((one) => one.scope === scope))];
}

/** A tool that has no record may prefer any of a folder's configs, so a new one counts as an edit of the others. */
const withRivals = (sensors: Sensor[]): Sensor[] =>
  sensors.map((sensor) => {
    const rivals = sensors.filter(
      ({ scope, path }) =>
        scope === sensor.scope && path !== sensor.path && isIgnoreFile(path) === isIgnoreFile(sensor.path),
    );
    const added = rivals.map(({ path }) => [`${UNREAD}-another config = ${nameOf(path)}`, { level: -1, path }]);
    return { ...sensor, settings: { ...sensor.settings, ...Object.fromEntries(added) } };
  });

const saysNothing = ({ settings, overrides, includes, computed, problem }: Sensor): boolean =>
  Object.keys(settings).length === 0 && overrides.length === 0 && !includes && !computed && !problem;

function configsOf(tree: Tree, tool: string, runs: readonly Run[]): Sensor[] {
  const { files, several, kind } = sensorToolOf(tool);
  const usual = filesOf(tree, files).flatMap((path) => readSensor(tree, tool, path, scopeOf(tool, path)) ?? []);
  const used = !Object.hasOwn(SENSOR_TOOLS, tool) ? withRivals(usual) : several ? usual : firstInEachFolder(usual);
  const found = withStandingFlags(tree, tool, used);
  const byPath = new Map(found.map((sensor) => [sensor.path, sensor]));
  const addNamed = (path: string, from: string): void => {
    const scope = tool === 'typescript' ? folderOf(path) : from;
    const sensor = !byPath.has(path) && tree.has(path) && isOwn(tree, path) && readSensor(tree, tool, path, scope);
    if (sensor) byPath.set(path, { ...sensor, isNamed: true });
  };
  for (const run of runs) for (const path of (run.tool === tool && run.configs) || []) addNamed(path, run.scope);
  for (const { references = [], scope } of byPath.values()) for (const path of references) addNamed(path, scope);
  const all = [...byPath.values()];
  // A base under another name, such as tsconfig.base.json, counts through those that extend it.
  const isOnlyBase = ({ path, includes }: Sensor): boolean =>
    tool === 'typescript' &&
    nameOf(path) !== 'tsconfig.json' &&
    !includes &&
    !runs.some(({ configs }) => configs?.includes(path)) &&
    all.some((one) => one.path !== path && one.files.includes(path));
  return all.filter(
    (sensor) => !isOnlyBase(sensor) && !(kind === 'coverage' && tool !== 'codecov' && saysNothing(sensor)),
  );
}

export const readSensors = derived('sensors', (tree): Sensors => {
  const runs = readRuns(tree);
  const tools = new Set([...Object.keys(SENSOR_TOOLS), ...runs.map(({ tool }) => tool)]);
  return { configs: [...tools].flatMap((tool) => configsOf(tree, tool, runs)), runs };
});
