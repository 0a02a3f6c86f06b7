// From the condition under which a script ends to the patterns that lead there.
import type { Location } from '../../base/location.ts';
import type { Condition, Pattern, Summary, Way } from '../../patterns/condition.ts';
import type { Answer } from './answers.ts';

/** A failing exit, or an answer to an agent. */
export interface Exit extends Summary {
  at: Location;
  /** Undefined for an answer, and for a code that is computed or is another program's. */
  code?: number;
  answer?: Answer;
  /** The key that holds the answer, and then the others of the same JSON. */
  keys?: string[];
  /** That key's value. */
  word?: string;
}

const MAX_WAYS = 24;
/** In tests compared, for all the exits of a script. Past it, what is left is unread. */
const MAX_STEPS = 3_000_000;
const MAX_CONDITIONS = 2000;
const MAX_TESTS = 12;

/** Takes the place of a pattern where a way also depends on a test that is not read. */
const UNREAD: Pattern[] = [];

const merged = (ways: Way[]): Way => {
  const shared = (ways[0] ?? []).filter((test) => ways.every((way) => way.includes(test)));
  const others = [...new Set(ways.flatMap((way) => way.filter((test) => !shared.includes(test)).flat()))];
  return others.length > 0 ? [...shared, others] : shared;
};

const patternTests = (way: Way): Way => way.filter((test) => test !== UNREAD);

/** Ways that differ in one test are one way, whose test has the patterns of them all. */
function either(ways: Way[]): Way[] {
  const [open, tested] = [
    ways.filter((way) => patternTests(way).length === 0),
    ways.filter((way) => patternTests(way).length > 0),
  ];
  const shared = (tested[0] ?? []).filter((test) => tested.every((way) => way.includes(test)));
  const own = (way: Way): number => patternTests(way).filter((test) => !shared.includes(test)).length;
  const simple = tested.length > MAX_WAYS ? tested : tested.filter((way) => own(way) === 1);
  const rest = tested.filter((way) => !simple.includes(way));
  const shortest = open.sort((a, b) => a.length - b.length).slice(0, 1);
  return [...shortest, ...(simple.length > 1 ? [merged(simple)] : simple), ...rest];
}

function both(first: Way[], second: Way[]): Way[] {
  const product = first.flatMap((a) => second.map((b) => [...new Set([...a, ...b])].slice(-MAX_TESTS)));
  // A way that asks for all that another does adds nothing to it.
  const adds = (way: Way, index: number): boolean =>
    !product.some(
      (other, at) =>
        patternTests(other).length > 0 &&
        (other.length < way.length || at < index) &&
        other.every((test) => way.includes(test)),
    );
  return product.length > MAX_WAYS ? either(product) : product.filter(adds);
}

/** Conditions share their parts, so each is worked out once for all the exits of a script. */
export class ExitReader {
  private steps = 0;

  get isExhausted(): boolean {
    return this.steps > MAX_STEPS;
  }

  private readonly known = [new Map<Condition, Way[]>(), new Map<Condition, Way[]>()] as const;
  private readonly required = [
    new Map<Condition, ReadonlySet<string>>(),
    new Map<Condition, ReadonlySet<string>>(),
  ] as const;

  private waysTo(condition: Condition, holds: boolean): Way[] {
    if (typeof condition === 'boolean') return condition === holds ? [[]] : [];
    const known = this.known[holds ? 1 : 0];
    const ways = known.get(condition) ?? (this.isExhausted ? [[UNREAD]] : this.workOut(condition, holds));
    this.steps += 1 + ways.reduce((size, way) => size + way.length, 0) * ways.length;
    known.set(condition, ways);
    return ways;
  }

