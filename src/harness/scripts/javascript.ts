import type * as t from '@babel/types';
import { parseJavaScript } from '../../formats/javascript.ts';
import { binary, field, member, NOTHING, type Node, named, node, type Program } from './syntax.ts';

const EXPORTS = member(named('name', 'module'), 'exports');

const nameOf = (name: t.Identifier | t.StringLiteral): string => ('name' in name ? name.name : name.value);
const keyOf = (key: t.Node, computed: boolean | undefined): Node =>
  key.type === 'Identifier' && !computed ? { ...lower(key), kind: 'text' } : lower(key);

function functionOf({ params, body }: t.Function): Node {
  const result = body.type === 'BlockStatement' ? lower(body) : node('return', lower(body));
  return node('function', node('list', ...params.map(lower)), result);
}

function switchOf({ discriminant, cases }: t.SwitchStatement): Node {
  const subject = lower(discriminant);
  // A case with no statements shares those of the next one.
  const bodyAt = (index: number): Node =>
    node('block', ...(cases.slice(index).find(({ consequent }) => consequent.length > 0)?.consequent ?? []).map(lower));
  const usual = cases.findIndex(({ test }) => !test);
  const branches = cases.reduceRight(
    (rest, { test }, index) => (test ? node('if', binary('==', subject, lower(test)), bodyAt(index), rest) : rest),
    usual === -1 ? NOTHING : bodyAt(usual),
  );
  return node('loop', NOTHING, node('list', named('text', 'once')), branches);
}

function callOf({ callee, arguments: given }: t.CallExpression | t.OptionalCallExpression | t.NewExpression): Node {
  const [called, args] = [lower(callee), given.map(lower)];
  const [[object = NOTHING, key], [first = NOTHING]] = [called.children, args];
  if (called.kind === 'member' && key?.name === 'catch') return node('try', object, node('call', first));
  const loads = callee.type === 'Import' || called.name === 'require';
  return loads && first.kind === 'text' ? named('import', first.name) : node('call', called, ...args);
}

function linksOf(source: t.ImportDeclaration | t.ExportNamedDeclaration): Node {
  const module = source.source ? named('import', source.source.value) : undefined;
  const links = source.specifiers.map((one): Node => {
    if (one.type === 'ImportSpecifier')
      return node('declare', lower(one.local), member(module ?? NOTHING, nameOf(one.imported)));
    if (one.type === 'ImportDefaultSpecifier')
      return node('declare', lower(one.local), member(module ?? NOTHING, 'default'));
    if (one.type === 'ImportNamespaceSpecifier') return node('declare', lower(one.local), module ?? NOTHING);
    if (one.type !== 'ExportSpecifier') return NOTHING;
    const value = module ? member(module, one.local.name) : lower(one.local);
    return node('assign', member(EXPORTS, nameOf(one.exported)), value);
  });
  return node('block', module ?? NOTHING, ...links);
}

/** Functions can be called above their declaration. */
function blockOf(statements: t.Statement[]): Node {
  const isHoisted = (one: t.Statement): boolean =>
    (('declaration' in one && one.declaration) || one).type === 'FunctionDeclaration';
  return node('block', ...[...statements.filter(isHoisted), ...statements.filter((one) => !isHoisted(one))].map(lower));
}

