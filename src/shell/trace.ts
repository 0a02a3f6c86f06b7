import type { Location } from '../base/location.ts';
import { fromEveryAgent } from '../catalog/agents.ts';
import { MAX_REFERENCES } from '../snapshot/links.ts';
import { derived, type Tree } from '../snapshot/tree.ts';
import { alterationBy } from './alterations.ts';
import { classify } from './classify.ts';
import type { Command, Muting, Script } from './command.ts';
import { type Invocation, MAX_STEPS, type Place } from './invocation.ts';
import { rememberedInvocationsOf } from './memo.ts';
import type { OwnTests } from './own-tests.ts';
import { runnersFor } from './runners/index.ts';
import { isEnvironmentRun } from './runners/script-tables.ts';
import { shellScript } from './runners/shell-script.ts';
import {
  absolute,
  leaf,
  mayEnter,
  pathIn,
  ROOT,
  type ScriptFile,
  type Site,
  type Tracer,
  withoutRoot,
} from './site.ts';
import { toolOf } from './tools.ts';
import { commandLine, programOf } from './words.ts';
import { callsOf } from './worth-following.ts';

/** The shell commands walked in one trace. Entering a script or a task counts as several. */
const MAX_WORK = 8 * MAX_STEPS;
const WORK_OF_ENTERING = 20;

/** What CI providers and coding agents call the repository's top. */
const ROOT_VARIABLES = [
  'GITHUB_WORKSPACE',
  'CI_PROJECT_DIR',
  'BITBUCKET_CLONE_DIR',
  'BUILD_SOURCESDIRECTORY',
  'CIRCLE_WORKING_DIRECTORY',
  'WORKSPACE',
  ...fromEveryAgent(({ projectVariable }) => projectVariable),
  'FACTORY_PROJECT_DIR',
  'QWEN_PROJECT_DIR',
  'CODEX_PROJECT_DIR',
];

const GIVEN = { ...Object.fromEntries(ROOT_VARIABLES.map((name) => [name, ROOT])), npm_execpath: 'npm' };

/** A workflow expression that nobody filled in is a value that is not known. */
const withoutExpressions = (text: string): string =>
  text.replace(/\$\{\{([^{}]{0,500})\}\}/g, (_, inside: string) =>
    inside.trim() === 'github.workspace' ? ROOT : '${EXPRESSION}',
  );

/** A wrapper that chooses packages, or that may name a task, is followed by its runner. */
const isFollowed = (argv: readonly string[]): boolean =>
  isEnvironmentRun(argv) ||
  (/^(npm|pnpm)$/.test(argv[0] ?? '') &&
    argv.some((word) => /^(-r|-F|-w|--recursive|--filter|--workspaces?)(=|$)/.test(word)) &&
    !argv.includes('dlx'));

function locationIn(script: Script, { line, file }: Place): Location {
  if (file) return { path: pathIn(ROOT, file) ?? script.at.path, line };
  const { path, line: first } = script.at;
  return first === undefined ? { path } : { path, line: script.oneLine ? first : first + line - 1 };
}

function swallowingOf({ swallowed }: Invocation, script: Script): Muting | undefined {
  if (!swallowed) return undefined;
  const { line, file, ...why } = swallowed;
  return { at: locationIn(script, { line, file }), ...why };
}

/** Adds what the script does with a call to each command that the call runs. */
function surrounded(command: Command, invocation: Invocation, script: Script, own: OwnTests): Command {
  const swallowing = swallowingOf(invocation, script);
  // A verdict read from a tool's output gets out even where its status does not. "|| true" drops the verdict of a
  // tool that reports by its status, whatever else is read of it.
  const isDropped = swallowing?.why === 'swallowed' && command.role === 'check' && !toolOf(command.argv)?.prints;
  const isRead = invocation.outputTested && !swallowing?.neverRuns && !isDropped;
  const muted = command.muted ?? (isRead ? undefined : swallowing);
  const exitCode = invocation.exitCode ?? command.exitCode;
  const condition = command.condition ?? invocation.condition;
  const conditions = [...(command.conditions ?? []), ...own.conditionsOn(invocation)];
  const alteration = alterationBy(invocation.argv);
  const paths = alteration?.paths.flatMap((word) => pathIn(invocation.cwd, word) ?? []) ?? [];
  const env = Object.entries({ ...invocation.env, ...command.env }).map(([name, value]) => [name, withoutRoot(value)]);
  const isContained = invocation.wrappers.some(([word]) =>
    /^(docker|docker-compose|podman|sail|ddev|kubectl)$/.test(programOf(word ?? '')),
  );
  return {
    ...command,
    ...(muted && { muted }),
    ...(exitCode && !muted && { exitCode }),
    ...(condition && { condition: withoutRoot(condition) }),
    ...(conditions.length > 0 && { conditions }),
    ...(paths.length > 0 && { alters: { ...alteration, paths } }),
    ...(!command.muted && own.isAnswered(invocation) && { answered: true }),
    ...(env.length > 0 && { env: Object.fromEntries(env) }),
    ...(isContained && { needs: [...new Set([...(command.needs ?? []), 'container' as const])] }),
  };
}

/** A formatter that rewrites is a check after all where a later command fails on the difference. */
function armedByDrift(commands: Command[]): Command[] {
  const last = commands.findLastIndex(
    ({ tool, role, muted }) => /^git (diff|status)$/.test(tool) && role === 'check' && !muted,
  );
  return commands.map((command, index) => {
    const { disarmed, ...armed } = command;
    return index < last && disarmed && command.rewrites ? { ...armed, role: 'check' } : command;
  });
}

