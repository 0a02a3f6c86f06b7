// Whether code that is new in a script can only make it fail on more.
import type { Node } from '../../../harness/scripts/syntax.ts';
import { boundIn, calleeOf, dottedName, isPrint, isProse, isReport, nodesIn, textsIn } from './nodes.ts';

export interface Scope {
  /** The variables that the old code there uses. */
  old: ReadonlySet<string>;
  /** Every name of the old script, and what it called. */
  known: ReadonlySet<string>;
  /** What encloses the code and is new too. */
  inFunction?: boolean;
  inLoop?: boolean;
  inBranch?: boolean;
}

const EXITS = /^((process|sys|os|Deno)\._?exit|exit|quit|SystemExit)$/;
/** These take something away, or change what happens on an error. */
const CHANGES =
  /\.(clear|pop|popitem|remove|discard|delete|shift|splice|chdir|unlink\w*|rm\w*|on|once|(difference|intersection)_update)$/;

const isFailureCode = (code?: Node): boolean => code?.kind === 'text' && /^[12]$/.test(code.name);
const rootOf = (dotted: string): string => dotted.split('.')[0] ?? '';

/** A call whose value is not used is there for its effect, which must be to report or to run new code. */
function isHarmlessCall(call: Node, { old, known, inBranch }: Scope): boolean {
  const callee = calleeOf(call);
  if (isPrint(call) || EXITS.test(callee) || !old.has(rootOf(callee))) return true;
  const runsNewCode = nodesIn(call).some((one) => /^\w+$/.test(calleeOf(one)) && !known.has(calleeOf(one)));
  const reports = inBranch === true && textsIn(call).some(isProse);
  return (known.has(callee) && runsNewCode) || (reports && (known.has(callee) || isReport(call)));
}

export function isHarmless(node: Node, scope: Scope, isStatement = true): boolean {
  const [first, second] = node.children;
  const all = (nodes: Node[], inner: Partial<Scope>, areStatements: boolean): boolean =>
    nodes.every((one) => isHarmless(one, { ...scope, ...inner }, areStatements));
  switch (node.kind) {
    case 'block':
      return all(node.children, {}, isStatement);
    case 'if':
      return all(node.children.slice(0, 1), {}, false) && all(node.children.slice(1), { inBranch: true }, isStatement);
    case 'loop':
      return all(node.children.slice(1, 2), {}, false) && all(node.children.slice(2), { inLoop: true }, true);
    case 'try':
      return all(node.children, { inBranch: true }, isStatement);
    case 'function': {
      const own = boundIn(node);
      const old = new Set([...scope.old].filter((name) => !own.includes(name)));
      return all(node.children.slice(1), { old, inFunction: true }, true);
    }
    case 'return':
      return (scope.inFunction || isFailureCode(first)) && all(node.children, {}, false);
    case 'jump':
      return scope.inLoop === true;
    case 'assign':
    case 'declare': {
      if (!first || !second) return false;
      if (dottedName(first) === 'process.exitCode') return isFailureCode(second);
      const targets = first.kind === 'member' ? [rootOf(dottedName(first))] : nodesIn(first).map(({ name }) => name);
      return !targets.some((name) => scope.old.has(name)) && all([second], {}, false);
    }
    case 'call': {
      const callee = calleeOf(node);
      if (EXITS.test(callee) && !isFailureCode(second) && !textsIn(node).some(isProse)) return false;
      if (CHANGES.test(callee) || (isStatement && !isHarmlessCall(node, scope))) return false;
      return all(node.children, {}, false);
    }
    default:
      // As a statement, `a && b()` is a branch, and an operator such as `del` is unread.
      return (
        (node.kind !== 'other' || !/^del/i.test(node.name)) &&
        all(node.children, {}, isStatement && /^(and|or)$/.test(node.kind))
      );
  }
}
