import type { Location } from '../base/location.ts';
import type { CheckKind } from '../catalog/tool-schema.ts';
import type { Alteration } from './alterations.ts';
import type { OpenCondition } from './conditions.ts';
import type { Argument } from './flags.ts';
import type { Reason } from './reason.ts';

export type { CheckKind };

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
  /** The positional parameters, where they are known. */
  args?: readonly string[];
  /** The text is the whole file at `at.path`, so `$0` is known and its #! line counts. */
  isFile?: boolean;
  /** The whole text stands on the line of `at`, as in a JSON string. */
  oneLine?: boolean;
  /** Also lists builtins and core utilities, such as echo, cp and chmod. A failing `exit` is always listed. */
  everything?: boolean;
  /** Lists a call of one of the repository's shell scripts, and not what that runs. */
  shallow?: boolean;
}

/** Why a failure cannot get out. */
export interface Muting extends Reason {
  at: Location;
  /** The command is never reached, or a flag makes it do nothing. */
  neverRuns?: true;
  /** A setting in the tool's config would lift it. */
  bySetting?: true;
  /** Its job is still marked as failed, though the pipeline passes. */
  isShown?: true;
  /** The failure is written to a file under this name, as in `echo "status=$?" >> "$GITHUB_OUTPUT"`. */
  savedAs?: string;
}

/** A call of a package script, a target or a shell script. */
export interface Call {
  text: string;
  at: Location;
  /** The shell script that it runs. */
  file?: string;
}

/** One program that a script runs in the end, behind every wrapper, package script and task runner. */
export interface Command {
  argv: string[];
  /** As one could type it again, with its wrappers. */
  text: string;
  cwd: string;
  /** Where it is written. */
  at: Location;
  /** The calls that led here, outermost first, such as "npm test". */
  via: Call[];
  /** The known tool, or the path of the repository's own script, or else the program's name. */
  tool: string;
  /**
   * check: its job is to fail on bad code. inert: known not to be one (set-up, echo, upload, release).
   * unknown: it may be either.
   */
  role: 'check' | 'inert' | 'unknown';
  /** A tool may be of several kinds. For an unknown command, it is only what the name of its script suggests. */
  kinds: CheckKind[];
  /** Why a tool that could be a check is none as it is called, such as `prettier --write`. */
  disarmed?: Muting;
  /** It is unknown only in that it may have taken over from a check. Most likely it is a chore. */
  likelyChore?: true;
  /** The repository file that it runs, whether or not that exists. A shell script's own commands follow it. */
  file?: string;
  /** That file is a shell script whose commands are listed. */
  entered?: true;
  /** Set for a script's own test: the text of the condition on which it fails. */
  test?: string;
  /** The conditions of unknown result that let it be skipped. */
  conditions?: OpenCondition[];
  /** What it does to files of the repository. */
  alters?: Alteration;
  /** When it fails, the script prints an answer that an agent's hook may give. */
  answered?: true;
  /** It is no command, but another repository's action, or a pipeline that may run anything. */
  isOpaque?: 'action' | 'pipeline';
  /** It releases, deploys or commits. */
  delivers?: true;
  /** Its step works for others: it is handed a secret, sets their variables, or reports on them. */
  assists?: true;
  /** Set when its failure cannot fail the script, or it never runs. */
  muted?: Muting;
  /** The script's exit code when it fails, where one is spelt out on the way (`|| exit 2`). Otherwise its own. */
  exitCode?: number;
  /** What the scripts on the way put in its environment. */
  env?: Record<string, string>;
  /** What bears on it from outside its own words: the flags and keys of the runners and hook managers on the way. */
  outer?: Argument[];
  /** A task runner replays its last result until a file that matches changes. `path` is the config that says so. */
  inputs?: { globs: string[]; path: string };
  /** Those of its variables that its record names. */
  variables?: Record<string, string>;
  /** The innermost shell test, of unknown result, that decides whether it runs. */
  condition?: string;
  /** It calls a package script, a target or a `file` that does not exist. */
  missing?: true;
  /** It runs `file` directly, and that has no run bit. */
  notExecutable?: true;
  /** It changes source files, as `prettier --write` and `eslint --fix` do. */
  rewrites?: true;
  /** What it needs beside the repository. */
  needs?: ('container' | 'browser' | 'database')[];
}
