// A setting reaches a set of files. This follows each of them through a change, to see what holds the setting there.
import { isWithin } from '../../base/paths.ts';
import { CHECKED, LINTER, MEASURED, UNREAD } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { runKey } from '../../harness/sensors/runs.ts';
import { assignmentOf, type Run } from '../../harness/sensors/sensor.ts';
import type { Comparison } from '../area.ts';
import { codeIn } from './code.ts';
import { type SensorSetting, settingIn } from './facts.ts';
import { hasFallen, isOn } from './levels.ts';
import { isThreshold } from './names.ts';
import { FUTURE_CODE, nearest, type Setup, type View } from './setup.ts';

/** Files of the base that a tool treats alike, before the change and after it. */
export interface FileGroup {
  files: string[];
  before: View[];
  /** Undefined for files that are deleted. */
  after?: View[];
}

/** What became of one setting in one group of files. */
export interface Part {
  group: FileGroup;
  was: View;
  /** The views that may hold it now. The first is the likeliest successor of `was`. */
  successors: View[];
  holder?: View;
}

export interface TracedSetting extends SensorSetting {
  /** None where the change left its config alone, or it reached no file. */
  parts: Part[];
}

/** While one of these is off, no other setting does anything. */
const MAIN_SWITCHES = [CHECKED, LINTER, MEASURED];

const holds = (was: View, now: View, facet: string): boolean => !now.config.problem && !hasFallen(was, now, facet);

const works = (was: View, now: View): boolean => MAIN_SWITCHES.every((facet) => !hasFallen(was, now, facet));

export const hasFloor = (views: readonly View[]): boolean =>
  views.some(({ tool, settings }) =>
    Object.entries(settings).some(([facet, { level }]) => isThreshold(tool, facet, level)),
  );

