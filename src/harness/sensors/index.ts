// Linters, type checkers and coverage floors: their configs, and the commands that run them.
import { folderOf, nameOf } from '../../base/paths.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn, isOwn } from '../discover.ts';
import { readSensor, readStandingFlags } from './config.ts';
import { overlay } from './layers.ts';
import { readRuns } from './runs.ts';
import type { Run, Sensor } from './sensor.ts';
import { TOOLS, type Tool, toolOf } from './tools.ts';

export interface Sensors {
  configs: Sensor[];
  runs: Run[];
}

/** Codecov also looks in these folders, for the whole repository. */
const scopeOf = (tool: string, path: string): string =>
  tool === 'codecov' ? folderOf(path).replace(/^(\.github|dev)$/, '') : folderOf(path);

/** The files of a table, in its order. */
const filesOf = (tree: Tree, files: Tool['files']): string[] =>
  Object.keys(files ?? {}).flatMap((glob) => findOwn(tree, `**/${glob}`));

function firstInEachFolder(sensors: Sensor[]): Sensor[] {
  return [...new Map(sensors.toReversed().map((sensor) => [sensor.scope, sensor])).values()].reverse();
}

function withStandingFlags(tree: Tree, tool: string, configs: Sensor[]): Sensor[] {
  const found = filesOf(tree, toolOf(tool).standingFlags).flatMap((path) => readStandingFlags(tree, tool, path) ?? []);
  const merged = firstInEachFolder(found).map((flags) => {
    const config = configs.find(({ scope }) => scope === flags.scope);
    return config ? { ...config, ...overlay(tool, config, flags), files: [...config.files, ...flags.files] } : flags;
  });
  return [...merged, ...configs.filter(({ scope }) => !merged.some((one) => one.scope === scope))];
}

const saysNothing = ({ settings, overrides, computed, problem }: Sensor): boolean =>
  Object.keys(settings).length === 0 && overrides.length === 0 && !computed && !problem;

function configsOf(tree: Tree, tool: string, runs: readonly Run[]): Sensor[] {
  const { files, several, kind } = toolOf(tool);
  const named = runs.flatMap(({ tool: runBy, config, scope }) =>
    runBy === tool && config && tree.has(config) && isOwn(tree, config)
      ? { path: config, scope: several && kind === 'types' ? folderOf(config) : scope }
      : [],
  );
  const found = filesOf(tree, files).map((path) => ({ path, scope: scopeOf(tool, path) }));
  const read = (places: typeof found): Sensor[] =>
    places.flatMap(({ path, scope }) => readSensor(tree, tool, path, scope) ?? []);
  const usual = read(found);
  const chosen = withStandingFlags(tree, tool, several ? usual : firstInEachFolder(usual));
  const all = [...new Map([...chosen, ...read(named)].map((sensor) => [sensor.path, sensor])).values()];
  // A base under another name, such as tsconfig.base.json, counts through those that extend it.
  const isOnlyBase = ({ path, includes }: Sensor): boolean =>
    tool === 'typescript' &&
    nameOf(path) !== 'tsconfig.json' &&
    !includes &&
    all.some((one) => one.path !== path && one.files.includes(path));
  return all.filter(
    (sensor) => !isOnlyBase(sensor) && !(kind === 'coverage' && tool !== 'codecov' && saysNothing(sensor)),
  );
}

export const readSensors = derived('sensors', (tree): Sensors => {
  const runs = readRuns(tree);
  return { configs: Object.keys(TOOLS).flatMap((tool) => configsOf(tree, tool, runs)), runs };
});