/** A script may reach one command by many ways, and pass over many that are alike. */
export function withoutRepeats(commands: Command[]): Command[] {
  const seen = new Set<string>();
  return commands.filter(
    ({ argv, tool, role, kinds, cwd, at, muted, file, missing, disarmed, delivers, test, alters }) => {
      const isChore =
        role === 'inert' &&
        !delivers &&
        !alters &&
        !test &&
        !file &&
        !missing &&
        !disarmed &&
        !/^(exit|return)$/.test(tool);
      const what = isChore ? [tool] : [muted?.neverRuns ? tool : argv, kinds, cwd, at, test];
      const key = JSON.stringify([what, muted?.why, muted?.text]);
      return !seen.has(key) && seen.add(key);
    },
  );
}

/** A shorter script is traced faster than its result is read from the cache. */
const CACHED_FROM_LENGTH = 2000;

/** The calls in progress are part of the key, since they decide where a loop of scripts is cut. */
const traceLongFile = derived('shell script', (tree, request: string): { commands: Command[]; work: number } => {
  const [script, everything, active] = JSON.parse(request) as [ScriptFile, boolean, string[]];
  const trace = new Trace(tree, everything, active);
  const commands = trace.uncachedFile(script);
  return { commands: everything ? commands : withoutRepeats(commands), work: trace.work };
});

class Trace implements Tracer {
  work = 0;
  shallow?: boolean;

  constructor(
    readonly tree: Tree,
    private readonly everything: boolean,
    readonly active: string[] = [],
  ) {}

  file(script: ScriptFile): Command[] {
    if ((this.tree.text(script.at.path) ?? '').length < CACHED_FROM_LENGTH) return this.uncachedFile(script);
    const { commands, work } = traceLongFile(this.tree, JSON.stringify([script, this.everything, this.active]));
    this.work += work;
    return commands;
  }

  uncachedFile(script: ScriptFile): Command[] {
    const text = this.tree.text(script.at.path) ?? '';
    return this.script({ ...script, text, isFile: true }, script.obeysShebang);
  }

  script(script: Script, obeysShebang = script.isFile): Command[] {
    if (this.work > MAX_WORK) return this.giveUp(script.at, 'runs too many commands');
    const { invocations, steps } = rememberedInvocationsOf(withoutExpressions(script.text), {
      errexit: script.errexit,
      pipefail: script.pipefail,
      args: script.args,
      env: { ...GIVEN, ...script.env },
      cwd: script.cwd,
      root: ROOT,
      path: script.isFile ? absolute(script.at.path) : undefined,
      ignoresShebang: !obeysShebang,
      keeps: isFollowed,
      source: (path) => {
        const file = pathIn(ROOT, path);
        return file === undefined ? undefined : this.tree.text(file);
      },
      isPending: (path) => this.tree.isPending(pathIn(ROOT, path) ?? ''),
    });
    this.work += steps;
    const { own, calls } = callsOf(invocations, this.everything);
    const commands = calls.flatMap((invocation) => this.invocation(invocation, script, own));
    const rest = {
      argv: ['sh'],
      text: 'the rest of the script',
      wrappers: [],
      cwd: script.cwd,
      env: {},
      at: script.at,
    };
    return [...armedByDrift(commands), ...(steps > MAX_STEPS ? [leaf(rest, 'sh', 'unknown')] : [])];
  }

  instead(site: Site, argv: readonly string[]): Command[] {
    const script = { text: commandLine(argv), at: site.at, cwd: site.cwd, env: site.env, oneLine: true };
    const respelt = this.enter(`${site.cwd} ${script.text}`, site.at, () => this.script(script));
    return respelt.map((command) => {
      const [first, ...others] = command.via;
      return first ? { ...command, via: [{ ...first, text: site.text }, ...others] } : { ...command, text: site.text };
    });
  }

  enter(key: string, at: Location, follow: () => Command[]): Command[] {
    if (!mayEnter(this.active, key))
      return this.active.includes(key) ? [] : this.giveUp(at, `is over ${MAX_REFERENCES} calls deep`);
    this.work += WORK_OF_ENTERING;
    this.active.push(key);
    const commands = follow();
    this.active.pop();
    return commands;
  }

  private giveUp({ path }: Location, why: string): Command[] {
    this.tree.reportUnreadable(path, `it is part of a script that ${why}`);
    return [];
  }

  private invocation(invocation: Invocation, script: Script, own: OwnTests): Command[] {
    const { argv, wrappers, cwd, outputTested } = invocation;
    const test = own.testOf(invocation);
    if (this.work > MAX_WORK) return this.giveUp(script.at, 'runs too many commands');
    const text = withoutRoot(commandLine(invocation.written));
    const env = { ...script.env, ...invocation.env };
    const site = {
      argv,
      text,
      wrappers,
      cwd,
      env,
      at: locationIn(script, invocation),
      outputTested,
    };
    let commands: Command[] | undefined;
    for (const runner of [shellScript, ...runnersFor(programOf(argv[0] ?? ''))]) commands ??= runner(site, this);
    return (commands ?? classify(site, this)).map((command) =>
      surrounded(test ? { ...command, test: withoutRoot(test) } : command, invocation, script, own),
    );
  }
}

/** What a script runs in the end, and whether each failure can get out. Never throws. */
export function traceCommands(tree: Tree, script: Script): Command[] {
  const trace = new Trace(tree, script.everything ?? false);
  trace.shallow = script.shallow;
  return trace.script({ ...script, cwd: absolute(script.cwd) });
}