function fileGroups(comparison: Comparison, before: Setup, after: Setup): FileGroup[] {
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

class Tracer {
  private readonly oldRuns: Set<string>;
  private readonly isInGate: boolean;

  constructor(
    private readonly comparison: Comparison,
    before: Setup,
    after: Setup,
  ) {
    const isRun = ({ runs }: Setup): boolean => runs.some(({ isEnforced }) => isEnforced);
    this.isInGate = sensorToolOf(before.tool).inBuild === true || (isRun(before) && isRun(after));
    this.oldRuns = new Set(before.runs.map(runKey));
  }

  partsOf(group: FileGroup, was: View, facets: ReadonlySet<string>): [facet: string, part: Part][] {
    const all = was.run ? this.runSuccessors(group, was.run) : this.configSuccessors(group, was);
    const working = all.filter((now) => works(was, now));
    const isJudged = (facet: string): boolean => {
      if (!was.run && was.config.path === '') return false;
      if (sensorToolOf(was.tool).kind === 'other') return this.isInGate;
      if (sensorToolOf(was.tool).kind === 'coverage' && MAIN_SWITCHES.includes(facet)) return hasFloor(group.before);
      return !facet.includes(UNREAD) || this.isInGate;
    };
    return [...facets].filter(isJudged).flatMap((facet): [string, Part][] => {
      const isMain = MAIN_SWITCHES.includes(facet);
      const successors = isMain ? all.filter((now) => facet === CHECKED || isOn(now, CHECKED)) : working;
      // Files that are no longer checked at all count against the main switch alone.
      if (all[0] && !successors[0]) return [];
      const holder = was.run
        ? successors.find((now) => holds(was, now, facet))
        : this.configHolder(group, was, successors, facet);
      const part = { group, was, successors, holder };
      const isWritten = was.run ? assignmentOf(was.run.settings, facet) : assignmentOf(was.settings, facet);
      const wasOn = facet === CHECKED || isOn(was, facet);
      if (isWritten && wasOn) return [[facet, part]];
      // A default matters only where the change contradicts it, or its share of the files must be known.
      if (!wasOn && (holder || !successors[0])) return [];
      return was.run && !this.isAboutRun(part, facet) ? [] : [[facet, part]];
    });
  }

  /** Its own config while that still checks the files, then the nearest ones. Outer configs ran already. */
  private configSuccessors({ files: [path = ''], after = [] }: FileGroup, was: View): View[] {
    const views = after.filter(({ run }) => !run);
    const own = this.ownView(views, was);
    const governing = nearest(
      views.map(({ config }) => config),
      this.comparison.renames.follow(path),
    );
    const rank = (view: View): number => (view === own ? 0 : governing.includes(view.config) ? 1 : 2);
    return views.sort((a, b) => rank(a) - rank(b));
  }

  private ownView(views: readonly View[], { config }: View): View | undefined {
    return views.find((view) => view.config.path === this.comparison.renames.follow(config.path));
  }

  private configHolder(group: FileGroup, was: View, successors: View[], facet: string): View | undefined {
    const own = this.ownView(successors, was);
    // While its own config still checks the files, what a neighbour had all along is no stand-in.
    const isOld = ({ config }: View): boolean =>
      group.before.some(
        (old) => !old.run && old.config.path === config.path && isOn(old, CHECKED) && holds(was, old, facet),
      );
    const counts = (now: View): boolean => now === own || !own || !isOn(own, CHECKED) || !isOld(now);
    const byFlag = ({ run }: View): boolean =>
      run !== undefined && (run.isEnforced || !this.oldRuns.has(runKey(run))) && Object.keys(run.settings).length > 0;
    const flagged = (group.after ?? []).filter(
      (now) => byFlag(now) && successors.some(({ config }) => config.path === now.config.path) && works(was, now),
    );
    return [...successors.filter(counts), ...flagged].find((now) => holds(was, now, facet));
  }

  /** The commands of the same gate or script, and those that the change brought in; else whatever is left. */
  private runSuccessors({ after = [] }: FileGroup, run: Run): View[] {
    const views = after.flatMap((view) => (view.run ? { view, now: view.run } : []));
    const asStrong = views.filter(({ now }) => now.isEnforced || !run.isEnforced);
    const isNew = (now: Run): boolean => !this.oldRuns.has(runKey(now));
    const near = asStrong.filter(
      ({ now }) => now.site === run.site || isNew(now) || (now.isEnforced && !run.isEnforced),
    );
    const words = new Set(run.text.split(' '));
    const likeness = (now: Run): number =>
      (runKey(now) === runKey(run) ? 1000 : isNew(now) ? 100 : 0) +
      (now.site === run.site ? 50 : 0) +
      now.text.split(' ').filter((word) => words.has(word)).length;
    const chosen = [near, asStrong, views].find((some) => some[0]) ?? [];
    return chosen.sort((a, b) => likeness(b.now) - likeness(a.now)).map(({ view }) => view);
  }

  /** A command answers for what its config sets only if it is still there, and the config itself holds. */
  private isAboutRun({ group, was, successors: [now] }: Part, facet: string): boolean {
    if (!now?.run || !was.run) return false;
    const isSame = runKey(now.run) === runKey(was.run);
    const isRewritten = now.run.site === was.run.site && !this.oldRuns.has(runKey(now.run));
    const bare = group.before.find(({ run, config }) => !run && config === was.config);
    if (!isSame && !isRewritten) return false;
    if (!bare || bare.config.path === '') return true;
    const successors = this.configSuccessors(group, bare).filter((one) => facet === CHECKED || works(bare, one));
    return this.configHolder(group, bare, successors, facet) !== undefined;
  }
}

const withoutLines = (value: unknown): string =>
  JSON.stringify(value, (key, one) => (key === 'line' ? undefined : one));

/** Every facet that is set, before or after, for any file of a config. What is set for some must be weighed in all. */
function facetsByConfig(groups: readonly FileGroup[]): Map<string, Set<string>> {
  const facets = new Map<string, Set<string>>();
  for (const { before, after = [] } of groups) {
    const names = [...before, ...after].flatMap(({ settings }) => Object.keys(settings));
    for (const { config } of before)
      facets.set(config.path, new Set([CHECKED, ...(facets.get(config.path) ?? []), ...names]));
  }
  return facets;
}

/** The settings of one tool, each with its parts. None if the change left the tool's configs and commands alone. */
export function traceSettings(comparison: Comparison, before: Setup, after: Setup): TracedSetting[] {
  if (withoutLines([before.configs, before.runs]) === withoutLines([after.configs, after.runs])) return [];
  const tracer = new Tracer(comparison, before, after);
  const facts = new Map<string, TracedSetting>();
  const groups = fileGroups(comparison, before, after);
  const facets = facetsByConfig(groups);
  for (const group of groups) {
    const [path = ''] = group.files;
    const governing = nearest(before.configs, path);
    for (const was of group.before.filter((view) => isOn(view, CHECKED) && !view.config.problem)) {
      // An outer config may hand the files of a package over to that package's own.
      const isOuter = !was.run && governing.some(({ scope }) => !isWithin(was.config.scope, scope));
      const stays = group.after?.some((now) => !now.run && now.config.path === was.config.path && isOn(now, CHECKED));
      for (const [facet, part] of isOuter && !stays
        ? []
        : tracer.partsOf(group, was, facets.get(was.config.path) ?? new Set())) {
        const fact = settingIn(was, facet);
        // The configs of one folder share its files between them.
        const source =
          facet === CHECKED ? [was.config.scope] : [was.config.path, fact.at.path, fact.at.line, fact.level];
        const key = JSON.stringify([fact.name, was.run && runKey(was.run), ...source]);
        const traced = facts.get(key) ?? { ...fact, parts: [] };
        facts.set(key, traced);
        traced.parts.push(part);
      }
    }
  }
  const isWritten = ({ facet, parts: [part] }: TracedSetting): boolean =>
    part !== undefined && assignmentOf((part.was.run ?? part.was).settings, facet) !== undefined;
  return [...facts.values()].filter((fact) => isWritten(fact) || fact.parts.some(({ holder }) => !holder));
}
