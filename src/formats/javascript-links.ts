// A module's imports and exports.
import type * as t from '@babel/types';
import { memberOf } from './javascript-builtins.ts';
import { type Importer, Opaque } from './javascript-values.ts';

export type Bindings = Record<string, unknown>;

const nameOf = (node: t.Identifier | t.StringLiteral): string => (node.type === 'Identifier' ? node.name : node.value);

export class Links {
  readonly named: Record<string, unknown> = {};
  readonly module: { exports: unknown } = { exports: this.named };

  constructor(private readonly importer: Importer) {}

  imported(module: string, key: string, name: string): unknown {
    const exports = this.importer(module);
    if (!exports) return new Opaque(name, { module, keys: key === 'default' || key === '*' ? [] : [key] });
    if (key === '*' || (key === 'default' && !('default' in exports))) return exports;
    return Object.hasOwn(exports, key) ? exports[key] : memberOf(exports.default, key);
  }

  link(node: t.Statement, scope: Bindings): void {
    if (node.type === 'ImportDeclaration' && node.importKind !== 'type') {
      for (const one of node.specifiers) {
        const whole = one.type === 'ImportDefaultSpecifier' ? 'default' : '*';
        const key = one.type === 'ImportSpecifier' ? nameOf(one.imported) : whole;
        scope[one.local.name] = this.imported(node.source.value, key, one.local.name);
      }
    } else if (node.type === 'ExportAllDeclaration') {
      const { default: _, ...named } = this.importer(node.source.value) ?? {};
      Object.assign(this.named, named);
    } else if (node.type === 'ExportNamedDeclaration') this.exportNames(node, scope);
  }

  private exportNames({ declaration, specifiers, source }: t.ExportNamedDeclaration, scope: Bindings): void {
    const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    for (const one of declared) {
      if (one && 'id' in one && one.id?.type === 'Identifier') this.named[one.id.name] = scope[one.id.name];
    }
    for (const one of specifiers) {
      const local = one.type === 'ExportSpecifier' ? one.local.name : '*';
      this.named[nameOf(one.exported)] = source ? this.imported(source.value, local, local) : scope[local];
    }
  }
}
