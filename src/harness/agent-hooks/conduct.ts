// What a hook's command does. The shell interpreter walks it, and asks here about each program that it starts.
import hookPrograms from '../../../policies/hook-programs.yml';
import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import { fingerprintOf } from '../../patterns/condition.ts';
import type { Command } from '../../shell/command.ts';
import type { Case, Invocation } from '../../shell/invocation.ts';
import { invocationsOf } from '../../shell/invocations.ts';
import { absolute, pathIn, ROOT, withoutRoot } from '../../shell/site.ts';
import { toolOf } from '../../shell/tools.ts';
import { traceCommands } from '../../shell/trace.ts';
import { isJudge, isPlain } from '../../shell/utilities.ts';
import { assignmentOf, commandLine, isUnknown, programOf } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { answersIn, keysIn } from '../scripts/answers.ts';
import { type Exit, ExitReader } from '../scripts/exits.ts';
import { languageOf, languageRunBy } from '../scripts/files.ts';
import { codeIn, readCode, readScript, type ScriptReading, unreadScript } from '../scripts/index.ts';
import { OWN_HOOK, outermostOf, PROJECT_VARIABLES, startsOf } from './launch.ts';
import { identityOf, isChore } from './programs.ts';

const { informants, readers } = hookPrograms as Record<'informants' | 'readers', string[]>;

export interface Conduct extends ScriptReading {
  /** The programs that are not read. One that `printsToAgent` prints to the agent. */
  programs: { line: string; code: string; printsToAgent: boolean }[];
  /** The known tools that check or rewrite files. `code` is that of the test whether one fails. */
  tools: { tool: string; kinds: string[]; code: string }[];
  /** The package manifests and task files through which it calls things. */
  routes: string[];
  /** It installs or starts something. */
  setsUp: boolean;
  takesInput: boolean;
  /** Its script is given something else than the call. */
  isCutOff: boolean;
  /** The variables that it sets for its scripts. */
  switches: string[];
}

export interface Launch {
  /** Shell text, or undefined for the script at `path`. */
  text?: string;
  path: string;
  cwd: string;
  args: string[];
  /** The scripts on the way here. */
  callers: string[];
  /** The script is a module, and the agent calls its handler for this event. */
  event?: string;
}

type Followed = { failures: Case[]; printed?: Case[] };

