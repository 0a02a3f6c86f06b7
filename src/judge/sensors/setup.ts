// One tool on one side of a change: the settings with which each config, and each command, sees a file.
import { groupBy } from '../../base/group-by.ts';
import { holdsSecret } from '../../base/mask.ts';
import { foldersUpFrom, isWithin } from '../../base/paths.ts';
import { CHECKED } from '../../catalog/facets.ts';
import { editionRecord, sensorToolOf } from '../../catalog/sensors.ts';
import { unconfigured } from '../../harness/sensors/config.ts';
import { overlaySettings } from '../../harness/sensors/layers.ts';
import type { Layer, Run, Sensor, Settings } from '../../harness/sensors/sensor.ts';
import { editionOf } from '../../harness/sensors/versions.ts';
import { compilePathPatterns, type PathPattern } from '../../patterns/config-paths.ts';
import { isFileOrFolder } from '../../shell/call.ts';
import type { Comparison, Side } from '../area.ts';
import { codeIn } from './code.ts';
import type { Levels } from './levels.ts';

/** How a config sees a file: by itself, or under the flags of a command. */
export interface View extends Levels {
  config: Sensor;
  run?: Run;
}

/** In a folder with no code yet, this file stands for the code to come. Every pattern passes it by. */
export const FUTURE_CODE = '(new code)';

const listsIn = ({ overrides, includes }: Layer): PathPattern[][] =>
  [includes?.patterns ?? [], ...overrides.flatMap(({ files, except }) => [...files, except])].filter((list) => list[0]);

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
  /** Each distinct list of patterns, with its copies. */
  private readonly tests: { lists: PathPattern[][]; test(path: string): boolean }[];
  private readonly views = new Map<string, View[]>();

  constructor(
    private readonly side: Side,
    readonly tool: string,
  ) {
    const { tree, harness } = side;
    this.configs = harness.sensors.configs.filter((one) => one.tool === tool);
    this.runs = harness.sensors.runs.filter((one) => one.tool === tool);
    const existing = ({ operands, text }: Run): string[] =>
      operands.some((one) => one.includes('*'))
        ? []
        : operands.filter((one) => isFileOrFolder(tree, one, holdsSecret(text)));
    this.targets = new Map(this.runs.map((run) => [run, existing(run)]));
    const sources = [...this.configs, ...this.runs];
    this.places = new Set([...sources.map(({ scope }) => scope), ...[...this.targets.values()].flat()]);
    const copies = groupBy(sources.flatMap(listsIn), (list) => JSON.stringify(list));
    this.tests = [...copies.values()].map((lists) => ({ lists, test: compilePathPatterns(lists[0] ?? []) }));
  }

  /** Files that the tool treats alike get the very same list. */
  viewsOf(path: string): View[] {
    const isFuture = path.endsWith(FUTURE_CODE);
    const matching = isFuture ? [] : this.tests.filter(({ test }) => test(path));
    const place = foldersUpFrom(path).find((one) => this.places.has(one));
    const key = [isFuture, place, ...matching.map((one) => this.tests.indexOf(one))].join('\n');
    const views = this.views.get(key) ?? this.allViews(path, new Set(matching.flatMap(({ lists }) => lists)), isFuture);
    this.views.set(key, views);
    return views;
  }

  private allViews(path: string, matched: ReadonlySet<PathPattern[]>, isFuture: boolean): View[] {
    const isIn = (patterns: PathPattern[]): boolean => matched.has(patterns);
    const layersOf = ({ settings, overrides, includes }: Layer, scope: string): Settings[] => {
      const isReached = includes && !isFuture ? isIn(includes.patterns) : isWithin(path, scope);
      const applying = overrides.filter(({ files, except }) => files.every(isIn) && !isIn(except));
      const outside: Settings = isReached ? {} : { [CHECKED]: { level: 0, ...(includes?.at ?? { path: scope }) } };
      return [settings, ...applying.map((one) => one.settings), outside];
    };
    const viewOf = (config: Sensor, run?: Run): View => {
      const [own, flags] = [layersOf(config, config.scope), run ? layersOf(run, '') : []];
      // In Python's tools, a setting for some files beats a flag.
      const layers = [
        ...own,
        ...flags,
        ...(run && sensorToolOf(this.tool).language === 'python'
          ? own.slice(1, -1).map(({ [CHECKED]: _, ...rules }) => rules)
          : []),
      ];
      const settings = layers.reduce((base, over) => overlaySettings(this.tool, base, over));
      const computed = [...(config.computed ?? []), ...(run?.computed ?? [])];
      return { tool: this.tool, edition: config.edition, computed, settings, config, run };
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

/** Files of the base that a tool treats alike, before the change and after it. */
export interface FileGroup {
  files: string[];
  before: View[];
  /** Undefined for files that are deleted. */
  after?: View[];
}

export function fileGroups(comparison: Comparison, before: Setup, after: Setup): FileGroup[] {
  const { renames } = comparison;
  const scopes = [...new Set([...before.configs, ...before.runs].map(({ scope }) => scope))];
  const files = new Set<string>();
  const origins = new Map<string, string>();
  for (const scope of scopes) {
    const code = codeIn(comparison.before.tree, before.tool, scope);
    const config = before.configs.find((one) => one.scope === scope);
    const future = `${scope}${scope && '/'}${FUTURE_CODE}`;
    if (!code[0] && config) origins.set(future, config.path);
    for (const path of code[0] ? code : [future]) files.add(path);
  }
  const groups = new Map<View[], Map<View[] | undefined, FileGroup>>();
  for (const path of files) {
    const views = before.viewsOf(path);
    const now = renames.isDeleted(origins.get(path) ?? path) ? undefined : after.viewsOf(renames.follow(path));
    const alike = groups.get(views) ?? new Map<View[] | undefined, FileGroup>();
    const group = alike.get(now) ?? { files: [], before: views, after: now };
    groups.set(views, alike.set(now, group));
    group.files.push(path);
  }
  return [...groups.values()].flatMap((alike) => [...alike.values()]);
}
