// One simple command: a function, a builtin, a wrapper, another shell or a program.

import type { Command } from 'unbash';
import { type Invocation, MAX_STEPS, type Place } from '../invocation.ts';
import { programOf } from '../words.ts';
import { shellCallOf, unwrap } from '../wrappers.ts';
import { assign, assignedValue, declare, isDeclaration } from './assign.ts';
import { BUILTINS, type Call, folderIn, pathFrom, withOptions } from './builtins.ts';
import { Expander } from './expand.ts';
import { faultOf, runProgram } from './programs.ts';
import { redirected } from './redirect.ts';
import {
  afterCommand,
  endsEarly,
  inSubshell,
  passOn,
  placeOf,
  runText,
  type Scope,
  type ShellFunction,
  textOf,
} from './scope.ts';
import { join, killed, type State, withVariable } from './state.ts';
import { arrayOf, blame, guess, joined, known, SUCCESS, touchedBy, union, unknown, type Value } from './value.ts';

const MAX_WRAPPERS = 32;

/** Here `args` begins with the command's name. */
interface Run extends Call {
  place: Place;
  written: string[];
  env: Record<string, string>;
  /** Set behind a wrapper that starts a program, where builtins and functions are out of reach. */
  external?: boolean;
  folder?: string;
}

const textsOf = (values: readonly Value[]): string[] => values.map(({ text }) => text);
const isOpaque = (text: string): boolean => /^\s*(\$\{[^}]*\}|\$\([\w.-]*…\))\s*$/.test(text);

function record({ args, state, scope, place, written, env, folder }: Run): Invocation {
  const { wrappers, redirections, stdin, pipedFrom } = scope;
  const invocation: Invocation = {
    line: place.line,
    written,
    argv: textsOf(args),
    wrappers,
    env: Object.keys(env).length > 0 ? { ...state.variables.exported, ...env } : state.variables.exported,
    cwd: folder ?? folderIn(state),
    redirections,
  };
  if (place.file !== undefined) invocation.file = place.file;
  if (stdin && stdin.text !== unknown().text) invocation.stdin = stdin.text;
  if (pipedFrom) invocation.pipedFrom = pipedFrom;
  if (state.conditions.length > 0) invocation.condition = state.conditions.at(-1)?.replace(/^(! ! )+/, '');
  if (state.decisions.length > 0) invocation.decisions = state.decisions;
  if (state.dead === 'unused') invocation.unused = true;
  else if (state.dead) invocation.swallowed = state.dead;
  // "program…" stands for a substitution that has been listed already, in text that a shell reads again.
  if (!scope.rehearsal && !args[0]?.text.endsWith('…')) scope.analysis.invocations.push(invocation);
  return invocation;
}

/** Runs the body of a function or of a sourced file, which `return` leaves. */
function runBody(
  { state, scope, place }: Run,
  args: Value[] | undefined,
  active: ShellFunction[],
  body: (state: State, scope: Scope) => State,
): State {
  const call = { place, returns: [], locals: new Set(args ? ['@'] : []), active };
  const entered = args ? withVariable(state, '@', arrayOf(args)) : state;
  const ended = join(body(entered, { ...scope, call, loop: undefined }), ...call.returns);
  return {
    ...ended,
    variables: ended.variables.with([...call.locals].map((name) => [name, state.variables.get(name)])),
  };
}

function callFunction(run: Run, definition: ShellFunction): State {
  const active = run.scope.call?.active ?? [];
  if (active.includes(definition) || run.state.dead === 'unused') return { ...run.state, status: unknown() };
  definition.called ||= !run.scope.rehearsal;
  return runBody({ ...run, state: withEnvironment(run) }, run.args.slice(1), [...active, definition], (state, scope) =>
    scope.analysis.run(definition.body, state, { ...scope, source: definition.source }),
  );
}

