// One tool on one side of a change: the settings with which each config, and each command, sees a file.
import { groupBy } from '../../base/group-by.ts';
import { foldersUpFrom, isWithin } from '../../base/paths.ts';
import { CHECKED } from '../../catalog/facets.ts';
import { editionRecord, sensorToolOf } from '../../catalog/sensors.ts';
import { unconfigured } from '../../harness/sensors/config.ts';
import { overlaySettings } from '../../harness/sensors/layers.ts';
import type { Layer, Run, Sensor, Settings } from '../../harness/sensors/sensor.ts';
import { editionOf } from '../../harness/sensors/versions.ts';
import { compilePathPattern, type PathPattern } from '../../patterns/config-paths.ts';
import type { Side } from '../area.ts';
import type { Levels } from './levels.ts';

/** How a config sees a file: by itself, or under the flags of a command. */
export interface View extends Levels {
  config: Sensor;
  run?: Run;
}

/** In a folder with no code yet, this file stands for the code to come. Every pattern passes it by. */
export const FUTURE_CODE = '(new code)';

const keyOf = ({ base, style, text }: PathPattern): string => `${base}\0${style}\0${text}`;

export const patternsIn = ({ overrides, includes }: Layer): PathPattern[] => [
  ...(includes?.patterns ?? []),
  ...overrides.flatMap(({ files, except }) => [...files.flat(), ...except]),
];

/** The nearest of the configs that a tool finds by itself. */
export function nearest(configs: readonly Sensor[], path: string): Sensor[] {
  const above = configs.filter(({ scope, isNamed }) => !isNamed && isWithin(path, scope));
  const depth = Math.max(...above.map(({ scope }) => scope.length));
  return above.filter(({ scope }) => scope.length === depth);
}

export class Setup {
  readonly configs: Sensor[];
  readonly runs: Run[];
  private readonly targets: Map<Run, string[]>;
  private readonly places: Set<string>;
  private readonly tests: Map<string, (path: string) => boolean>;
  private readonly views = new Map<string, View[]>();

  constructor(
    private readonly side: Side,
    readonly tool: string,
  ) {
    const { tree, harness } = side;
    this.configs = harness.sensors.configs.filter((one) => one.tool === tool);
    this.runs = harness.sensors.runs.filter((one) => one.tool === tool);
    const existing = ({ operands }: Run): string[] =>
      operands.some((one) => one.includes('*')) ? [] : operands.filter((one) => tree.has(one) || tree.hasFolder(one));
    this.targets = new Map(this.runs.map((run) => [run, existing(run)]));
    const sources = [...this.configs, ...this.runs];
    this.places = new Set([...sources.map(({ scope }) => scope), ...[...this.targets.values()].flat()]);
    const patterns = [...groupBy(sources.flatMap(patternsIn), keyOf)];
    this.tests = new Map(patterns.flatMap(([key, [pattern]]) => (pattern ? [[key, compilePathPattern(pattern)]] : [])));
  }

  /** Files that the tool treats alike get the very same list. */
  viewsOf(path: string): View[] {
    const isFuture = path.endsWith(FUTURE_CODE);
    const matched = new Set<string>();
    if (!isFuture) for (const [key, test] of this.tests) if (test(path)) matched.add(key);
    const key = [isFuture, foldersUpFrom(path).find((place) => this.places.has(place)), ...matched].join('\n');
    const isIn = (patterns: readonly PathPattern[]): boolean => patterns.some((one) => matched.has(keyOf(one)));
    const views = this.views.get(key) ?? this.allViews(path, isIn, isFuture);
    this.views.set(key, views);
    return views;
  }

  private allViews(path: string, isIn: (patterns: readonly PathPattern[]) => boolean, isFuture: boolean): View[] {
    const layersOf = ({ settings, overrides, includes }: Layer, scope: string): Settings[] => {
      const isReached = includes && !isFuture ? isIn(includes.patterns) : isWithin(path, scope);
      const applying = overrides.filter(({ files, except }) => files.every(isIn) && !isIn(except));
      const outside: Settings = isReached ? {} : { [CHECKED]: { level: 0, ...(includes?.at ?? { path: scope }) } };
      return [settings, ...applying.map((one) => one.settings), outside];
    };
    const viewOf = (config: Sensor, run?: Run): View => {
      const layers = [...layersOf(config, config.scope), ...(run ? layersOf(run, '') : [])];
      const settings = layers.reduce((base, over) => overlaySettings(this.tool, base, over));
      return { tool: this.tool, edition: config.edition, computed: config.computed, settings, config, run };
    };
    const governing = nearest(this.configs, path);
    const isHidden = (one: Sensor): boolean => !one.isNamed && !governing.includes(one) && this.isNested(one);
    const reaches = (one: Sensor): boolean => isWithin(path, one.scope) || isIn(one.includes?.patterns ?? []);
    const configs = this.configs.filter((one) => reaches(one) && !isHidden(one));
    const runs = this.runs.flatMap((run) => {
      const targets = this.targets.get(run) ?? [];
      if (targets[0] !== undefined && !targets.some((target) => isWithin(path, target))) return [];
      const used = this.configsOf(run, governing);
      // A command that starts above the file, and whose configs do not reach it, has left it out.
      const shown = used.some(reaches) ? used.filter(reaches) : used.slice(0, 1);
      const isAimed = isWithin(path, run.scope) || (run.configs !== undefined && used.some(reaches)) || targets[0];
      return isAimed ? shown.map((config) => viewOf(config, run)) : [];
    });
    return [...(configs[0] ? configs : [this.defaults('')]).map((config) => viewOf(config)), ...runs];
  }

  private isNested({ edition }: Sensor): boolean {
    return editionRecord(this.tool, edition ?? '').nested ?? sensorToolOf(this.tool).nested ?? false;
  }

  /** The configs with which a command checks a file. */
  private configsOf(run: Run, governing: Sensor[]): Sensor[] {
    const byPath = (paths: readonly string[]): Sensor[] => this.configs.filter(({ path }) => paths.includes(path));
    const [above] = nearest(this.configs, run.scope);
    const found = !above || this.isNested(above) ? governing.find((one) => this.isNested(one)) : undefined;
    const used = new Set(run.configs ? byPath(run.configs) : [found ?? above ?? []].flat());
    if (run.followsReferences) for (const one of used) for (const more of byPath(one.references ?? [])) used.add(more);
    if (used.size > 0) return [...used];
    // A config that is named and not in the repository may set anything.
    return [{ ...this.defaults(run.scope), computed: run.configs?.map((path) => `*${path}`) }];
  }

  private defaults(folder: string): Sensor {
    return unconfigured(this.tool, '', '', editionOf(this.side.tree, this.tool, folder));
  }
}
