// Where a walk stands: in which process, function and branch, and under which condition.
import type { Location } from '../../../base/location.ts';
import type { BlockingCodes } from '../../agents/agents.ts';
import { ALWAYS, both, type Condition, either, NEVER, testsIn, type Way } from './conditions.ts';
import type { Findings } from './findings.ts';
import type { Arms, Scope } from './scope.ts';
import { literal, merged, type Possibility, truthOf, under, type Value } from './values.ts';

/** A function or a process that is being walked. */
interface Frame {
  results: Possibility[];
  /** The early returns so far: the tests that got past each, and whether it returned something true. */
  guards: { tests: Way; outcome?: boolean }[];
  outcome?: boolean;
  /** How many assignments and returns it has seen. */
  effects: number;
  /** A trap sets its exit status to 0. */
  succeeds?: boolean;
}

const newFrame = (): Frame => ({ results: [], guards: [], effects: 0 });

export function outcomeOf(value: Value): boolean | undefined {
  const { yes, no } = truthOf(value[0]?.fields?.get('0') ?? value);
  return no.length === 0 ? true : yes.length === 0 ? false : undefined;
}

export class Position {
  /** The condition under which the current step is reached. */
  path: Condition = ALWAYS;
  /** It met code that it could not find or read. */
  blind = false;
  exhausted = false;
  /** The last unconditional end of a script or function that has steps after it. */
  earlyExit?: Location;
  protected frame = newFrame();
  private process = this.frame;
  protected arms: Arms = [];
  /** The ways into the nearest `catch`. */
  protected thrown?: Way[];
  protected lastLeave?: Location;

  constructor(
    public scope: Scope,
    readonly findings: Findings,
    private readonly blockingCodes: BlockingCodes,
  ) {}

  lookUp(name: string): Value | undefined {
    return this.scope.read(name, this.arms);
  }

  assign({ name, local, adds }: { name: string; local?: boolean; adds?: boolean }, value: Value): void {
    const scope = local ? this.scope : (this.scope.holderOf(name) ?? this.scope.top);
    if (name.startsWith('%')) scope.write(name, value, [], adds);
    else {
      scope.write(name, under(this.path, value), this.arms, adds);
      this.noteEffect();
    }
  }

  blocks(code: number | undefined): boolean {
    return { two: code === 2, any: code !== undefined, none: false }[this.blockingCodes];
  }

  /** Nothing decides whether the current step is reached, and nothing catches its failure. */
  get isUnguarded(): boolean {
    return this.arms.length === 0 && !this.thrown;
  }

  noteEffect(): void {
    this.frame.effects += 1;
  }

  /** Sets the status with which the process will end. */
  endWith(status: Value): void {
    this.process.results.push(...under(this.path, status));
    for (const { code, when } of status) if (this.blocks(code)) this.findings.noteRefusal(both(this.path, when));
  }

  alwaysSucceed(): Value {
    this.process.succeeds ||= this.arms.length === 0;
    return literal('true');
  }

  exit(status: Value, at: Location): Value {
    this.endWith(status);
    return this.stop(at);
  }

  throw(at: Location): Value {
    this.thrown?.push(...this.path);
    return this.thrown ? this.stop(at) : this.exit([{ when: ALWAYS, text: 'false', code: 1 }], at);
  }

  /** Walks something that may or may not happen, or whose exit does not end the caller. */
  aside(walk: () => Value): Value {
    const { path, arms } = this;
    this.arms = [...arms, {}];
    const value = walk();
    [this.path, this.arms] = [path, arms];
    return value;
  }

  inScope(scope: Scope, walk: () => Value): Value {
    const outer = this.scope;
    this.scope = scope;
    const value = walk();
    this.scope = outer;
    return value;
  }

  /** The exit status of a child process, a subshell included. */
  inProcess(walk: () => Value): Value {
    const { frame, process, path } = this;
    const child = newFrame();
    [this.frame, this.process] = [child, child];
    const last = walk();
    const status = merged(child.results, under(this.path, last));
    [this.frame, this.process, this.path] = [frame, process, path];
    frame.effects += child.effects;
    return child.succeeds ? literal('true') : status;
  }

  /** Walks a function's body or a sourced file, which `return` ends. */
  inFunction(walk: () => Value): Value {
    const { frame, path } = this;
    const { deciding } = this.findings;
    const inner = newFrame();
    this.frame = inner;
    const last = walk();
    const returns = this.path.length > 0 || inner.results.length > 0;
    const value = merged(inner.results, under(this.pathPast(outcomeOf(last)), last));
    [this.frame, this.path, this.findings.deciding] = [frame, returns ? path : NEVER, deciding];
    return value;
  }

  protected at(line?: number): Location {
    return { path: this.scope.file, line: line && line + this.scope.firstLine - 1 };
  }

  /** The path, less the tests that only got it past an earlier return with the same outcome. */
  protected pathPast(outcome: boolean | undefined): Condition {
    const passed = this.frame.guards.filter((guard) => outcome !== undefined && guard.outcome === outcome);
    const tests = testsIn(passed.map((guard) => guard.tests));
    return either(this.path.map((way) => way & ~tests));
  }

  protected stop(at: Location): Value {
    [this.path, this.lastLeave] = [NEVER, at];
    return [];
  }
}
