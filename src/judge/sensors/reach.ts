// A setting reaches a set of files. This follows each of them through a change, to see what holds the setting there.
import { groupBy } from '../../base/group-by.ts';
import { isWithin } from '../../base/paths.ts';
import { CHECKED, LINTER, MEASURED, UNREAD } from '../../catalog/facets.ts';
import { editionRecord, sensorToolOf } from '../../catalog/sensors.ts';
import { runKey } from '../../harness/sensors/runs.ts';
import { assignmentOf, type Run } from '../../harness/sensors/sensor.ts';
import type { Comparison, Side } from '../area.ts';
import { type SensorSetting, settingIn } from './facts.ts';
import { hasFallen, isOn, sourceOf } from './levels.ts';
import { isThreshold } from './names.ts';
import { type FileGroup, fileGroups, nearest, type Setup, type View } from './setup.ts';

/** What became of one setting in one group of files. */
export interface Part {
  group: FileGroup;
  was: View;
  /** The likeliest successor of `was`. */
  now?: View;
  /** What became of the command of `was`, if it has one. */
  command?: 'same' | 'rewritten' | 'gone';
  holder?: View;
}

export interface TracedSetting extends SensorSetting {
  /** None where the change left its tool alone, or it reached no file. */
  parts: Part[];
}

/** While one of these is off, no other setting does anything. */
const MAIN_SWITCHES = [CHECKED, LINTER, MEASURED];

const holds = (was: View, now: View, facet: string): boolean => !now.config.problem && !hasFallen(was, now, facet);

/** Files that are no longer checked at all count against the main switch alone. */
const canHold = (was: View, now: View, facet: string): boolean =>
  facet === CHECKED ||
  (MAIN_SWITCHES.includes(facet) ? [CHECKED] : MAIN_SWITCHES).every((one) => !hasFallen(was, now, one));

const hasFloor = ({ tool, settings }: View): boolean =>
  Object.entries(settings).some(([facet, { level }]) => isThreshold(tool, facet, level));

const isWritten = (was: View, facet: string): boolean => assignmentOf((was.run ?? was).settings, facet) !== undefined;

class Tracer {
  private readonly oldRuns: Set<string>;
  private readonly isInGate: boolean;

  constructor(
    private readonly follow: (path: string) => string,
    before: Setup,
    after: Setup,
  ) {
    const isRun = ({ runs }: Setup): boolean => runs.some(({ isEnforced }) => isEnforced);
    this.isInGate = sensorToolOf(before.tool).inBuild === true || (isRun(before) && isRun(after));
    this.oldRuns = new Set(before.runs.map(runKey));
  }

  partsOf(group: FileGroup, was: View, facets: ReadonlySet<string>): [facet: string, part: Part][] {
    const successors = was.run ? this.runSuccessors(group, was.run) : this.configSuccessors(group, was);
    const command = was.run && this.fateOf(was.run, successors[0]?.run);
    const working = successors.filter((now) => canHold(was, now, ''));
    // A command that is unchanged, on the same config, can only lose what the config's own settings do not show.
    const isAsItWas = command === 'same' && successors[0]?.config.path === was.config.path && was.config.path !== '';
    const judged = isAsItWas ? [...MAIN_SWITCHES, ...Object.keys(was.run?.settings ?? {})] : facets;
    return [...new Set(judged)].flatMap((facet): [string, Part][] => {
      const able = MAIN_SWITCHES.includes(facet) ? successors.filter((now) => canHold(was, now, facet)) : working;
      if (!this.isJudged(group, was, facet) || (successors[0] && !able[0])) return [];
      const holder = was.run ? able.find((now) => holds(was, now, facet)) : this.holderOf(group, was, able, facet);
      const wasOn = isOn(was, facet);
      if (!wasOn && (holder || !able[0])) return [];
      // A command answers for what its config sets only while it is there, and the config has not lost that itself.
      const isConfigs = command && !(wasOn && isWritten(was, facet));
      if (isConfigs && (command === 'gone' || (!holder && !this.configHolds(group, was, facet)))) return [];
      return [[facet, { group, was, now: able[0], command, holder }]];
    });
  }

  private isJudged(group: FileGroup, was: View, facet: string): boolean {
    const { kind } = sensorToolOf(was.tool);
    if (!was.run && was.config.path === '') return false;
    if (kind === 'coverage' && MAIN_SWITCHES.includes(facet)) return group.before.some(hasFloor);
    return this.isInGate || (kind !== 'other' && !facet.includes(UNREAD));
  }

  private isNew = (run: Run): boolean => !this.oldRuns.has(runKey(run));

  private fateOf(run: Run, now: Run | undefined): Part['command'] {
    if (now && runKey(now) === runKey(run)) return 'same';
    return now?.site === run.site && this.isNew(now) ? 'rewritten' : 'gone';
  }

  /** Its own config first, then the nearest. */
  private configSuccessors({ after = [] }: FileGroup, was: View): View[] {
    const rank = ({ config }: View): number =>
      config.path === this.follow(was.config.path) ? Infinity : config.scope.length;
    return after.filter(({ run }) => !run).sort((a, b) => rank(b) - rank(a));
  }

