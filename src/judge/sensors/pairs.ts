// Which config or command after a change is which one before it.

import { isWithin, nameOf, resolvePath } from '../../base/paths.ts';
import { unconfigured } from '../../harness/sensors/config.ts';
import { overlay } from '../../harness/sensors/layers.ts';
import { runKey } from '../../harness/sensors/runs.ts';
import type { Run, Sensor } from '../../harness/sensors/sensor.ts';
import { toolOf } from '../../harness/sensors/tools.ts';
import type { Comparison, Side } from '../area.ts';
import type { Heir, Pair } from './falls.ts';

export const overlaps = (a: { scope: string }, b: { scope: string }): boolean =>
  isWithin(a.scope, b.scope) || isWithin(b.scope, a.scope);

const configsOf = ({ harness }: Side, tool: string): Sensor[] =>
  harness.sensors.configs.filter((one) => one.tool === tool);

/** The config that a tool finds when it starts in a folder. */
function nearest(configs: readonly Sensor[], scope: string): Sensor | undefined {
  const rank = (one: Sensor): number => one.scope.length * 2 + (nameOf(one.path) === 'tsconfig.json' ? 1 : 0);
  return configs.filter((one) => isWithin(scope, one.scope)).sort((a, b) => rank(b) - rank(a))[0];
}

function counterpart(sensor: Sensor, own: readonly Sensor[], others: readonly Sensor[]): Sensor | undefined {
  const unmatched = others.filter((one) => one.scope === sensor.scope && !own.some(({ path }) => path === one.path));
  return others.find(({ path }) => path === sensor.path) ?? (unmatched.length === 1 ? unmatched[0] : undefined);
}

function heirsOf(sensor: Sensor, successor: Sensor | undefined, before: Sensor[], after: Sensor[]): Heir[] {
  return after.flatMap((one): Heir[] => {
    if (one === successor || !overlaps(one, sensor)) return [];
    const earlier = before.find(({ path }) => path === one.path);
    const isBelow = one.scope !== sensor.scope && isWithin(one.scope, sensor.scope);
    if (isBelow) return [{ sensor: one, governs: earlier !== undefined && toolOf(sensor.tool).kind !== 'coverage' }];
    // One beside or above it counts once this one is gone, or by what it gains.
    if (successor?.path !== sensor.path) return [{ sensor: one }];
    return one.scope === sensor.scope || earlier !== one ? [{ sensor: one, earlier }] : [];
  });
}

/** The config that went with the code of a folder that moved. */
function movedTo({ changes }: Comparison, sensor: Sensor, added: readonly Sensor[]): Sensor | undefined {
  const gone = new Set(
    changes.flatMap(({ path, before, after }) => (before && !after && isWithin(path, sensor.scope) ? before.id : [])),
  );
  const holdsMoved = (one: Sensor): boolean =>
    changes.some(
      ({ path, before, after }) =>
        !before && after && path !== one.path && isWithin(path, one.scope) && gone.has(after.id),
    );
  const candidates = added.filter(
    (one) => !overlaps(one, sensor) && nameOf(one.path) === nameOf(sensor.path) && holdsMoved(one),
  );
  return candidates.length === 1 ? candidates[0] : undefined;
}

export function configPairs(comparison: Comparison, tool: string): Pair[] {
  const [before, after] = [configsOf(comparison.before, tool), configsOf(comparison.after, tool)];
  const added = after.filter((one) => !before.some(({ path }) => path === one.path));
  return before.flatMap((sensor): Pair[] => {
    const successor = counterpart(sensor, before, after) ?? movedTo(comparison, sensor, added);
    if (successor === sensor || sensor.problem) return [];
    const heirs = heirsOf(sensor, successor, before, after);
    if (successor) return [{ before: sensor, after: successor, heirs }];
    // Where new configs take over further down, a file that none of them reaches has only been left out.
    const isSplit = heirs.some((heir) => added.includes(heir.sensor)) && toolOf(tool).kind !== 'coverage';
    const reach = isSplit ? { includes: { patterns: [], at: { path: sensor.path } } } : {};
    const left = nearest(after, sensor.scope) ?? { ...unconfigured(tool, sensor.path, sensor.scope), ...reach };
    return [
      {
        before: sensor,
        after: left,
        heirs: heirs.filter((heir) => isWithin(heir.sensor.scope, left.scope)),
        isGone: true,
      },
    ];
  });
}

