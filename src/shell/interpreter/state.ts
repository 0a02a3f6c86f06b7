// What is known at one point of a script. Both sides of an open question are walked, and their states joined.
import { memoized } from '../../base/memoized.ts';
import { type Condition, joinPaths, not, type Path } from '../../patterns/condition.ts';
import type { Decision, Invocation, Place, Swallowing } from '../invocation.ts';
import { joinCases, success } from './cases.ts';
import {
  CHANGED,
  type Fault,
  type Faults,
  kept,
  known,
  latest,
  mapFaults,
  mayFail,
  maySucceed,
  OWN,
  SUCCESS,
  union,
  unknown,
  type Value,
} from './value.ts';
import type { Variables } from './variables.ts';

export interface State {
  /** Also the positional parameters ("@"), the folder ("PWD"), background jobs ("&") and traps ("trap EXIT"). */
  variables: Variables;
  status: Value;
  errexit: boolean;
  pipefail: boolean;
  /** Where `set +e` or `set +o pipefail` was said. */
  relaxed: { errexit?: Place; pipefail?: Place };
  /** The faults that lead here, each with the branch that it chose. */
  causes: ReadonlyMap<Fault, object>;
  /** The faults that would have led elsewhere. */
  ruledOut: ReadonlySet<Fault>;
  /** The open questions that lead here, outermost first. */
  conditions: readonly string[];
  /** Every branch that leads here, outermost first. */
  decisions: readonly Decision[];
  /** What must hold to get here. Only kept with the option `follow`. */
  path?: Path;
  /** Set where nothing leads here. */
  dead?: Swallowing | 'unused';
}

const MAX_DECISIONS = 32;

export const withVariable = (state: State, name: string, value: Value | undefined): State => ({
  ...state,
  variables: state.variables.with([[name, value]]),
});

export const killed = (state: State, why: State['dead']): State => (state.dead ? state : { ...state, dead: why });

export const neverRuns = (place: Place, why: Swallowing['why'], text: string): Swallowing => ({
  ...place,
  why,
  text,
  neverRuns: true,
});

/** A status as `exit`, `return` or `false` gives it: if it is a failure, the faults that lead here cause it. */
export function raised(state: State, code: Value): Value {
  if (code.sure && code.text === '0') return SUCCESS;
  const own = code.sure || code.faults.size === 0 ? state.causes : new Map();
  const caused = mapFaults(own, () => (/^[1-9]\d*$/.test(code.text) ? code.text : CHANGED));
  return { text: code.text, sure: code.sure, faults: union([code.faults, caused]) };
}

const possibleFaults = (state: State, value: Value): Faults =>
  state.ruledOut.size === 0 ? value.faults : kept(value.faults, (_, fault) => !state.ruledOut.has(fault));

/** The faults that lead to one side of a test of the status, and those that cannot. */
function faultsBehind(state: State, succeeded: boolean): Pick<State, 'causes' | 'ruledOut'> {
  const takes = succeeded ? maySucceed : mayFail;
  const [taken, excluded]: [Fault[], Fault[]] = [[], []];
  state.status.faults.forEach((effect, fault) => {
    if (takes(effect)) {
      if (!state.causes.has(fault)) taken.push(fault);
      // A command's own status is in no variable yet, so nothing can bring it back.
    } else if (effect !== OWN && !state.ruledOut.has(fault)) excluded.push(fault);
  });
  // Most tests add nothing, and copying is the greatest cost in a long script.
  const choice = {};
  return {
    causes:
      taken.length === 0
        ? state.causes
        : taken.reduce((causes, fault) => causes.set(fault, choice), new Map(latest(state.causes))),
    ruledOut: excluded.length === 0 ? state.ruledOut : new Set([...latest(state.ruledOut), ...excluded]),
  };
}

function branch(state: State, succeeded: boolean, holds: Condition, reads: Invocation[]): State {
  const { status } = state;
  const question = status.faults.size === 0 && status.question;
  const conditions = question ? [...state.conditions, succeeded ? question : `! ${question}`] : state.conditions;
  const decisions = [...state.decisions.slice(-MAX_DECISIONS), { test: status.question, reads }];
  const path = state.path && [...state.path, holds];
  const { causes, ruledOut } = faultsBehind(state, succeeded);
  return { ...state, causes, ruledOut, conditions, decisions, path, status: succeeded ? SUCCESS : failed(status) };
}

