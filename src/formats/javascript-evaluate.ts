// Works out the values that a module exports from its syntax alone.

import type * as t from '@babel/types';
import type { Location } from '../base/location.ts';
import { branchThatCounts } from './javascript-branches.ts';
import {
  binary,
  Closure,
  called,
  callLibrary,
  callOnList,
  concatenated,
  isObject,
  memberOf,
  unary,
} from './javascript-builtins.ts';
import { type Bindings, Links } from './javascript-links.ts';
import {
  type Exports,
  type Importer,
  isOpaque,
  Opaque,
  put,
  spreadFields,
  spreadItems,
  UNKNOWN,
} from './javascript-values.ts';
import { fieldsOf, isFields, listOf } from './values.ts';

type Returned = { value: unknown } | undefined;

const MAX_STEPS = 200_000;
const MAX_CALL_DEPTH = 16;

const keyText = (key: unknown): string | undefined => (/^(string|number)$/.test(typeof key) ? `${key}` : undefined);

class Evaluation {
  private steps = 0;
  private depth = 0;

  constructor(
    private readonly path: string,
    private readonly links: Links,
  ) {}

  run(statements: readonly t.Statement[], scope: Bindings): Returned {
    for (const statement of statements) {
      const node = 'declaration' in statement ? statement.declaration : statement;
      if (node?.type === 'FunctionDeclaration' && node.id) scope[node.id.name] = this.closure(node, scope);
    }
    for (const statement of statements) {
      const returned = this.statement(statement, scope);
      if (returned) return returned;
    }
    return undefined;
  }

  private at(node: t.Node): Location {
    return { path: this.path, line: node.loc?.start.line };
  }

  private statement(node: t.Statement, scope: Bindings): Returned {
    switch (node.type) {
      case 'ReturnStatement':
        return { value: this.value(node.argument, scope) };
      case 'BlockStatement':
        return this.run(node.body, Object.create(scope));
      case 'TryStatement':
        return this.statement(node.block, scope);
      case 'IfStatement': {
        const test = this.value(node.test, scope);
        const branch = test ? node.consequent : node.alternate;
        const returned = branch ? this.statement(branch, scope) : undefined;
        // An early return that may not be taken leaves the rest to say what the function gives.
        return isOpaque(test) && !node.alternate ? undefined : returned;
      }
      case 'ForStatement':
      case 'WhileStatement':
        this.statement(node.body, scope);
        return undefined;
      case 'ForOfStatement':
      case 'ForInStatement':
        this.loop(node, scope);
        return undefined;
      case 'VariableDeclaration':
        for (const { id, init } of node.declarations) this.bind(id, this.value(init, scope), scope);
        return undefined;
      case 'ExpressionStatement':
        this.value(node.expression, scope);
        return undefined;
      case 'ExportDefaultDeclaration':
        this.links.named.default = this.value(node.declaration, scope);
        return undefined;
      case 'TSExportAssignment':
        this.links.module.exports = this.value(node.expression, scope);
        return undefined;
      default:
        if (node.type === 'ExportNamedDeclaration' && node.declaration) this.statement(node.declaration, scope);
        this.links.link(node, scope);
        return undefined;
    }
  }

  private loop({ type, left, right, body }: t.ForXStatement, outer: Bindings): void {
    const source = this.value(right, outer);
    const items = type === 'ForOfStatement' ? listOf(source) : isOpaque(source) ? [] : Object.keys(fieldsOf(source));
    for (const item of [...items]) {
      const scope: Bindings = Object.create(outer);
      this.bind(left.type === 'VariableDeclaration' ? (left.declarations[0]?.id ?? null) : left, item, scope);
      this.statement(body, scope);
    }
  }

  private bind(target: t.Node | null, value: unknown, scope: Bindings): void {
    if (target?.type === 'Identifier') scope[target.name] = value;
    else if (target?.type === 'RestElement') this.bind(target.argument, value, scope);
    else if (target?.type === 'AssignmentPattern') {
      this.bind(target.left, value === undefined ? this.value(target.right, scope) : value, scope);
    } else if (target?.type === 'ArrayPattern') this.bindItems(target.elements, value, scope);
    else if (target?.type === 'ObjectPattern') {
      for (const one of target.properties) {
        if (one.type === 'RestElement') this.bind(one, value, scope);
        else this.bind(one.value, memberOf(value, this.key(one.key, one.computed, scope) ?? ''), scope);
      }
    }
  }

  private bindItems(targets: readonly (t.Node | null)[], list: unknown, scope: Bindings): void {
    for (const [index, target] of targets.entries()) {
      const isRest = target?.type === 'RestElement' && Array.isArray(list);
      this.bind(target, isRest ? list.slice(index) : memberOf(list, `${index}`), scope);
    }
  }

  private key(node: t.Node, computed: boolean, scope: Bindings): string | undefined {
    return !computed && node.type === 'Identifier' ? node.name : keyText(this.value(node, scope));
  }

  private closure({ params, body }: t.Function, outer: Bindings): Closure {
    return new Closure((args) => {
      if (this.depth >= MAX_CALL_DEPTH) return UNKNOWN;
      this.depth += 1;
      const scope: Bindings = Object.create(outer);
      this.bindItems(params, args, scope);
      const result = body.type === 'BlockStatement' ? this.run(body.body, scope)?.value : this.value(body, scope);
      this.depth -= 1;
      return result;
    });
  }

  private items(nodes: readonly (t.Node | null)[], scope: Bindings): unknown[] {
    const list: unknown[] = [];
    for (const node of nodes) {
      if (node?.type === 'SpreadElement') spreadItems(list, this.value(node.argument, scope), this.at(node));
      else if (node) put(list, list.length, this.value(node, scope), this.at(node));
    }
    return list;
  }

