// Where a piece of a script stands: in which text, shell, function, loop and pipeline.
import { type ParsedScript, parse, type SyntaxNode } from 'unbash';
import type { Location } from '../../base/location.ts';
import { anyOf, beyond, not, type Path } from '../../patterns/condition.ts';
import type { Invocation, Place, Redirection, ShellOptions } from '../invocation.ts';
import { casesOf, where } from './cases.ts';
import { join, joinStatuses, killed, neverRuns, type State, withVariable } from './state.ts';
import type { Fault } from './value.ts';
import { excerpt, joined, SUCCESS, touchedBy, unknown, type Value } from './value.ts';

export interface Source {
  text: string;
  /** Where its first line stands. */
  start: Place;
  lineEnds?: number[];
}

export interface ShellFunction {
  body: SyntaxNode;
  source: Source;
  called: boolean;
}

/** What one analysis shares. */
export interface Analysis {
  options: ShellOptions;
  /** The walker, passed along so that the parts which it calls can call it. */
  run(node: SyntaxNode, state: State, scope: Scope): State;
  invocations: Invocation[];
  /** The status faults of the invocations. */
  faults: Fault[];
  functions: Map<string, ShellFunction>;
  /** What the script wrote to each file. */
  files: Map<string, Value>;
  parsed: boolean;
  steps: number;
}

export interface Scope {
  analysis: Analysis;
  source: Source;
  depth: number;
  /** Inside a condition, where `set -e` does not apply. */
  tested?: boolean;
  /** A walk for its effects alone, which lists no command. */
  rehearsal?: boolean;
  /** The states in which this shell ends early. */
  exits: State[];
  /** How many of those are an `exit` or an `exec`. */
  departures?: { count: number };
  call?: { place: Place; returns: State[]; locals: Set<string>; active: ShellFunction[] };
  loop?: { breaks: State[]; continues: State[]; outer?: Scope['loop'] };
  /** The path on which this shell started. */
  entered?: Path;
  /** What this shell prints. */
  output: Value[];
  stdin?: Value;
  pipedFrom?: Invocation;
  redirections: Redirection[];
  wrappers: string[][];
}

export interface Span {
  pos: number;
  end: number;
}

export function placeOf({ source }: Scope, { pos }: Span): Place {
  source.lineEnds ??= [...source.text.matchAll(/\n/g)].map(({ index }) => index);
  let [low, high] = [0, source.lineEnds.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((source.lineEnds[middle] ?? 0) < pos) low = middle + 1;
    else high = middle;
  }
  return { ...source.start, line: source.start.line + low };
}

export const locationOf = ({ file = '', line }: Place): Location => ({ path: file, line });

export const textOf = ({ source }: Scope, { pos, end }: Span): string => excerpt(source.text.slice(pos, end));

export function runScript(script: ParsedScript, state: State, scope: Scope): State {
  if (script.errors?.length) scope.analysis.parsed = false;
  return scope.analysis.run(script, state, scope);
}

/** Runs more shell text in the same shell, as `eval` and `source` do. */
export const runText = (text: string, start: Place, state: State, scope: Scope): State =>
  runScript(parse(text), state, { ...scope, source: { text, start } });

/** Runs the handler of a trap. It leaves the status alone unless it exits. */
function runTrap(signal: string, state: State, scope: Scope): State {
  const handler = state.variables.get(`trap ${signal}`);
  if (!handler) return state;
  const [text = '', line = '1', file] = handler.items?.map((item) => item.text) ?? [];
  const start = { line: Number(line), ...(file && { file }) };
  const inner = { ...scope, rehearsal: scope.rehearsal || signal !== 'EXIT' };
  const ended = runText(text, start, { ...withVariable(state, `trap ${signal}`, undefined), errexit: false }, inner);
  return { ...withVariable(ended, `trap ${signal}`, handler), errexit: state.errexit, status: state.status };
}

/** Adds what an inner shell printed to what this one prints. */
export function passOn(output: Value, { dead, path }: State, scope: Scope): void {
  const printed = output.cases?.filter(({ text }) => text !== '');
  if (!dead)
    scope.output.push({ ...output, cases: printed && where(beyond(path ?? [], scope.entered ?? []), printed) });
}

/** The variables that an EXIT trap sees are those of this many ways out. */
const MAX_TRAPPED = 4;

export interface Ending {
  status: Value;
  output: Value;
  /** Every state in which the shell can end. */
  ends: State[];
}

/** Runs `body` in a shell of its own, whose variables and exits do not reach this one. */
export function inSubshell(state: State, scope: Scope, body: (state: State, scope: Scope) => State): Ending {
  const inner: Scope = {
    ...scope,
    exits: [],
    departures: { count: 0 },
    entered: state.path,
    output: [],
    loop: undefined,
  };
  if (scope.call) inner.call = { ...scope.call, returns: inner.exits, locals: new Set() };
  const untrapped = state.variables.has('trap EXIT') ? withVariable(state, 'trap EXIT', undefined) : state;
  const all = [body(untrapped, inner), ...inner.exits];
  const ends = all.filter((end) => !end.variables.has('trap EXIT'));
  const [trapped, ...others] = all.filter((end) => end.variables.has('trap EXIT'));
  if (trapped) {
    const last = { ...join(trapped, ...others.slice(-MAX_TRAPPED)), status: joinStatuses([trapped, ...others]) };
    // Unless the handler exits, each way out keeps its own status.
    if (!runTrap('EXIT', last, { ...inner, exits: ends }).dead) ends.push(trapped, ...others);
  }

  const isKnown = inner.output.every((value) => value.text !== unknown().text);
  const output = isKnown ? { ...joined(inner.output), sure: false } : unknown(touchedBy(inner.output));
  // With several lines printed, each is a case of its own.
  const printed = state.path && inner.output.flatMap(casesOf);
  const cases =
    printed &&
    [...printed, { text: '', when: not(anyOf(printed.map(({ when }) => when))) }].filter(({ when }) => when !== false);
  return { status: joinStatuses(ends), output: { ...output, cases }, ends };
}

/** Applies `set -e` and the ERR trap to the status of a command that has just ended. */
export function afterCommand(state: State, scope: Scope, node: Span): State {
  const { status } = state;
  if (scope.tested || state.dead || (status.sure && status.text === '0')) return state;
  let current = state;
  if (state.variables.has('trap ERR')) {
    const causes = new Map([...state.causes, ...[...status.faults.keys()].map((fault) => [fault, node] as const)]);
    const handled = runTrap('ERR', { ...state, causes }, scope);
    current = handled.dead ? { ...state, status: SUCCESS } : join(state, handled);
  }
  if (!current.errexit) return current;
  scope.exits.push(current);
  const next = { ...current, status: SUCCESS };
  return status.sure ? killed(next, endsEarly(scope, node)) : next;
}

export function endsEarly(scope: Scope, node: Span): State['dead'] {
  return neverRuns(placeOf(scope, node), 'ends-early', textOf(scope, node));
}
