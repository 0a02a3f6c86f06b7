// What is known of one linter, type checker or coverage tool in one folder, whatever its format.
import type { Location } from '../../base/location.ts';

/** 0 is off, 1 is on or a warning, 2 is an error; a floor is its number. */
export type Level = number | `<=${number}`;

export interface Setting extends Location {
  level: Level;
  /** The plugin or group that the rule was written under, where the facet leaves it out. */
  under?: string;
}

/** By facet: a rule, a switch, a threshold, a group of rules, or `preset:NAME` for an outside preset. */
export type Settings = Record<string, Setting>;

/** The facet that is 0 for a file that is not checked at all. */
export const CHECKED = 'files';
/** The same for a file that does not count toward a coverage floor. */
export const COUNTED = 'counted';
export const PRESET = 'preset:';
/** "RULE limit" is a rule's ceiling. */
export const LIMIT = ' limit';
/** "RULE matching TEXT" is a part of what a rule reports. */
export const MATCHING = ' matching ';
/** Minus the number of errors that a tool's own baseline file hides. */
export const BASELINED = `issues${MATCHING}its baseline`;

/** In the `shell` style, a `*` at either end also crosses folders. */
export type PatternStyle = 'glob' | 'shell' | 'gitignore' | 'regex' | 'module';

export interface Pattern {
  text: string;
  style: PatternStyle;
  /** The folder that it starts from. */
  base: string;
}

/** Settings for only some files. The last one that matches a file wins. */
export interface Override {
  files: Pattern[];
  except: Pattern[];
  settings: Settings;
}

export interface Layer {
  settings: Settings;
  overrides: Override[];
  /** Set when only these files are checked. */
  includes?: { patterns: Pattern[]; at: Location };
  /** Its exclusions replace the inherited ones. */
  replacesExclusions?: true;
  /** The facets whose value only running the config could tell. */
  computed?: string[];
}

/** A config as it resolves through what it extends and imports. */
export interface Sensor extends Layer {
  tool: string;
  path: string;
  /** The folder that it governs. */
  scope: string;
  /** Every file that went into it, missing ones included. */
  files: string[];
  /** The key of the tool's `editions` that applies. */
  edition?: string;
  /** Set when the tool would reject it. */
  problem?: Location & { message: string };
}

/** A command that runs a tool, with what its flags set. */
export interface Run extends Layer {
  tool: string;
  scope: string;
  /** ci, hook, verify, or the package script that nothing of those calls. */
  site: string;
  isEnforced: boolean;
  text: string;
  at: Location;
  /** The files of the calls that lead to it. */
  callers: string[];
  /** The config file that a flag names; '' if one tells it to use none. */
  config?: string;
}

export const emptyLayer = (): Layer => ({ settings: {}, overrides: [] });

export const settingOf = (settings: Settings, facet: string): Setting | undefined =>
  Object.hasOwn(settings, facet) ? settings[facet] : undefined;