function statementOf(source: t.Node): Node | undefined {
  switch (source.type) {
    case 'Program':
    case 'BlockStatement':
      return blockOf(source.body);
    case 'VariableDeclaration':
      return node('block', ...source.declarations.map(({ id, init }) => node('declare', lower(id), lower(init))));
    case 'FunctionDeclaration':
      return source.id ? node('declare', lower(source.id), functionOf(source)) : functionOf(source);
    case 'ClassDeclaration':
      return node('declare', lower(source.id), node('object', ...source.body.body.map(lower)));
    case 'IfStatement':
    case 'ConditionalExpression':
      return node('if', lower(source.test), lower(source.consequent), lower(source.alternate));
    case 'SwitchStatement':
      return switchOf(source);
    case 'ForOfStatement':
    case 'ForInStatement': {
      const target = source.left.type === 'VariableDeclaration' ? source.left.declarations[0]?.id : source.left;
      return node('loop', lower(target), lower(source.right), lower(source.body));
    }
    case 'ForStatement': {
      const counter = source.init?.type === 'VariableDeclaration' ? source.init.declarations[0]?.id : undefined;
      return node('loop', lower(counter), named('other', 'counter', lower(source.test)), lower(source.body));
    }
    case 'WhileStatement':
    case 'DoWhileStatement':
      return node('loop', NOTHING, named('other', 'while', lower(source.test)), lower(source.body));
    case 'TryStatement': {
      const attempt = source.handler
        ? node('try', lower(source.block), lower(source.handler.body))
        : lower(source.block);
      return node('block', attempt, lower(source.finalizer));
    }
    case 'ReturnStatement':
      return node('return', lower(source.argument));
    case 'ThrowStatement':
      return node('throw', lower(source.argument));
    case 'BreakStatement':
      return named('jump', 'break');
    case 'ContinueStatement':
      return named('jump', 'continue');
    case 'LabeledStatement':
      return lower(source.body);
    case 'ImportDeclaration':
      return source.importKind === 'type' ? NOTHING : linksOf(source);
    case 'ExportNamedDeclaration':
      return source.declaration ? lower(source.declaration) : linksOf(source);
    case 'ExportDefaultDeclaration':
      return node('assign', member(EXPORTS, 'default'), lower(source.declaration));
    case 'ExportAllDeclaration':
      return node('declare', named('name', '*'), named('import', source.source.value));
    default:
      return undefined;
  }
}

function expressionOf(source: t.Node): Node {
  switch (source.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return named('text', `${source.value}`);
    case 'NullLiteral':
      return NOTHING;
    case 'RegExpLiteral':
      return named('regex', source.pattern, named('text', source.flags));
    case 'TemplateElement':
      return named('text', source.value.cooked ?? '');
    case 'TemplateLiteral':
      return node('join', ...source.quasis.flatMap((piece, index) => [lower(piece), lower(source.expressions[index])]));
    case 'TaggedTemplateExpression': {
      const { quasis, expressions } = source.quasi;
      const raw = quasis.flatMap((piece, index) => [
        { ...lower(piece), name: piece.value.raw },
        lower(expressions[index]),
      ]);
      return node('call', lower(source.tag), node('join', ...raw));
    }
    case 'Identifier':
      return source.name === 'undefined' ? NOTHING : named('name', source.name);
    case 'ThisExpression':
      return named('name', 'self');
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return node('member', lower(source.object), keyOf(source.property, source.computed));
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return callOf(source);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return node('list', ...source.elements.map(lower));
    case 'ObjectExpression':
    case 'ObjectPattern':
      return node('object', ...source.properties.map(lower));
    case 'ObjectProperty':
    case 'ClassProperty':
      return node('field', keyOf(source.key, source.computed), lower(source.value));
    case 'ObjectMethod':
    case 'ClassMethod':
      return field(keyOf(source.key, source.computed).name, functionOf(source));
    case 'SpreadElement':
    case 'RestElement':
      return node('spread', lower(source.argument));
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(source);
    case 'AssignmentPattern':
      return node('or', lower(source.left), lower(source.right));
    case 'AssignmentExpression': {
      const [target, value] = [lower(source.left), lower(source.right)];
      return node(
        'assign',
        target,
        source.operator === '=' ? value : binary(source.operator.slice(0, -1), target, value),
      );
    }
    case 'UpdateExpression':
      return node(
        'assign',
        lower(source.argument),
        binary(source.operator.charAt(0), lower(source.argument), named('text', '1')),
      );
    case 'BinaryExpression':
    case 'LogicalExpression':
      return binary(source.operator, lower(source.left), lower(source.right));
    case 'UnaryExpression':
      if (source.argument.type === 'NumericLiteral' && source.operator === '-')
        return named('text', `-${source.argument.value}`);
      return named(source.operator === '!' ? 'not' : 'other', source.operator, lower(source.argument));
    case 'AwaitExpression':
      return lower(source.argument);
    case 'SequenceExpression':
      return node('block', ...source.expressions.map(lower));
    default:
      // An expression statement, a cast or a non-null assertion.
      return 'expression' in source && typeof source.expression === 'object'
        ? lower(source.expression)
        : named('other', source.type);
  }
}

function lower(source: t.Node | null | undefined): Node {
  return source ? { line: source.loc?.start.line, ...(statementOf(source) ?? expressionOf(source)) } : NOTHING;
}

export function readJavaScript(text: string): Program {
  const { program, error } = parseJavaScript(text);
  return program ? { body: lower(program) } : { error };
}
