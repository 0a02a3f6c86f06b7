// Why a setting is lost or uncertain, and where the change did it.
import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import { CHECKED, type Level, LIMIT, MATCHING, PRESET, UNREAD } from '../../catalog/facets.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { checksOf } from '../../harness/checks/index.ts';
import type { Check } from '../../harness/facts/check.ts';
import { runKey } from '../../harness/sensors/runs.ts';
import { assignmentOf, type Override } from '../../harness/sensors/sensor.ts';
import { namesOneFile } from '../../patterns/config-paths.ts';
import type { Comparison } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { codeIn } from './code.ts';
import { placeOf } from './facts.ts';
import {
  isOn,
  isUnknown,
  mayBeDefault,
  mayBeLowered,
  mayBePreset,
  mayHold,
  sourceOf,
  unknownPresets,
} from './levels.ts';
import type { Part, TracedSetting } from './reach.ts';
import type { View } from './setup.ts';
import { packageOf, tierOf } from './stand-ins.ts';

/** What keeps the guard from telling whether a setting is lost. */
export type Unknown = 'computed' | 'preset' | 'default' | 'version' | 'key' | 'command' | 'tool' | 'first config';

export type Harm =
  | { kind: 'broken'; problem: string }
  /** It is weaker in the files that it reached. `to` is undefined where nothing sets it any more. */
  | { kind: 'lowered'; to: Level | undefined; unknown?: Unknown; command?: string; isConfigGone: boolean }
  /** Patterns take these files out of its reach. */
  | { kind: 'excluded'; to: Level | undefined; files: string[] };

export type SensorCause = Cause & Harm;

/** How many rules it takes to look like a preset's content. For a type checker, `strict` alone does. */
const PRESET_SIZE = 5;
/** A setting that keeps less than this share of its files is as good as off. */
const REMNANT = 0.1;

function overrideOf(view: View | undefined, facet: string): Override | undefined {
  const source = view && sourceOf(view, facet);
  const overrides = [...(view?.config.overrides ?? []), ...(view?.run?.overrides ?? [])];
  return overrides.find(({ settings }) => source && Object.values(settings).includes(source));
}

/** Whether patterns took the files out, and the setting itself is as it was. */
export function isExclusion(facet: string, { was, successors: [now] }: Part): boolean {
  if (facet === CHECKED || facet.includes(MATCHING)) return now !== undefined;
  return overrideOf(now, facet) !== undefined && overrideOf(was, facet) === undefined;
}

/** Another config took the files over, and has no word of the setting. */
function isDropped(facet: string, { was, successors: [now] }: Part): boolean {
  if (!now || facet === CHECKED || [was.config.path, ''].includes(now.config.path)) return false;
  const own = assignmentOf(now.settings, facet);
  const hasIt = ({ settings }: Override): boolean =>
    isOn({ ...now, settings }, facet) && !!sourceOf({ ...now, settings }, facet);
  return (!own || own.isDefault === true) && !now.config.overrides.some(hasIt);
}

/** Whether the setting holds on, and only some files were taken out of it. */
export function isPartial(
  { before }: Comparison,
  { tool, facet, parts }: TracedSetting,
  gaps: readonly Part[],
): boolean {
  const count = (some: readonly Part[]): number => new Set(some.flatMap(({ group }) => group.files)).size;
  const [all, lost] = [count(parts.filter(({ group }) => group.after)), count(gaps)];
  const namesFiles = (gap: Part): boolean => {
    const patterns = overrideOf(gap.successors[0], facet)?.files.flat() ?? [];
    return isExclusion(facet, gap) && patterns.length > 0 && patterns.every(namesOneFile);
  };
  if (facet.includes(MATCHING) || gaps.every(namesFiles)) return true;
  if (facet !== CHECKED) return all - lost > all * REMNANT && !gaps.some((gap) => isDropped(facet, gap));
  // A second config for a few scripts beside the main code is not all that the tool checks.
  const { scope = '', path = '' } = gaps[0]?.was.config ?? {};
  const isMain = tool !== 'typescript' || nameOf(path) === 'tsconfig.json';
  if (!isMain && lost * 2 < codeIn(before.tree, tool, scope).length) return true;
  // A type checker follows imports, so the few files that it keeps may lead to all the others.
  const followsImports =
    sensorToolOf(tool).kind === 'types' && gaps.every((gap) => gap.successors[0]?.config.path === path);
  return all - lost > all * (followsImports ? 0 : REMNANT);
}

