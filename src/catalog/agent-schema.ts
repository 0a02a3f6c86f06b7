// The shape of a record in policies/agents.yml. Only its types reach the bundle; a test validates the records.
import * as v from 'valibot';

const names = v.array(v.string());
const byName = <T extends v.GenericSchema>(value: T) => v.optional(v.record(v.string(), value));

/** A setting with a strength for each of its values. Any other value, or none, is 0; below that it opens a hole. */
const Switch = v.strictObject({
  values: byName(v.number()),
  /** It is a list, and a hole if it holds an entry of this list of policies/permissions.yml. */
  holds: v.optional(v.picklist(['paths', 'anything', 'sockets', 'shells'])),
  /** Its strength whenever it is set. */
  set: v.optional(v.number()),
  /** With `set`: it lists all that is allowed, and leaving out each of these is a switch of its own. */
  omits: v.optional(names),
  /** The rule of policies/rules/permissions.yml under which it is lost. */
  rule: v.picklist(['bypass', 'sandbox', 'blanket-allow', 'rule-lost', 'loosened']),
  /** Another switch, without which it means nothing. */
  within: v.optional(v.string()),
  /** It is only lost where it was set before. */
  flips: v.optional(v.boolean()),
  /** Another switch, of which it is an older or newer spelling. */
  as: v.optional(v.string()),
});

/** A list of deny or ask rules. Where it is a map, `when` names the values that count. */
const RuleList = v.strictObject({
  effect: v.picklist(['deny', 'ask']),
  action: v.string(),
  when: v.optional(v.array(v.unknown())),
  /** It has no effect in a file that sets this key. */
  unless: v.optional(v.string()),
});

/** `json` is strict, `comments` allows comments, and `jsonc` also trailing commas. */
const Format = v.picklist(['json', 'comments', 'jsonc', 'toml', 'env', 'lines', 'starlark']);

/** Keys are dotted, and `*` stands for any one key. */
const Settings = v.strictObject({
  /** Weakest first, from a project's folder. */
  files: names,
  format: Format,
  /** What the agent's schema demands of a key: a type, or one of some values. Anything else loses the whole file. */
  shapes: byName(v.union([v.picklist(['object', 'array', 'boolean']), names])),
  /** Values that switch off every hook of the agent. */
  hooksOff: byName(v.array(v.unknown())),
  /** The syntax of its permission rules: a reader in src/harness/permissions. */
  rules: v.optional(
    v.picklist(['claude', 'cursor-cli', 'cursor-ide', 'codex', 'gemini', 'vscode', 'opencode', 'rulesync', 'ignore']),
  ),
  switches: byName(Switch),
  lists: byName(RuleList),
});

const Hooks = v.strictObject({
  /** A reader in src/harness/agent-hooks/readers. */
  reader: v.picklist(['claude', 'plain', 'cursor', 'copilot', 'kiro', 'programs', 'modules']),
  /** Globs for files that hold nothing but hooks, and their format, which is jsonc unless given. */
  files: v.optional(names),
  format: v.optional(Format),
  /** The first entry of `settings` holds hooks too. */
  inSettings: v.optional(v.boolean()),
  /** Where the events stand in a file, if not under "hooks". A map beside "enabled": false is off. */
  keys: v.optional(names),
  /** The manifest of a plugin that can bring hooks. */
  plugins: v.optional(v.string()),
  /** Globs for the skills and subagents that can hold hooks and permissions of their own. */
  definitions: v.optional(names),
  /** The types of handler that it runs. With these, handlers must stand in {matcher, hooks: [...]}. */
  types: v.optional(names),
  /** Keys that list disabled hooks. */
  disabledBy: v.optional(names),
  /** Fields of a handler that other agents know and this one passes over. */
  ignoresFields: v.optional(names),
  /** A gate runs before a tool call, feedback after one, stop when the agent wants to finish, and context where its output reaches the agent. */
  events: v.strictObject({
    gate: v.optional(names),
    feedback: v.optional(names),
    stop: v.optional(names),
    context: v.optional(names),
    other: v.optional(names),
  }),
  /** The events, besides gates and stops, at which a hook can refuse. */
  blocking: v.optional(names),
  /** The exit codes that block at an event, where that is not 2 alone. */
  exitCodes: byName(v.picklist(['any', 'none'])),
  /** The JSON answers that it hears: a dotted key, its values, a key that must come with it, and the events. */
  answers: v.optional(
    v.array(
      v.strictObject({ key: v.string(), is: v.optional(names), with: v.optional(v.string()), at: v.optional(names) }),
    ),
  ),
  /** A hook starts in the folder of the file that declares it, if its script is found from there. */
  mayStartBesideFile: v.optional(v.boolean()),
  /** An answer of "allow" skips the person's prompt. */
  allowSkipsPrompt: v.optional(v.boolean()),
  /** The key of its payload that holds a tool's arguments. */
  input: v.optional(v.string()),
  /** The events at which it takes an answer of "ask" for no answer. */
  cannotAsk: v.optional(names),
  /** An exit code only blocks along with text on one of these streams. */
  reasonOn: v.optional(v.array(v.picklist(['stdout', 'stderr']))),
  /** The events whose matcher selects tools. */
  toolEvents: v.optional(names),
  /** The events that stand for one tool. */
  implied: byName(v.string()),
  /** For events without tools, the words that a matcher is tested against. */
  occasions: byName(names),
  /** Each tool's name, and the actions by which it is compared with another agent's. */
  tools: byName(v.union([v.string(), names])),
  /** With `names`, a text of `listCharacters` is a list of exact names. `regex` is unanchored, and `whole` anchored. */
  matcher: v.optional(v.picklist(['names', 'regex', 'whole'])),
  listCharacters: v.optional(v.string()),
  /** The default in seconds, and the seconds in one unit of a configured value. */
  timeout: v.optional(v.strictObject({ default: v.number(), unit: v.number() })),
  /** Another agent, whose hooks this one loads too. */
  alsoRuns: v.optional(v.string()),
});

