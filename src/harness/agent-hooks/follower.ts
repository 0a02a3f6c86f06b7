import type { Location } from '../../base/location.ts';
import { nameOf } from '../../base/paths.ts';
import { fingerprintOf } from '../../patterns/condition.ts';
import type { Command } from '../../shell/command.ts';
import type { Case, Invocation } from '../../shell/invocation.ts';
import { pathIn, ROOT, withoutRoot } from '../../shell/site.ts';
import { toolOf } from '../../shell/tools.ts';
import { traceCommands } from '../../shell/trace.ts';
import { isPlain } from '../../shell/utilities.ts';
import { assignmentOf, commandLine, isUnknown, programOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Exit } from '../scripts/exits.ts';
import { languageOf, languageRunBy } from '../scripts/files.ts';
import { readCode, readScript, type ScriptReading, unreadScript } from '../scripts/index.ts';
import { codeIn } from '../scripts/sources.ts';
import type { Conduct, Launch } from './conduct.ts';
import { isOn, OWN_HOOK, outermostOf, startsOf } from './launch.ts';
import { identityOf, isChore } from './programs.ts';

type Followed = { failures: Case[]; printed?: Case[] };

/** Its blank line tells it from a copy in a variable, since `$(cat)` drops that. */
export const STDIN = '${HOOK_INPUT}\n\n';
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
  getsOtherInput: false,
  switches: [],
};

export class Follower {
  readonly conduct: Conduct = { ...unreadScript([], ''), ...structuredClone(NOTHING_MORE), isRead: true };
  readonly code: string[] = [];
  /** The command lines of the scripts that read their standard input. */
  readonly readingInput = new Set<string>();

  constructor(
    private readonly tree: Tree,
    private readonly launch: Launch,
    private readonly readShell: (tree: Tree, launch: Launch) => Conduct,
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
  private include(
    inner: ScriptReading & Partial<Conduct>,
    { argv, redirections = [] }: Partial<Invocation> = {},
  ): Followed {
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
    if (inner.takesInput) this.readingInput.add(`${argv}`);
    conduct.secondReader ??= inner.secondReader;
    conduct.syntaxError ??= inner.syntaxError;
    for (const flag of ['isPartial', 'advises', 'setsUp', 'takesInput', 'getsOtherInput'] as const)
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
    const takesInput = sources.some((source) => TAKES_INPUT.test(source));
    // What a script starts may check or format, but its output and its status stay with the script.
    for (const { text: line, path } of reading.commands)
      for (const command of traceCommands(this.tree, { text: line, at: { path }, cwd: this.launch.cwd }))
        this.program(command, { path });
    return this.include({ ...reading, takesInput }, invocation);
  }

  /** `node -e TEXT`, or `python3 - <<EOF`. */
  private inline(invocation: Invocation, at: Location): Followed | undefined {
    const [program = '', ...args] = invocation.argv;
    const language = languageRunBy(programOf(program));
    const flag = args.findIndex((word) => /^(-[ce]|--eval)$/.test(word));
    const text = flag === -1 ? (args[0] ?? '-') === '-' && invocation.stdin : args[flag + 1];
    if (!language || language === 'shell' || !text || text.trim() === STDIN.trim()) return undefined;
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
    this.conduct.getsOtherInput ||=
      launch.callers.length === 0 && (isEmptied || (!isGiven && invocation.stdin !== undefined));
    this.conduct.switches.push(...Object.entries(invocation.env).flatMap(([name, value]) => (isOn(value) ? name : [])));
    if ((languageOf(tree, path) ?? languageRunBy(programOf(argv[0] ?? ''))) === 'shell') {
      const callers = [...launch.callers, launch.path];
      if (callers.includes(path) || callers.length > MAX_DEPTH) return this.unread(path, `${args}`, at);
      const cwd = pathIn(invocation.cwd) ?? launch.cwd;
      return this.include(this.readShell(tree, { path, cwd, args, callers }), invocation);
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
