import { childrenOf, type PythonNode, parsePython, stringParts } from '../../formats/python.ts';
import { binary, field, member, NOTHING, type Node, named, node, type Program } from './syntax.ts';

/** The runs of nodes between separators. */
function splitAt(nodes: PythonNode[], separator: RegExp): PythonNode[][] {
  const groups: PythonNode[][] = [[]];
  for (const one of nodes) {
    if (separator.test(one.name)) groups.push([]);
    else groups.at(-1)?.push(one);
  }
  return groups.filter((group) => group.length > 0);
}

const inside = (source?: PythonNode): PythonNode[] => childrenOf(source).slice(1, -1);
const childNamed = (source: PythonNode, name: string): PythonNode | undefined =>
  source.children.find((child) => child.name === name);
const textOf = (nodes: PythonNode[], separator = ''): string => nodes.map(({ text }) => text).join(separator);
const assign = (target: Node, value: Node): Node => named('assign', 'local', target, value);

/** An argument, or an item of a list or a dictionary. */
function itemOf(parts: PythonNode[]): Node {
  const [first, second, third] = parts;
  if (second?.name === 'AssignOp') return field(first?.text ?? '', lower(third));
  if (second?.name === ':') return node('field', lower(first), lower(third));
  return second ? node('spread', lower(second)) : lower(first);
}

/** `head` is "TARGETS in ITEMS". */
function loopOf(head: PythonNode[], body: Node): Node {
  const [targets = [], items = []] = splitAt(head, /^in$/);
  return node('loop', sequenceOf(targets), sequenceOf(items), body);
}

/** A comprehension is read as the loop that fills its list. */
function comprehensionOf(nodes: PythonNode[]): Node {
  const list = named('name', `%list${nodes[0]?.from}`);
  const clauses = nodes.flatMap(({ name }, index) => (/^(for|if)$/.test(name) ? [index] : []));
  const filled = clauses.reduceRight(
    (body, at, index) => {
      const head = nodes.slice(at + 1, clauses[index + 1]);
      return nodes[at]?.name === 'for' ? loopOf(head, body) : node('if', sequenceOf(head), body, NOTHING);
    },
    node('call', member(list, 'append'), lower(nodes[(clauses[0] ?? 1) - 1])),
  );
  return node('block', node('declare', list, node('list')), filled, list);
}

const isComprehension = (nodes: PythonNode[]): boolean => nodes.some(({ name }) => name === 'for');
const itemsOf = (nodes: PythonNode[]): Node[] => splitAt(nodes, /^,$/).map(itemOf);

/** One expression, a tuple with no brackets, or a comprehension. */
function sequenceOf(nodes: PythonNode[]): Node {
  if (isComprehension(nodes)) return comprehensionOf(nodes);
  return nodes.length > 1 ? node('list', ...itemsOf(nodes)) : lower(nodes[0]);
}

function functionOf(source: PythonNode, body: Node): Node {
  const parameters = splitAt(childrenOf(childNamed(source, 'ParamList')), /^[(),]$/).flatMap((parts, index) => {
    const name = parts.find((part) => part.name === 'VariableName');
    const [, usual] = splitAt(parts, /^AssignOp$/);
    if (!name || (index === 0 && /^(self|cls)$/.test(name.text))) return [];
    if (parts[0]?.name === '*') return node('spread', lower(name));
    return usual ? node('or', lower(name), sequenceOf(usual)) : lower(name);
  });
  return node('function', node('list', ...parameters), body);
}

function classOf(source: PythonNode): Node {
  const assignments = lower(childNamed(source, 'Body')).children.flatMap((one) =>
    one.kind === 'block' ? one.children : one,
  );
  const fields = assignments.flatMap(({ kind, children: [target, value] }) =>
    kind === 'assign' && target && value ? field(target.name, value) : [],
  );
  return assign(lower(childNamed(source, 'VariableName')), node('object', ...fields));
}

