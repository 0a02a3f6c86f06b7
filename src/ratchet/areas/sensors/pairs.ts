// Which config or command after a change is which one before it.
import { unconfigured } from '../../../harness/sensors/config.ts';
import { overlay } from '../../../harness/sensors/layers.ts';
import { runKey } from '../../../harness/sensors/runs.ts';
import type { Run, Sensor } from '../../../harness/sensors/sensor.ts';
import { toolOf } from '../../../harness/sensors/tools.ts';
import { isWithin, nameOf } from '../../../snapshot/paths.ts';
import type { Comparison, Side } from '../../area.ts';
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
    // A config further down governs its own folder. One further up counts only once this one is gone, or if it is new.
    if (isBelow || !successor) return [{ sensor: one }];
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
    const left = nearest(after, sensor.scope) ?? unconfigured(tool, sensor.path, sensor.scope);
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
}

function likeness(a: Run, b: Run): number {
  const words = new Set(a.text.split(' '));
  return b.text.split(' ').filter((word) => words.has(word)).length + (a.at.path === b.at.path ? 2 : 0);
}

export function runPairs({ before, after }: Comparison): RunPair[] {
  const [old, now] = [before.harness.sensors.runs, after.harness.sensors.runs];
  const [oldKeys, newKeys] = [new Set(old.map(runKey)), new Set(now.map(runKey))];
  const added = now.filter((run) => !oldKeys.has(runKey(run)));
  return old.flatMap((run): RunPair[] => {
    if (newKeys.has(runKey(run))) return [];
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
    return successors ? [{ before: run, successors }] : [];
  });
}

/** A run as a config of its own. Both sides stand on the new config, whose own changes are judged apart. */
export function asSensor({ before, after }: Comparison, run: Run, ignoresConfig: boolean): Sensor {
  const { tool, scope, config, at } = run;
  const named = [...configsOf(after, tool), ...configsOf(before, tool)].find(({ path }) => path === config);
  const base =
    (ignoresConfig ? undefined : named) ?? nearest(configsOf(after, tool), scope) ?? unconfigured(tool, at.path, scope);
  const { includes: _, ...flagged } = overlay(tool, base, run);
  return { ...flagged, tool, scope, path: at.path, files: [at.path], edition: base.edition };
}
