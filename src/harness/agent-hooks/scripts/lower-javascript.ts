import type * as js from '@babel/types';
import { parseJavaScript } from '../../../formats/javascript.ts';
import { ExpressionLowering, keyName, lineOf, type Node } from './lower-javascript-expressions.ts';
import {
  attempt,
  block,
  branch,
  call,
  comparison,
  EXPORTS,
  firstOf,
  ITEM,
  list,
  loweredBy,
  member,
  name,
  type Program,
  type Step,
  set,
  type Test,
  text,
  unknown,
} from './steps.ts';

const isHoisted = (node: js.Node): boolean =>
  node.type === 'FunctionDeclaration' ||
  node.type === 'ImportDeclaration' ||
  ('declaration' in node && node.declaration?.type === 'FunctionDeclaration');

class Lowering extends ExpressionLowering {
  constructor(private readonly source: string) {
    super();
  }

  statements(nodes: js.Node[]): Step {
    return block(
      [...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))].map((node) => this.statement(node)),
    );
  }

  private test(node: js.Node): Test {
    return { source: this.source.slice(node.start ?? 0, node.end ?? 0), line: lineOf(node) };
  }

  protected statement(node: Node): Step {
    switch (node?.type) {
      case 'BlockStatement':
        return this.statements(node.body);
      case 'VariableDeclaration':
        return block(node.declarations.map(({ id, init }) => this.bind(id, init ? this.value(init) : text(''), true)));
      case 'FunctionDeclaration':
        return set(node.id?.name ?? EXPORTS, this.value(node), true);
      case 'ClassDeclaration':
        return this.class(node);
      case 'IfStatement':
        return branch(
          this.value(node.test),
          this.statement(node.consequent),
          this.statement(node.alternate),
          this.test(node.test),
        );
      case 'SwitchStatement':
        return this.switch(node);
      case 'ForOfStatement':
      case 'ForInStatement': {
        const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left;
        return {
          kind: 'loop',
          over: this.value(node.right),
          body: block([this.bind(target, name(ITEM), true), this.statement(node.body)]),
        };
      }
      case 'ForStatement':
      case 'WhileStatement':
      case 'DoWhileStatement': {
        const [start, next] = node.type === 'ForStatement' ? [node.init, node.update] : [];
        const round = block([
          branch(node.test ? this.value(node.test) : unknown(), this.statement(node.body)),
          this.statement(next),
        ]);
        return block([this.statement(start), { kind: 'loop', over: unknown(), body: round }]);
      }
      case 'TryStatement':
        return block([
          attempt(
            this.statement(node.block),
            node.handler ? this.statement(node.handler.body) : undefined,
            lineOf(node.handler),
          ),
          this.statement(node.finalizer),
        ]);
      case 'ReturnStatement':
        return {
          kind: 'leave',
          scope: 'function',
          value: node.argument ? this.value(node.argument) : text(''),
          line: lineOf(node),
        };
      case 'ThrowStatement':
        return call('%throw', [this.value(node.argument)], lineOf(node));
      case 'ContinueStatement':
      case 'BreakStatement':
        return { kind: 'leave', scope: 'loop', value: text('') };
      case 'LabeledStatement':
        return this.statement(node.body);
      default:
        return node ? this.moduleStatement(node) : block([]);
    }
  }

  private moduleStatement(node: js.Node): Step {
    const load = (source: js.StringLiteral): Step => call('require', [text(source.value)], lineOf(node));
    switch (node.type) {
      case 'ImportDeclaration': {
        const bindings = node.specifiers.map((one) =>
          set(
            one.local.name,
            one.type === 'ImportSpecifier'
              ? member(name(ITEM), keyName(one.imported) ?? '')
              : one.type === 'ImportDefaultSpecifier'
                ? call('%default', [name(ITEM)])
                : name(ITEM),
            true,
          ),
        );
        return node.importKind === 'type' ? block([]) : block([set(ITEM, load(node.source), true), ...bindings]);
      }
      case 'ExportAllDeclaration':
        return { kind: 'set', name: '%reexports', value: load(node.source), adds: true };
      case 'ExportNamedDeclaration': {
        const from = (local: string): Step => (node.source ? member(load(node.source), local) : name(local));
        const renamed = node.specifiers.flatMap((one) =>
          one.type === 'ExportSpecifier' ? [set(keyName(one.exported) ?? '', from(one.local.name))] : [],
        );
        return block([this.statement(node.declaration), ...renamed]);
      }
      case 'ExportDefaultDeclaration':
        return set(EXPORTS, this.value(node.declaration));
      default:
        return this.value(node);
    }
  }

  /** An arm with no statements falls into the next, and `break` only ends an arm. */
  private switch({ discriminant, cases }: js.SwitchStatement): Step {
    const armOf = (statements: js.Statement[]): Step =>
      this.statements(
        statements
          .flatMap((one) => (one.type === 'BlockStatement' ? one.body : [one]))
          .filter(({ type }) => type !== 'BreakStatement'),
      );
    const arms = cases.map((one, index) => ({
      condition: one.test && comparison('===', this.value(discriminant), this.value(one.test)),
      body: armOf(cases.slice(index).find(({ consequent }) => consequent.length > 0)?.consequent ?? []),
    }));
    const tested = arms.flatMap(({ condition, body }) => (condition ? [{ condition, body }] : []));
    return firstOf(tested, arms.find(({ condition }) => !condition)?.body);
  }

  private class(node: js.Class): Step {
    const members = node.body.body.flatMap((one) =>
      'key' in one ? [set(`.${keyName(one.key)}`, this.value('value' in one ? one.value : one))] : [],
    );
    return block([...members, set(node.id?.name ?? '', name('.constructor'))]);
  }
}

export const lowerJavaScript = (source: string): Program =>
  loweredBy(() => {
    const { program, error } = parseJavaScript(source);
    return { body: program ? new Lowering(source).statements(program.body) : list([]), error };
  });
