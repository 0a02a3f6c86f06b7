// Walks a lowered script along every branch at once, with its functions inlined. Nothing is run.
import type { Location } from '../../../base/location.ts';
import type { BlockingCodes } from '../../agents/agents.ts';
import { ALWAYS, both, type Condition, either, isAlways, NEVER, testsIn, type Way } from './conditions.ts';
import type { Findings } from './findings.ts';
import { combined } from './logic.ts';
import { outcomeOf, Position } from './position.ts';
import { Scope } from './scope.ts';
import { ARGUMENTS, assignedIn, ITEM, type Step, type Test } from './steps.ts';
import {
  addTo,
  concatenated,
  derivedFrom,
  elementsOf,
  itemsOf,
  listed,
  literal,
  memberOf,
  merged,
  type Possibility,
  type Truth,
  tested,
  truthOf,
  UNKNOWN,
  under,
  type Value,
} from './values.ts';

type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export interface BuiltinCall {
  /** As written, such as process.exit. */
  name: string;
  receiver?: Value;
  args: Value[];
  at: Location;
}

/** Steps, weighted by the size of their values. Real hooks stay well below it. */
const MAX_WORK = 300_000;
const MAX_DEPTH = 400;
const MAX_TEST_LENGTH = 100;
const ENVIRONMENT: Value = [{ when: ALWAYS, isEnvironment: true }];

export class Walk extends Position {
  private readonly calling = new Set<Step>();
  private work = 0;
  private depth = 0;

  constructor(
    scope: Scope,
    findings: Findings,
    private readonly builtin: (walk: Walk, call: BuiltinCall) => Value,
    blockingCodes: BlockingCodes,
  ) {
    super(scope, findings, blockingCodes);
  }

  evaluate(step: Step): Value {
    if (this.path.length === 0) return [];
    if (this.work > MAX_WORK || this.depth > MAX_DEPTH) {
      this.exhausted = true;
      return UNKNOWN;
    }
    this.depth += 1;
    const value = this.perform(step);
    this.depth -= 1;
    this.work += value.reduce((sum, { when, text = '' }) => sum + when.length + text.length / 100, this.path.length);
    return value;
  }

  invoke(callee: Value, args: Value[]): Value {
    const functions = callee.flatMap(({ call }) => call ?? []);
    return merged(...functions.map((call) => (functions.length > 1 ? this.aside(() => call(args)) : call(args))));
  }

  private perform(step: Step): Value {
    switch (step.kind) {
      case 'text':
        return [
          {
            when: ALWAYS,
            text: step.text,
            at: this.at(step.line),
            isRegex: step.isRegex,
            ignoresCase: step.ignoresCase,
          },
        ];
      case 'unknown':
        return derivedFrom(step.of.map((one) => this.evaluate(one)));
      case 'name':
        return this.lookUp(step.name) ?? this.findings.surroundings.variable(step.name);
      case 'join':
        return concatenated(step.parts.map((part) => this.evaluate(part)));
      case 'record':
        return this.record(step);
      case 'member':
        return this.member(this.evaluate(step.of), this.evaluate(step.key));
      case 'match':
        return this.match(step);
      case 'not': {
        const { yes, no } = truthOf(this.evaluate(step.of));
        return tested({ yes: no, no: yes });
      }
      case 'and':
      case 'or':
        return this.logical(step);
      case 'branch':
        return merged(...this.fork(truthOf(this.evaluate(step.condition)), [step.ifSo, step.ifNot], step.test));
      case 'attempt':
        return this.attempt(step);
      case 'inline':
        return [{ when: ALWAYS, call: () => this.evaluate(step.body) }];
      case 'block':
        return this.block(step.steps);
      case 'loop':
        return this.loop(step);
      case 'set': {
        const value = this.evaluate(step.value);
        this.assign(step, value);
        return value;
      }
      case 'function':
        return this.closure(step);
      case 'call':
        return this.call(step);
      case 'leave':
        return this.leave(step);
    }
  }