function presetDoubt(facet: string, was: View, now: View): boolean {
  const isNew = (one: string): boolean => !assignmentOf(was.settings, one);
  const added = Object.keys(now.settings).filter((one) => isNew(one) && isOn(now, one) && !one.includes(' '));
  if (facet.startsWith(PRESET)) {
    const mayStandIn = (one: string): boolean =>
      packageOf(one) === packageOf(facet)
        ? tierOf(one) === -1 || tierOf(one) >= tierOf(facet)
        : mayHold(now.tool, one, facet);
    const spelt = unknownPresets(was).includes(facet) ? added.filter((one) => mayHold(now.tool, facet, one)) : [];
    const size = sensorToolOf(now.tool).kind === 'types' ? 1 : PRESET_SIZE;
    return unknownPresets(now).filter(isNew).some(mayStandIn) || spelt.length >= size;
  }
  // A plugin goes as another comes, whose rules may or may not do the same.
  const plugins = (view: View): string[] =>
    Object.keys(view.settings).flatMap((one) => (one.includes('/') && isOn(view, one) ? packageOf(one) : []));
  const isPluginGone = now.tool === 'eslint' && facet.includes('/') && !plugins(now).includes(packageOf(facet));
  if (isPluginGone && plugins(now).some((one) => !plugins(was).includes(one))) return true;
  return mayBePreset(now, facet.replace(LIMIT, '')) && !(was.run && assignmentOf(was.run.settings, facet));
}

/** What the change put into a gate that nobody can read, such as another repository's workflow. */
export function newUnread({ before, after }: Comparison): Check[] {
  const old = new Set(checksOf(before.harness).map(({ name }) => name));
  return checksOf(after.harness).filter(({ name, runs, canFail }) => runs === 'unread' && canFail && !old.has(name));
}

/** What the guard cannot read that may still make a setting. */
export function unknownIn(comparison: Comparison, facet: string, part: Part): Unknown | undefined {
  const { before, after } = comparison;
  const { was, successors } = part;
  const [now] = successors;
  if (was.run) {
    const { site, isEnforced } = was.run;
    const isGone = !successors.some(({ run }) => run?.site === site && !isOldRun(before, run));
    const tookOver = newUnread(comparison).length > 0;
    const stays = after.harness.sensors.runs.some((run) => was.run && runKey(run) === runKey(was.run));
    if (!now || (isGone && !stays && (tookOver || !isEnforced))) return 'command';
  }
  if (!now || now.config.problem) return undefined;
  if (facet.includes(UNREAD)) return 'key';
  const computed = [...(now.computed ?? [])];
  for (const old of was.computed ?? []) if (computed.includes(old)) computed.splice(computed.indexOf(old), 1);
  if (computed.includes(facet)) return 'computed';
  const isDefault = (view: View): boolean => sourceOf(view, facet)?.isDefault ?? !sourceOf(view, facet);
  if (was.edition !== now.edition && isDefault(was) && isDefault(now)) return 'version';
  if (was.config.path === '' && now.config.files.includes(sourceOf(now, facet)?.path ?? '')) return 'first config';
  if (isUnknown(was, facet) || isUnknown(now, facet) || mayBeLowered(was, now, facet)) return 'default';
  if (assignmentOf(now.settings, facet)) return mayBeDefault(was, now, facet) ? 'default' : undefined;
  if (computed.some((one) => one.startsWith('*'))) return 'computed';
  return presetDoubt(facet, was, now) ? 'preset' : undefined;
}

const isOldRun = ({ harness }: Comparison['before'], run: NonNullable<View['run']>): boolean =>
  harness.sensors.runs.some((old) => runKey(old) === runKey(run));

/** The changed line that lowers a setting, else the line that made it, else a changed file that leads to either. */
export function blame(comparison: Comparison, facet: string, part: Part): Pick<Cause, 'at' | 'deleted'> {
  const { before, after, changes, renames } = comparison;
  const {
    was,
    successors: [now],
  } = part;
  const isChanged = (path?: string): path is string => changes.some((change) => change.path === path);
  const [made, lowered] = [sourceOf(was, facet), now && sourceOf(now, facet)];
  const rewritten = now?.run && !isOldRun(before, now.run) ? now.run : undefined;
  const isSwitch = rewritten && `${rewritten.configs}` !== `${was.run?.configs}`;
  const lines: (Location | undefined)[] = [
    now?.config.problem,
    lowered?.isDefault || isSwitch ? undefined : lowered,
    rewritten?.at,
  ];
  const at = lines.find((one) => isChanged(one?.path));
  if (at) return { at: placeOf(at) };

  const isShadowed = after.harness.sensors.configs.every(({ files }) => !files.includes(made?.path ?? '')) && !was.run;
  const line = made?.line && isChanged(made.path) ? before.tree.text(made.path)?.split('\n')[made.line - 1] : undefined;
  const text = made && after.tree.text(made.path);
  if (
    made &&
    line &&
    text !== undefined &&
    !text.split('\n').includes(line) &&
    !(isShadowed && text.includes(line.trim()))
  )
    return { at: placeOf(made), deleted: true };
  const paths = [
    ...(rewritten?.callers ?? []),
    ...(was.run && !now?.run ? [was.run.at.path, ...was.run.callers] : []),
    made && (now?.config.path === renames.follow(made.path) ? now.config.path : made.path),
    ...(now?.config.files ?? []),
    ...was.config.files,
    ...(was.run ? [was.run.at.path, ...was.run.callers] : []),
  ];
  return { at: { path: paths.find(isChanged) ?? (was.config.path || (was.run?.at.path ?? '')) } };
}