function importOf(children: PythonNode[]): Node {
  const keyword = children.findIndex(({ name }) => name === 'import');
  const from = textOf(children.slice(1, Math.max(1, keyword)));
  const links = splitAt(children.slice(keyword + 1), /^[,()]$/).map((item) => {
    const [name = '', alias] = splitAt(item, /^as$/).map((parts) => textOf(parts));
    const module = named('import', from || (alias ? name : (name.split('.')[0] ?? '')));
    return node(
      'declare',
      named('name', alias ?? (from ? name : module.name)),
      from && name !== '*' ? member(module, name) : module,
    );
  });
  return node('block', ...links);
}

/** A statement of clauses, each with its keyword, what follows that, and its body. */
function compoundOf({ name, children }: PythonNode): Node {
  const bodies = children.filter((child) => child.name === 'Body');
  const clauses = splitAt(
    children.filter((child) => child.name !== 'async'),
    /^Body$/,
  ).map(([keyword, ...head], index) => ({
    keyword: keyword?.name,
    head,
    body: lower(bodies[index]),
    text: bodies[index]?.text ?? '',
  }));
  const bodiesOf = (wanted: string): Node[] =>
    clauses.filter(({ keyword }) => keyword === wanted).map(({ body }) => body);
  const { head = [], body = NOTHING } = clauses[0] ?? {};
  const oneOf = (arms: Node[]): Node => arms.reduceRight((rest, arm) => node('if', named('other', 'arm'), arm, rest));
  switch (name) {
    case 'IfStatement':
      return clauses.reduceRight(
        (rest, one) => (one.head[0] ? node('if', lower(one.head[0]), one.body, rest) : one.body),
        NOTHING,
      );
    case 'ForStatement':
      return node('block', loopOf(head, body), oneOf([...bodiesOf('else'), NOTHING]));
    case 'WhileStatement':
      return node('loop', NOTHING, named('other', 'while', sequenceOf(head)), body);
    case 'WithStatement':
      return node(
        'block',
        ...splitAt(head, /^,$/).map(([resource, , target]) => assign(lower(target), lower(resource))),
        body,
      );
    default: {
      const [attempt, handlers] = [node('block', body, ...bodiesOf('else')), bodiesOf('except')];
      // sys.exit raises SystemExit, which the first clause that fits swallows unless it hands it on.
      const catcher = clauses.find(
        (one) => one.keyword === 'except' && /^$|SystemExit|BaseException/.test(textOf(one.head)),
      );
      const swallows = catcher && !/\braise\b|\.code\b/.test(catcher.text);
      return node(
        'block',
        handlers.length > 0 ? named('try', swallows ? 'exits' : '', attempt, oneOf(handlers)) : attempt,
        ...bodiesOf('finally'),
      );
    }
  }
}

function matchOf(source: PythonNode): Node {
  const textsIn = (pattern: PythonNode): Node[] =>
    pattern.name === 'String' ? [lower(pattern)] : pattern.children.flatMap(textsIn);
  return childrenOf(childNamed(source, 'MatchBody'))
    .filter(({ name }) => name === 'MatchClause')
    .reduceRight((rest, clause) => {
      const test = binary('in', lower(source.children[1]), node('list', ...inside(clause).flatMap(textsIn)));
      return node('if', test, lower(childNamed(clause, 'Body')), rest);
    }, NOTHING);
}