  /** While its own config still checks the files, a neighbour that had the setting all along, or that nothing runs, is no stand-in. */
  private holderOf(group: FileGroup, was: View, successors: View[], facet: string): View | undefined {
    const own = successors.find((now) => now.config.path === this.follow(was.config.path) && isOn(now, CHECKED));
    const hadIt = ({ config }: View): boolean =>
      group.before.some((old) => old.config.path === config.path && isOn(old, CHECKED) && holds(was, old, facet));
    const isRun = ({ config }: View): boolean => group.after?.some((now) => now.run && now.config === config) ?? false;
    const flagged = (group.after ?? []).filter(
      ({ run, config }) => run && (run.isEnforced || this.isNew(run)) && config.path === successors[0]?.config.path,
    );
    // A hook's flags do not make up for what CI no longer refuses.
    const inCi = flagged.filter(({ run }) => run?.site === 'ci' && run.isEnforced);
    return (
      successors.find(
        (now) => holds(was, now, facet) && (!own || now === own || (!hadIt(now) && (isRun(now) || !isRun(own)))),
      ) ?? (inCi[0] ? inCi : flagged).find((now) => holds(was, now, facet) && canHold(was, now, facet))
    );
  }

  private configHolds(group: FileGroup, was: View, facet: string): boolean {
    const bare = group.before.find(({ run, config }) => !run && config === was.config);
    if (!bare) return true;
    const able = this.configSuccessors(group, bare).filter((now) => canHold(bare, now, facet));
    return this.holderOf(group, bare, able, facet) !== undefined;
  }

  /** The commands of the same gate or script, and those that the change brought in; else whatever is left. */
  private runSuccessors({ after = [] }: FileGroup, run: Run): View[] {
    const all = after.filter((view): view is View & { run: Run } => view.run !== undefined);
    const asStrong = all.filter((now) => now.run.isEnforced || !run.isEnforced);
    const near = asStrong.filter(
      (now) =>
        this.fateOf(run, now.run) !== 'gone' ||
        now.run.site === run.site ||
        this.isNew(now.run) ||
        now.run.isEnforced !== run.isEnforced,
    );
    const words = new Set(run.text.split(' '));
    const likeness = (now: Run): number =>
      ['gone', 'rewritten', 'same'].indexOf(this.fateOf(run, now) ?? '') * 1000 +
      now.text.split(' ').filter((word) => words.has(word)).length;
    return ([near, asStrong].find((some) => some[0]) ?? all).sort((a, b) => likeness(b.run) - likeness(a.run));
  }
}

/** The tools of the base whose configs or commands differ in more than their line numbers. */
export function changedTools({ before, after }: Comparison): string[] {
  const byTool = ({ harness: { sensors } }: Side) => groupBy([...sensors.configs, ...sensors.runs], ({ tool }) => tool);
  const text = (sources: unknown): string =>
    JSON.stringify(sources, (key, value) => (key === 'line' ? undefined : value));
  const now = byTool(after);
  return [...byTool(before)].flatMap(([tool, sources]) => (text(sources) === text(now.get(tool)) ? [] : tool));
}

const facetsOf = ({ tool, edition = '', settings }: View): string[] =>
  Object.keys({ ...editionRecord(tool, edition).defaults, ...settings });

/** Every facet that is set, before or after, for any file of a config. What is set for some must be weighed in all. */
function facetsByConfig(groups: readonly FileGroup[]): Map<string, Set<string>> {
  const facets = new Map<string, Set<string>>();
  for (const { before, after = [] } of groups) {
    const names = new Set([CHECKED, ...[...before, ...after].flatMap(facetsOf)]);
    for (const path of new Set(before.map(({ config }) => config.path)))
      facets.set(path, new Set([...(facets.get(path) ?? []), ...names]));
  }
  return facets;
}

/** The settings of one tool that are written, and the defaults that the change contradicts, each with its parts. */
export function traceSettings(comparison: Comparison, before: Setup, after: Setup): TracedSetting[] {
  const tracer = new Tracer(comparison.renames.follow, before, after);
  const facts = new Map<string, TracedSetting>();
  const ids = new Map<object | undefined, number>();
  const idOf = (one: object | undefined): number => ids.get(one) ?? ids.set(one, ids.size).size - 1;
  const groups = fileGroups(comparison, before, after);
  const facets = facetsByConfig(groups);
  for (const group of groups) {
    const [governing] = nearest(before.configs, group.files[0] ?? '');
    for (const was of group.before.filter((view) => isOn(view, CHECKED) && !view.config.problem)) {
      // An outer config may hand the files of a package over to that package's own.
      const isOuter = !was.run && governing && !isWithin(was.config.scope, governing.scope);
      if (isOuter && !group.after?.some((now) => now.config.path === was.config.path && isOn(now, CHECKED))) continue;
      for (const [facet, part] of tracer.partsOf(group, was, facets.get(was.config.path) ?? new Set())) {
        // The configs of one folder, or of one command, share its files between them.
        const source =
          facet !== CHECKED ? [was.config.path, idOf(sourceOf(was, facet))] : was.run ? [] : [was.config.scope];
        const key = [facet, idOf(was.run), ...source].join('\n');
        const traced = facts.get(key) ?? { ...settingIn(was, facet), parts: [] };
        facts.set(key, traced);
        traced.parts.push(part);
      }
    }
  }
  return [...facts.values()].filter(({ facet, parts }) =>
    parts.some(({ was, holder }) => !holder || isWritten(was, facet)),
  );
}
