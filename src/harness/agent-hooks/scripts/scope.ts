// A script's variables. The walk is in every branch at once, so a variable holds each value that may have reached it.
import { merged, type Value } from './values.ts';

/** The branches and loops that the walk is inside, outermost first. */
export type Arms = readonly object[];

interface Assignment {
  value: Value;
  arms: Arms;
  /** It adds to what was there, as `+=` does. */
  adds?: boolean;
}

const encloses = (outer: Arms, inner: Arms): boolean => outer.every((arm, index) => inner[index] === arm);

export class Scope {
  private readonly variables = new Map<string, Assignment[]>();

  constructor(
    /** The script in which the steps are written. */
    readonly file: string,
    private readonly outer?: Scope,
    /** For a script that is given as text: the line of the file on which it starts. */
    readonly firstLine = 1,
  ) {}

  get top(): Scope {
    return this.outer?.top ?? this;
  }

  get names(): string[] {
    return [...this.variables.keys()];
  }

  holderOf(name: string): Scope | undefined {
    return this.variables.has(name) ? this : this.outer?.holderOf(name);
  }

  /** The last value that was surely assigned on the way here, and each one that may have been since. */
  read(name: string, arms: Arms = []): Value | undefined {
    const assignments = this.holderOf(name)?.variables.get(name);
    const sure = assignments?.findLastIndex((one) => !one.adds && encloses(one.arms, arms)) ?? 0;
    return assignments && merged(...assignments.slice(Math.max(0, sure)).map(({ value }) => value));
  }

  write(name: string, value: Value, arms: Arms = [], adds = false): this {
    const kept = (this.variables.get(name) ?? []).filter((old) => adds || !encloses(arms, old.arms));
    this.variables.set(name, [...kept, { value, arms, adds }]);
    return this;
  }
}