/** A status, given that it is a failure. */
function failed(status: Value): Value {
  const failures = status.cases?.filter(({ text }) => text !== '0');
  const cases = failures?.length === 1 ? failures.map((one) => ({ ...one, when: true })) : failures;
  return { ...unknown(mapFaults(status.faults, (effect) => (mayFail(effect) ? effect : undefined))), cases };
}

/** The states in which the last command succeeded and failed. `why` explains a side that cannot happen. */
export function split(state: State, why: () => State['dead']): [State, State] {
  const { status } = state;
  if (status.sure) return status.text === '0' ? [state, killed(state, why())] : [killed(state, why()), state];
  const holds = state.path ? success(status) : true;
  const reads = [...new Set([...status.faults.keys()].map(({ invocation }) => invocation))];
  return [branch(state, true, holds, reads), branch(state, false, not(holds), reads)];
}

/** What a variable holds under the faults that lead to one side only. Many variables share the answer for those faults. */
function faultsOnSide(side: State, other: State): (value: Value) => Faults[] {
  const chosen = memoized((text: string) =>
    mapFaults(side.causes, (choice, fault) => {
      if (other.causes.get(fault) === choice) return undefined;
      return other.causes.has(fault) ? CHANGED : text;
    }),
  );
  return (value) => [possibleFaults(side, value), chosen(value.sure ? value.text : CHANGED)];
}

function joinVariables(a: State, b: State): Variables {
  const names = a.variables.differencesFrom(b.variables);
  if (names.length === 0) return a.variables;
  const [onLeft, onRight] = [faultsOnSide(a, b), faultsOnSide(b, a)];
  const joinOne = (name: string): Value | undefined => {
    const left = a.variables.get(name);
    const right = b.variables.get(name);
    const preferred = left ?? right;
    if (!preferred || left === right || (left?.sure && right?.sure && left.text === right.text)) return left;
    const faults = union([...onLeft(left ?? known('')), ...onRight(right ?? known(''))]);
    const items = preferred.items?.map((item, index) => ({
      ...item,
      faults: union([item.faults, (right?.items?.[index] ?? item).faults]),
    }));
    const cases =
      a.path &&
      joinCases([
        { path: a.path, value: left ?? known('') },
        { path: b.path, value: right ?? known('') },
      ]);
    return { ...preferred, sure: false, faults, items, cases };
  };
  return a.variables.with(names.map((name) => [name, joinOne(name)]));
}

/** The status of whichever of these states is reached. */
export function joinStatuses(states: readonly State[]): Value {
  const live = states.filter((state) => !state.dead);
  const first = live[0]?.status ?? SUCCESS;
  if (live.every(({ status }) => status.sure && status.text === first.text && status.faults.size === 0)) return first;
  const cases = live[0]?.path && joinCases(live.map(({ path, status }) => ({ path, value: status })));
  return { ...unknown(union(live.map((state) => possibleFaults(state, state.status)))), cases };
}

function joinTwo(a: State, b: State): State {
  if (a.dead || b.dead) return a.dead && (!b.dead || a.dead === 'unused') ? b : a;
  const differsAt = a.conditions.findIndex((condition, index) => condition !== b.conditions[index]);
  const questions = [a.status.question, b.status.question];
  return {
    variables: joinVariables(a, b),
    status: { ...joinStatuses([a, b]), question: questions[0] ?? questions[1] },
    errexit: a.errexit || b.errexit,
    pipefail: a.pipefail || b.pipefail,
    relaxed: a.relaxed,
    path: a.path && joinPaths(a.path, b.path ?? []),
    causes: a.causes === b.causes ? a.causes : kept(a.causes, (choice, fault) => b.causes.get(fault) === choice),
    ruledOut:
      a.ruledOut === b.ruledOut ? a.ruledOut : new Set([...a.ruledOut].filter((fault) => b.ruledOut.has(fault))),
    conditions: differsAt === -1 ? a.conditions : a.conditions.slice(0, differsAt),
    decisions: a.decisions.filter((decision) => b.decisions.includes(decision)),
  };
}

/** Where the states differ on a variable, the first one's value is the guess. */
export const join = (first: State, ...others: State[]): State => others.reduce(joinTwo, first);