  private object({ properties }: t.ObjectExpression, scope: Bindings): object {
    const object = {};
    for (const one of properties) {
      if (one.type === 'SpreadElement') {
        spreadFields(object, this.value(one.argument, scope), this.at(one));
        continue;
      }
      const key = this.key(one.key, one.computed, scope);
      const value = this.value(one.type === 'ObjectMethod' ? one : one.value, scope);
      if (key !== undefined) put(object, key, value, this.at(one));
    }
    return object;
  }

  private call(node: t.CallExpression | t.OptionalCallExpression | t.NewExpression, scope: Bindings): unknown {
    const { callee } = node;
    const args = this.items(node.arguments, scope);
    const [first] = args;
    const isRequire = callee.type === 'Identifier' && callee.name === 'require';
    if (typeof first === 'string' && (isRequire || callee.type === 'Import')) {
      return this.links.imported(first, isRequire ? 'default' : '*', first);
    }
    const isMethod = callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression';
    const owner = this.value(isMethod ? callee.object : callee, scope);
    const method = isMethod ? (this.key(callee.property, callee.computed, scope) ?? '') : undefined;
    if (Array.isArray(owner) && method) return callOnList(owner, method, args, this.at(node)) ?? UNKNOWN;
    const target = method === undefined ? owner : memberOf(owner, method);
    if (target instanceof Closure) return target.call(args);
    if (!isOpaque(target)) return new Opaque('', undefined, isFields(owner) ? [owner, ...args] : args);
    if (target.name === 'require.resolve') return first;
    const all = [...(target.args ?? []), ...args];
    return callLibrary(target, args, this.at(node)) ?? new Opaque(target.name, target.from, all);
  }

  private assign({ left, right, operator }: t.AssignmentExpression, scope: Bindings): unknown {
    const value = operator === '=' ? this.value(right, scope) : UNKNOWN;
    if (left.type === 'Identifier') {
      let owner = scope;
      while (left.name in owner && !Object.hasOwn(owner, left.name)) owner = Object.getPrototypeOf(owner);
      owner[left.name] = value;
    } else if (left.type === 'MemberExpression') {
      const parent = this.value(left.object, scope);
      const key = this.key(left.property, left.computed, scope);
      if (key && (isObject(parent) || Array.isArray(parent))) put(parent, key, value, this.at(left));
      else if (isObject(parent)) spreadFields(parent, UNKNOWN, this.at(left));
    }
    return value;
  }

  private unary({ operator, argument }: t.UnaryExpression, scope: Bindings): unknown {
    if (operator !== 'delete' || argument.type !== 'MemberExpression')
      return unary(operator, this.value(argument, scope));
    const parent = this.value(argument.object, scope);
    return isObject(parent) && delete parent[this.key(argument.property, argument.computed, scope) ?? ''];
  }

  private conditional({ test, consequent, alternate }: t.ConditionalExpression, scope: Bindings): unknown {
    const condition = this.value(test, scope);
    const chosen = this.value(condition ? consequent : alternate, scope);
    const isInCi = test.type === 'MemberExpression' && this.key(test.property, test.computed, scope) === 'CI';
    return isOpaque(condition) ? branchThatCounts(chosen, () => this.value(alternate, scope), isInCi) : chosen;
  }

  private value(node: t.Node | null | undefined, scope: Bindings): unknown {
    this.steps += 1;
    if (this.steps > MAX_STEPS) throw new Error('it computes too much to be read without running it');
    switch (node?.type) {
      case undefined:
        return undefined;
      case 'NullLiteral':
        return null;
      case 'StringLiteral':
      case 'NumericLiteral':
      case 'BooleanLiteral':
        return node.value;
      case 'TemplateLiteral':
        return concatenated(
          node.quasis.flatMap(({ value, tail }, index) =>
            tail ? [value.cooked] : [value.cooked, this.value(node.expressions[index], scope)],
          ),
        );
      case 'Identifier':
        return node.name in scope ? scope[node.name] : new Opaque(node.name);
      case 'ArrayExpression':
        return this.items(node.elements, scope);
      case 'ObjectExpression':
        return this.object(node, scope);
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return memberOf(this.value(node.object, scope), this.key(node.property, node.computed, scope) ?? '');
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return this.call(node, scope);
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
      case 'FunctionDeclaration':
      case 'ObjectMethod':
        return this.closure(node, scope);
      case 'AssignmentExpression':
        return this.assign(node, scope);
      case 'BinaryExpression':
        return binary(node.operator, this.value(node.left, scope), this.value(node.right, scope));
      case 'ConditionalExpression':
        return this.conditional(node, scope);
      case 'LogicalExpression': {
        const left = this.value(node.left, scope);
        const settled = { '&&': !left, '||': left, '??': left !== undefined && left !== null }[node.operator];
        return settled ? left : this.value(node.right, scope);
      }
      case 'UnaryExpression':
        return this.unary(node, scope);
      case 'AwaitExpression':
        return this.value(node.argument, scope);
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSNonNullExpression':
      case 'TSTypeAssertion':
        return this.value(node.expression, scope);
      default:
        return UNKNOWN;
    }
  }
}

/** Throws when the module is too deep or computes too much. */
export function evaluateModule(
  program: t.Program,
  path: string,
  importer: Importer,
): { data: unknown; exports: Exports } {
  const links = new Links(importer);
  const { module, named } = links;
  new Evaluation(path, links).run(
    program.body,
    Object.assign(Object.create(null), { module, exports: named, undefined }),
  );
  const exports = module.exports === named ? named : { default: module.exports };
  return { data: called('default' in exports ? exports.default : exports, [UNKNOWN]), exports };
}
