// `test`, `[ ]` and `[[ ]]`: their result where it is certain, and their result under each fault.
import type { TestExpression } from 'unbash';
import type { Expander } from './expand.ts';
import type { Scope } from './scope.ts';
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

function compare(left: Value, operator: string, right: Value): Value {
  const holds = Object.hasOwn(COMPARISONS, operator) ? COMPARISONS[operator] : undefined;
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

function inspect(operator: string, operand: Value, scope: Scope): Value {
  if (operator === '-z' || operator === '-n') return compare(operand, operator === '-z' ? '=' : '!=', known(''));
  return unknown(touchedBy([operand, scope.analysis.files.get(operand.text) ?? operand]));
}

function combine(operator: string, results: Value[]): Value {
  const decisive = results.find(({ sure, text }) => sure && (text === '0') === (operator === '||'));
  const open = results.filter(({ sure }) => !sure);
  return decisive ?? (open.length > 1 ? unknown(touchedBy(open)) : (open[0] ?? results[0] ?? unknown()));
}

/** The status of `test` with these arguments. */
export function testArguments(args: readonly Value[], scope: Scope): Value {
  const [first, second, third] = args;
  if (first && second && third && args.length === 3 && first.text !== '!') return compare(first, second.text, third);
  if (first?.text === '!') return negated(testArguments(args.slice(1), scope));
  if (first && second && args.length === 2) return inspect(first.text, second, scope);
  // One word is often what is left of a longer test after an empty guess, so only a sure one decides.
  return first?.sure && args.length === 1 && !first.text.startsWith('-')
    ? inspect('-n', first, scope)
    : unknown(touchedBy(args));
}

/** The status of `[[ ]]`. */
export function testExpression(node: TestExpression, expander: Expander, scope: Scope): Value {
  switch (node.type) {
    case 'TestUnary':
      return inspect(node.operator, expander.text(node.operand), scope);
    case 'TestBinary':
      return compare(expander.text(node.left), node.operator, expander.text(node.right));
    case 'TestLogical':
      return combine(
        node.operator,
        node.operands.map((operand) => testExpression(operand, expander, scope)),
      );
    case 'TestNot':
      return node.negations.reduce((status) => negated(status), testExpression(node.operand, expander, scope));
    case 'TestGroup':
      return testExpression(node.expression, expander, scope);
  }
}
