// Goes through a script once, along both sides of every test that it cannot decide, and notes where the script ends.
import type { Location } from '../../base/location.ts';
import { beyond, type Condition, not, type Path } from '../../patterns/condition.ts';
import { Flow } from './flow.ts';
import { callLibrary, type Effects, mayLoseItems, sizeOf } from './library.ts';
import { endsLoop, NOTHING, type Node } from './syntax.ts';
import {
  booleanOf,
  type Case,
  codeOf,
  compare,
  instanceOf,
  isKnown,
  itemsOf,
  join,
  listOf,
  literal,
  memberOf,
  objectOf,
  truthOf,
  unknown,
  unread,
  type Value,
  where,
} from './values.ts';

/** Past these, calls into other files are not followed, and then neither are those of the script's own functions. */
const MAX_STEPS = 20_000;
const MAX_OWN_STEPS = 60_000;
/** A function of another file that took more, such as a tokenizer, is followed only once. */
const COSTLY_CALL = 1000;
const MAX_CALL_DEPTH = 12;

interface Scope {
  file: string;
  variables: Map<string, Value>;
  outer?: Scope;
  /** The path on which it was entered. */
  start: Path;
}

export interface Host extends Pick<Effects, 'spawn' | 'read'> {
  entry: string;
  exit(code: Value, when: Condition, at: Location): void;
  print(value: Value, stream: 'stdout' | 'stderr', when: Condition, at: Location): void;
  load(module: string, from: string, isOptional: boolean): Value;
}

export class Walk {
  /** Some calls were not followed. */
  isPartial = false;
  private steps = 0;
  private readonly flow = new Flow((...exit) => this.host.exit(...exit));
  private readonly active: Node[] = [];
  private readonly costly = new Set<Node>();

  constructor(private readonly host: Host) {}

  /** A file's top level. `given` are the variables that its runtime defines. */
  module(body: Node, file: string, variables: Scope['variables'], given: Scope['variables']): void {
    const start = this.flow.path ?? [];
    this.run(body, { file, variables, start, outer: { file, variables: given, start } });
    this.flow.path = start;
  }

  end(): void {
    this.flow.end();
  }

  private run(node: Node, scope: Scope): Value {
    const value = this.evaluate(node, scope);
    this.steps += 1 + value.length;
    return value;
  }

  private evaluate(node: Node, scope: Scope): Value {
    if (!this.flow.path) return [];
    const at = { path: scope.file, line: node.line };
    const [first = NOTHING, second = NOTHING, third = NOTHING] = node.children;
    const run = (child: Node): Value => this.run(child, scope);
    switch (node.kind) {
      case 'text':
        return literal(node.name, at);
      case 'regex':
        return literal(node.name, at).map((one) => ({ ...one, isRegex: true, ignoresCase: first.name.includes('i') }));
      case 'join':
        return node.children.map(run).reduce(join);
      case 'name':
        return holderOf(node.name, scope)?.variables.get(node.name) ?? unknown(node.name);
      case 'member':
        return /^(length|size)$/.test(second.name) && second.kind === 'text'
          ? sizeOf(run(first), at)
          : memberOf(run(first), run(second));
      case 'call':
        return this.call(node, scope, at);
      case 'list':
        return listOf(node.children.map(run));
      case 'spread':
        return itemsOf(run(first));
      case 'object':
        return objectOf(this.fieldsOf(node.children, scope), at);
      case 'not':
        return booleanOf(not(truthOf(run(first), at)));
      case 'and':
      case 'or':
        return this.logical(node, scope, at);
      case 'compare':
        return booleanOf(compare(run(first), node.name, run(second), at));
      case 'if':
        return this.flow.branch(
          this.test(first, scope),
          () => run(second),
          () => run(third),
        );
      case 'loop':
        return this.loop(node, scope, at);
      case 'function':
        return [{ when: true, code: 'function', call: (...given) => this.invoke(node, scope, ...given) }];
      case 'declare':
      case 'assign':
        return this.bind(first, run(second), scope, node.kind === 'declare' ? 'declare' : node.name);
      case 'import':
        return this.host.load(node.name, scope.file, this.flow.isInTry);
      case 'return':
      case 'jump':
      case 'throw':
        return this.flow.leave(node.kind, run(first), at);
      case 'try':
        return this.flow.attempt(
          () => run(first),
          () => run(second),
          node.name === 'exits',
          at,
        );
      case 'block':
        return node.children.map(run).at(-1) ?? literal('');
      default:
        return unknown(node.name, node.children.map(run));
    }
  }