function statementOf(source: PythonNode): Node | undefined {
  const { name, children } = source;
  if (/^(If|For|While|With|Try)Statement$/.test(name)) return compoundOf(source);
  switch (name) {
    case 'Script':
    case 'Body':
    case 'StatementGroup':
    case 'DecoratedStatement':
      return node('block', ...children.map(lower));
    case 'ExpressionStatement':
      return sequenceOf(children);
    case 'AssignStatement': {
      const sides = splitAt(
        children.filter((child) => child.name !== 'TypeDef'),
        /^AssignOp$/,
      ).map(sequenceOf);
      const value = (sides.length > 1 && sides.pop()) || named('other', 'unset');
      return node('block', ...sides.map((target) => assign(target, value)));
    }
    case 'UpdateStatement':
      return node(
        'assign',
        lower(children[0]),
        binary(children[1]?.text.slice(0, -1) ?? '', lower(children[0]), sequenceOf(children.slice(2))),
      );
    case 'ScopeStatement':
      // What a function does to a global is not followed, so nothing is known of it afterwards.
      return node('block', ...children.slice(1).map((one) => node('assign', lower(one), named('other', 'global'))));
    case 'ReturnStatement':
      return node('return', sequenceOf(children.slice(1)));
    case 'RaiseStatement':
      return node('throw', lower(children[1]));
    case 'AssertStatement':
      return node('if', lower(children[1]), NOTHING, { ...node('throw', NOTHING), line: source.line });
    case 'ContinueStatement':
    case 'BreakStatement':
      return named('jump', source.text);
    case 'FunctionDefinition':
      return assign(lower(childNamed(source, 'VariableName')), functionOf(source, lower(childNamed(source, 'Body'))));
    case 'ClassDefinition':
      return classOf(source);
    case 'ImportStatement':
      return importOf(children);
    case 'MatchStatement':
      return matchOf(source);
    default:
      return undefined;
  }
}

/** The parser lets `not` reach over `and` and `or`, where Python binds it to the first operand alone. */
function negated(source?: PythonNode): Node {
  const [left, operator, right] = childrenOf(source);
  const reachesOver = source?.name === 'BinaryExpression' && /^(and|or)$/.test(operator?.name ?? '');
  return reachesOver ? binary(operator?.name ?? '', negated(left), lower(right)) : node('not', lower(source));
}

function expressionOf(source: PythonNode): Node {
  const { name, children, text, line } = source;
  const [first, second, third] = children;
  if (/^(Parenthesized|\w*Comprehension)Expression$/.test(name)) return sequenceOf(inside(source));
  if (/^(Array|Tuple|Set)Expression$/.test(name)) return node('list', ...itemsOf(inside(source)));
  if (/^(Format|Continued)?String$/.test(name))
    return node(
      'join',
      ...stringParts(source).map((part) => (typeof part === 'string' ? { ...named('text', part), line } : lower(part))),
    );
  switch (name) {
    case 'Number':
    case 'Boolean':
      return named('text', text.toLowerCase());
    case 'None':
      return NOTHING;
    case 'VariableName':
      return named('name', text === 'cls' ? 'self' : text);
    case 'DictionaryExpression':
      return node('object', ...itemsOf(inside(source)));
    case 'MemberExpression':
      return third ? member(lower(first), third.text) : node('member', lower(first), sequenceOf(inside(second)));
    case 'CallExpression':
      return node(
        'call',
        lower(first),
        ...(isComprehension(inside(second)) ? [sequenceOf(inside(second))] : itemsOf(inside(second))),
      );
    case 'BinaryExpression':
      return binary(textOf(inside(source), ' '), lower(first), lower(children.at(-1)));
    case 'UnaryExpression':
      if (first?.name === 'not') return negated(second);
      return second?.name === 'Number' ? named('text', text) : named('other', first?.text ?? '', lower(second));
    case 'ConditionalExpression':
      return node('if', lower(third), lower(first), lower(children[4]));
    case 'NamedExpression':
      return assign(lower(first), lower(third));
    case 'LambdaExpression':
      return functionOf(source, node('return', lower(children.at(-1))));
    case 'AwaitExpression':
      return lower(second);
    default:
      return named('other', name, ...children.map(lower));
  }
}

function lower(source?: PythonNode): Node {
  return source ? { line: source.line, ...(statementOf(source) ?? expressionOf(source)) } : NOTHING;
}

/** The parser does not know all of Python, so only brackets that do not pair prove an error. */
export function readPython(text: string): Program {
  const { root, error, isUnbalanced } = parsePython(text);
  return error && isUnbalanced ? { error } : { body: lower(root) };
}