const STDIN = '${HOOK_INPUT}';
const MAX_DEPTH = 4;
const TAKES_INPUT = /stdin|readFileSync\s*\(\s*0|\binput\s*\(|fileinput|open\s*\(\s*0/i;
/** Stands for what a program prints, as in the interpreter. */
const outputOf = (code: string): Case => ({ text: `$(unread-${code}…)`, when: true });

const NOTHING_MORE = {
  programs: [],
  tools: [],
  routes: [],
  setsUp: false,
  takesInput: false,
  isCutOff: false,
  switches: [],
};

class Follower {
  readonly conduct: Conduct = { ...unreadScript([], ''), ...structuredClone(NOTHING_MORE), isRead: true };
  readonly code: string[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly launch: Launch,
  ) {}

  source(path: string): string | undefined {
    const file = pathIn(ROOT, path);
    const text = file && this.tree.textIfAny(file);
    // Any other file that it reads is what it checks.
    const isOwn =
      file &&
      (file.endsWith('sh') || (this.launch.text === undefined && /\.(txt|list|conf|env)$|^[^.]*$/.test(nameOf(file))));
    if (!isOwn || text === undefined) return undefined;
    this.include({ ...unreadScript([file], codeIn(text, 'shell')) });
    return text;
  }

  /** Adds a script that it runs, and gives that script's exits and answers as the interpreter takes them. */
  private include(inner: ScriptReading & Partial<Conduct>, { redirections = [] }: Partial<Invocation> = {}): Followed {
    const { conduct } = this;
    const add = <T>(all: T[], more: readonly T[] = []): T[] => [
      ...new Map([...all, ...more].map((one) => [JSON.stringify(one), one])).values(),
    ];
    conduct.files = add(conduct.files, inner.files);
    conduct.modules = add(conduct.modules, inner.modules);
    conduct.tools = add(conduct.tools, inner.tools);
    conduct.routes = add(conduct.routes, inner.routes);
    conduct.switches = add(conduct.switches, inner.switches);
    conduct.programs = add(conduct.programs, inner.programs);
    if (
      inner.streams.includes('stderr') &&
      !redirections.some(({ descriptor, operator }) => descriptor === 2 || operator.startsWith('&'))
    )
      this.complains();
    conduct.syntaxError ??= inner.syntaxError;
    for (const flag of ['isPartial', 'advises', 'setsUp', 'takesInput', 'isCutOff'] as const)
      conduct[flag] ||= inner[flag] ?? false;
    this.code.push(inner.fingerprint);
    const caseOf = (exit: Exit, text?: string): Case => ({ text, at: exit.at, when: { is: 'summary', of: exit } });
    const json = (keys: string[], first = 'x'): string =>
      keys.map((key, index) => `"${key}":"${index === 0 ? first : 'x'}"`).join();
    const answers = inner.exits.flatMap((exit) => (exit.keys ? caseOf(exit, json(exit.keys, exit.word)) : []));
    const heard = (inner.programs ?? []).flatMap(({ code, printsToAgent }) => (printsToAgent ? outputOf(code) : []));
    const speech = inner.streams.includes('stdout') ? [{ text: `$(cat-${inner.fingerprint}…)`, when: true }] : [];
    const keys = inner.printedKeys.length > 0 ? [{ text: json(inner.printedKeys, ''), when: true }] : [];
    return {
      failures: inner.exits.flatMap((exit) => (exit.answer ? [] : caseOf(exit, exit.code?.toString()))),
      printed: [...answers, ...heard, ...speech, ...keys],
    };
  }

  complains(): void {
    if (!this.conduct.streams.includes('stderr')) this.conduct.streams.push('stderr');
  }

  private unread(line: string, identity: string, at: Location): Followed {
    const code = fingerprintOf(identity);
    if (!this.conduct.programs.some((one) => one.code === code))
      this.conduct.programs.push({ line, code, printsToAgent: false });
    this.conduct.takesInput = true;
    this.complains();
    return { failures: [{ at, when: { is: 'unread', test: { ...at, code } } }], printed: [outputOf(code)] };
  }

  private script(reading: ScriptReading, invocation: Invocation, text: string): Followed {
    const sources = [text, ...reading.files.map((file) => this.tree.textIfAny(file) ?? '')];
    this.conduct.takesInput ||= sources.some((source) => TAKES_INPUT.test(source));
    // What a script starts may check or format, but its output and its status stay with the script.
    for (const { text: line, path } of reading.commands)
      for (const command of traceCommands(this.tree, { text: line, at: { path }, cwd: this.launch.cwd }))
        this.program(command, { path });
    return this.include(reading, invocation);
  }

  /** `node -e TEXT`, or `python3 - <<EOF`. */
  private inline(invocation: Invocation, at: Location): Followed | undefined {
    const [program = '', ...args] = invocation.argv;
    const language = languageRunBy(programOf(program));
    const flag = args.findIndex((word) => /^(-[ce]|--eval)$/.test(word));
    const text = flag === -1 ? (args[0] ?? '-') === '-' && invocation.stdin : args[flag + 1];
    if (!language || language === 'shell' || !text || text === STDIN) return undefined;
    const reading = readCode(this.tree, language, withoutRoot(text).replace(/\$\([\w.-]*…\)/g, 'COMPUTED'), at);
    return reading.isRead ? this.script(reading, invocation, text) : this.unread(program, text, at);
  }

  private file(file: string, argv: string[], invocation: Invocation, at: Location): Followed {
    const { tree, launch } = this;
    const path = tree.realPath(file);
    const args = argv.slice(argv.findIndex((word) => word.endsWith(nameOf(file))) + 1);
    const isGiven = invocation.stdin !== undefined && isUnknown(invocation.stdin);
    const isEmptied = invocation.redirections.some(
      ({ operator, target }) => operator === '<' && target === '/dev/null',
    );
    this.conduct.isCutOff ||=
      launch.callers.length === 0 && (isEmptied || (!isGiven && invocation.stdin !== undefined));
    this.conduct.switches.push(...Object.entries(invocation.env).flatMap(([name, value]) => (isOn(value) ? name : [])));
    if ((languageOf(tree, path) ?? languageRunBy(programOf(argv[0] ?? ''))) === 'shell') {
      const callers = [...launch.callers, launch.path];
      if (callers.includes(path) || callers.length > MAX_DEPTH) return this.unread(path, `${args}`, at);
      const cwd = pathIn(invocation.cwd) ?? launch.cwd;
      return this.include(readConduct(tree, { path, cwd, args, callers }), invocation);
    }
    const reading = launch.event ? readScript(tree, path, launch.event) : readScript(tree, path);
    const followed = this.script(reading, invocation, '');
    return reading.isRead || reading.syntaxError
      ? followed
      : this.unread([path, ...args].join(' '), identityOf([reading.fingerprint, ...args]), at);
  }

  private program(command: Command, at: Location): Followed | undefined {
    const { argv, tool, kinds, role, rewrites } = command;
    if (toolOf(argv) && (role === 'check' || rewrites)) {
      const does = kinds.length > 0 ? kinds : ['format'];
      const code = fingerprintOf(does.join());
      this.conduct.tools.push({ tool, kinds: does, code });
      this.complains();
      return role === 'check'
        ? { failures: [{ text: '1', at, when: { is: 'unread', test: { ...at, code } } }] }
        : undefined;
    }
    const chore = isChore(command);
    this.conduct.setsUp ||= chore === 'set-up';
    return chore ? undefined : this.unread(argv.join(' '), identityOf(argv), at);
  }

  follow(invocation: Invocation, place: Location): Followed | undefined {
    const { tree, conduct } = this;
    const at = { ...place, path: pathIn(ROOT, place.path || ROOT) || this.launch.path };
    const { argv, written } = invocation;
    const program = programOf(argv[0] ?? '');
    const inline = this.inline(invocation, at);
    if (inline || isPlain(program)) return inline;

    const words = written.slice(written.findIndex((word) => !assignmentOf(word)));
    // A launcher that a variable names is passed over.
    const text = commandLine(
      isUnknown(words[0] ?? '') && /\.(py|[cm]?[jt]s)$/.test(words[1] ?? '') ? words.with(0, 'node') : words,
    );
    const cwd = pathIn(invocation.cwd);
    if (cwd === undefined) return this.unread(argv.join(' '), identityOf(argv), at);
    const own = OWN_HOOK.exec(text)?.[1];
    if (own) {
      // Of the script that starts the guard, all that matters is that it does.
      const [runner] = startsOf(tree, text, cwd);
      if (runner?.file) conduct.routes.push(runner.file);
      const isEmptied =
        runner?.file && !runner.missing && !runner.startsGuard && languageOf(tree, runner.file) === 'shell';
      return isEmptied
        ? { failures: [], printed: [] }
        : this.unread(`harness-guard ${own}`, `harness-guard ${own}`, at);
    }
    const commands = traceCommands(tree, { text, at, cwd, everything: true, shallow: true });
    const followed = outermostOf(commands).flatMap((command) => {
      const { file, missing, muted, via } = command;
      conduct.routes.push(
        ...[...via.slice(1), command].flatMap((step) => (step.at.path === at.path ? [] : step.at.path)),
      );
      if (muted?.neverRuns || missing) return [];
      const one = file && tree.has(file) ? this.file(file, command.argv, invocation, at) : this.program(command, at);
      return one ? { ...one, ...(muted && via.length > 0 && { failures: [] }) } : [];
    });
    const printed = followed.flatMap((one) => one.printed ?? []);
    return followed.length > 0
      ? { failures: followed.flatMap(({ failures }) => failures), ...(printed.length > 0 && { printed }) }
      : undefined;
  }
}

export const isOn = (value: unknown): boolean => !/^(|0|false|no|off)$/i.test(`${value}`) && !isUnknown(`${value}`);

/** Exits and patterns in the text itself have the path ''. A command has no lines of its own. */
function located<T>(data: T, { path, text }: Launch): T {
  return JSON.parse(JSON.stringify(data), (_, value) => {
    if (typeof value?.path !== 'string') return value;
    const file = value.path === '' ? path : withoutRoot(value.path);
    return { ...value, path: file, line: file === path && text !== undefined ? undefined : value.line };
  });
}

const readLaunch = derived('hook-conduct', (tree, request: string): Conduct => {
  const launch = JSON.parse(request) as Launch;
  const { path, cwd, args } = launch;
  const text = launch.text ?? tree.text(path) ?? '';
  const follower = new Follower(tree, launch);
  const { conduct, code } = follower;
  if (launch.text === undefined) conduct.files.push(path);
  const { invocations, parsed, endings } = invocationsOf(text, {
    args,
    cwd: absolute(cwd),
    root: ROOT,
    env: Object.fromEntries(PROJECT_VARIABLES.map((name) => [name, ROOT])),
    path: launch.text === undefined ? absolute(path) : undefined,
    stdin: STDIN,
    source: (file) => follower.source(file),
    follow: (invocation, at) => follower.follow(invocation, at),
  });
  const { statuses = [], printed = [] } = endings ?? {};
  const reader = new ExitReader();
  const failures = statuses.flatMap(
    ({ text: status, when, at }) =>
      (at && status !== '0' && reader.read(when, { at, code: status ? Number(status) || undefined : undefined })) || [],
  );
  const answers = printed.flatMap((one) =>
    answersIn([{ ...one, code: '' }]).flatMap(
      ({ when, ...answer }) => reader.read(when, { at: one.at ?? { path: '' }, ...answer }) ?? [],
    ),
  );
  const output = printed.map((one) => one.text ?? 'something').join('\n');
  const speech = output.replace(/\$\(([\w.-]+)-\w+…\)/g, (_, program: string) =>
    informants.includes(program) ? program : '',
  );
  for (const { argv, stdin, redirections, unused, condition, decisions = [], cwd: folder } of invocations) {
    if (unused) continue;
    conduct.takesInput ||= stdin === STDIN && readers.includes(programOf(argv[0] ?? ''));
    if (redirections.some(({ operator, target }) => operator === '>&' && target === '2')) {
      follower.complains();
      conduct.advises ||= decisions.some(({ test = '', reads }) => /=~| is |\*/.test(test) || reads.some(isJudge));
    }
    const sourced = /^(source|\.)$/.test(argv[0] ?? '') ? pathIn(folder, argv[1]) : undefined;
    if (sourced && !tree.has(sourced)) conduct.modules.push({ name: sourced, isOptional: condition !== undefined });
  }
  return {
    ...conduct,
    fingerprint: fingerprintOf(
      [launch.text === undefined || conduct.files.length === 0 ? codeIn(text, 'shell') : '', ...new Set(code)].join(
        '\n',
      ),
    ),
    advises:
      conduct.advises || printed.some(({ text: said, when }) => said && !isUnknown(said) && reader.testsPatterns(when)),
    isPartial: conduct.isPartial || !parsed || reader.isExhausted,
    takesInput: conduct.takesInput || text.includes('/dev/stdin'),
    exits: located([...failures, ...answers], launch),
    programs: conduct.programs.map((one) => ({ ...one, printsToAgent: output.includes(`unread-${one.code}…`) })),
    tools: [...new Map(conduct.tools.map((one) => [one.tool, one])).values()],
    routes: [...new Set(conduct.routes)],
    streams: [...conduct.streams, ...(speech.trim() === '' ? [] : ['stdout' as const])],
    printedKeys: keysIn(printed.map((one) => ({ ...one, code: '' }))),
  };
});

export const readConduct = (tree: Tree, launch: Launch): Conduct => readLaunch(tree, JSON.stringify(launch));
