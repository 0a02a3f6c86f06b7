// From the condition under which a script ends to the patterns that lead there.
import type { Location } from '../../base/location.ts';
import type { Condition, Pattern, UnreadTest } from '../../patterns/condition.ts';
import type { Answer } from './answers.ts';

/** One way to reach an exit: each of its tests must hold, and a test holds if one of its patterns matches. */
export type Way = Pattern[][];

/** A failing exit, or an answer to an agent. */
export interface Exit {
  at: Location;
  /** Undefined for an answer, and for a code that is computed or is another program's. */
  code?: number;
  answer?: Answer;
  /** The key that holds the answer, and then the others of the same JSON. */
  keys?: string[];
  /** A way with no tests depends on `unread` and `exceptions` alone. */
  ways: Way[];
  /** Patterns that lead past it. */
  exceptions: Pattern[];
  /** The other tests on the way to it, with the result that leads there. */
  unread: (UnreadTest & { holds: boolean })[];
}

const MAX_WAYS = 24;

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
  const product = first.flatMap((a) => second.map((b) => [...new Set([...a, ...b])]));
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
  private readonly known = [new Map<Condition, Way[]>(), new Map<Condition, Way[]>()] as const;

  private waysTo(condition: Condition, holds: boolean): Way[] {
    if (typeof condition === 'boolean') return condition === holds ? [[]] : [];
    const known = this.known[holds ? 1 : 0];
    const ways = known.get(condition) ?? this.workOut(condition, holds);
    known.set(condition, ways);
    return ways;
  }

  private workOut(condition: Exclude<Condition, boolean>, holds: boolean): Way[] {
    switch (condition.is) {
      case 'match':
        return [holds ? [[condition.pattern]] : []];
      case 'unread':
        return [[UNREAD]];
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

  /** Undefined if nothing leads there. */
  read(when: Condition, exit: Omit<Exit, 'ways' | 'exceptions' | 'unread'>): Exit | undefined {
    const ways = this.waysTo(when, true).map(patternTests);
    const [exceptions, unread] = [new Set<Pattern>(), new Map<string, Exit['unread'][number]>()];
    const seen = [new Set<Condition>(), new Set<Condition>()] as const;
    const waiting: [Condition, boolean][] = [[when, true]];
    for (const [condition, holds] of waiting) {
      if (typeof condition === 'boolean' || seen[holds ? 1 : 0].has(condition)) continue;
      seen[holds ? 1 : 0].add(condition);
      if (condition.is === 'match') holds || exceptions.add(condition.pattern);
      else if (condition.is === 'unread') unread.set(`${condition.test.code} ${holds}`, { ...condition.test, holds });
      else for (const part of [condition.of].flat()) waiting.push([part, holds !== (condition.is === 'not')]);
    }
    return ways.length > 0 ? { ...exit, ways, exceptions: [...exceptions], unread: [...unread.values()] } : undefined;
  }
}
