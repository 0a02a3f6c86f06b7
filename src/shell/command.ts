import type { Location } from '../snapshot/tree.ts';

/** What a command is for, when its job is to fail on bad code. `custom` is a project's own script of that kind. */
export type CheckKind = 'test' | 'lint' | 'types' | 'format' | 'build' | 'audit' | 'drift' | 'guard' | 'custom';

/** Shell text to analyse, with what is known of the place that runs it. */
export interface Script {
  text: string;
  /** Where the text's first line stands. */
  at: Location;
  /** The folder in which it starts; '' is the top. */
  cwd: string;
  errexit?: boolean;
  pipefail?: boolean;
  env?: Readonly<Record<string, string>>;
}

/** Why a failure cannot get out. */
export interface Muting {
  at: Location;
  /** Such as: "|| true" swallows its failure. */
  cause: string;
  /** Such as: Remove "|| true". */
  fix: string;
}

/** One program that a script runs in the end, behind every wrapper, package script and task runner. */
export interface Command {
  argv: string[];
  cwd: string;
  /** Where it is written. */
  at: Location;
  /** The calls that led here, outermost first, such as "npm test". */
  via: { text: string; at: Location }[];
  /** The known tool, or the path of the repository's own script, or else the program's name. */
  tool: string;
  /**
   * check: its job is to fail on bad code. inert: known not to be one (set-up, echo, upload, release).
   * unknown: it may be either.
   */
  role: 'check' | 'inert' | 'unknown';
  /** Set for a check. A tool may be of several kinds. */
  kinds: CheckKind[];
  /** The repository file that it runs, whether or not that exists. */
  file?: string;
  /** Set when its failure cannot fail the script, or it never runs. */
  muted?: Muting;
}
