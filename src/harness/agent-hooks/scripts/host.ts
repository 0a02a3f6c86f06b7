// The world around a hook's scripts: the repository's files, the processes that they start, and their output.
import { posix } from 'node:path';
import tables from '../../../../policies/hook-programs.yml';
import shellPrograms from '../../../../policies/tools/programs.yml';
import { isPlain } from '../../../shell/classify.ts';
import type { Command } from '../../../shell/command.ts';
import { toolOf } from '../../../shell/tools.ts';
import { traceCommands } from '../../../shell/trace.ts';
import { programOf, quoted, wordsOf } from '../../../shell/words.ts';
import { MAX_REFERENCES } from '../../../snapshot/links.ts';
import { nameOf } from '../../../snapshot/paths.ts';
import type { Location, Tree } from '../../../snapshot/tree.ts';
import { outermostOf } from '../launch.ts';
import { ALWAYS, testsIn } from './conditions.ts';
import { dataIn, type Lowerer, languageOf, languageRunBy, locate } from './files.ts';
import { lowerShell } from './lower-shell.ts';
import { STDIN } from './lower-shell-commands.ts';
import { Scope } from './scope.ts';
import { ARGUMENTS, EXPORTS, type Program } from './steps.ts';
import { HOLE, listed, literal, merged, type Possibility, textsOf, UNKNOWN, under, type Value } from './values.ts';
import type { Walk } from './walk.ts';

const { bystanders } = tables as Record<'bystanders', string[]>;
const { inert } = shellPrograms as Record<'inert', string>;
const SUCCEEDS = literal('true');
const MAX_FILES = 64;
const OWN_HOOK = /\bagent (gate|feedback|stop) --tool\b/;

/** A name that sounds like a check or a chore says nothing about what a hook's program does. */
function kindOf({ argv, role, via }: Command): Possibility['program'] {
  const program = programOf(argv[0] ?? '');
  const isKnown = via.length > 0 || toolOf(argv) || isPlain(program) || wordsOf(inert).includes(program);
  return !isKnown ? 'unknown' : role === 'inert' ? undefined : role;
}

export class Host {
  /** The scripts that were walked, the hook's own first. */
  readonly scripts = new Set<string>();
  readonly checks: Command[] = [];
  readonly routes = new Set<string>();
  /** The command lines of the programs that are not read, and not known to be harmless. */
  readonly programs = new Set<string>();
  /** It prints something on stdout. */
  speaks = false;
  /** It prints a remark, on either stream, where a pattern has matched. */
  advises = false;
  syntaxError?: Location & { message: string };
  /** Where output goes, if not to the agent. */
  private captured?: Possibility[];
  private readonly modules = new Map<string, Value>();
  private readonly open: string[] = [];

  constructor(
    readonly tree: Tree,
    readonly cwd: string,
  ) {}

  remark(walk: Walk): void {
    this.advises ||= !this.captured && testsIn(walk.path) !== 0n;
  }

  print(walk: Walk, values: Value[]): Value {
    if (textsOf(values.flat()).some((text) => /\w \w/.test(text))) this.remark(walk);
    if (this.captured) this.captured.push(...under(walk.path, merged(...values)));
    else
      this.speaks ||= values
        .flat()
        .some(({ text }) => text === undefined || !/^\s*(\{\s*\}|\{\s*"?continue"?:\s*true\s*\})?\s*$/.test(text));
    return SUCCEEDS;
  }

  /** What something prints, and its value. */
  capture(walk: () => Value): { output: Value; value: Value } {
    const outer = this.captured;
    const output: Possibility[] = [];
    this.captured = output;
    const value = walk();
    this.captured = outer;
    return { output, value };
  }

  find(walk: Walk, reference: Value): string | undefined {
    return textsOf(reference)
      .map((text) => locate(this.tree, text, walk.scope.file, this.cwd))
      .find(Boolean);
  }

  read(walk: Walk, reference: Value): Value {
    const path = this.find(walk, reference);
    return path === undefined ? UNKNOWN : dataIn(this.tree, path);
  }

  /** Walks a file in a scope. Undefined if it is in no language that is read, or too far down a chain. */
  walkFile(walk: Walk, path: string, scope: Scope, lower = languageOf(this.tree, path)): Value | undefined {
    if (this.open.length >= MAX_REFERENCES)
      this.tree.reportUnreadable(path, `it is more than ${MAX_REFERENCES} references away`);
    const isRefused = this.open.includes(path) || this.open.length >= MAX_REFERENCES || this.scripts.size >= MAX_FILES;
    const program = lower && !isRefused ? this.tree.parse(path, lower) : undefined;
    if (!program) return undefined;
    this.scripts.add(scope.file);
    if (program.error) this.syntaxError ??= { path: scope.file, ...program.error };
    this.open.push(path);
    const value = this.walkProgram(walk, program, scope, lower);
    this.open.pop();
    return value;
  }

  /** What a JavaScript or Python module defines. */
  import(walk: Walk, path: string): Value {
    if (path.endsWith('.json')) return dataIn(this.tree, path);
    if (!this.modules.has(path)) {
      this.modules.set(path, UNKNOWN);
      const scope = new Scope(this.tree.realPath(path)).write('__name__', literal('module'));
      if (!walk.aside(() => this.walkFile(walk, path, scope) ?? [])[0]) walk.blind = true;
      const fields = new Map(scope.names.map((name) => [name, scope.read(name) ?? UNKNOWN]));
      // Members of classes are found by their names alone, from any file.
      for (const [name, value] of fields) if (name.startsWith('.')) walk.scope.top.write(name, value, [], true);
      this.modules.set(
        path,
        merged([{ when: ALWAYS, fields }], scope.read(EXPORTS) ?? [], scope.read('%reexports') ?? []),
      );
    }
    return this.modules.get(path) ?? UNKNOWN;
  }