  /** A loop is walked once, so inside one a variable may hold something else in a later round. */
  private test(node: Node, scope: Scope): Condition {
    const at = { path: scope.file, line: node.line };
    const truth = truthOf(this.run(node, scope), at);
    const isWritten = [node, ...(/^(and|or|not)$/.test(node.kind) ? node.children : [])].some(
      ({ kind }) => kind === 'text',
    );
    const mayVary = typeof truth === 'boolean' && !isWritten && (this.flow.isInLoop || this.isPartial);
    return mayVary ? unread({ when: true, code: node.kind }, at) : truth;
  }

  private logical({ kind, children: [first = NOTHING, second = NOTHING] }: Node, scope: Scope, at: Location): Value {
    const left = this.run(first, scope);
    const right = (): Value => this.run(second, scope);
    const truth = truthOf(left, at);
    if (kind === 'and') return this.flow.branch(truth, right, () => literal(''));
    // A default for missing input changes nothing that is read here.
    if (!left.some(isKnown) && /^(text|list|object)$/.test(second.kind) && second.children.length === 0) return left;
    const filled = left.filter(({ text }) => !/^(|0|false)$/.test(text ?? 'unknown'));
    return this.flow.branch(
      truth,
      () =>
        filled.map((one) => ({
          ...one,
          isTruthy: true,
          when: filled.length > 1 && one.when === truth ? true : one.when,
        })),
      right,
    );
  }

  private loop(
    { children: [target = NOTHING, over = NOTHING, body = NOTHING] }: Node,
    scope: Scope,
    at: Location,
  ): Value {
    const items = this.run(over, scope);
    const round = (): Value => {
      this.flow.loop(() => {
        this.bind(target, itemsOf(endsLoop(body) ? items.map(withFirstItem) : items), scope, 'declare');
        this.run(body, scope);
      });
      return [];
    };
    return this.flow.branch(truthOf(items, at), round, () => []);
  }

  private fieldsOf(nodes: Node[], scope: Scope): Map<string, Value> {
    return new Map(
      nodes.flatMap(({ kind, children: [key = NOTHING, value = NOTHING] }) =>
        kind === 'field'
          ? [[this.run(key, scope)[0]?.text ?? '', this.run(value, scope)] as const]
          : this.run(key, scope).flatMap(({ fields }) => [...(fields ?? [])]),
      ),
    );
  }

  /** What a variable or a field holds after it is set where the script now stands. */
  private updated(old: Value | undefined, value: Value, scope: Scope): Value {
    const here = beyond(this.flow.path ?? [], scope.start);
    return old ? [...where(here, value), ...where(not(here), old)] : value;
  }

  private bind(target: Node, value: Value, scope: Scope, manner: string): Value {
    const [first = NOTHING, second = NOTHING] = target.children;
    const inner = (child: Node, part: Value): Value => this.bind(child, part, scope, manner);
    if (target.kind === 'name' && target.name === '*') {
      for (const [name, one] of value[0]?.fields ?? []) if (!scope.variables.has(name)) scope.variables.set(name, one);
    } else if (target.kind === 'name') {
      const holder = (manner === '' && holderOf(target.name, scope)) || scope;
      const old = manner === 'declare' ? undefined : holder.variables.get(target.name);
      holder.variables.set(target.name, this.updated(old, value, holder));
    } else if (target.kind === 'list') {
      for (const [index, child] of target.children.entries()) inner(child, memberOf(value, literal(`${index}`)));
    } else if (target.kind === 'object') {
      for (const {
        children: [key = NOTHING, child = key],
      } of target.children)
        inner(child, memberOf(value, literal(key.name)));
    } else if (target.kind === 'member') {
      const [object, key] = [this.run(first, scope), this.run(second, scope)[0]?.text ?? ''];
      if (`${codeOf(object)}.${key}` === 'process.exitCode')
        this.flow.setExitCode(value, { path: scope.file, line: target.line });
      if (key === 'length') mayLoseItems(object, key, { path: scope.file, line: target.line });
      for (const { fields } of object)
        fields?.set(key, this.updated(fields.get(key) ?? (key === 'exports' ? undefined : []), value, scope));
    } else if (target.kind !== 'text') inner(first, value.length > 0 ? value : this.run(second, scope));
    return value;
  }