  private workOut(condition: Exclude<Condition, boolean>, holds: boolean): Way[] {
    switch (condition.is) {
      case 'match':
        return [holds ? [[condition.pattern]] : []];
      case 'unread':
        return [[UNREAD]];
      case 'summary':
        return holds ? condition.of.ways.map((way) => (way.length > 0 ? way : [UNREAD])) : [[]];
      case 'split':
        return this.waysTo(holds ? condition.yes : condition.no, true);
      case 'not':
        return this.waysTo(condition.of, !holds);
      case 'passed': {
        const ways = this.waysTo(condition.of, holds);
        return !holds || ways.some((way) => way.length === 0) ? [[]] : ways;
      }
      default: {
        const parts = condition.of.map((part) => this.waysTo(part, holds));
        return (condition.is === 'all') === holds ? parts.reduce(both) : either(parts.flat());
      }
    }
  }

  testsPatterns(when: Condition): boolean {
    return this.waysTo(when, true).every((way) => patternTests(way).length > 0) && when !== false;
  }

  /** The keys of the tests that are on every way. */
  private requiredFor(condition: Condition, holds: boolean): ReadonlySet<string> {
    const known = this.required[holds ? 1 : 0];
    const found =
      known.get(condition) ?? (this.isExhausted ? new Set<string>() : this.workOutRequired(condition, holds));
    this.steps += found.size;
    known.set(condition, found);
    return found;
  }

  private workOutRequired(condition: Condition, holds: boolean): Set<string> {
    const own = testsOf(condition, holds).flatMap((test) => (test.isRequired ? keyOf(test) : []));
    const [first, ...others] = partsOf(condition, holds).map((part) => this.requiredFor(...part));
    if (!first) return new Set(own);
    const isChoice = typeof condition !== 'boolean' && condition.is === (holds ? 'any' : 'all');
    return new Set(
      isChoice
        ? [...first].filter((key) => others.every((set) => set.has(key)))
        : [first, ...others].flatMap((set) => [...set]),
    );
  }

  /** Undefined if nothing leads there. */
  read(when: Condition, exit: Omit<Exit, keyof Summary>): Exit | undefined {
    const ways = this.waysTo(when, true).map(patternTests);
    if (ways.length === 0) return undefined;
    const found = otherTestsIn(when, this.isExhausted ? 0 : MAX_CONDITIONS);
    const required = this.requiredFor(when, true);
    const tests = [...found].map(([key, test]) => ({ ...test, isRequired: required.has(key) }));
    return {
      ...exit,
      ways,
      exceptions: tests.filter((test) => 'text' in test),
      unread: tests.filter((test) => 'code' in test),
    };
  }
}

type OtherTest = Summary['exceptions' | 'unread'][number];

const keyOf = (test: OtherTest): string => ('code' in test ? `${test.code} ${test.holds}` : patternKey(test));

/** Its own tests, other than the patterns that must match. */
function testsOf(condition: Condition, holds: boolean): OtherTest[] {
  if (typeof condition === 'boolean') return [];
  if (condition.is === 'unread') return [{ ...condition.test, holds, isRequired: true }];
  if (condition.is === 'match') return holds ? [] : [{ ...condition.pattern, isRequired: true }];
  return condition.is === 'summary' && holds ? [...condition.of.exceptions, ...condition.of.unread] : [];
}

function partsOf(condition: Condition, holds: boolean): [Condition, holds: boolean][] {
  if (typeof condition === 'boolean' || condition.is === 'summary') return [];
  if (condition.is === 'split') return [[holds ? condition.yes : condition.no, true]];
  return 'of' in condition ? [condition.of].flat().map((part) => [part, holds !== (condition.is === 'not')]) : [];
}

function otherTestsIn(when: Condition, limit: number): Map<string, OtherTest> {
  const tests = new Map<string, OtherTest>();
  const seen = [new Set<Condition>(), new Set<Condition>()] as const;
  const waiting: [Condition, holds: boolean][] = [[when, true]];
  for (const [condition, holds] of waiting) {
    const visited = seen[holds ? 1 : 0];
    if (visited.size > limit || visited.has(condition)) continue;
    visited.add(condition);
    for (const test of testsOf(condition, holds)) if (!tests.has(keyOf(test))) tests.set(keyOf(test), test);
    waiting.push(...partsOf(condition, holds));
  }
  return tests;
}

/** Tells the patterns of one script apart. */
export const patternKey = ({ path, line, text }: Pattern): string => `${path}:${line} ${text}`;
