// What is known of one linter, type checker or coverage tool in one folder, whatever its format.
import type { Location } from '../../base/location.ts';
import type { Level } from '../../catalog/facets.ts';
import type { PathPattern } from '../../patterns/config-paths.ts';

/** The level that a config gives a facet, and where. */
export interface Assignment extends Location {
  level: Level;
  /** The plugin or group that the rule was written under, where the facet leaves it out. */
  under?: string;
  /** It comes with the tool's version, and is written nowhere. */
  isDefault?: true;
}

/** By facet. */
export type Settings = Record<string, Assignment>;

/** Settings for only some files. The last one that matches a file wins. */
export interface Override {
  /** A file must match a pattern of each list. A block inside another block has two. */
  files: PathPattern[][];
  except: PathPattern[];
  settings: Settings;
}

export interface Layer {
  settings: Settings;
  overrides: Override[];
  /** Set when only these files are checked. */
  includes?: { patterns: PathPattern[]; at: Location };
  /** A second list of files, which is inherited on its own and beats every exclusion. */
  listed?: Layer['includes'];
  /** Its exclusions replace the inherited ones. */
  replacesExclusions?: true;
  /** The facets whose value only running the config could tell. "*NAME" is a value that may set any facet. */
  computed?: string[];
}

/** A config as it resolves through what it extends and imports. */
export interface Sensor extends Layer {
  tool: string;
  path: string;
  /** The folder that it governs. */
  scope: string;
  /** Every file that went into it, missing ones included. None where the tool runs on its defaults. */
  files: string[];
  /** The key of the tool's `editions` that applies. */
  edition?: string;
  /** The tool does not find it by itself: a flag or another config names it. */
  isNamed?: true;
  /** The configs that `tsc -b` checks with it. */
  references?: string[];
  /** Set when the tool would reject it. */
  problem?: Location & { message: string };
}

/** A command that runs a tool, with what its flags set. */
export interface Run extends Layer {
  tool: string;
  scope: string;
  /** The gate, or the package script that no gate calls. */
  site: string;
  /** Its failure fails a gate. */
  isEnforced: boolean;
  text: string;
  at: Location;
  /** The files of the calls that lead to it. */
  callers: string[];
  /** The config files that it names. An empty list tells the tool to use none. */
  configs?: string[];
  followsReferences?: true;
  /** The words that may be the files and folders to check, as paths. */
  operands: string[];
}

export const emptyLayer = (): Layer => ({ settings: {}, overrides: [] });

export const assignmentOf = (settings: Settings, facet: string): Assignment | undefined =>
  Object.hasOwn(settings, facet) ? settings[facet] : undefined;
