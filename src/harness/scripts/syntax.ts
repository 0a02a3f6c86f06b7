// The little that JavaScript and Python have in common. Whatever else they hold is an `other` node.

/** Beside each kind are its `name`, if it has one, and its children. */
type Kind =
  | 'text' // the text; a number, true, false and null ('') are texts too
  | 'regex' // the source; [flags]
  | 'join' // the pieces of a template, or the two sides of +
  | 'name' // the variable
  | 'member' // [object, key]
  | 'call' // [callee, ...arguments]; a keyword argument is a field
  | 'list' // the items
  | 'object' // fields and spreads
  | 'field' // [key, value]
  | 'spread' // [value]
  | 'not' // [operand]
  | 'and' // [left, right]
  | 'or' // [left, right]
  | 'compare' // ==, in, <, <=, > or >=; [left, right]
  | 'if' // [test, then, else], as a statement or an expression
  | 'loop' // [target, items, body]
  | 'function' // [list of targets, body]
  | 'declare' // [target, value]; a target is a name, a member, a list or an object of targets, or an `or` with a default
  | 'assign' // 'local' where it never reaches an outer variable; [target, value]
  | 'import' // the module
  | 'return' // [value]
  | 'jump' // 'break' or 'continue'
  | 'throw' // [value]
  | 'try' // 'exits' where it also catches an exit; [body, handler]
  | 'block' // the statements
  | 'other'; // its operator or type; its parts

export interface Node {
  kind: Kind;
  name: string;
  children: Node[];
  line?: number;
}

export const node = (kind: Kind, ...children: Node[]): Node => ({ kind, name: '', children });
export const named = (kind: Kind, name: string, ...children: Node[]): Node => ({ kind, name, children });
export const NOTHING = named('text', '');

export const member = (object: Node, key: string): Node => node('member', object, named('text', key));
export const field = (key: string, value: Node): Node => node('field', named('text', key), value);

export function binary(operator: string, left: Node, right: Node): Node {
  if (/^(&&|and)$/.test(operator)) return node('and', left, right);
  if (/^(\|\||\?\?|or)$/.test(operator)) return node('or', left, right);
  if (/^(!==?|is not)$/.test(operator)) return node('not', binary('==', left, right));
  if (operator === 'not in') return node('not', binary('in', left, right));
  if (/^(===|is)$/.test(operator)) return binary('==', left, right);
  if (operator === '+') return node('join', left, right);
  return named(/^(==|in|[<>]=?)$/.test(operator) ? 'compare' : 'other', operator, left, right);
}

export interface Program {
  body?: Node;
  error?: { message: string; line: number };
}

/** Whether a loop with this body never gets to its second round. */
export const endsLoop = ({ kind, name, children }: Node): boolean =>
  kind === 'block'
    ? children.some(endsLoop) && !children.some(mayContinue)
    : kind === 'return' || (kind === 'jump' && name === 'break');

const mayContinue = ({ kind, name, children }: Node): boolean =>
  (kind === 'jump' && name === 'continue') || children.some(mayContinue);
