// Whether code that is new in a script can only make it fail on more.
import type { Node } from '../../../harness/scripts/syntax.ts';
import {
  addsMessageToList,
  bindingsIn,
  boundIn,
  calleeOf,
  dottedName,
  isPrint,
  isProse,
  namesIn,
  nodesIn,
  textsIn,
} from './nodes.ts';

export interface Scope {
  /** The variables that the old code there uses. */
  old: ReadonlySet<string>;
  /** Every name of the old script, and what it called. */
  known: ReadonlySet<string>;
  /** The variables that hold a list or a table of their own. Any other may point into the old code's data. */
  containers: ReadonlySet<string>;
  /** The functions that end the script with success. */
  waysOut: ReadonlySet<string>;
  /** The old function around the code returns an exit code. */
  returnsExitCode?: boolean;
  /** What encloses the code and is new too. */
  inFunction?: boolean;
  inLoop?: boolean;
  inBranch?: boolean;
}

const EXITS = /(^|\.)(_?exit|quit|Exit|SystemExit|SkipTest)$/;
const REMOVES_ITEMS = /\.(clear|pop|popitem|remove|discard|delete|shift|splice|(difference|intersection)_update)$/;
/** These change an object, the files, or what happens on an error. */
const HAS_EFFECTS =
  /^Object\.assign$|\.(on|once)$|(^|\.)(setattr|suppress|chdir|unlink\w*|rm(Sync|dir\w*|tree)?|(write|copy)File\w*|write_(text|bytes))$/;
const MAKES_CONTAINER = /(^|\.)(dict|list|set|sorted|defaultdict|deque|Counter|Map|Set|split|splitlines)$/;

const isFailureCode = (code?: Node): boolean => code?.kind === 'text' && /^[12]$/.test(code.name);
const rootOf = (dotted: string): string => dotted.split('.')[0] ?? '';

const without = (names: ReadonlySet<string>, others: Iterable<string>): Set<string> => {
  const left = new Set(names);
  for (const name of others) left.delete(name);
  return left;
};

export const containersIn = (script: Node): Set<string> =>
  new Set(
    bindingsIn(script).flatMap(([name, value]) =>
      /^(list|object|block)$/.test(value.kind) || MAKES_CONTAINER.test(calleeOf(value)) ? name : [],
    ),
  );

const exitsWithSuccess = (call: Node): boolean =>
  EXITS.test(calleeOf(call)) && call.children.slice(1).every(({ name }) => name === '0');

export const waysOutIn = (script: Node): string[] =>
  bindingsIn(script).flatMap(([name, value]) => (nodesIn(value).some(exitsWithSuccess) ? name : []));

/** As in `return 0` or `return 1 if errors else 0`. */
export function returnsExitCode(code: Node): boolean {
  const isNumber = ({ kind, name, children }: Node): boolean =>
    kind === 'if' ? children.slice(1).some(isNumber) : kind === 'text' && /^\d+$/.test(name);
  return nodesIn(code).some(({ kind, children }) => kind === 'return' && children.some(isNumber));
}

/** Python exits with 1 when it is given a message. */
const fails = (code?: Node): boolean =>
  isFailureCode(code) || (code !== undefined && code.kind !== 'if' && !isPrint(code) && textsIn(code).some(isProse));

function ownsContainer(dotted: string, { old, containers }: Scope): boolean {
  const root = rootOf(dotted);
  return containers.has(root) && !old.has(root);
}

/** A call whose value is not used is there for its effect, which must be to report or to run new code. */
function isHarmlessCall(call: Node, { old, known, inBranch }: Scope): boolean {
  const callee = calleeOf(call);
  if (isPrint(call) || EXITS.test(callee) || !old.has(rootOf(callee))) return true;
  const runsNewCode = nodesIn(call).some((one) => /^\w+$/.test(calleeOf(one)) && !known.has(calleeOf(one)));
  const reports = inBranch === true && textsIn(call).some(isProse);
  return (known.has(callee) && runsNewCode) || (reports && (known.has(callee) || addsMessageToList(call)));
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
    case 'loop': {
      const containers = without(scope.containers, first ? namesIn(first) : []);
      return (
        all(node.children.slice(1, 2), {}, false) && all(node.children.slice(2), { containers, inLoop: true }, true)
      );
    }
    case 'try':
      return all(node.children, { inBranch: true }, isStatement);
    case 'function': {
      const old = without(scope.old, boundIn(node));
      const containers = without(scope.containers, first ? namesIn(first) : []).add('self');
      return all(node.children.slice(1), { old, containers, inFunction: true }, true);
    }
    case 'return':
      return (
        (scope.inFunction || (scope.returnsExitCode === true && isFailureCode(first))) && all(node.children, {}, false)
      );
    case 'throw':
      return !(first && EXITS.test(dottedName(first))) && all(node.children, {}, false);
    case 'jump':
      return scope.inLoop === true;
    case 'assign':
    case 'declare': {
      if (!first || !second) return false;
      if (dottedName(first) === 'process.exitCode') return isFailureCode(second);
      // After Python's `global`, an assignment reaches the script's variable.
      const old = second.kind === 'other' && second.name === 'global' ? scope.known : scope.old;
      const isOwn =
        first.kind === 'member'
          ? ownsContainer(dottedName(first), scope)
          : !nodesIn(first).some(({ name }) => old.has(name));
      return isOwn && all([second], {}, false);
    }
    case 'call': {
      const callee = calleeOf(node);
      if ((EXITS.test(callee) && !fails(second)) || scope.waysOut.has(callee)) return false;
      if (REMOVES_ITEMS.test(callee) && !ownsContainer(callee, scope)) return false;
      if (HAS_EFFECTS.test(callee) || (isStatement && !isHarmlessCall(node, scope))) return false;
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
