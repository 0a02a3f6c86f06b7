// Laying one config over another.
import { matchesGlob } from '../../patterns/glob.ts';
import { CHECKED, type Layer, type Pattern, type Settings } from './sensor.ts';
import { groupsOf, toolOf } from './tools.ts';

export function overlaySettings(tool: string, base: Settings, over: Settings): Settings {
  const isBelowOneSet = (facet: string): boolean =>
    groupsOf(tool, undefined, facet).some(({ group }) => Object.hasOwn(over, group) || isBelowOneSet(group));
  const kept = toolOf(tool).cascades ? Object.entries(base).filter(([facet]) => !isBelowOneSet(facet)) : undefined;
  return { ...(kept ? Object.fromEntries(kept) : base), ...over };
}

const without = (settings: Settings, isDropped: (facet: string) => boolean): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([facet]) => !isDropped(facet)));

export function overlay(tool: string, base: Layer, over: Layer): Layer {
  // In JavaScript's linters, a later setting for all files beats an earlier one for some.
  const isReplaced = (facet: string): boolean =>
    facet === CHECKED ? over.replacesExclusions === true : tool === 'eslint' && Object.hasOwn(over.settings, facet);
  const inherited = base.overrides
    .map((override) => ({ ...override, settings: without(override.settings, isReplaced) }))
    .filter(({ settings }) => Object.keys(settings).length > 0);
  const includes = over.includes ?? base.includes;
  const computed = [...(base.computed ?? []), ...(over.computed ?? [])];
  return {
    settings: overlaySettings(tool, base.settings, over.settings),
    overrides: [...inherited, ...over.overrides],
    ...(includes && { includes }),
    ...(computed.length > 0 && { computed }),
  };
}

const MAIN_SOURCES = ['src/a.ts', 'src/b/a.ts'];

/** Whether patterns take in a TypeScript project's code as a whole, so that what they set is no exception. */
const isWhole = (patterns: readonly Pattern[]): boolean =>
  MAIN_SOURCES.every((path) =>
    patterns.some(({ text, style }) =>
      /^[\w*/.{},?()|@[\]-]{1,80}$/.test(text) && !/(\*.*){6}/.test(text)
        ? matchesGlob(path, style === 'gitignore' && !text.includes('/') ? `**/${text}` : text)
        : false,
    ),
  );

/** A layer that applies only to some files. */
export function restricted(tool: string, layer: Layer, patterns: Pattern[], except: Pattern[]): Layer {
  const negated = patterns.filter(({ text }) => text.startsWith('!'));
  const files = patterns.filter((pattern) => !negated.includes(pattern));
  const excepted = [...except, ...negated.map((pattern) => ({ ...pattern, text: pattern.text.slice(1) }))];
  const { settings, overrides, computed } = layer;
  if (toolOf(tool).language === 'javascript' && excepted.length === 0 && isWhole(files)) {
    return { settings, overrides, computed };
  }
  const own = Object.keys(settings).length > 0 ? [{ files, except: excepted, settings }] : [];
  return { settings: {}, overrides: [...own, ...overrides], computed };
}
