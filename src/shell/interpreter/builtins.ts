// The builtins that change what the rest of a script does.
import { posix } from 'node:path';
import { fingerprintOf } from '../../patterns/condition.ts';
import type { Place } from '../invocation.ts';
import { isOption } from '../words.ts';
import { casesOf, isComputed } from './cases.ts';
import { testArguments } from './conditions.ts';
import { linesOf } from './patterns.ts';
import { endsEarly, locationOf, placeOf, runText, type Scope, type Span, textOf } from './scope.ts';
import { killed, raised, type State, withVariable } from './state.ts';
import {
  arrayOf,
  blame,
  CHANGED,
  type Fault,
  FILTERED,
  guess,
  known,
  SUCCESS,
  touchedBy,
  union,
  unknown,
  type Value,
} from './value.ts';

export interface Call {
  args: Value[];
  state: State;
  scope: Scope;
  node: Span;
  /** Set for an `exit`, `return` or `false` that is itself a failure to follow. */
  fault?: Fault;
}

const succeeds = (state: State): State => ({ ...state, status: SUCCESS });
const operandsOf = (args: Value[]): Value[] => args.filter(({ text }) => !isOption(text));

export const folderIn = (state: State): string => state.variables.get('PWD')?.text ?? '.';

export const pathFrom = (folder: string, path: string): string =>
  /^[/~$]/.test(path) ? posix.normalize(path) : posix.join(folder, path);

/** Applies options as `set`, a #! line and a shell's command line spell them. */
export function withOptions(state: State, words: readonly string[], place: Place): State {
  let next = state;
  for (const [index, word] of words.entries()) {
    if (!/^[-+][a-zA-Z]+$/.test(word)) continue;
    const on = word.startsWith('-');
    const named = word.includes('o') ? words[index + 1] : undefined;
    for (const option of ['errexit', 'pipefail'] as const) {
      if (named !== option && !(option === 'errexit' && word.includes('e'))) continue;
      next = { ...next, [option]: on, relaxed: { ...next.relaxed, [option]: on ? undefined : place } };
    }
    if (on && (word.includes('n') || named === 'noexec')) {
      next = killed(next, { ...place, why: 'no-exec', text: word, neverRuns: true });
    }
  }
  return next;
}

function set({ args, state, scope, node }: Call): State {
  const words = args.map(({ text }) => text);
  const isValue = (word: string, index: number): boolean =>
    !/^[-+]/.test(word) && !/^[-+]\w*o/.test(words[index - 1] ?? '');
  const end = words.findIndex((word, index) => word === '--' || isValue(word, index));
  const next = withOptions(state, end === -1 ? words : words.slice(0, end), placeOf(scope, node));
  if (end === -1) return succeeds(next);
  return succeeds(withVariable(next, '@', arrayOf(args.slice(words[end] === '--' ? end + 1 : end))));
}

function failing({ state, fault, scope, node }: Call, code: Value): Value {
  // A code that is handed on from an earlier command stays that command's.
  const at =
    code.faults.size > 0 && code.cases?.some(({ text }) => text === '0') && code.text === unknown().text
      ? undefined
      : locationOf(placeOf(scope, node));
  const cases =
    state.path &&
    casesOf(code).map((one) =>
      one.text === '0' ? one : { ...one, text: isComputed(one.text ?? '') ? undefined : one.text, at: one.at ?? at },
    );
  const status = { ...raised(state, code), cases };
  const own = fault && new Map([[fault, /^\d+$/.test(code.text) && code.sure ? code.text : CHANGED]]);
  return own ? { ...status, faults: union([status.faults, own]) } : status;
}

function leave(call: Call, targets: State[]): State {
  const { args, state, scope, node } = call;
  const status = failing(call, args[0] ?? state.status);
  const text = textOf(scope, node);
  if (status.sure && status.text === '0') blame(state.status, () => ({ ...placeOf(scope, node), why: 'hidden', text }));
  if (!state.dead) targets.push({ ...state, status });
  if (!state.dead && targets === scope.exits && scope.departures) scope.departures.count += 1;
  return killed(state, endsEarly(scope, node));
}

function jump({ args, state, scope, node }: Call, kind: 'breaks' | 'continues'): State {
  let { loop } = scope;
  for (let levels = Number(args[0]?.text ?? 1); levels > 1 && loop?.outer; levels -= 1) loop = loop.outer;
  loop?.[kind].push(succeeds(state));
  return loop ? killed(state, endsEarly(scope, node)) : state;
}

function changeFolder(state: State, target: string | undefined): State {
  const previous = state.variables.get('OLDPWD')?.text ?? '${OLDPWD}';
  const folder = target === '-' ? previous : pathFrom(folderIn(state), target ?? '~');
  const left = withVariable(state, 'OLDPWD', guess(folderIn(state)));
  return succeeds(withVariable(left, 'PWD', guess(folder.replace(/(?<=.)\/$/, ''))));
}