function source(run: Run): State {
  const [, target, ...args] = run.args;
  const file = pathFrom(folderIn(run.state), target?.text ?? '');
  const text = run.state.dead || run.place.file === file ? undefined : run.scope.analysis.options.source?.(file);
  record(run);
  const { analysis } = run.scope;
  if (!run.state.dead && analysis.options.isPending?.(file)) analysis.steps = MAX_STEPS + 1;
  if (text === undefined) return { ...run.state, status: unknown() };
  const entered = withVariable(run.state, 'BASH_SOURCE', known(file));
  const active = run.scope.call?.active ?? [];
  const ended = runBody({ ...run, state: entered }, args.length > 0 ? args : undefined, active, (state, scope) =>
    runText(text, { line: 1, file }, state, scope),
  );
  return withVariable(ended, 'BASH_SOURCE', run.state.variables.get('BASH_SOURCE'));
}

const withEnvironment = ({ state, env }: Run): State =>
  Object.entries(env).reduce(
    (next, [name, text]) => withVariable(next, name, { ...guess(text), exported: true }),
    state,
  );

const wrapped = (scope: Scope, words: string[]): Scope => ({ ...scope, wrappers: [...scope.wrappers, words] });

/** Runs text in a new shell, as `bash -c` does. */
function runShell(run: Run, text: string, words: string[], options: string[], args: string[]): State {
  let start = withVariable(withEnvironment(run), '@', arrayOf(args.map((arg) => guess(arg))));
  if (run.folder) start = withVariable(start, 'PWD', guess(run.folder));
  start = withOptions({ ...start, errexit: false, pipefail: false, relaxed: {}, status: SUCCESS }, options, run.place);
  const scope = { ...wrapped(run.scope, words), tested: false, call: undefined };
  const { status, output } = inSubshell(start, scope, (state, inner) => runText(text, run.place, state, inner));
  passOn(output, run.state, run.scope);
  return { ...run.state, status };
}

/** `find -exec … +` passes a failure on, and `find -exec … ;` does not. */
function runFind(run: Run): State {
  const argv = textsOf(run.args);
  const statuses = [runProgram(record(run), { ...run, args: run.args.slice(1) })];
  for (let start = 0; start < argv.length; start += 1) {
    if (!/^-(exec|ok)(dir)?$/.test(argv[start] ?? '')) continue;
    const found = argv.findIndex((word, index) => index > start && (word === ';' || word === '+'));
    const end = found === -1 ? argv.length : found;
    const scope = wrapped(run.scope, argv.slice(0, start + 1));
    const { status } = dispatch({ ...run, args: run.args.slice(start + 1, end), scope, external: true });
    if (argv[end] === '+') statuses.push(status);
    else blame(status, () => ({ ...run.place, why: 'find-exec' }));
    start = end;
  }
  return { ...run.state, status: unknown(union(statuses.map(({ faults }) => faults))) };
}

function runWrapped(run: Run): State | undefined {
  const argv = textsOf(run.args);
  const { scope } = run;
  const peeled = scope.wrappers.length < MAX_WRAPPERS && !scope.analysis.options.keeps?.(argv) && unwrap(argv);
  if (scope.wrappers.length >= MAX_WRAPPERS) scope.analysis.parsed = false;
  if (!peeled) return undefined;
  const { words, inner } = peeled;
  const folder = peeled.folder ? pathFrom(run.folder ?? folderIn(run.state), peeled.folder) : run.folder;
  const external = run.external || !/^(command|builtin|time)$/.test(argv[0] ?? '');
  const next = { ...run, env: { ...run.env, ...peeled.env }, folder, external };
  if (typeof inner === 'string') return runShell(next, inner, words, [], []);
  const ended = dispatch({ ...next, args: run.args.slice(words.length), scope: wrapped(scope, words) });
  if (argv[0] !== 'exec' || run.external) return ended;
  scope.exits.push(ended);
  if (scope.departures) scope.departures.count += 1;
  return killed(ended, endsEarly(scope, run.node));
}

function runInnerShell(run: Run): State | undefined {
  const shell = shellCallOf(textsOf(run.args));
  const fromInput = shell?.text === undefined && shell?.file === undefined;
  const text = fromInput ? run.scope.stdin?.text : shell?.text;
  if (!shell || text === undefined || isOpaque(text)) return undefined;
  const inner = fromInput ? { ...run, scope: { ...run.scope, stdin: undefined } } : run;
  const isHeredoc = fromInput && /<<(?!<)/.test(textOf(run.scope, run.node));
  const place = isHeredoc ? { ...run.place, line: run.place.line + 1 } : run.place;
  const state = shell.name ? withVariable(run.state, '0', guess(shell.name)) : run.state;
  return runShell({ ...inner, state, place }, text, shell.words, shell.options, shell.args);
}

