// `test`, `[ ]` and `[[ ]]`: their result where it is certain, and their result under each fault.
import type { TestExpression } from 'unbash';
import type { Location } from '../../base/location.ts';
import { allOf, anyOf, type Condition } from '../../patterns/condition.ts';
import type { Case } from '../invocation.ts';
import { isComputed, statusCases, success, unread } from './cases.ts';
import type { Expander } from './expand.ts';
import { comparison } from './patterns.ts';
import type { Scope } from './scope.ts';
import type { State } from './state.ts';
import { CHANGED, isLiteral, known, mapFaults, negated, OWN, touchedBy, union, unknown, type Value } from './value.ts';

const COMPARISONS: Record<string, (left: string, right: string) => boolean> = {
  '=': (left, right) => left === right,
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '-eq': (left, right) => Number(left) === Number(right),
  '-ne': (left, right) => Number(left) !== Number(right),
  '-gt': (left, right) => Number(left) > Number(right),
  '-ge': (left, right) => Number(left) >= Number(right),
  '-lt': (left, right) => Number(left) < Number(right),
  '-le': (left, right) => Number(left) <= Number(right),
};

const statusOf = (holds: boolean): string => (holds ? '0' : '1');

const withCases = (status: Value, scope: Scope, holds: () => Condition): Value =>
  status.sure || !scope.analysis.options.follow ? status : { ...status, cases: statusCases(holds()) };

const compare = (left: Value, operator: string, right: Value, scope: Scope, at: Location): Value =>
  withCases(compareTexts(left, operator, right), scope, () =>
    comparison(left, operator, right, at, comparisonNamed(operator)),
  );

const comparisonNamed = (operator: string) =>
  Object.hasOwn(COMPARISONS, operator) ? COMPARISONS[operator] : undefined;

function compareTexts(left: Value, operator: string, right: Value): Value {
  const holds = comparisonNamed(operator);
  if (!holds) return unknown(touchedBy([left, right]));
  if (left.sure && right.sure) return known(statusOf(holds(left.text, right.text)));
  const faults = mapFaults(union([left.faults, right.faults]), (effect, fault) => {
    const isLeft = left.faults.has(fault);
    const other = isLeft ? right : left;
    // Against zero, every failing status compares as 1 does; and 1 is what most checks fail with.
    const text = effect === OWN && /^[01]$/.test(other.text) ? '1' : effect;
    if (!other.sure || !isLiteral(text)) return CHANGED;
    return statusOf(isLeft ? holds(text, other.text) : holds(other.text, text));
  });
  return unknown(faults);
}

function inspect(operator: string, operand: Value, scope: Scope, at: Location): Value {
  if (operator === '-z' || operator === '-n')
    return compare(operand, operator === '-z' ? '=' : '!=', known(''), scope, at);
  const name = operand.text.slice(operand.text.lastIndexOf('/') + 1);
  const marker = /^-[ef]$/.test(operator) && !/[$*]/.test(name) && !isComputed(name) ? name : undefined;
  const status = unknown(touchedBy([operand, scope.analysis.files.get(operand.text) ?? operand]));
  const isScript = /\.(sh|py|[cm]?[jt]s)$/.test(name);
  // To see first whether a script is there is a precaution, and no condition.
  return withCases(status, scope, () => isScript || unread(`${operator} ${marker ?? operand.text}`, at, marker));
}

function combine(operator: string, results: Value[], scope: Scope): Value {
  const decisive = results.find(({ sure, text }) => sure && (text === '0') === (operator === '||'));
  const open = results.filter(({ sure }) => !sure);
  const holds = (): Condition => (operator === '||' ? anyOf : allOf)(open.map(success));
  return (
    decisive ??
    (open.length > 1 ? withCases(unknown(touchedBy(open)), scope, holds) : (open[0] ?? results[0] ?? unknown()))
  );
}

/** The status of `test` with these arguments. */
export function testArguments(args: readonly Value[], scope: Scope, at: Location): Value {
  const [first, second, third] = args;
  if (first && second && third && args.length === 3 && first.text !== '!')
    return compare(first, second.text, third, scope, at);
  if (first?.text === '!') return negated(testArguments(args.slice(1), scope, at));
  if (first && second && args.length === 2) return inspect(first.text, second, scope, at);
  // One word is often what is left of a longer test after an empty guess, so only a sure one decides.
  return first?.sure && args.length === 1 && !first.text.startsWith('-')
    ? inspect('-n', first, scope, at)
    : withCases(unknown(touchedBy(args)), scope, () => unread(args.map(({ text }) => text).join(' '), at));
}

/** The status of `[[ ]]`. */
export function testExpression(node: TestExpression, expander: Expander, scope: Scope, at: Location): Value {
  switch (node.type) {
    case 'TestUnary':
      return inspect(node.operator, expander.text(node.operand), scope, at);
    case 'TestBinary':
      return compare(
        expander.text(node.left),
        node.operator,
        node.operator === '=~' ? expander.regex(node.right) : expander.text(node.right),
        scope,
        at,
      );
    case 'TestLogical':
      return combine(
        node.operator,
        node.operands.map((operand) => testExpression(operand, expander, scope, at)),
        scope,
      );
    case 'TestNot':
      return node.negations.reduce((status) => negated(status), testExpression(node.operand, expander, scope, at));
    case 'TestGroup':
      return testExpression(node.expression, expander, scope, at);
  }
}

const ARITHMETIC: Readonly<Record<string, string>> = { '>': '-gt', '>=': '-ge', '==': '-eq', '!=': '-ne' };

/** The status of `(( ))`, of which only a counter beside a number is understood. */
export function testArithmetic(text: string, { variables }: State, at: Location): Case[] {
  const [, name = '', sign = '>', number = '0'] =
    /^\(\(\s*\$?(\w+)\s*(?:(>=?|[=!]=)\s*(\d+))?\s*\)\)$/.exec(text) ?? [];
  const [counter, operator = ''] = [variables.get(name), ARITHMETIC[sign]];
  return statusCases(
    counter ? comparison(counter, operator, known(number), at, comparisonNamed(operator)) : unread(text, at),
  );
}