function pushFolder({ args, state }: Call): State {
  const stack = arrayOf([guess(folderIn(state)), ...(state.variables.get('DIRSTACK')?.items ?? [])]);
  return changeFolder(withVariable(state, 'DIRSTACK', stack), operandsOf(args)[0]?.text);
}

function popFolder({ state }: Call): State {
  const [top, ...others] = state.variables.get('DIRSTACK')?.items ?? [];
  return top ? withVariable(withVariable(succeeds(state), 'DIRSTACK', arrayOf(others)), 'PWD', top) : state;
}

function shift({ args, state }: Call): State {
  const all = state.variables.get('@');
  const count = Number(args[0]?.text ?? 1);
  if (!all?.items || Number.isNaN(count)) return succeeds(withVariable(state, '@', undefined));
  const left = arrayOf(all.items.slice(count));
  return succeeds(withVariable(state, '@', { ...left, sure: left.sure && all.sure }));
}

function trap({ args, state, scope, node }: Call): State {
  const [handler, ...signals] = operandsOf(args).map(({ text }) => text.replace(/^0$/, 'EXIT'));
  const place = placeOf(scope, node);
  const value = arrayOf([handler ?? '', String(place.line), place.file ?? ''].map(known));
  const isSet = handler && handler !== '-';
  if (isSet && !signals.includes('EXIT')) runText(handler, place, state, { ...scope, exits: [], tested: true });
  const next = signals.reduce(
    (each, name) => withVariable(each, `trap ${name.toUpperCase()}`, isSet ? value : undefined),
    state,
  );
  return succeeds(next);
}

/** Without a job to wait for, `wait` succeeds whatever the jobs did. */
const wait = ({ args, state }: Call): State =>
  args.length === 0 ? succeeds(state) : { ...state, status: unknown(state.variables.get('&')?.faults) };

function read({ args, state, scope }: Call): State {
  const input = scope.stdin ? [scope.stdin] : [];
  const names = args.map(({ text }) => text).filter((name) => /^[A-Za-z_]\w*$/.test(name));
  const lines = state.path && scope.stdin && !isComputed(scope.stdin.text) ? linesOf(scope.stdin.text) : undefined;
  const lineFor = (name: string): Value => ({
    ...guess(
      state.path && scope.stdin ? `$(read-${fingerprintOf(scope.stdin.text)}…)` : `\${${name}}`,
      touchedBy(input),
    ),
    cases: lines,
  });
  const next = names.reduce((each, name) => withVariable(each, name, lineFor(name)), state);
  return { ...next, status: unknown(touchedBy(input, FILTERED)) };
}

function test({ args, state, scope, node }: Call): State {
  const result = testArguments(args, scope, locationOf(placeOf(scope, node)));
  return { ...state, status: { ...(result.sure ? raised(state, result) : result), question: textOf(scope, node) } };
}

const unset = ({ args, state }: Call): State =>
  succeeds(operandsOf(args).reduce((next, { text }) => withVariable(next, text, known('')), state));

function shopt({ args, state }: Call): State {
  const inherits = args[0]?.text === '-s' && args.some(({ text }) => text === 'inherit_errexit');
  return succeeds(inherits ? withVariable(state, 'inherit_errexit', SUCCESS) : state);
}

const evaluate = ({ args, state, scope, node }: Call): State =>
  runText(`((${args.map(({ text }) => text).join()}))`, placeOf(scope, node), state, { ...scope, tested: true });

/** A helper that is defined out of sight, and ends the script by its name. */
function die({ state, scope }: Call): State {
  scope.exits.push({ ...state, status: raised(state, known('1')) });
  return { ...state, status: unknown() };
}

export const BUILTINS = new Map<string, (call: Call) => State>([
  [':', ({ state }) => succeeds(state)],
  ['true', ({ state }) => succeeds(state)],
  ['false', (call) => ({ ...call.state, status: failing(call, known('1')) })],
  ['test', test],
  ['[', (call) => test({ ...call, args: call.args.slice(0, -1) })],
  ['set', set],
  ['shopt', shopt],
  ['exit', (call) => leave(call, call.scope.exits)],
  ['return', (call) => leave(call, call.scope.call?.returns ?? call.scope.exits)],
  ['break', (call) => jump(call, 'breaks')],
  ['continue', (call) => jump(call, 'continues')],
  ['cd', ({ args, state }) => changeFolder(state, operandsOf(args)[0]?.text)],
  ['pushd', pushFolder],
  ['popd', popFolder],
  ['shift', shift],
  ['trap', trap],
  ['wait', wait],
  ['unset', unset],
  ['let', evaluate],
  ...['die', 'fail', 'fatal', 'abort', 'error_exit'].map((name) => [name, die] as const),
  ...['read', 'readarray', 'mapfile', 'getopts'].map((name) => [name, read] as const),
]);
