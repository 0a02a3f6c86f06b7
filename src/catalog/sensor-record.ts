// The shape of a record in policies/sensors/tools.yml, whose first lines explain its fields.
import type { PatternStyle } from '../patterns/config-paths.ts';
import type { Level } from './facets.ts';

type Scalar = 'tightens' | 'loosens' | 'negates' | 'floor' | 'ceiling' | 'rule' | 'primary-option' | 'extends';

/** What a key of a config means. One of its forms is given, or only `risky` or `careful`. */
export interface Key {
  /** A regex for the values that may let a fault through. One that comes warns. */
  risky?: string;
  /** A regex for the values without which a fault may get through. One that goes warns. Empty for the key itself. */
  careful?: string;
  /** The facet, where that is not the key's last name. `$1` is a part of the key, `$item` an item of its list. */
  as?: string;
  /** tightens, loosens, negates: true is 1, -1 or 0. rule: a severity. extends: other configs. */
  is?: Scalar;
  /** Words that stand for a floor's number. */
  words?: Record<string, number>;
  /** The facets that each of its values sets. */
  choices?: Record<string, Record<string, Level>>;
  /** A list of rules that get this level. It takes the place of the group that `replaces` names. */
  rules?: number;
  replaces?: string;
  /** Lists of files. With `resets`, the exclusions replace the inherited ones. */
  includes?: PatternStyle;
  excludes?: PatternStyle;
  /** Files that are checked whatever is included or excluded. Without `includes`, no others are. */
  lists?: PatternStyle;
  resets?: boolean;
  /** Only the items of its list that match this regex count, each as the regex's group. */
  only?: string;
  /** A list of files in which these facets are set. */
  sets?: Record<string, Level>;
  style?: PatternStyle;
  /** The key is a pattern, and its value the rules to ignore or the floors to keep there. */
  ignoresIn?: PatternStyle;
  floorsIn?: PatternStyle;
  /** One text of files, each with the rules to ignore there. */
  ignoresByFile?: PatternStyle;
  /** A list of configs, each for the files under this key and not those under `except`. */
  overrides?: string | string[];
  except?: string;
  /** An option of this rule or floor. What it does is not known, so an edit warns while the rule is on. */
  optionOf?: string;
  /** A list of texts that this rule no longer reports. */
  silences?: string;
  /** A list of reports to drop, each by files, rules and text. */
  exclusions?: { paths: string[]; style: PatternStyle; rules?: string; texts: string[] };
}

/** Names with spaces between them, or such names by the highest level that they get. */
type Members = string | Record<string, string>;

/** What scripts/sensor-lists.mjs asks of the real tool. */
export interface Generated {
  groups?: Record<string, Members>;
  /** Every rule, where `parents` tells its family. */
  codes?: string;
  /** The rules that start at another level than `starts` gives them, by that level. */
  defaults?: Record<string, string>;
  harmless?: string;
  /** The rules that have no automatic fix. */
  unfixable?: string;
}

/** The ways to ask for a behaviour: a flag, a key of the config (with any value if none is given), or an import. */
export interface Switch {
  flag?: string;
  key?: string;
  value?: boolean;
  /** A regex. */
  imports?: string;
}

export interface SensorTool {
  title: string;
  /** No tool stands in for one of the kind `other`. */
  kind: 'lint' | 'types' | 'coverage' | 'other';
  language: string;
  programs: string[];
  mention?: string;
  files?: Record<string, string | string[]>;
  standingFlags?: Record<string, string | string[]>;
  several?: boolean;
  /** A regex for the folders in which a config governs the folder above them. */
  configFolders?: string;
  ignoreFile?: string;
  /** When it skips the files that git ignores. With `topOnly`, it reads no .gitignore in a folder below. */
  gitignore?: {
    byDefault?: boolean;
    on?: Switch;
    off?: Switch;
    topOnly?: boolean;
    /** It then obeys .ignore files too. */
    dotIgnore?: boolean;
  };
  /** With one of these settings at its level or stronger, a warning fails the run. */
  failsOnWarnings?: Record<string, Level>;
  /** A build runs it as soon as it has a config, so no command need name it. */
  inBuild?: boolean;
  /** A regex for the facets whose default is not known. */
  unknownDefaults?: string;
  /** The nearest config takes a file over from those above it, wherever the tool is started. */
  nested?: boolean;
  /** Other programs that run it, unless a `key` of their own config says otherwise. Another key may name its `config`. */
  builds?: Record<string, { files: string[]; key: string; skips: boolean; config?: string }>;
  /** A regex without which a Vite config is not worth parsing: most of them only build. */
  inVite?: string;
  /** Its patterns start from the file that holds them, not from the config that extends that. */
  pathsFromFile?: boolean;
  cascades?: boolean;
  /** The level of a rule that fails the run. */
  error?: number;
  harmless?: string;
  keys?: Record<string, Key | Scalar>;
  flags?: Record<string, string | Record<string, unknown>>;
  starts?: Record<string, Level>;
  defaults?: Record<string, Level>;
  groups?: Record<string, Members>;
  /** A regex for the names of its rules, where its groups list all that it had when they were written down. */
  listsAll?: string;
  spare?: string[];
  parents?: Record<string, string>;
  limits?: Record<string, number>;
  aliases?: Record<string, string>;
  ignored?: string;
  reach?: Record<string, string>;
  turnsOff?: Record<string, string[]>;
  supersedes?: Record<string, string>;
  layout?: string;
  packages?: string[];
  editions?: Record<string, Edition>;
}

export interface Edition extends Pick<SensorTool, 'defaults' | 'groups' | 'nested'> {
  /** The entry of groups.yml that is laid over the tool's own. */
  lists?: string;
  only?: string;
  highest?: Record<string, number>;
}