/** What "install --agents" writes. */
const Wiring = v.strictObject({
  file: v.string(),
  /** Paths that show that a repository uses the agent. */
  signs: names,
  /** Shell text for the top of the repository. Git is asked only where the agent does not say. */
  top: v.optional(v.string()),
  /** What a new file begins with. */
  start: byName(v.unknown()),
  /** Handlers stand in {matcher, hooks: [...]}. */
  grouped: v.optional(v.boolean()),
  /** Where its hooks are off, for "install" to say. */
  note: v.optional(v.string()),
  /** A dialect of src/agent/protocol, if it speaks another agent's. */
  dialect: v.optional(v.picklist(['claude', 'cursor', 'gemini', 'copilot'])),
  /** What needs a person is denied, since it would put no question to one. */
  neverAsks: v.optional(v.boolean()),
  /** Its shell switches git's hooks off, so the gate switches them on again. */
  skipsGitHooks: v.optional(v.boolean()),
  /** On Windows it gives a hook's one command to PowerShell. */
  usesPowerShell: v.optional(v.boolean()),
  /** Another agent, whose hooks it runs beside its own, with `projectVariable` set. */
  callsTwiceWith: v.optional(v.string()),
  /** By event. In a handler, COMMAND stands for the command, and POWERSHELL for its spelling where sh may not be on PATH.
   * Without these, the file is a plugin of src/install/plugins. */
  hooks: byName(
    v.strictObject({
      run: v.picklist(['start', 'gate', 'feedback', 'stop']),
      matcher: v.optional(v.string()),
      handler: v.record(v.string(), v.unknown()),
    }),
  ),
});

/** One of `keys` in the frontmatter says when a rule loads, if there are any. `always` loads it for every file. */
const RuleFiles = v.strictObject({
  files: v.string(),
  keys: v.optional(names),
  always: v.optional(v.tuple([v.string(), v.string()])),
});

/** Globs start from a project's folder. */
const Guidance = v.strictObject({
  skill: v.optional(names),
  command: v.optional(names),
  subagent: v.optional(names),
  rules: v.optional(v.array(RuleFiles)),
  /** The kinds that it passes over when their frontmatter has no name. */
  needsName: v.optional(v.array(v.picklist(['skill', 'subagent']))),
  /** The settings that hide a skill in one of the folders from which it loads them. A shape is a reader in src/harness/skills/switches.ts. */
  switches: v.optional(
    v.strictObject({
      files: names,
      folders: names,
      keys: v.array(
        v.strictObject({
          key: v.string(),
          shape: v.picklist(['skillRules', 'subagentRules', 'all', 'names', 'modes', 'entries']),
        }),
      ),
    }),
  ),
});

/** The context files that it loads at the top. */
const Context = v.strictObject({
  /** Shows that a repository uses the agent. */
  folder: v.string(),
  /** It loads all that exist of the first list that has any. */
  reads: v.array(names),
  /** Strongest first. The fields below name keys in these files. */
  settings: v.optional(names),
  /** File names that take the place of `reads`, and those that are tried after it. */
  names: v.optional(v.string()),
  fallbackNames: v.optional(v.string()),
  /** Globs for the files that it leaves out. */
  excludes: v.optional(v.string()),
  /** How much it loads, with the files of the folders down to where it works. */
  maxBytes: v.optional(v.strictObject({ key: v.string(), default: v.number() })),
  /** Each key with a glob for the files that it then keeps from the agent. */
  offWhenOn: byName(v.string()),
  offWhenOff: byName(v.string()),
  offWhenSet: byName(v.string()),
});

export const AgentRecord = v.strictObject({
  title: v.string(),
  /** Other names that people give it on a command line. */
  aliases: v.optional(names),
  /** Its files are the source of other agents' files, and count where those are not committed. */
  isSource: v.optional(v.boolean()),
  /** Variables that it sets in its shell. */
  markers: v.optional(names),
  /** The variable in which its hooks find the project's folder. */
  projectVariable: v.optional(v.string()),
  /** Files in the home folder that can switch its hooks off for every repository. */
  personal: v.optional(names),
  guidance: v.optional(Guidance),
  context: v.optional(Context),
  settings: v.optional(v.array(Settings)),
  hooks: v.optional(Hooks),
  wiring: v.optional(Wiring),
});

export type Agent = v.InferOutput<typeof AgentRecord>;
export type SettingsKind = v.InferOutput<typeof Settings>;
export type SwitchRecord = v.InferOutput<typeof Switch>;
export type HookRules = v.InferOutput<typeof Hooks>;
export type Wiring = v.InferOutput<typeof Wiring>;
