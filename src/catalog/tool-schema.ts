// The shape of policies/tools/checks/*.yml and runners.yml. A test validates the files, so that no run pays for it.
// A list is words with spaces between. Among flags, "-a=b" also matches "-a b", and "*" matches any text.
import * as v from 'valibot';

const KINDS = ['test', 'lint', 'types', 'format', 'build', 'audit', 'drift', 'guard', 'custom'] as const;

const text = v.optional(v.string());
const yes = v.optional(v.literal(true));
const list = v.optional(v.array(v.string()));
const byKind = v.optional(v.record(v.picklist(KINDS), v.string()));

/** What a command is for, and when it cannot fail. */
const behaviour = {
  /** With none, the command is known to be no check. */
  kinds: v.optional(v.pipe(v.string(), v.regex(new RegExp(`^((${KINDS.join('|')})( |$))+$`)))),
  /** For a tool that takes several tasks, the tasks of each kind. */
  tasks: byKind,
  /** The flags that add each kind. */
  adds: byKind,
  /** The file and the keys of a setting that adds each kind. */
  settings: byKind,
  /** The flags that leave each kind out. */
  skips: byKind,
  /** It can fail only with one of these flags, */
  only: text,
  /** or with one of these settings, each a file and its keys, */
  armedBy: text,
  /** or where the script tests what it prints. */
  prints: yes,
  /** Flags with which it does another job. */
  unless: text,
  /** Flags that switch its failure off. */
  off: text,
  /** Flags with which it checks nothing. */
  idle: text,
  /** Flags with which it changes files, if not those of `fixes`; true if it does so unless told only to check. */
  rewrites: v.optional(v.union([v.string(), v.literal(true)])),
  needs: v.optional(v.picklist(['container', 'browser', 'database'])),
};

/** What its other flags do. Gaining or losing a flag that is in none of these lists is uncertain. */
const flags = {
  /** They change nothing about what fails, and take no value. */
  harmless: text,
  /** They change nothing about what fails, and take a value. */
  values: text,
  /** It checks more with them. */
  tightens: text,
  /** It repairs or accepts some of what it finds, and then passes. */
  fixes: text,
  /** With these it fails on what it repairs. */
  failsOnFix: text,
  /** `flags` hide warnings. That matters only `beside` a flag with which it fails on warnings. */
  hidesWarnings: v.optional(v.strictObject({ flags: v.string(), beside: v.string() })),
  /** Their value picks a suite. */
  selects: text,
  /**
   * Their value picks a part of the suite. NAME stands for an operand that is no path. An entry of the form FLAG=VALUE,
   * such as "-d=error_reporting=0", holds for that value alone.
   */
  narrows: text,
  /** Their value names what to leave out. */
  omits: text,
  /** Those of `selects` and `narrows` that take no value. */
  switches: text,
  /** A variable that holds more flags. */
  env: text,
  /** For a runner or a hook manager, the keys of a task that are followed or harmless. Any other is uncertain. */
  keys: text,
};

/** A GitHub action. Each field may use ${{ inputs.NAME }}, which is empty unless the step sets it. */
export const actionSchema = v.strictObject({
  /** The command that it amounts to. */
  run: v.string(),
  cwd: text,
  /** It runs the command only then. Test a switch with startsWith, which reads true and "true" alike. */
  if: text,
  /** It can fail only then. */
  failsIf: text,
});

/** policies/maturity-tools.yml explains the fields. */
const maturitySchema = v.strictObject({
  title: v.string(),
  does: v.array(v.picklist(['test', 'lint', 'types', 'format', 'hooks'])),
  ecosystem: text,
  files: list,
  packages: list,
  gems: list,
  keys: v.optional(v.record(v.string(), v.array(v.string()))),
  plugins: list,
});

const toolSchema = v.strictObject({
  /** Its spellings, with commas between: each a program and its subcommands. The default is the tool's name. */
  commands: text,
  ...behaviour,
  ...flags,
  /** Spellings that behave otherwise. They share its flags. The longest spelling that matches a call wins. */
  variants: v.optional(v.record(v.string(), v.strictObject(behaviour))),
  /** The extensions of the files that it reads, where those are not its language's. */
  files: text,
  /** What it looks at or for, such as secrets or spelling, if not the code in general. It replaces only its like. */
  subject: text,
  /** A script of this name in the repository is the tool itself, and is not read. */
  launcher: yes,
  /** It runs whatever its own files say, so it may have taken over from a check of any kind. */
  runsAnything: yes,
  /** The tools whose whole work it does, with commas between. */
  contains: text,
  /** The tools whose work it takes over as far as it is configured to. */
  replaces: text,
  /** The sensor that reads its config, and the flags that stand for keys of it. */
  sensor: text,
  /** For a tool that runs no code of the repository, all the variables that can change what it finds. */
  reads: text,
  /** For a hook manager, the variables that switch hooks off. */
  variables: text,
  /** The command behind each of its pre-commit hook ids. */
  preCommit: v.optional(v.record(v.string(), v.string())),
  /** By OWNER/NAME in lower case; "*" stands for any owner. */
  actions: v.optional(v.record(v.string(), actionSchema)),
  /** The signs by which the score knows that it is set up. */
  maturity: v.optional(maturitySchema),
});

/** By language, each with the extensions of its source files. */
export const toolFileSchema = v.record(
  v.string(),
  v.strictObject({ files: text, tools: v.record(v.string(), toolSchema) }),
);

/** A program that runs the repository's tasks. Its reader in src/shell/runners follows some of the harmless flags. */
export const runnerFileSchema = v.record(
  v.string(),
  v.strictObject({
    ...flags,
    off: behaviour.off,
    idle: behaviour.idle,
    /** Flags with which it only describes its tasks. */
    describes: text,
    /** Those of `values` whose value may follow with nothing between. */
    attached: text,
  }),
);

export type RunnerRecord = v.InferOutput<typeof runnerFileSchema>[string];
export type CheckKind = (typeof KINDS)[number];
export type ToolFile = v.InferOutput<typeof toolFileSchema>;
export type ToolRecord = v.InferOutput<typeof toolSchema>;
export type Behaviour = NonNullable<ToolRecord['variants']>[string];
export type KnownAction = v.InferOutput<typeof actionSchema>;
