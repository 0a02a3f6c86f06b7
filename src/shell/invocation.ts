// The types of the analysis that needs no repository: see invocationsOf.
import type { Location } from '../base/location.ts';
import type { Condition } from '../patterns/condition.ts';
import type { Reason } from './reason.ts';

export const MAX_STEPS = 50_000;

/** One thing that a value, a status or an output may be. */
export interface Case {
  /** Undefined where all that is known is that it is not empty or zero. */
  text?: string;
  when: Condition;
  /** For a status: the exit or the program that gives it. */
  at?: Location;
}

export interface ShellOptions {
  errexit?: boolean;
  pipefail?: boolean;
  /** Variables that are known to be set. Any other is unknown, not empty. */
  env?: Readonly<Record<string, string>>;
  /** Told of each name that is looked for in `env`. The others make no difference. */
  onRead?: (name: string) => void;
  /** The positional parameters, where they are known. */
  args?: readonly string[];
  /** The folder in which it starts; "." unless told. */
  cwd?: string;
  /** What `git rev-parse --show-toplevel` prints. */
  root?: string;
  /** What `$0` holds. */
  path?: string;
  /** The options of its #! line do not count, as in `bash script.sh`. */
  ignoresShebang?: boolean;
  /** The text of a file that the script sources, by its path joined to the current folder. */
  source?: (path: string) => string | undefined;
  /** Whether such a file has yet to be fetched. The walk ends there, since it must be made again. */
  isPending?: (path: string) => boolean;
  /** Leaves a wrapper in place, for a caller that follows it itself. */
  keeps?: (argv: readonly string[]) => boolean;
  /** Asks for `endings`, and tells when a program fails and what it prints, where the caller knows. */
  follow?: (invocation: Invocation, at: Location) => { failures: Case[]; printed?: Case[] } | undefined;
  /** What stands for its standard input. */
  stdin?: string;
}

export interface Place {
  /** 1 is the first line of the text, or of `file`. */
  line: number;
  /** Set inside a sourced file. */
  file?: string;
}

/** Why a failure does not get out of the script. */
export interface Swallowing extends Place, Reason {
  /** The command is never reached. */
  neverRuns?: true;
  /** The failure is written to a file under this name, as in `echo "status=$?" >> "$GITHUB_OUTPUT"`. */
  savedAs?: string;
}

/** A branch whose direction is not known. */
export interface Decision {
  /** Its `test`, `[[ ]]` or `case`, if it is one. */
  test?: string;
  /** The commands whose status or output it depends on. */
  reads: Invocation[];
}

export interface Redirection {
  /** Such as ">", ">>", "<" or "&>". Heredocs are in `stdin`. */
  operator: string;
  descriptor?: number;
  target: string;
}

/**
 * One simple command. Words are unquoted and known variables expanded. What is not known stays as `${NAME}` or
 * `$(program…)`; `~` and globs stay as written.
 */
export interface Invocation extends Place {
  /** Its assignments and words before any wrapper was peeled off. */
  written: string[];
  /** With the wrappers peeled off. Empty for a bare assignment or redirection. */
  argv: string[];
  /** The words of each wrapper around it, outermost first, such as ["env", "-u", "CI"] or ["bash", "-c"]. */
  wrappers: string[][];
  /** What the script put in its environment: by a prefix, `export` or a wrapper. */
  env: Record<string, string>;
  /** The starting folder with every `cd` joined to it. */
  cwd: string;
  /** Its own, and those of the compound commands around it. */
  redirections: Redirection[];
  /** From a heredoc, a here-string or a piped `echo`, `printf` or `cat <<EOF`. */
  stdin?: string;
  /** What it prints, for `echo`, `printf`, `cat <<EOF` and the like. */
  prints?: string;
  /** The command before it in a pipeline. */
  pipedFrom?: Invocation;
  /** The innermost test, of unknown result, that decides whether it runs. */
  condition?: string;
  /** The branches that lead to it, outermost first. */
  decisions?: readonly Decision[];
  /** It stands in a function that is not called, or in a branch that the known arguments do not select. */
  unused?: true;
  /** Set when its failure cannot fail the script. */
  swallowed?: Swallowing;
  /** The script's exit code when it fails, where the script spells one out. Otherwise its own code gets out. */
  exitCode?: number;
  /** For `exit $NAME`: the variable. */
  exitsWith?: string;
  /** What it prints can fail the script, as in `test -z "$(gofmt -l .)"`. */
  outputTested?: true;
}

export interface ShellAnalysis {
  /** In the order in which they would run. Calls of the script's own functions are replaced by their bodies. */
  invocations: Invocation[];
  /** False after a syntax error or at a limit of size or depth: `invocations` is then only what could be made out. */
  parsed: boolean;
  /** How many commands were walked. Above MAX_STEPS, the rest of the script was left out. */
  steps: number;
  /** The non-zero codes that the script spells out and can end with. */
  exitCodes: number[];
  /** With `follow`: the statuses that it can end with, and what it prints. A path of '' is the text itself. */
  endings?: { statuses: Case[]; printed: Case[] };
}
