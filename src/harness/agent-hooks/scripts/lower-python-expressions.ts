import { childrenOf, type PythonNode, stringParts } from '../../../formats/python.ts';
import {
  ARGUMENTS,
  block,
  branch,
  call,
  comparison,
  ITEM,
  list,
  member,
  name,
  not,
  type Step,
  set,
  text,
  unknown,
} from './steps.ts';

export type Node = PythonNode;
type Entry = Extract<Step, { kind: 'record' }>['entries'][number];

/** The runs of nodes between separators. */
export function splitAt(nodes: Node[], separator: RegExp): Node[][] {
  const groups: Node[][] = [[]];
  for (const node of nodes) {
    if (separator.test(node.name)) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups.filter((group) => group.length > 0);
}

export const inside = (node?: Node): Node[] => childrenOf(node).slice(1, -1);
export const childNamed = (node: Node, kind: string): Node | undefined =>
  childrenOf(node).find((child) => child.name === kind);

/** `head` is "TARGETS in VALUES". */
export function loop(head: Node[], body: Step): Step {
  const [targets = [], over = []] = splitAt(head, /^in$/);
  return { kind: 'loop', over: values(over), body: block([bind(targets, name(ITEM)), body]) };
}

export function bind(targets: Node[], assigned: Step): Step {
  const [target] = targets;
  if (!target) return assigned;
  if (targets.length > 1) {
    const held = `%held${target.line}${target.text}`;
    return block([
      set(held, assigned, true),
      ...splitAt(targets, /^,$/).map((one, index) => bind(one.slice(-1), member(name(held), index))),
    ]);
  }
  if (/^(Tuple|Array|Parenthesized)Expression$/.test(target.name)) return bind(inside(target), assigned);
  const step = value(target);
  if (step.kind !== 'member') return set(target.text, assigned, true);
  return /^(self|cls)\.\w+$/.test(target.text)
    ? set(target.text.replace(/^\w+/, ''), assigned)
    : call('%store', [step.of, step.key, assigned]);
}

/** Keyword arguments come as a dictionary after the others. */
export function lambda(node: Node, body: Step): Step {
  const params = splitAt(childrenOf(childNamed(node, 'ParamList')), /^[(),]$/)
    .map((param) => ({
      key: param.find((one) => one.name === 'VariableName')?.text ?? '',
      usual: splitAt(param, /^AssignOp$/)[1],
    }))
    .filter(({ key }, index) => key !== '' && (index > 0 || !/^(self|cls)$/.test(key)));
  const bindings = params.map(({ key, usual }, index) =>
    set(
      key,
      call('%parameter', [name(ARGUMENTS), text(`${index}`), text(key), usual ? values(usual) : unknown()]),
      true,
    ),
  );
  return { kind: 'function', body: block([...bindings, body]) };
}

function entriesOf(nodes: Node[]): Entry[] {
  return splitAt(nodes, /^,$/).map(([first, second, third]) => {
    if (second?.name === ':') return { key: value(first), value: value(third) };
    return second ? { value: value(second), spread: true } : { value: value(first) };
  });
}

/** One expression, a tuple with no brackets, or a comprehension. */
export function values(nodes: Node[]): Step {
  const start = nodes.findIndex((node) => node.name === 'for');
  if (start === -1) return nodes.length === 1 ? value(nodes[0]) : { kind: 'record', entries: entriesOf(nodes) };
  const clauses = nodes.flatMap((node, index) => (/^(for|if)$/.test(node.name) ? [index] : []));
  const generated = clauses.reduceRight(
    (body, at, index) => {
      const head = nodes.slice(at + 1, clauses[index + 1]);
      return nodes[at]?.name === 'for' ? loop(head, body) : branch(values(head), body, call('%nothing', []));
    },
    value(nodes[start - 1]),
  );
  return list([generated]);
}

function callOf(node: Node): Step {
  const [callee, argumentList] = childrenOf(node);
  const given = inside(argumentList);
  const groups = given.some((one) => one.name === 'for') ? [given] : splitAt(given, /^,$/);
  const isKeyword = (group: Node[]): boolean => group[1]?.name === 'AssignOp';
  const keywords = groups
    .filter(isKeyword)
    .map(([key, , one]) => ({ key: text(key?.text ?? '', key?.line), value: value(one) }));
  const args = groups
    .filter((group) => !isKeyword(group))
    .map((group) => values(group.filter((one) => !/^\*+$/.test(one.name))));
  if (keywords.length > 0) args.push(call('%keywords', [{ kind: 'record', entries: keywords }]));
  return { kind: 'call', callee: value(callee), name: callee?.text ?? '', args, line: node.line };
}

function binary([left, ...rest]: Node[], first = value(left)): Step {
  const [operator, right] = [
    rest
      .slice(0, -1)
      .map((one) => one.text)
      .join(' '),
    value(rest.at(-1)),
  ];
  if (operator === 'and' || operator === 'or') return { kind: operator, left: first, right };
  if (operator === 'in') return call('%contains', [first, right]);
  if (operator === 'not in') return not(call('%contains', [first, right]));
  if (operator === '/') return call('Path', [first, right]);
  if (operator === '&') return call('intersection', [first, right]);
  if (operator === '%') return first;
  return operator === '+' || operator === '|' ? call('%plus', [first, right]) : comparison(operator, first, right);
}

/** The parser lets `not` reach over `and` and `or`, where Python binds it to the first operand alone. */
function negated(node?: Node): Step {
  const children = childrenOf(node);
  return node?.name === 'BinaryExpression' && /^(and|or)$/.test(children[1]?.name ?? '')
    ? binary(children, negated(children[0]))
    : not(value(node));
}

export function value(node?: Node): Step {
  const children = childrenOf(node);
  if (/^(re\.I|(re\.)?IGNORECASE)$/.test(node?.text ?? '')) return text('i');
  switch (node?.name) {
    case 'String':
    case 'FormatString':
    case 'ContinuedString':
      return {
        kind: 'join',
        parts: stringParts(node).map((part) => (typeof part === 'string' ? text(part, node.line) : value(part))),
      };
    case 'Number':
    case 'Boolean':
      return text(node.text.toLowerCase(), node.line);
    case 'None':
      return text('');
    case 'VariableName':
      return name(node.text);
    case 'ParenthesizedExpression':
    case 'ComprehensionExpression':
    case 'ArrayComprehensionExpression':
    case 'SetComprehensionExpression':
    case 'DictionaryComprehensionExpression':
      return values(inside(node));
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'SetExpression':
    case 'DictionaryExpression':
      return { kind: 'record', entries: entriesOf(inside(node)) };
    case 'MemberExpression': {
      const [of, index, property] = children;
      if (property) return member(value(of), property.text);
      return inside(index)[0]?.name === 'Slice'
        ? value(of)
        : { kind: 'member', of: value(of), key: values(inside(index)) };
    }
    case 'CallExpression':
      return callOf(node);
    case 'BinaryExpression':
      return binary(children);
    case 'UnaryExpression':
      return children[0]?.name === 'not'
        ? negated(children[1])
        : children[1]?.name === 'Number'
          ? text(node.text)
          : unknown();
    case 'ConditionalExpression':
      return branch(value(children[2]), value(children[0]), value(children[4]));
    case 'NamedExpression':
      return bind(children.slice(0, 1), value(children[2]));
    case 'LambdaExpression':
      return lambda(node, value(children.at(-1)));
    case 'AwaitExpression':
      return value(children[1]);
    default:
      return unknown();
  }
}