  private record({ entries }: StepOf<'record'>): Value {
    const record = { when: ALWAYS, fields: new Map<string, Value>(), keys: [] as Possibility[] };
    for (const entry of entries) {
      const key = entry.key && this.evaluate(entry.key);
      const value = this.evaluate(entry.value);
      const dictionaries = entry.spread ? value.filter(({ keys }) => keys?.length) : [];
      record.keys.push(...(key ?? itemsOf(dictionaries)));
      for (const [name, field] of dictionaries.flatMap(({ fields }) => [...(fields ?? [])]))
        addTo([record], name, field);
      if (dictionaries.length === 0) addTo([record], key?.[0]?.text, entry.spread ? elementsOf(value) : value);
    }
    // An answer that is built for a reason counts even if the walk loses sight of it before it is printed.
    if (!isAlways(this.path)) this.findings.answersIn([[record]], this.path);
    return [record];
  }

  member(of: Value, key: Value): Value {
    const [name] = key.length === 1 ? key.map(({ text }) => text) : [];
    if (name && of[0]?.isEnvironment) return this.findings.surroundings.variable(name);
    if ((name === 'env' || name === 'environ') && !of.some(({ fields }) => fields)) return ENVIRONMENT;
    // The members of every class are kept by their names alone.
    const shared = of.some(({ fields }) => fields?.has(name ?? '')) ? undefined : this.lookUp(`.${name}`);
    if (name !== undefined) return shared ?? memberOf(of, name);
    const { yes } = this.findings.equal(
      key,
      of.flatMap(({ keys }) => keys ?? []),
    );
    return merged(under(yes, elementsOf(of)), UNKNOWN);
  }

  private match(step: StepOf<'match'>): Value {
    const [subject, pattern] = [this.evaluate(step.subject), this.evaluate(step.pattern)];
    const hasWildcard = pattern.some(({ text }) => /[*?]/.test(text ?? ''));
    if (step.syntax === 'equal' || (step.syntax === 'glob' && !hasWildcard))
      return tested(this.findings.equal(subject, pattern));
    return tested(this.findings.match(itemsOf(pattern), step.syntax, { ignoresCase: step.ignoresCase }));
  }

  private logical({ kind, left, right, test }: StepOf<'and' | 'or'>): Value {
    const first = this.evaluate(left);
    const [ifSo, ifNot] = this.fork(truthOf(first), kind === 'and' ? [right, undefined] : [undefined, right], test);
    return combined(kind, first, kind === 'and' ? ifSo : ifNot);
  }

  /** Walks both arms of a test, and returns the value of each. */
  private fork({ yes, no }: Truth, steps: [Step | undefined, Step | undefined], test?: Test): [Value, Value] {
    const [{ path, arms }, { effects }] = [this, this.frame];
    const isDecided = yes.length === 0 || no.length === 0;
    if (!isDecided) this.findings.forks += 1;
    const tests = testsIn(yes) | testsIn(no);
    const outer = this.findings.deciding;
    const written = test && this.decidedBy(test);
    const deciding = isDecided || !test ? outer : tests === 0n ? written : undefined;
    const walk = (condition: Condition, step?: Step): { value: Value; end: Condition; refuses: boolean } => {
      const { refusals } = this.findings;
      [this.path, this.arms] = [
        this.findings.narrow(both(path, this.findings.narrow(condition))),
        isDecided ? arms : [...arms, {}],
      ];
      this.findings.deciding = deciding;
      const value = step ? under(condition, this.evaluate(step)) : [];
      return { value, end: this.path, refuses: this.findings.refusals > refusals };
    };
    const first = walk(yes, steps[0]);
    // To get past a refusal is no reason for a later one.
    const second = walk(first.refuses && no.length > 0 ? ALWAYS : no, steps[1]);
    const [goesOn, ended] = first.end.length === 0 ? [second, first] : [first, second];
    const narrows = ended.end.length === 0 && (goesOn.end.length === 0 || !ended.refuses);
    [this.path, this.arms, this.findings.deciding] = narrows
      ? [goesOn.end, arms, isDecided ? outer : undefined]
      : [path, arms, outer];
    if (narrows) this.frame.guards.push({ tests: testsIn(goesOn.end) & ~testsIn(path), outcome: this.frame.outcome });

    const isIdle = !first.refuses && !second.refuses && this.frame.effects === effects;
    if (!isIdle) this.findings.escapedTests |= tests;
    else if (deciding && deciding !== outer && !narrows) this.findings.idleTests.set(deciding.source, deciding.at);
    return [first.value, second.value];
  }

