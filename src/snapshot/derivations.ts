// The memory of what readers derived from a snapshot, and of what each result depended on.
import type { Blobs } from './blobs.ts';
import type { Interest } from './interest.ts';
import { Result } from './result.ts';

export interface Unreadable {
  path: string;
  /** Completes "It cannot be read: ...". */
  cause: string;
}

/** The result of one `derived` call, with all that it depended on. */
export interface Derivation extends Interest {
  result: Result;
  /** The keys of the derivations that it used, in order. */
  uses: string[];
  unreadable: Unreadable[];
}

/** What the running derivation has looked at so far. */
export type Trail = Record<keyof Interest | 'uses', Set<string>> & { unreadable: Unreadable[] };

const newTrail = (): Trail => ({
  paths: new Set(),
  sought: new Set(),
  patterns: new Set(),
  uses: new Set(),
  unreadable: [],
});

export class Derivations {
  trail = newTrail();
  /** The keys that were asked for directly, and not by another reader. */
  readonly roots: ReadonlySet<string> = this.trail.uses;
  /** Each is stored after those that it uses. */
  readonly valid = new Map<string, Derivation>();
  /** Those of the snapshot before that looked at a changed file, or used one that did. */
  private readonly stale = new Map<string, { derivation: Derivation; touched: boolean }>();
  /** Results that lacked a file. They serve until the next fetch. */
  private drafts = { round: 0, results: new Map<string, Result>() };

  constructor(private readonly blobs: Blobs) {}

  inherit(known: ReadonlyMap<string, Derivation>, isTouched: (interest: Interest) => boolean): void {
    for (const [key, derivation] of known) {
      const touched = isTouched(derivation);
      if (!touched && derivation.uses.every((used) => this.valid.has(used))) this.valid.set(key, derivation);
      else this.stale.set(key, { derivation, touched });
    }
  }

  /** The files that were read for results that a change has outdated: most will be read again. */
  get likelyWanted(): string[] {
    return [...this.stale.values()].flatMap(({ derivation, touched }) => (touched ? derivation.paths : []));
  }

  /** @param compute Runs the reader that a key names. */
  get(key: string, compute: (key: string) => unknown): Result {
    this.trail.uses.add(key);
    const known = this.valid.get(key);
    if (known) return known.result;
    if (this.drafts.round !== this.blobs.round) this.drafts = { round: this.blobs.round, results: new Map() };
    const draft = this.drafts.results.get(key);
    if (draft) {
      this.blobs.misses += 1;
      return draft;
    }
    const misses = this.blobs.misses;
    const derivation = this.unchanged(key, compute) ?? this.computed(key, compute);
    if (this.blobs.misses === misses) this.valid.set(key, derivation);
    else this.drafts.results.set(key, derivation.result);
    return derivation.result;
  }

  /** The results that some code uses, directly or through others. */
  usedBy(compute: () => unknown): Map<string, Derivation> {
    return this.reachedFrom(this.traced(compute).trail.uses);
  }

  /** The results with these keys and all that they use, each after those that it uses. */
  reachedFrom(keys: Iterable<string>): Map<string, Derivation> {
    const used = new Map<string, Derivation>();
    const visit = (key: string): void => {
      const derivation = this.valid.get(key);
      if (!derivation || used.has(key)) return;
      derivation.uses.forEach(visit);
      used.set(key, derivation);
    };
    for (const key of keys) visit(key);
    return used;
  }

  traced<T>(compute: () => T): { value: T; trail: Trail } {
    const outer = this.trail;
    this.trail = newTrail();
    try {
      return { value: compute(), trail: this.trail };
    } finally {
      this.trail = outer;
    }
  }

  /** A stale result stands if all that it used comes out as before, as when only a comment changed. */
  private unchanged(key: string, compute: (key: string) => unknown): Derivation | undefined {
    const earlier = this.stale.get(key);
    if (!earlier || earlier.touched) return undefined;
    const isSame = (used: string): boolean => {
      const before = this.stale.get(used);
      if (!before) return this.valid.has(used);
      const misses = this.blobs.misses;
      // One that lacks a file is asked again after the fetch; going on finds what the others lack.
      return this.get(used, compute) === before.derivation.result || this.blobs.misses > misses;
    };
    return this.traced(() => earlier.derivation.uses.every(isSame)).value ? earlier.derivation : undefined;
  }

  private computed(key: string, compute: (key: string) => unknown): Derivation {
    const { value, trail } = this.traced(() => compute(key));
    const [earlier, result] = [this.stale.get(key)?.derivation.result, Result.of(value)];
    return {
      result: earlier?.equals(result) ? earlier : result,
      paths: [...trail.paths],
      sought: [...trail.sought].filter((path) => !trail.paths.has(path)),
      patterns: [...trail.patterns],
      uses: [...trail.uses],
      unreadable: trail.unreadable,
    };
  }
}
