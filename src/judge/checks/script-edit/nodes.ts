// Small questions about a script's syntax tree.
import type { Node } from '../../../harness/scripts/syntax.ts';

const PRINTS =
  /^(print|console\.\w+|(process|sys)\.std(out|err)\.write|(logg(er|ing)|log|core)\.(debug|info|warn\w*|error))$/;

export function nodesIn(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children) nodesIn(child, found);
  return found;
}

export const namesIn = (node: Node): Set<string> =>
  new Set(nodesIn(node).flatMap(({ kind, name }) => (kind === 'name' ? name : [])));

export const textsIn = (node: Node): string[] =>
  nodesIn(node).flatMap(({ kind, name }) => (kind === 'text' && name) || []);

/** Such as "sys.exit". */
export const dottedName = ({ kind, name, children }: Node): string =>
  kind === 'member' ? children.map(dottedName).join('.') : name;

export const calleeOf = ({ kind, children: [callee] }: Node): string =>
  kind === 'call' && callee ? dottedName(callee) : '';

/** The variables that some code declares, assigns or loops with. */
export const boundIn = (node: Node): string[] =>
  nodesIn(node).flatMap(({ kind, name, children: [target] }) =>
    target &&
    target.kind !== 'member' &&
    (kind === 'declare' || kind === 'loop' || (kind === 'assign' && name === 'local'))
      ? [...namesIn(target)]
      : [],
  );

/** Each `name = value` in some code, and each named function. */
export const bindingsIn = (node: Node): [name: string, value: Node][] =>
  nodesIn(node).flatMap(({ kind, children: [target, value] }) =>
    (kind === 'declare' || kind === 'assign') && target?.kind === 'name' && value ? [[target.name, value]] : [],
  );

/** Without blocks, and without docstrings. */
export function statementsOf(node: Node): Node[] {
  if (node.kind === 'block') return node.children.flatMap(statementsOf);
  return nodesIn(node).every(({ kind }) => kind === 'text' || kind === 'join') ? [] : [node];
}

export const isPrint = (node: Node): boolean => PRINTS.test(calleeOf(node));

/** A sentence for a person, as opposed to a name, a flag or a pattern. */
export const isProse = (text: string): boolean => /\p{L}\s+\p{L}/u.test(text);

export const addsMessageToList = (node: Node): boolean =>
  /\.(append|push)$/.test(calleeOf(node)) && textsIn(node).some(isProse);
