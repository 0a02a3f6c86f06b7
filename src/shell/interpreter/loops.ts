import type { ArithmeticFor, CompoundList, For, Select, While } from 'unbash';
import { decide } from './branches.ts';
import { casesOf } from './cases.ts';
import { Expander } from './expand.ts';
import { type Scope, textOf } from './scope.ts';
import { join, killed, type State, withVariable } from './state.ts';
import { guess, SUCCESS, touchedBy, type Value } from './value.ts';

const MAX_ROUNDS = 64;

/** Runs a loop's body once. The states that leave the loop are added to `breaks`. */
function round(body: CompoundList, state: State, scope: Scope, breaks: State[]): State {
  const loop = { breaks, continues: [], outer: scope.loop };
  return join(scope.analysis.run(body, state, { ...scope, loop }), ...loop.continues);
}

/** The state at the start of any round: what a round changes is no longer certain. */
function anyRound(state: State, scope: Scope, once: (state: State, scope: Scope) => State): State {
  const rehearsal = { ...scope, rehearsal: true, exits: [], output: [], loop: undefined };
  const call = scope.call && { ...scope.call, returns: [] };
  const ended = scope.rehearsal ? state : once(state, { ...rehearsal, call });
  const changes = state.variables.differencesFrom(ended.variables).map((name) => {
    const value = state.variables.get(name);
    return [name, value && value !== ended.variables.get(name) ? { ...value, sure: false } : value] as const;
  });
  return { ...state, variables: state.variables.with(changes) };
}

/** A loop may run no round, which matters to its variables. For its failures, it is taken to run. */
const afterRounds = (start: State, ended: State): State =>
  ended.dead ? start : { ...ended, variables: join({ ...start, causes: ended.causes }, ended).variables };

function repeat(body: CompoundList, before: State, scope: Scope, enter: (state: State) => State): State {
  const breaks: State[] = [];
  const start = anyRound(before, scope, (state, inner) => round(body, enter(state), inner, []));
  const ended = round(body, enter(start), scope, breaks);
  return join(afterRounds(start, ended), ...breaks);
}

export function runFor(node: For | Select, before: State, scope: Scope): State {
  const expander = new Expander(before, scope);
  const name = node.name.value;
  const args = before.variables.get('@')?.items ?? [guess('${@}')];
  const items = node.wordlist?.flatMap((word) => expander.fields(word)) ?? args;
  const start = expander.state;
  const withItem = (state: State, item: Value): State => withVariable(state, name, item);
  if (items.length === 0) {
    round(node.body, killed(start, 'unused'), scope, []);
    return { ...start, status: SUCCESS };
  }
  if (items.length > MAX_ROUNDS)
    return repeat(node.body, start, scope, (state) =>
      withItem(state, { ...guess(`\${${name}}`, touchedBy(items)), cases: state.path && items.flatMap(casesOf) }),
    );

  const breaks: State[] = [];
  let state = start;
  for (const item of items) {
    if (!item.sure) state = repeat(node.body, state, scope, (each) => withItem(each, item));
    else state = round(node.body, withItem(state, item), scope, breaks);
    if (state.dead) break;
  }
  return join(state, ...breaks);
}

export function runArithmeticFor(node: ArithmeticFor, before: State, scope: Scope): State {
  const expander = new Expander(before, scope);
  for (const expression of [node.initialize, node.test, node.update]) expander.arithmetic(expression);
  return repeat(node.body, expander.state, scope, (state) => state);
}

function enters(node: While, state: State, scope: Scope): [State, State] {
  const [holds, fails] = decide(node.clause, state, scope);
  return node.kind === 'while' ? [holds, { ...fails, status: SUCCESS }] : [fails, holds];
}

export function runWhile(node: While, before: State, scope: Scope): State {
  const breaks: State[] = [];
  const peek = (state: State): [State, State] => enters(node, state, { ...scope, rehearsal: true, output: [] });
  let state = before;
  // A loop that shifts through known arguments is run round by round.
  const readsArguments = /\$\{?[#1]/.test(textOf(scope, node.clause));
  for (let rounds = 0; readsArguments && rounds < MAX_ROUNDS && !state.dead; rounds += 1) {
    const [inside, outside] = peek(state);
    if (inside.dead) return join(outside, ...breaks);
    if (!outside.dead) break;
    state = round(node.body, inside, scope, breaks);
  }

  const start = anyRound(state, scope, (each, inner) => round(node.body, enters(node, each, inner)[0], inner, []));
  const [inside, outside] = enters(node, start, scope);
  const ended = round(node.body, inside, scope, breaks);
  if (outside.dead) return join(outside, ...breaks);
  const isTheWayOut = inside.causes.size > start.causes.size;
  return isTheWayOut ? join(outside, ended, ...breaks) : join(afterRounds(outside, ended), ...breaks);
}