/** A first config in a folder whose code the tool already checked, by an outer config or by its defaults. */
export function newConfigPairs(comparison: Comparison, tool: string): Pair[] {
  const before = configsOf(comparison.before, tool);
  if (toolOf(tool).several || toolOf(tool).kind === 'coverage') return [];
  const isRun = (scope: string): boolean =>
    comparison.before.harness.sensors.runs.some((run) => run.tool === tool && isWithin(scope, run.scope));
  return configsOf(comparison.after, tool).flatMap((sensor): Pair[] => {
    const outer = nearest(before, sensor.scope);
    const isNew = outer?.scope !== sensor.scope && comparison.before.tree.hasFolder(sensor.scope);
    const isMoved = before.some((one) => overlaps(one, sensor) && !comparison.after.tree.has(one.path));
    if (!isNew || isMoved || !isRun(sensor.scope) || sensor.problem) return [];
    const old = outer ?? unconfigured(tool, sensor.path, sensor.scope);
    return [{ before: { ...old, scope: sensor.scope, edition: sensor.edition }, after: sensor, heirs: [] }];
  });
}

export interface RunPair {
  before: Run;
  /** What may have become of it, likeliest first. */
  successors: Run[];
  /** Whether they are new, as opposed to what is left of the tool's runs. */
  isRewritten: boolean;
}

function likeness(a: Run, b: Run): number {
  const words = new Set(a.text.split(' '));
  return b.text.split(' ').filter((word) => words.has(word)).length + (a.at.path === b.at.path ? 2 : 0);
}

export function runPairs({ before, after }: Comparison): RunPair[] {
  const [old, now] = [before.harness.sensors.runs, after.harness.sensors.runs];
  const [oldKeys, newKeys] = [new Set(old.map(runKey)), new Set(now.map(runKey))];
  const added = now.filter((run) => !oldKeys.has(runKey(run)));
  const isGone = (folder?: string): boolean =>
    !!folder && before.tree.hasFolder(folder) && !after.tree.hasFolder(folder);
  const wentWithCode = ({ text, scope }: Run): boolean =>
    text.split(' ').some((word) => isGone(resolvePath(scope, word)));
  return old.flatMap((run): RunPair[] => {
    if (newKeys.has(runKey(run)) || wentWithCode(run)) return [];
    const kin = added.filter((one) => one.tool === run.tool && overlaps(one, run));
    const here = kin.some(({ scope }) => scope === run.scope) ? kin.filter(({ scope }) => scope === run.scope) : kin;
    const remaining = now.filter((one) => one.tool === run.tool && one.scope === run.scope && one.isEnforced);
    const choices = [
      here.filter(({ site }) => site === run.site),
      run.isEnforced
        ? [...here.filter(({ isEnforced }) => isEnforced), ...remaining]
        : here.filter(({ at }) => at.path === run.at.path),
    ];
    const successors = choices.find((runs) => runs[0])?.sort((a, b) => likeness(run, b) - likeness(run, a));
    return successors ? [{ before: run, successors, isRewritten: successors.some((one) => added.includes(one)) }] : [];
  });
}

/** The config that a run's flags add to. */
function configOf(side: Side, { tool, scope, config }: Run): Sensor | undefined {
  if (config === '') return undefined;
  return configsOf(side, tool).find(({ path }) => path === config) ?? nearest(configsOf(side, tool), scope);
}

/** Two runs as configs of their own. Both stand on the new config, whose own changes are judged apart. */
export function pairOfRuns({ before, after }: Comparison, run: Run, successor: Run, isRewritten: boolean): Pair {
  const { tool } = run;
  const now = configOf(after, successor) ?? unconfigured(tool, successor.at.path, successor.scope);
  // Unless the command was pointed at another config for the same code, and its old one is still there.
  const old = configOf(before, run);
  const isRepointed = isRewritten && run.config !== successor.config && run.site === successor.site;
  const isSwitched = isRepointed && old?.scope === now.scope && old.path !== now.path && after.tree.has(old.path);
  const layered = (base: Sensor, flags: Run): Sensor => {
    const { includes: _, ...layer } = overlay(tool, base, flags);
    return { ...layer, tool, scope: successor.scope, path: flags.at.path, files: [], edition: base.edition };
  };
  return { before: layered(isSwitched ? old : now, run), after: layered(now, successor), heirs: [] };
}
