// Strictness of linters and type checkers, and coverage floors, in configs and in flags.
import type { Run, Sensor } from '../../../harness/sensors/sensor.ts';
import { TOOLS, toolOf } from '../../../harness/sensors/tools.ts';
import { clipped } from '../../../report/text.ts';
import type { Location } from '../../../snapshot/tree.ts';
import type { Area, Comparison, Loss } from '../../area.ts';
import { codeIn } from './code.ts';
import { type Fall, fallsOf, type Pair } from './falls.ts';
import { type Harm, lossesOf } from './losses.ts';
import { asSensor, configPairs, newConfigPairs, type RunPair, runPairs } from './pairs.ts';
import { homeOf, idOf, protectionsOf } from './protections.ts';
import { hasStandIn, isDoubtful, isFlagged, isLeftover, isSwapped } from './stand-ins.ts';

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
      const isOwn = fall.now !== undefined && this.changed.has(fall.now.path) && !fall.facet.startsWith('ALL');
      if (fall.now && isOwn && files[0])
        this.add(pair, { ...fall, files, kind: fall.kind === 'emptied' ? 'emptied' : 'excluded' }, placeOf(fall.now));
    }
  }

  run({ before: run, successors }: RunPair): void {
    const judged = successors.map((successor) => {
      const [before, after] = [run, successor].map((one) =>
        asSensor(this.comparison, one, run.config === successor.config || !this.isSwitch(run, successor)),
      ) as [Sensor, Sensor];
      const pair = { before, after, heirs: [] };
      return { pair, successor, falls: this.fallsOf(pair) };
    });
    const [likeliest] = judged;
    if (!likeliest) return;
    const { pair, successor, falls } = likeliest;
    const calls = [successor.at, run.at].map(placeOf);
    const at =
      calls.find(({ path }) => this.changed.has(path)) ?? this.changedCaller(run, successor) ?? placeOf(successor.at);
    for (const fall of falls) {
      if (!judged.every((other) => other.falls.some(({ facet }) => facet === fall.facet))) continue;
      this.add(pair, fall, at === calls[1] ? { path: at.path } : at, `As "${clipped(successor.text, 60)}",`, run.scope);
    }
  }

  /** Whether a command was pointed at another config, as opposed to its config having moved. */
  private isSwitch(run: Run, successor: Run): boolean {
    const { before, after } = this.comparison;
    const isSameCommand = run.site === successor.site && run.at.path === successor.at.path;
    const old =
      run.config ??
      before.harness.sensors.configs.find(({ tool, scope }) => tool === run.tool && scope === run.scope)?.path;
    return isSameCommand && run.scope === successor.scope && old !== undefined && after.tree.has(old);
  }

  private changedCaller(...runs: Run[]): Location | undefined {
    const path = runs.flatMap(({ callers }) => callers).find((one) => this.changed.has(one));
    return path === undefined ? undefined : { path };
  }

  private fallsOf(pair: Pair): Fall[] {
    const { falls, hostile } = fallsOf(this.comparison, pair);
    if (hostile !== undefined) {
      const message = `The pattern "${clipped(hostile, 60)}" takes too long to match, so what this config excludes is not known.`;
      const loss = { rule: 'sensors/cannot-tell', protections: [], path: pair.after.path, doubtful: true };
      this.others.push({ ...loss, message, fix: 'Write the pattern without nested repetition.' });
    }
    return falls.filter((fall) => !hasStandIn(this.comparison, pair.before, fall));
  }

  /** The changed file that lowers the setting, or that no longer makes it, or that led to either. */
  private blamed({ before, after, isGone }: Pair, { was, now }: Fall): Location {
    const isChanged = (path?: string): path is string => path !== undefined && this.changed.has(path);
    if (now && isChanged(now.path) && !isGone) return placeOf(now);
    const isRenamed = was?.path === before.path && !isGone;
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
