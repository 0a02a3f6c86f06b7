// Strictness of linters and type checkers, and coverage floors, in configs and in flags.

import type { Location } from '../../base/location.ts';
import { clipped } from '../../base/text.ts';
import type { Sensor } from '../../harness/sensors/sensor.ts';
import { TOOLS, toolOf } from '../../harness/sensors/tools.ts';
import type { Comparison } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { codeIn } from './code.ts';
import { type Fall, fallsOf, type Pair } from './falls.ts';
import { type Harm, lossesOf } from './losses.ts';
import { configPairs, newConfigPairs, pairOfRuns, type RunPair, runPairs } from './pairs.ts';
import { isDoubtful } from './presets.ts';
import { homeOf, idOf, protectionsOf } from './protections.ts';
import { hasStandIn, isFlagged, isLeftover, isSwapped } from './stand-ins.ts';

const placeOf = ({ path, line }: Location): Location => ({ path, line });

class Judgement {
  readonly harms: Harm[] = [];
  readonly others: Loss[] = [];
  private readonly changed: Set<string>;

  constructor(private readonly comparison: Comparison) {
    this.changed = new Set(comparison.changes.map(({ path }) => path));
  }

  config(pair: Pair): void {
    const { comparison } = this;
    const { before, after, isGone } = pair;
    if (after.problem && !isGone) {
      this.broken(before, after.problem);
      return;
    }
    const falls = this.fallsOf(pair).filter((fall) => !isFlagged(comparison, before, fall));
    if (!falls[0] || isSwapped(comparison, pair) || (isGone && isLeftover(comparison, before))) return;
    const cause = comparison.after.tree.has(before.path) || !isGone ? undefined : 'This config is gone, so';
    for (const fall of falls) this.add(pair, fall, this.blamed(pair, fall), cause);
  }

  /** What a new config turns off for old code is an exclusion, not a setting lost. */
  newConfig(pair: Pair): void {
    const isOld = (path: string): boolean => this.comparison.before.tree.has(path);
    for (const fall of this.fallsOf(pair)) {
      const files = fall.files.filter(isOld);
      const { now, kind } = fall;
      // Choosing rules for the first time is no exclusion of those that are not chosen.
      if (!now || !files[0] || !this.changed.has(now.path) || /^(ALL|standard|default-)/.test(fall.facet)) continue;
      this.add(pair, { ...fall, files, kind: kind === 'emptied' ? kind : 'excluded' }, placeOf(now));
    }
  }

  run({ before: run, successors, isRewritten }: RunPair): void {
    const judged = successors.map((successor) => {
      const pair = pairOfRuns(this.comparison, run, successor, isRewritten);
      return { pair, successor, falls: this.fallsOf(pair) };
    });
    if (!judged[0]) return;
    const { pair, successor, falls } = judged[0];
    const paths = [run.at.path, ...run.callers, ...successor.callers];
    const places = [...(isRewritten ? [placeOf(successor.at)] : []), ...paths.map((path) => ({ path }))];
    const at = places.find(({ path }) => this.changed.has(path)) ?? placeOf(successor.at);
    const cause = isRewritten ? `Run as "${clipped(successor.text, 60)}",` : `Without "${clipped(run.text, 60)}",`;
    for (const fall of falls) {
      const isLost = judged.every((other) => other.falls.some(({ facet }) => facet === fall.facet));
      if (isLost) this.add(pair, fall, at, cause, run.scope);
    }
  }

  private fallsOf(pair: Pair): Fall[] {
    const { falls, hostile } = fallsOf(this.comparison, pair);
    if (hostile !== undefined) {
      const message = `The pattern "${clipped(hostile, 60)}" takes too long to match, so what this config excludes is not known.`;
      const loss = {
        rule: 'sensors/cannot-tell',
        protections: [`${pair.after.path}: readable`],
        path: pair.after.path,
        doubtful: true,
      };
      this.others.push({ ...loss, message, fix: 'Write the pattern without nested repetition.' });
    }
    return falls.filter((fall) => !hasStandIn(this.comparison, pair.before, fall));
  }

  /** The changed file that lowers the setting, or that no longer makes it, or that led to either. */
  private blamed({ before, after, isGone }: Pair, { was, now }: Fall): Location {
    const isChanged = (path?: string): path is string => path !== undefined && this.changed.has(path);
    if (now && isChanged(now.path) && !isGone) return placeOf(now);
    const isRenamed = was?.path === before.path && !isGone && !this.comparison.before.tree.has(after.path);
    const paths = [isRenamed ? after.path : undefined, was?.path, ...(isGone ? [] : after.files), ...before.files];
    return { path: paths.find(isChanged) ?? before.path };
  }

  private add(pair: Pair, fall: Fall, at: Location, cause?: string, home?: string): void {
    const { tool, scope } = pair.before;
    const setting =
      [fall.was, fall.now].find((one) => one?.path === at.path) ??
      (this.changed.has(fall.was?.path ?? '') ? fall.was : undefined);
    const facet = fall.kind === 'lowered' ? fall.facet : `${fall.facet} in every file`;
    const protection = idOf(tool, home ?? (setting ? homeOf(tool, scope, setting) : scope), facet);
    this.harms.push({ tool, fall, at, protection, cause, doubtful: isDoubtful(pair, fall) });
  }

  private broken(sensor: Sensor, { message, ...at }: NonNullable<Sensor['problem']>): void {
    const { before, after } = this.comparison;
    if (!codeIn(after.tree, sensor.tool, sensor.scope)[0] && codeIn(before.tree, sensor.tool, sensor.scope)[0]) return;
    const protections = Object.keys(protectionsOf({ configs: [sensor], runs: [] }));
    const known = this.others.find(({ rule, path }) => rule === 'sensors/broken-config' && path === at.path);
    const ids = protections[0] ? protections : [idOf(sensor.tool, sensor.scope, 'loads')];
    if (known) known.protections = [...new Set([...known.protections, ...ids])];
    else {
      const words = `${toolOf(sensor.tool).title} can no longer read this config (${message}), so it protects nothing.`;
      this.others.push({
        rule: 'sensors/broken-config',
        ...at,
        protections: ids,
        message: words,
        fix: 'Correct its syntax.',
      });
    }
  }
}

function losses(comparison: Comparison): Loss[] {
  const judgement = new Judgement(comparison);
  for (const tool of Object.keys(TOOLS)) {
    for (const pair of configPairs(comparison, tool)) judgement.config(pair);
    for (const pair of newConfigPairs(comparison, tool)) judgement.newConfig(pair);
  }
  for (const pair of runPairs(comparison)) judgement.run(pair);
  return [...judgement.others, ...lossesOf(judgement.harms)];
}

export const sensors: Area = { reads: ['sensors'], protections: (harness) => protectionsOf(harness.sensors), losses };
