import type * as js from '@babel/types';
import {
  ARGUMENTS,
  block,
  branch,
  call,
  comparison,
  EXPORTS,
  member,
  name,
  not,
  type Step,
  set,
  text,
  unknown,
} from './steps.ts';

export type Node = js.Node | null | undefined;

export const lineOf = (node: Node): number => node?.loc?.start.line ?? 1;
export const keyName = (key: js.Node): string | undefined =>
  key.type === 'Identifier'
    ? key.name
    : key.type === 'PrivateName'
      ? key.id.name
      : key.type === 'StringLiteral'
        ? key.value
        : undefined;
const isMember = (node: Node): node is js.MemberExpression | js.OptionalMemberExpression =>
  node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression';
const dottedName = (node: js.Node): string =>
  isMember(node) ? `${dottedName(node.object)}.${keyName(node.property)}` : (keyName(node) ?? '');

export abstract class ExpressionLowering {
  protected abstract statement(node: Node): Step;

  protected bind(target: Node, value: Step, local: boolean): Step {
    const held = `%held${target?.start}`;
    switch (target?.type) {
      case 'Identifier':
        return set(target.name, value, local);
      case 'AssignmentPattern':
        return this.bind(target.left, call('%either', [value, this.value(target.right)]), local);
      case 'RestElement':
        return this.bind(target.argument, value, local);
      case 'ArrayPattern':
        return block([
          set(held, value, true),
          ...target.elements.map((one, index) => this.bind(one, member(name(held), index), local)),
        ]);
      case 'ObjectPattern': {
        const parts = target.properties.map((one) =>
          one.type === 'RestElement'
            ? this.bind(one, name(held), local)
            : this.bind(one.value, member(name(held), keyName(one.key) ?? ''), local),
        );
        return block([set(held, value, true), ...parts]);
      }
      default:
        return isMember(target) ? this.store(target, value) : value;
    }
  }

  private store(target: js.MemberExpression | js.OptionalMemberExpression, value: Step): Step {
    const [dotted, key] = [dottedName(target), keyName(target.property)];
    if (dotted === 'process.exitCode') return call('%exitCode', [value]);
    if (dotted === 'module.exports') return set(EXPORTS, value);
    if (/^(module\.)?exports\.\w+$/.test(dotted)) return set(`${key}`, value);
    if (target.object.type === 'ThisExpression') return set(`.${key}`, value);
    return call('%store', [this.value(target.object), this.key(target.property, target.computed), value]);
  }

  private key(key: js.Node, computed: boolean): Step {
    return computed || key.type === 'NumericLiteral' ? this.value(key) : text(keyName(key) ?? '', lineOf(key));
  }

  private function({ params, body }: js.Function): Step {
    const bindings = params.map((param, index) =>
      this.bind(param, param.type === 'RestElement' ? name(ARGUMENTS) : member(name(ARGUMENTS), index), true),
    );
    return {
      kind: 'function',
      body: block([
        ...bindings,
        ...(body.type === 'BlockStatement' ? [this.statement(body), text('')] : [this.value(body)]),
      ]),
    };
  }

  protected value(node: Node): Step {
    const line = lineOf(node);
    switch (node?.type) {
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return text(`${node.value}`, line);
      case 'NullLiteral':
        return text('');
      case 'RegExpLiteral':
        return { kind: 'text', text: node.pattern, line, isRegex: true, ignoresCase: node.flags.includes('i') };
      case 'TemplateLiteral':
        return this.template(node, 'cooked');
      case 'TaggedTemplateExpression':
        return dottedName(node.tag) === '$'
          ? call('execSync', [this.template(node.quasi, 'raw')], line)
          : this.template(node.quasi, 'raw');
      case 'Identifier':
        return node.name === 'undefined' ? text('') : name(node.name);
      case 'ArrayExpression':
      case 'ObjectExpression':
        return {
          kind: 'record',
          entries: ('elements' in node ? node.elements : node.properties).map((one) => this.entry(one)),
        };
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return keyName(node.property) === 'source'
          ? this.value(node.object)
          : { kind: 'member', of: this.value(node.object), key: this.key(node.property, node.computed) };
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression': {
        const callee = node.callee.type === 'Import' ? 'require' : dottedName(node.callee);
        return {
          kind: 'call',
          callee: this.value(node.callee),
          name: callee,
          args: node.arguments.map((one) => this.value(one)),
          line,
        };
      }
      case 'ImportExpression':
        return call('require', [this.value(node.source)], line);
      case 'ConditionalExpression':
        return branch(this.value(node.test), this.value(node.consequent), this.value(node.alternate));
      case 'SequenceExpression':
        return block(node.expressions.map((one) => this.value(one)));
      case 'AwaitExpression':
      case 'SpreadElement':
        return this.value(node.argument);
      default:
        return node ? this.operation(node) : unknown();
    }
  }

  private operation(node: js.Node): Step {
    switch (node.type) {
      case 'UnaryExpression':
        if (node.operator === '-' && node.argument.type === 'NumericLiteral') return text(`-${node.argument.value}`);
        return node.operator === '!' ? not(this.value(node.argument)) : unknown(this.value(node.argument));
      case 'LogicalExpression':
        if (node.operator === '??') return call('%either', [this.value(node.left), this.value(node.right)]);
        return {
          kind: node.operator === '&&' ? 'and' : 'or',
          left: this.value(node.left),
          right: this.value(node.right),
        };
      case 'BinaryExpression': {
        const [left, right] = [this.value(node.left), this.value(node.right)];
        if (node.operator === '+' || node.operator === 'in')
          return call(node.operator === '+' ? '%plus' : '%contains', [left, right]);
        return comparison(node.operator, left, right);
      }
      case 'AssignmentExpression': {
        const step = this.bind(node.left, this.value(node.right), false);
        return step.kind === 'set' && node.operator !== '=' ? { ...step, adds: true } : step;
      }
      case 'UpdateExpression':
        return { kind: 'set', name: dottedName(node.argument), value: text('1'), adds: true };
      default:
        if ('params' in node && 'body' in node) return this.function(node as js.Function);
        // A statement of one expression, parentheses, and TypeScript's casts.
        return 'expression' in node ? this.value(node.expression as js.Node) : unknown();
    }
  }

  private entry(node: Node): { key?: Step; value: Step; spread?: boolean } {
    if (node?.type === 'ObjectProperty' || node?.type === 'ObjectMethod') {
      return { key: this.key(node.key, node.computed), value: this.value('value' in node ? node.value : node) };
    }
    return { value: this.value(node), spread: node?.type === 'SpreadElement' };
  }

  private template({ quasis, expressions }: js.TemplateLiteral, form: 'raw' | 'cooked'): Step {
    const parts = quasis.flatMap((quasi, index) => [
      text(quasi.value[form] ?? '', lineOf(quasi)),
      ...(expressions[index] ? [this.value(expressions[index])] : []),
    ]);
    return { kind: 'join', parts };
  }
}