  /** The exit status of a script that is given as text. */
  runText(walk: Walk, lower: Lowerer, source: string, at: Location, args: Value[] = []): Value {
    const program = lower(source.replaceAll(HOLE, lower === lowerShell ? '$UNKNOWN' : 'UNKNOWN'));
    const scope = new Scope(at.path, undefined, at.line ?? 1).write(ARGUMENTS, listed(args));
    return walk.inProcess(() => this.walkProgram(walk, program, scope, lower));
  }

  /** The exit status of a command. */
  run(walk: Walk, args: Value[], at: Location): Value {
    const words = args.map((arg) => this.wordFor(walk, arg));
    const inline = this.runInline(walk, words, args, at);
    if (inline) return inline;
    if (OWN_HOOK.test(words.join(' '))) return this.runOwnHook(words);
    // A launcher that a variable names is passed over.
    const known = words[0] === undefined && words[1]?.startsWith('./') ? ['node', ...words.slice(1)] : words;
    const text = known.map((word) => (word === undefined ? '"$UNKNOWN"' : quoted(word))).join(' ');
    const commands = traceCommands(this.tree, { text, at, cwd: this.cwd, everything: true }).filter(
      ({ muted }) => !muted?.neverRuns,
    );
    for (const { via, at } of commands) for (const step of [...via.slice(1), { at }]) this.routes.add(step.at.path);
    // What lies inside a script is met again when that is walked.
    const outermost = outermostOf(commands);
    return outermost.length > 0
      ? merged(...outermost.map((command) => this.runTraced(walk, command, words, args)))
      : UNKNOWN;
  }

  /** The guard's own hooks are known, so the script that starts them is not walked. */
  private runOwnHook(words: (string | undefined)[]): Value {
    this.programs.add(`harness-guard ${OWN_HOOK.exec(words.join(' '))?.[1]}`);
    // They answer on stdout.
    return this.captured ? UNKNOWN : [{ when: ALWAYS, program: 'unknown' }];
  }

  private walkProgram(walk: Walk, { body }: Program, scope: Scope, lower?: Lowerer): Value {
    const last = walk.inScope(scope, () => walk.evaluate(body));
    return lower === lowerShell ? last : SUCCEEDS;
  }

  private wordFor(walk: Walk, arg: Value): string | undefined {
    const texts = textsOf(arg).filter(Boolean);
    const path = texts.some((text) => text.includes(HOLE)) ? this.find(walk, arg) : undefined;
    if (path !== undefined) return `./${posix.relative(`/${this.cwd}`, `/${path}`)}`;
    return texts.find((text) => !text.includes(HOLE));
  }

  /** `bash -c TEXT`, `node -e TEXT`, `python3 - <<EOF`. */
  private runInline(walk: Walk, words: (string | undefined)[], args: Value[], at: Location): Value | undefined {
    const start = words.findIndex((word) => /^((ba|z|da)?sh|node|bun|python)$/.test(programOf(word ?? '')));
    const lower = languageRunBy(words[start] ?? '');
    const operand = words.findIndex((word, index) => index > start && !/^-\S*$/.test(word ?? ''));
    if (!lower || (operand !== -1 && !/^(-[a-z]*c|--eval|-|-[ep])$/.test(words[operand - 1] ?? ''))) return undefined;
    const fromInput = operand === -1 || words[operand - 1] === '-';
    if (!fromInput && lower === lowerShell && !words[operand - 1]?.endsWith('c')) return undefined;
    const source = (fromInput ? walk.lookUp(STDIN) : args[operand])?.find(({ text }) => text);
    return source?.text ? this.runText(walk, lower, source.text, source.at ?? at, args.slice(operand + 1)) : undefined;
  }

  private runTraced(walk: Walk, command: Command, words: (string | undefined)[], args: Value[]): Value {
    const { argv, file, muted } = command;
    const lower =
      file === undefined ? undefined : (languageOf(this.tree, file) ?? languageRunBy(programOf(argv[0] ?? '')));
    if (file !== undefined && lower && this.tree.text(file) !== undefined) {
      const start = words.findIndex((word) => word?.endsWith(nameOf(file)));
      const scope = new Scope(this.tree.realPath(file)).write(
        ARGUMENTS,
        listed([UNKNOWN, ...(start === -1 ? [] : args.slice(start + 1))]),
      );
      const status = walk.inProcess(() => this.walkFile(walk, file, scope, lower) ?? UNKNOWN);
      // A script judges its own failures; the trace only knows better about a package script on the way to it.
      return muted && command.via.some(() => muted.at.path !== scope.file) ? UNKNOWN : status;
    }
    this.print(walk, this.captured ? [UNKNOWN] : []);
    if (bystanders.includes(programOf(argv[0] ?? '')) || command.missing) return UNKNOWN;
    const program = kindOf(command);
    if (program === 'check' || command.rewrites) this.checks.push(command);
    else if (program) this.programs.add(argv.join(' '));
    else this.speaks ||= !this.captured && !isPlain(argv[0] ?? '');
    return muted || !program ? UNKNOWN : [{ when: ALWAYS, program }];
  }
}
