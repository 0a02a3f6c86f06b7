import { childrenOf, parsePython } from '../../../formats/python.ts';
import {
  bind,
  childNamed,
  inside,
  lambda,
  loop,
  type Node,
  splitAt,
  value,
  values,
} from './lower-python-expressions.ts';
import {
  ARGUMENTS,
  attempt,
  block,
  branch,
  call,
  firstOf,
  list,
  loweredBy,
  name,
  type Program,
  type Step,
  set,
  text,
  unknown,
} from './steps.ts';

const dotted = (nodes: Node[]): string => nodes.map((node) => node.text).join('');
const statements = (body?: Node): Step =>
  block(
    childrenOf(body)
      .filter((node) => node.name !== ':')
      .map(statement),
  );

/** The clauses of a compound statement, each with its keyword, what follows that, and its body. */
function clausesOf(node: Node): { keyword: string; head: Node[]; body: Step }[] {
  const children = childrenOf(node).filter((child) => child.name !== 'async');
  const bodies = children.filter((child) => child.name === 'Body');
  return splitAt(children, /^Body$/).map(([keyword, ...head], index) => ({
    keyword: keyword?.name ?? '',
    head,
    body: statements(bodies[index]),
  }));
}

function statement(node: Node): Step {
  const children = childrenOf(node);
  switch (node.name) {
    case 'StatementGroup':
    case 'DecoratedStatement':
      return statements(node);
    case 'ExpressionStatement':
      return values(children);
    case 'AssignStatement': {
      const sides = splitAt(
        children.filter((child) => child.name !== 'TypeDef'),
        /^AssignOp$/,
      );
      return block(sides.slice(0, -1).map((targets) => bind(targets, values(sides.at(-1) ?? []))));
    }
    case 'UpdateStatement': {
      const step = bind(children.slice(0, 1), values(children.slice(2)));
      return step.kind === 'set' ? { ...step, adds: true, local: false } : step;
    }
    case 'ReturnStatement':
      return {
        kind: 'leave',
        scope: 'function',
        value: children[1] ? values(children.slice(1)) : text(''),
        line: node.line,
      };
    case 'RaiseStatement':
      return call('%throw', [value(children[1])], node.line);
    case 'ContinueStatement':
    case 'BreakStatement':
      return { kind: 'leave', scope: 'loop', value: text('') };
    case 'FunctionDefinition':
      return set(
        childNamed(node, 'VariableName')?.text ?? '',
        lambda(node, block([statements(childNamed(node, 'Body')), text('')])),
        true,
      );
    case 'ClassDefinition':
      return classOf(node);
    case 'ImportStatement':
      return importOf(children, node.line);
    default:
      return compound(node);
  }
}

function compound(node: Node): Step {
  const clauses = /^(If|For|While|With|Try)Statement$/.test(node.name) ? clausesOf(node) : [];
  const [{ head, body } = { head: [], body: block([]) }, ...rest] = clauses;
  const bodies = (keyword: string): Step[] =>
    rest.filter((clause) => clause.keyword === keyword).map((clause) => clause.body);
  switch (node.name) {
    case 'IfStatement': {
      const arms = clauses.flatMap(({ head: [test], body }) =>
        test ? [{ condition: value(test), body, test: { source: test.text, line: test.line } }] : [],
      );
      return firstOf(arms, bodies('else')[0]);
    }
    case 'ForStatement':
      return block([loop(head, body), ...bodies('else').map((one) => branch(unknown(), one))]);
    case 'WhileStatement':
      return { kind: 'loop', over: unknown(), body: branch(values(head), body) };
    case 'WithStatement':
      return block([...splitAt(head, /^,$/).map(([resource, , ...targets]) => bind(targets, value(resource))), body]);
    case 'TryStatement': {
      const [last, ...others] = bodies('except').reverse();
      const rescue =
        last &&
        firstOf(
          others.map((one) => ({ condition: unknown(), body: one })),
          last,
        );
      return block([attempt(block([body, ...bodies('else')]), rescue, node.line), ...bodies('finally')]);
    }
    case 'MatchStatement':
      return matchOf(node);
    default:
      return block([]);
  }
}

function matchOf(node: Node): Step {
  const literalsIn = (pattern: Node): Step[] =>
    pattern.name === 'String' ? [value(pattern)] : childrenOf(pattern).flatMap(literalsIn);
  const arms = childrenOf(childNamed(node, 'MatchBody'))
    .filter((one) => one.name === 'MatchClause')
    .map((clause) => ({
      condition: call('%contains', [value(childrenOf(node)[1]), list(inside(clause).flatMap(literalsIn))]),
      body: statements(childNamed(clause, 'Body')),
    }));
  return firstOf(arms);
}

/** A dataclass or a named tuple takes its annotated members as arguments. */
function recordMaker(members?: Node): Step {
  const fields = childrenOf(members).filter((one) => childNamed(one, 'TypeDef') && one.name === 'AssignStatement');
  const entries = fields.map(({ children: [key] }, index) => ({
    key: text(key?.text ?? ''),
    value: call('%parameter', [name(ARGUMENTS), text(`${index}`), text(key?.text ?? ''), name(`.${key?.text}`)]),
  }));
  return entries.length > 0 ? { kind: 'function', body: { kind: 'record', entries } } : unknown();
}

function classOf(node: Node): Step {
  const shared = (step: Step): Step =>
    step.kind === 'set'
      ? set(`.${step.name}`, step.value)
      : step.kind === 'block'
        ? block(step.steps.map(shared))
        : step;
  const members = childNamed(node, 'Body');
  const start = members?.text.includes('def __init__') ? name('.__init__') : recordMaker(members);
  return block([shared(statements(members)), set(childNamed(node, 'VariableName')?.text ?? '', start, true)]);
}

function importOf(children: Node[], line: number): Step {
  const load = (module: string): Step => call('%import', [text(module)], line);
  const keyword = children.findIndex((child) => child.name === 'import');
  const from = dotted(children.slice(1, Math.max(1, keyword)));
  const names = splitAt(children.slice(keyword + 1), /^[,()]$/).map((item) => splitAt(item, /^as$/).map(dotted));
  return block(
    names.map(([imported = '', alias = imported]) => {
      if (imported === '*') return call('%importAll', [load(from)]);
      return set(alias, from ? call('%importFrom', [text(from), text(imported)], line) : load(imported), true);
    }),
  );
}

export const lowerPython = (source: string): Program =>
  loweredBy(() => {
    const { root, error, isUnbalanced } = parsePython(source);
    // The parser does not know all of Python, so only brackets that do not pair prove an error.
    if (!error || isUnbalanced) return { body: statements(root), error };
    return { body: block([call('%blind', []), statements(root)]) };
  });