function runInShell(run: Run): State | undefined {
  const [{ text: name } = known(''), ...args] = run.args;
  const definition = run.scope.wrappers.at(-1)?.[0] === 'command' ? undefined : run.scope.analysis.functions.get(name);
  if (definition) return callFunction(run, definition);
  const flag = run.args[0];
  if (flag && !flag.sure && /^(true|false)$/.test(name))
    return {
      ...run.state,
      status: {
        ...unknown(touchedBy([flag])),
        cases: flag.cases?.map(({ text, when }) => ({ text: text === 'true' ? '0' : '1', when })),
      },
    };
  if (name === 'source' || name === '.') return source(run);
  const evaluated = name === 'eval' ? joined(args, ' ').text : undefined;
  if (evaluated !== undefined && !isOpaque(evaluated))
    return runText(evaluated, run.place, withEnvironment(run), wrapped(run.scope, ['eval']));
  if (name === 'printf' && args[0]?.text === '-v')
    return { ...withVariable(run.state, args[1]?.text ?? '', unknown(touchedBy(args))), status: SUCCESS };
  const builtin = BUILTINS.get(name.replace(/^(\/usr)?\/bin\//, ''));
  if (!builtin) return undefined;
  const invocation = record(run);
  const variable = name === 'exit' && /^exit\s+"?\$\{?([A-Za-z_]\w*)/.exec(textOf(run.scope, run.node))?.[1];
  if (variable) invocation.exitsWith = variable;
  const fails = name === 'false' || (/^(exit|return)$/.test(name) && args[0] !== undefined && args[0].text !== '0');
  return builtin({ ...run, args, fault: fails ? faultOf(invocation, run.scope) : undefined });
}

function dispatch(run: Run): State {
  const followed = (run.external ? undefined : runInShell(run)) ?? runWrapped(run) ?? runInnerShell(run);
  if (followed) return followed;
  if (programOf(run.args[0]?.text ?? '') === 'find') return runFind(run);
  return { ...run.state, status: runProgram(record(run), { ...run, args: run.args.slice(1) }) };
}

function wordsOfCommand(node: Command, expander: Expander, scope: Scope): Value[] {
  const { name } = node;
  if (!name) return [];
  if (isDeclaration(name.text)) return [name.text, ...declare(name.text, node.args, expander, scope)].map(known);
  return [name, ...node.args].flatMap((word) => (word.type === 'Word' ? expander.fields(word) : known(word.text)));
}

export function runSimpleCommand(node: Command, before: State, outer: Scope): State {
  const expander = new Expander(before, outer);
  const args = wordsOfCommand(node, expander, outer);
  // Long commands cost more, and a loop can repeat them.
  outer.analysis.steps += args.reduce((size, { text }) => size + text.length + 64, 0) >> 10;
  const env: Record<string, string> = {};
  for (const item of node.prefix) {
    if (item.type !== 'Assignment') continue;
    if (args.length === 0) assign(item, false, expander, outer);
    env[item.name] =
      (args.length === 0 ? expander.state.variables.get(item.name) : assignedValue(item, expander))?.text ?? '';
  }
  // A helper such as run() { "$@"; } is not where its commands are written.
  const isPassedOn = /^"?\$\{?[@*1]/.test(node.name?.text ?? '');
  const place = (isPassedOn && outer.call?.place) || placeOf(outer, node);

  const ended = redirected(node.redirects, expander, outer, (scope) => {
    const written = [...Object.entries(env).map((pair) => pair.join('=')), ...textsOf(args)];
    const run = { args, state: expander.state, scope, node, place, written, env };
    const lost = args.length === 0 ? expander.substituted.slice(0, -1) : expander.substituted;
    for (const status of lost) blame(status, () => ({ ...place, why: 'substituted', text: args[0]?.text }));
    if (args.length > 0 && !isDeclaration(node.name?.text)) return dispatch(run);
    record(run);
    return { ...run.state, status: (args.length === 0 && expander.substituted.at(-1)) || SUCCESS };
  });
  return afterCommand(ended, outer, node);
}
