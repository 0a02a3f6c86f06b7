// `&&`, `||`, `if` and `case`.
import type { AndOr, Case, CaseItem, If, SyntaxNode } from 'unbash';
import { anyOf } from '../../patterns/condition.ts';
import { matchesPattern } from '../../patterns/shell.ts';
import { statusCases } from './cases.ts';
import { Expander } from './expand.ts';
import { comparison } from './patterns.ts';
import { locationOf, placeOf, type Scope, textOf } from './scope.ts';
import { join, neverRuns, type State, split } from './state.ts';
import { blame, CHANGED, isLiteral, known, mapFaults, OWN, SUCCESS, unknown, type Value } from './value.ts';

/** Runs a condition, and gives the states in which it holds and in which it does not. */
export function decide(condition: SyntaxNode, state: State, scope: Scope): [State, State] {
  const tested = scope.analysis.run(condition, state, { ...scope, tested: true });
  blame(tested.status, () => ({
    ...placeOf(scope, condition),
    why: 'only-tested',
  }));
  return split(tested, () => whyNotTaken(condition, scope));
}

function whyNotTaken(condition: SyntaxNode, scope: Scope): State['dead'] {
  const text = textOf(scope, condition).replace(/;$/, '');
  if (/\$\{?[\d#@*]/.test(text)) return 'unused';
  return neverRuns(placeOf(scope, condition), 'branch-not-taken', text);
}

export function runAndOr(node: AndOr, before: State, scope: Scope): State {
  const run = (command: SyntaxNode, state: State): State =>
    scope.analysis.run(command, state, command === node.commands.at(-1) ? scope : { ...scope, tested: true });
  let state = before;
  for (const [index, command] of node.commands.entries()) {
    const previous = node.commands[index - 1];
    if (!previous) {
      state = run(command, state);
      continue;
    }
    const [succeeded, failed] = split(state, () => whyNotTaken(previous, scope));
    if (node.operators[index - 1] === '&&') {
      state = join(run(command, succeeded), failed);
      continue;
    }
    blame(state.status, () => ({ ...placeOf(scope, command), why: 'swallowed', text: `|| ${textOf(scope, command)}` }));
    state = join(succeeded, run(command, failed));
  }
  return state;
}

export function runIf(node: If, before: State, scope: Scope): State {
  const ends: State[] = [];
  let remaining = before;
  for (const { clause, then } of [node, ...node.elif]) {
    const [holds, fails] = decide(clause, remaining, scope);
    ends.push(scope.analysis.run(then, holds, scope));
    remaining = fails;
  }
  return join(node.else ? scope.analysis.run(node.else, remaining, scope) : { ...remaining, status: SUCCESS }, ...ends);
}

/** Whether a branch of `case` is taken, as a status. */
function selects(subject: Value, item: CaseItem, expander: Expander, scope: Scope): Value {
  const values = item.pattern.map((word) => expander.text(word));
  const patterns = values.map(({ text }) => text);
  if (patterns.includes('*')) return SUCCESS;
  const isPlain = patterns.every((pattern) => !/[[($]/.test(pattern));
  const statusFor = (text: string): string => (patterns.some((pattern) => matchesPattern(text, pattern)) ? '0' : '1');
  if (subject.sure && isPlain) return known(statusFor(subject.text));
  const underFault = (effect: string): string => {
    if (effect === OWN && patterns.join() === '0') return '1';
    return isPlain && isLiteral(effect) ? statusFor(effect) : CHANGED;
  };
  const at = locationOf(placeOf(scope, item));
  const cases =
    expander.state.path &&
    statusCases(anyOf(values.map((value) => comparison(subject, '==', value, at, matchesPattern))));
  return {
    ...unknown(mapFaults(subject.faults, underFault)),
    cases,
    question: `${subject.text} is ${patterns.join('|')}`,
  };
}

export function runCase(node: Case, before: State, scope: Scope): State {
  const expander = new Expander(before, scope);
  const subject = expander.text(node.word);
  const ends: State[] = [];
  let remaining = expander.state;
  let fallen: State[] = [];
  for (const item of node.items) {
    const [taken, passed] = split({ ...remaining, status: selects(subject, item, expander, scope) }, () => 'unused');
    const ended = scope.analysis.run(item.body, join(taken, ...fallen), scope);
    fallen = item.terminator === ';&' ? [ended] : [];
    remaining = item.terminator === ';;&' ? join(passed, ended) : passed;
    ends.push(ended);
  }
  return join({ ...remaining, status: SUCCESS }, ...ends);
}
