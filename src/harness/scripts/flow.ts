// Where a walk stands in a script: the conditions that lead there, and the ways out that it has passed.
import type { Location } from '../../base/location.ts';
import {
  allOf,
  anyOf,
  beyond,
  type Condition,
  joinPaths,
  not,
  ON_ERROR,
  type Path,
  sharedLength,
} from '../../patterns/condition.ts';
import { literal, type Value, where } from './values.ts';

type Return = { path: Path; value: Value };

export class Flow {
  /** Undefined where nothing leads. */
  path: Path | undefined = [];
  private loops = 0;
  private exits = 0;
  /** Where a return, a jump, a throw or a caught exit lands. */
  private targets: { return?: Return[]; jump?: Path[]; throw?: Path[]; exit?: Path[] } = {};
  /** The values of `process.exitCode` that nothing has overwritten. */
  private exitCodes: (Return & { at: Location })[] = [];

  constructor(private readonly onExit: (code: Value, when: Condition, at: Location) => void) {}

  get here(): Condition {
    return allOf(this.path ?? [false]);
  }

  get isInLoop(): boolean {
    return this.loops > 0;
  }

  get isInTry(): boolean {
    return this.targets.throw !== undefined;
  }

  private along(path: Path | undefined, condition: Condition, side: () => Value): [Value, Path | undefined] {
    this.path = !path || condition === false ? undefined : condition === true ? path : [...path, condition];
    const value = this.path ? side() : [];
    return [this.path ? where(condition, value) : [], this.path];
  }

  private meet(paths: (Path | undefined)[]): void {
    const [first, ...others] = paths.filter((path) => path !== undefined);
    this.path = first && others.reduce(joinPaths, first);
  }

  branch(condition: Condition, yes: () => Value, no: () => Value): Value {
    const start = this.path;
    const sides = [this.along(start, condition, yes), this.along(start, not(condition), no)];
    this.meet(sides.map(([, end]) => end));
    return sides.flatMap(([value]) => value);
  }

  /** Takes each of several ways, none of which has a condition. */
  oneOf(sides: (() => Value)[]): Value {
    const start = this.path;
    const results = sides.map((side) => this.along(start, true, side));
    this.meet(results.map(([, end]) => end));
    return results.flatMap(([value]) => value);
  }

  loop(body: () => void): void {
    const [outer, jump] = [this.targets, [] as Path[]];
    this.targets = { ...outer, jump };
    this.loops += 1;
    body();
    this.loops -= 1;
    this.targets = outer;
    this.meet([this.path, ...jump]);
  }

  attempt(body: () => Value, handler: () => Value, catchesExit: boolean, at: Location): Value {
    const [start, outer, thrown] = [this.path ?? [], this.targets, [] as Path[]];
    this.targets = { ...outer, throw: thrown, ...(catchesExit && { exit: thrown }) };
    const value = body();
    const end = this.path;
    this.targets = outer;
    const fails = anyOf([
      { is: 'unread', test: { ...at, code: ON_ERROR } },
      ...thrown.map((path) => beyond(path, start)),
    ]);
    const [rescued, handled] = this.along(start, fails, handler);
    // The path on does not show that a handler left, so what that set must not seem overwritten.
    if (!handled) this.end();
    this.path = end ?? handled;
    return [...value, ...rescued];
  }

  /** Walks a function's body, and gives what it returns. */
  call(body: () => void): Value {
    const [start, targets, exits, returns] = [this.path ?? [], this.targets, this.exits, [] as Return[]];
    this.targets = { throw: targets.throw, exit: targets.exit, return: returns };
    body();
    if (this.path) returns.push({ path: this.path, value: literal('') });
    this.targets = targets;
    this.meet(this.exits === exits ? [start] : returns.map(({ path }) => path));
    return returns.flatMap(({ path, value }) => where(beyond(path, start), value));
  }

  /** Walks what may run later, again or never, so the script goes on as if it had not. */
  aside(body: () => Value, isOnce: boolean): Value {
    const { path, loops, exitCodes } = this;
    if (!isOnce) this.loops += 1;
    this.exitCodes = [];
    const value = body();
    this.end();
    Object.assign(this, { path, loops, exitCodes });
    return value;
  }

  leave(kind: 'return' | 'jump' | 'throw', value: Value, at: Location): Value {
    const { path, targets } = this;
    if (!path) return [];
    if (kind === 'return') targets.return?.push({ path, value });
    else if (targets[kind]) targets[kind].push(path);
    else if (kind === 'throw') this.onExit(literal('1'), this.here, at);
    if (kind === 'throw') this.exits += 1;
    this.path = undefined;
    return [];
  }

  /** With no code, it exits with the one that is set. */
  exit(code: Value | undefined, mayBeCaught: boolean, at: Location): void {
    if (mayBeCaught && this.targets.exit && this.path) this.targets.exit.push(this.path);
    else if (code) {
      this.overwriteExitCodes();
      this.onExit(code, this.here, at);
    } else this.end();
    this.exits += 1;
    this.path = undefined;
  }

  setExitCode(value: Value, at: Location): void {
    // A new value that depends on the old one may keep it.
    if (value.every(({ text }) => text !== undefined)) this.overwriteExitCodes();
    if (this.path) this.exitCodes.push({ path: this.path, value, at });
  }

  /** Drops those after which the script always gets here. */
  private overwriteExitCodes(): void {
    const here = this.path;
    this.exitCodes = this.exitCodes.filter(({ path }) => !here || sharedLength(here, path) < here.length);
  }

  end(): void {
    for (const { value, path, at } of this.exitCodes.splice(0)) this.onExit(value, allOf(path), at);
  }
}
