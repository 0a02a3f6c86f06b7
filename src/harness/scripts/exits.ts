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

  /** Undefined if nothing leads there. */
  read(when: Condition, exit: Omit<Exit, keyof Summary>): Exit | undefined {
    const ways = this.waysTo(when, true).map(patternTests);
    return ways.length > 0
      ? { ...exit, ways, ...otherTestsIn(when, this.isExhausted ? 0 : MAX_CONDITIONS) }
      : undefined;
  }
}

function otherTestsIn(when: Condition, limit: number): Omit<Summary, 'ways'> {
  const exceptions = new Map<string, Summary['exceptions'][number]>();
  const unread = new Map<string, Summary['unread'][number]>();
  const note = <T extends { isRequired: boolean }>(all: Map<string, T>, key: string, test: T): void => {
    if (!all.get(key)?.isRequired) all.set(key, test);
  };
  const seen = new Map<Condition, Set<string>>();
  const waiting: [condition: Condition, holds: boolean, isRequired: boolean][] = [[when, true, true]];
  for (const [condition, holds, isRequired] of waiting) {
    if (seen.size > limit) break;
    const visits = seen.get(condition) ?? new Set();
    if (typeof condition === 'boolean' || visits.has(`${holds} ${isRequired}`)) continue;
    seen.set(condition, visits.add(`${holds} ${isRequired}`));
    if (condition.is === 'match') {
      if (!holds) note(exceptions, patternKey(condition.pattern), { ...condition.pattern, isRequired });
    } else if (condition.is === 'unread') {
      note(unread, `${condition.test.code} ${holds}`, { ...condition.test, holds, isRequired });
    } else if (condition.is === 'summary') {
      for (const one of holds ? condition.of.exceptions : [])
        note(exceptions, patternKey(one), { ...one, isRequired: isRequired && one.isRequired });
      for (const one of holds ? condition.of.unread : [])
        note(unread, `${one.code} ${one.holds}`, { ...one, isRequired: isRequired && one.isRequired });
    } else if (condition.is === 'split') {
      waiting.push([holds ? condition.yes : condition.no, true, isRequired]);
    } else {
      const isChoice = condition.is === (holds ? 'any' : 'all');
      for (const part of [condition.of].flat())
        waiting.push([part, holds !== (condition.is === 'not'), isRequired && !isChoice]);
    }
  }
  return { exceptions: [...exceptions.values()], unread: [...unread.values()] };
}

/** Tells the patterns of one script apart. */
export const patternKey = ({ path, line, text }: Pattern): string => `${path}:${line} ${text}`;
