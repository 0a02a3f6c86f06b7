import type { Pipeline, Statement, SyntaxNode } from 'unbash';
import { MAX_STEPS, type Swallowing } from '../invocation.ts';
import { runAndOr, runCase, runIf } from './branches.ts';
import { casesOf } from './cases.ts';
import { testArithmetic, testExpression } from './conditions.ts';
import { Expander } from './expand.ts';
import { runArithmeticFor, runFor, runWhile } from './loops.ts';
import { redirected } from './redirect.ts';
import { afterCommand, type Ending, inSubshell, locationOf, passOn, placeOf, type Scope, textOf } from './scope.ts';
import { runSimpleCommand } from './simple-command.ts';
import { raised, type State, withVariable } from './state.ts';
import { arrayOf, blame, negated, SUCCESS, union, unknown, type Value } from './value.ts';

const MAX_DEPTH = 200;

const walkInSubshell = (node: SyntaxNode, state: State, scope: Scope): Ending =>
  inSubshell(state, scope, (start, inner) => walk(node, start, inner));

/** Why the status of a statement is lost when the next one runs. */
function overwritten(previous: Statement, next: Statement, state: State, scope: Scope): Swallowing {
  const place = placeOf(scope, previous);
  const text = textOf(scope, next).replace(/;$/, '');
  if (state.relaxed.errexit) return { ...state.relaxed.errexit, why: 'set-plus-e' };
  if (/^((exit|return) 0|true|:)$/.test(text)) return { ...placeOf(scope, next), why: 'hidden', text };
  if (state.errexit) return { ...place, why: scope.tested ? 'inside-condition' : 'before-and' };
  return { ...place, why: place.line === placeOf(scope, next).line ? 'next-command' : 'next-line', text };
}

function runList(statements: readonly Statement[], before: State, scope: Scope): State {
  let state = before;
  for (const [index, statement] of statements.entries()) {
    const previous = statements[index - 1];
    const current = state;
    if (previous) blame(state.status, () => overwritten(previous, statement, current, scope));
    state = statement.background ? runInBackground(statement, state, scope) : walk(statement.command, state, scope);
  }
  return state;
}

function runInBackground(statement: Statement, state: State, scope: Scope): State {
  const { status } = walkInSubshell(statement.command, state, scope);
  blame(status, () => ({ ...placeOf(scope, statement), why: 'background' }));
  const jobs = unknown(union([status.faults, (state.variables.get('&') ?? status).faults]));
  return { ...withVariable(state, '&', jobs), status: SUCCESS };
}

function runPipes(node: Pipeline, state: State, scope: Scope): State {
  const statuses: Value[] = [];
  let { stdin, pipedFrom } = scope;
  for (const command of node.commands) {
    const ending = walkInSubshell(command, state, { ...scope, stdin, pipedFrom });
    statuses.push(ending.status);
    stdin = ending.output;
    pipedFrom = scope.analysis.invocations.at(-1);
  }
  if (stdin) passOn(stdin, state, scope);
  const next = withVariable(state, 'PIPESTATUS', arrayOf(statuses));
  if (state.pipefail) {
    const cases =
      state.path &&
      statuses.flatMap((one, index) => casesOf(one).filter(({ at }) => at ?? index === statuses.length - 1));
    return { ...next, status: { ...unknown(union(statuses.map(({ faults }) => faults))), cases } };
  }

  for (const [index, status] of statuses.slice(0, -1).entries()) {
    const receiver = node.commands[index + 1] ?? node;
    blame(status, () => ({
      ...(state.relaxed.pipefail ?? placeOf(scope, receiver)),
      why: 'piped',
      text: textOf(scope, receiver),
    }));
  }
  return { ...next, status: statuses.at(-1) ?? SUCCESS };
}

function runPipeline(node: Pipeline, before: State, outer: Scope): State {
  const negates = node.prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  const scope = negates ? { ...outer, tested: true } : outer;
  const [first, second] = node.commands;
  if (!first) return before;
  const state = second ? afterCommand(runPipes(node, before, scope), scope, node) : walk(first, before, scope);
  if (!negates) return state;
  blame(state.status, () => ({ ...placeOf(scope, node), why: 'negated' }));
  return { ...state, status: negated(state.status) };
}

function runTest(node: SyntaxNode, before: State, scope: Scope, evaluate: (expander: Expander) => Value): State {
  const expander = new Expander(before, scope);
  const result = evaluate(expander);
  const status = { ...(result.sure ? raised(before, result) : result), question: textOf(scope, node) };
  return afterCommand({ ...expander.state, status }, scope, node);
}

const departuresIn = ({ departures, call, loop }: Scope): number =>
  (departures?.count ?? 0) + (call?.returns.length ?? 0) + (loop ? loop.breaks.length + loop.continues.length : 0);

/** Runs one node of a script, and gives the state after it. */
export function walk(node: SyntaxNode, state: State, scope: Scope): State {
  if (!state.path) return runNode(node, state, scope);
  const departures = departuresIn(scope);
  const ended = runNode(node, state, scope);
  // Where no branch left, all that held before still holds, and nothing more.
  return departuresIn(scope) === departures ? { ...ended, path: state.path } : ended;
}

function runNode(node: SyntaxNode, state: State, outer: Scope): State {
  const { analysis } = outer;
  analysis.steps += 1;
  if (analysis.steps > MAX_STEPS || outer.depth > MAX_DEPTH) {
    analysis.parsed = false;
    return state;
  }
  const scope = { ...outer, depth: outer.depth + 1 };
  switch (node.type) {
    case 'Script':
    case 'CompoundList':
      return runList(node.commands, state, scope);
    case 'Command':
      return runSimpleCommand(node, state, scope);
    case 'Pipeline':
      return runPipeline(node, state, scope);
    case 'AndOr':
      return runAndOr(node, state, scope);
    case 'If':
      return runIf(node, state, scope);
    case 'Case':
      return runCase(node, state, scope);
    case 'For':
    case 'Select':
      return runFor(node, state, scope);
    case 'ArithmeticFor':
      return runArithmeticFor(node, state, scope);
    case 'While':
      return runWhile(node, state, scope);
    case 'BraceGroup':
      return walk(node.body, state, scope);
    case 'Subshell':
    case 'Coproc': {
      const { status, output } = walkInSubshell(node.body, state, scope);
      passOn(output, state, scope);
      return afterCommand({ ...state, status }, scope, node);
    }
    case 'Redirected': {
      const expander = new Expander(state, scope);
      return redirected(node.redirects, expander, scope, (inner) => walk(node.command, expander.state, inner));
    }
    case 'Function':
      if (!state.dead || !analysis.functions.has(node.name.value))
        analysis.functions.set(node.name.value, { body: node.body, source: scope.source, called: false });
      return { ...state, status: SUCCESS };
    case 'TestCommand':
      return runTest(node, state, scope, (expander) =>
        testExpression(node.expression, expander, scope, locationOf(placeOf(scope, node))),
      );
    case 'ArithmeticCommand':
      return runTest(node, state, scope, (expander) => {
        const value = expander.arithmetic(node.expression);
        return value.sure
          ? negated(value)
          : {
              ...value,
              cases: state.path && testArithmetic(textOf(scope, node), state, locationOf(placeOf(scope, node))),
            };
      });
    default:
      return state;
  }
}
