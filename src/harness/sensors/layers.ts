// Laying one config over another.
import { CHECKED } from '../../catalog/facets.ts';
import { groupsOf, sensorToolOf } from '../../catalog/sensors.ts';
import type { PathPattern } from '../../patterns/config-paths.ts';
import { emptyLayer, type Layer, type Settings } from './sensor.ts';

const without = (settings: Settings, isDropped: (facet: string) => boolean): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([facet]) => !isDropped(facet)));

export function overlaySettings(tool: string, base: Settings, over: Settings): Settings {
  const isBelowOneSet = (facet: string): boolean =>
    groupsOf(tool, undefined, facet).some(({ group }) => Object.hasOwn(over, group) || isBelowOneSet(group));
  // An ESLint preset turns a rule back on that an earlier block turned off.
  const givesWay = (facet: string): boolean =>
    sensorToolOf(tool).cascades || (tool === 'eslint' && base[facet]?.level === 0);
  return { ...without(base, (facet) => givesWay(facet) && isBelowOneSet(facet)), ...over };
}

export function overlay(tool: string, base: Layer, over: Layer): Layer {
  // In ESLint, a later setting for all files beats an earlier one for some.
  const isReplaced = (facet: string): boolean =>
    facet === CHECKED ? over.replacesExclusions === true : tool === 'eslint' && Object.hasOwn(over.settings, facet);
  const inherited = base.overrides
    .map((override) => ({ ...override, settings: without(override.settings, isReplaced) }))
    .filter(({ settings }) => Object.keys(settings).length > 0);
  const includes = over.includes ?? base.includes;
  const listed = over.listed ?? base.listed;
  const computed = [...(base.computed ?? []), ...(over.computed ?? [])];
  return {
    settings: overlaySettings(tool, base.settings, over.settings),
    overrides: [...inherited, ...over.overrides],
    ...(includes && { includes }),
    ...(listed && { listed }),
    ...(computed.length > 0 && { computed }),
  };
}

export const stacked = (tool: string, layers: readonly Layer[]): Layer =>
  layers.reduce((base, over) => overlay(tool, base, over), emptyLayer());

/** Once nothing more is inherited, the listed files join those that are included. */
export function withListed({ listed, ...layer }: Layer): Layer {
  if (!listed) return layer;
  const includes = {
    patterns: [...(layer.includes?.patterns ?? []), ...listed.patterns],
    at: layer.includes?.at ?? listed.at,
  };
  const always = { files: [listed.patterns], except: [], settings: { [CHECKED]: { level: 1, ...listed.at } } };
  return { ...layer, includes, overrides: [...layer.overrides, always] };
}

/** A layer that applies only to some files. */
export function restricted({ settings, overrides, computed }: Layer, all: PathPattern[], except: PathPattern[]): Layer {
  const negated = all.filter(({ text }) => text.startsWith('!'));
  const files = all.filter((pattern) => !negated.includes(pattern));
  const excepted = [...except, ...negated.map((pattern) => ({ ...pattern, text: pattern.text.slice(1) }))];
  const inner = [{ files: [], except: [], settings }, ...overrides].filter((one) => Object.keys(one.settings)[0]);
  return {
    settings: {},
    overrides: inner.map((one) => ({ ...one, files: [files, ...one.files], except: [...excepted, ...one.except] })),
    computed,
  };
}