  private invoke(definition: Node, outer: Scope, args: Value[], keywords?: Map<string, Value>, self?: Value): Value {
    const start = this.flow.path;
    const { steps } = this;
    const isOverBudget =
      outer.file === this.host.entry ? steps > MAX_OWN_STEPS : steps > MAX_STEPS || this.costly.has(definition);
    const isTooCostly = isOverBudget || this.active.length > MAX_CALL_DEPTH;
    this.isPartial ||= isTooCostly;
    if (!start || isTooCostly || this.active.includes(definition)) return unknown('call', args);
    const scope: Scope = { file: outer.file, variables: new Map(self && [['self', self]]), outer, start };
    const [parameters = NOTHING, body = NOTHING] = definition.children;
    for (const [index, parameter] of parameters.children.entries()) {
      const given = parameter.kind === 'spread' ? listOf(args.slice(index)) : args[index];
      const value = given ?? keywords?.get(parameter.children[0]?.name ?? parameter.name);
      this.bind(parameter, value ?? (parameter.kind === 'or' ? [] : unknown('argument')), scope, 'declare');
    }
    this.active.push(definition);
    const result = this.flow.call(() => this.run(body, scope));
    this.active.pop();
    if (this.steps - steps > COSTLY_CALL) this.costly.add(definition);
    return result;
  }

  callBack(callback: Value, args: Value[], isOnce = false): Value {
    const result = callback.flatMap(({ call }) => (call ? this.flow.aside(() => call(args), isOnce) : []));
    return result.length > 0 ? result : unknown('result', args);
  }

  private call({ children: [callee = NOTHING, ...given] }: Node, scope: Scope, at: Location): Value {
    const [object = NOTHING, key = NOTHING] = callee.children;
    const self = callee.kind === 'member' ? this.run(object, scope) : [];
    const called = callee.kind === 'member' ? memberOf(self, this.run(key, scope)) : this.run(callee, scope);
    const args = given.filter(({ kind }) => kind !== 'field').map((one) => this.run(one, scope));
    const keywords = this.fieldsOf(
      given.filter(({ kind }) => kind === 'field'),
      scope,
    );
    const own = called.filter(({ call, fields }) => call ?? fields);
    if (own.length > 0)
      return this.flow.oneOf(
        own.map(
          ({ call, fields }) =>
            () =>
              call ? call(args, keywords, self[0]?.fields && self) : instanceOf(fields, args, keywords),
        ),
      );
    const name = codeOf(called);
    const method = callee.kind === 'member' ? key.name : name.split('.').at(-1);
    return this.flow.path ? callLibrary({ name, method, self, args, keywords, at }, this.effectsAt(at)) : [];
  }

  private effectsAt(at: Location): Effects {
    return {
      spawn: (words) => this.host.spawn(words),
      read: (path) => this.host.read(path),
      print: (value, stream) => this.host.print(value, stream, this.flow.here, at),
      callBack: (...given) => this.callBack(...given),
      append: ({ items }, added) => items?.push(where(this.flow.here, added)),
      exit: (code, mayBeCaught) => this.flow.exit(code, mayBeCaught, at),
    };
  }
}

const withFirstItem = (list: Case): Case => ({ ...list, items: list.items?.slice(0, 1) });

const holderOf = (name: string, scope?: Scope): Scope | undefined =>
  !scope || scope.variables.has(name) ? scope : holderOf(name, scope.outer);