  private decidedBy({ source, line }: Test): NonNullable<Findings['deciding']> {
    const plain = source
      .replace(/\s+/g, ' ')
      .replace(/^! ?|['"]/g, '')
      .slice(0, MAX_TEST_LENGTH);
    this.findings.seenTests.add(plain);
    return { source: plain, at: this.at(line), tests: testsIn(this.path) };
  }

  private attempt({ body, rescue, test }: StepOf<'attempt'>): Value {
    const { path, thrown: outer } = this;
    const thrown: Way[] = [];
    this.thrown = thrown;
    this.evaluate(body);
    const end = this.path;
    [this.path, this.thrown] = [path, outer];
    const { deciding } = this.findings;
    const rescued = this.aside(() => {
      this.findings.deciding = this.decidedBy(test);
      this.path = both(path, either(ALWAYS, thrown));
      this.evaluate(rescue);
      return tested({ yes: this.path, no: NEVER });
    });
    this.findings.deciding = deciding;
    this.path = truthOf(rescued).yes.length > 0 ? path : end;
    return UNKNOWN;
  }

  private block(steps: Step[]): Value {
    let value = literal('');
    for (const step of steps) {
      if (this.path.length === 0) {
        this.earlyExit ??= this.lastLeave;
        break;
      }
      value = this.evaluate(step);
    }
    return value;
  }

  private loop({ over, body }: StepOf<'loop'>): Value {
    const items = itemsOf(this.evaluate(over));
    this.assign({ name: ITEM, local: true }, items);
    // A loop over matches, or over what was collected from them, is only entered if there are some.
    const entered = this.findings.narrow(either(...items.map(({ when, truth }) => both(when, truth?.yes ?? ALWAYS))));
    // The body is walked once, so what it assigns may hold anything from an earlier round.
    for (const name of new Set(assignedIn(body))) {
      if (!name.startsWith('%')) this.scope.holderOf(name)?.write(name, UNKNOWN, this.arms, true);
    }
    return this.aside(() => {
      if (entered.length > 0) this.path = this.findings.narrow(both(this.path, entered));
      return this.evaluate(body);
    });
  }

  private closure(step: StepOf<'function'>): Value {
    const outer = this.scope;
    const call = (args: Value[]): Value => {
      if (this.calling.has(step)) return UNKNOWN;
      this.calling.add(step);
      const scope = new Scope(outer.file, outer, outer.firstLine).write(ARGUMENTS, listed(args));
      const value = this.inScope(scope, () => this.inFunction(() => this.evaluate(step.body)));
      this.calling.delete(step);
      return value;
    };
    return [{ when: ALWAYS, call }];
  }

  private call({ callee, name, args, line }: StepOf<'call'>): Value {
    const receiver = callee.kind === 'member' ? this.evaluate(callee.of) : undefined;
    const target =
      receiver && callee.kind === 'member' ? this.member(receiver, this.evaluate(callee.key)) : this.evaluate(callee);
    const values = args.map((arg) => this.evaluate(arg));
    if (this.path.length === 0) return [];
    if (target.some(({ call }) => call)) return this.invoke(target, values);
    return this.builtin(this, { name, receiver, args: values, at: this.at(line) });
  }

  private leave({ scope, value: step, line }: StepOf<'leave'>): Value {
    const value = this.evaluate(step);
    if (this.path.length === 0) return [];
    this.frame.outcome = scope === 'function' ? outcomeOf(value) : undefined;
    if (scope === 'process') return this.exit(value, this.at(line));
    if (scope === 'function') {
      this.frame.results.push(...under(this.pathPast(this.frame.outcome), value));
      if (value.some(({ text }) => text !== '' && text !== '0')) this.noteEffect();
      if (value.some(({ text, code }) => text === '2' || code === 2)) this.findings.noteRefusal(this.path);
    }
    return this.stop(this.at(line));
  }
}
