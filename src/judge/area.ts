// An area is a group of facts that can stand in for one another. It supplies evidence, and match.ts draws the conclusion.
import type { Change } from '../git/changes.ts';
import type { Fact } from '../harness/facts/fact.ts';
import type { Protections } from '../harness/facts/strength.ts';
import type { Harness } from '../harness/harness.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Cause, Judged } from './outcome.ts';
import type { Renames } from './renames.ts';

export interface Side {
  harness: Harness;
  /** For what only matters once something looks lost, and for the content of changed files. */
  tree: Tree;
}

export interface Comparison {
  before: Side;
  after: Side;
  /** Every path that differs. A file that moved is there twice: deleted and added. */
  changes: readonly Change[];
  renames: Renames;
  /** The baseline's strengths. An area needs them only to catch wear in small steps. */
  readonly floor: Readonly<Protections>;
  /** Whether nobody will read the findings of a rule, so that an area may leave out its costly facts. */
  skips?(rule: string): boolean;
  /** The name of the repository's default branch, where it is known and `needsDefaultBranch`. */
  defaultBranch?: string;
}

/** The facts after the change, as one fact of the base sees them. */
export interface Candidates<F> {
  /** Those with the same identity. */
  counterparts: readonly F[];
  /** Those with an identity that no fact of the base had. */
  broughtIn: readonly F[];
  all: readonly F[];
}

export interface Evidence<F extends Fact, C extends Cause> {
  /**
   * The facts of the base. Beside those that the baseline records, these include the defaults that the change
   * contradicts, such as "permission prompts are on", and the facts in changed files outside the harness.
   */
  before: readonly F[];
  after: readonly F[];
  /** Equal for a fact and its later self. Every path in it goes through `follow`, so that a rename changes nothing. */
  identity(fact: F, follow: (path: string) => string): string;
  /** Those counterparts, or other facts that were there already, that still do all of its work. */
  keptBy(fact: F, candidates: Candidates<F>): readonly Fact[];
  /** What the change brought in that does all of its work. */
  replacedBy?(fact: F, candidates: Candidates<F>): readonly Fact[];
  /** If nothing is left for it to cover, the files that were deleted or cut down. There may be none. */
  obsolete?(fact: F): readonly string[] | undefined;
  /** A reason why it may still be there, with what may have taken over. */
  doubt?(fact: F, candidates: Candidates<F>): { cause: C; by: readonly Fact[] } | undefined;
  /** How it was lost, when nothing above applies. */
  loss(fact: F, candidates: Candidates<F>): C;
}

/** A change to these files matters only if it removes one of `lines`, or adds one that also matches one of `added`. */
export interface Sieve {
  globs: readonly string[];
  lines: RegExp;
  added: readonly RegExp[];
  /** It also matters if it removes one of these, unless it puts another in its place and none of `lines`. */
  replaceable?: RegExp;
  /** Matches whole comments and strings, which are left out before `lines` is looked for. */
  prose?: RegExp;
}

export interface Area<F extends Fact = Fact, C extends Cause = Cause> {
  /** A change that touches none of these parts, and no file that the area watches, keeps all of its facts. */
  reads: readonly (keyof Harness)[];
  /** Globs for files outside the harness whose every change it must see. */
  watches?(harness: Harness): readonly string[];
  /** Globs for those of its sieves' files, beyond the watched ones, in which it could refuse a change. */
  refusesIn?(harness: Harness): readonly string[];
  /** For files in which most edits lose nothing: lets the commit hook tell from their diff alone. */
  sieves?(harness: Harness): Sieve[];
  /** Names of folders and endings. It must see a file move to a path that gains or loses one. */
  borders?(harness: Harness): string[];
  /** The share of its recorded strength that a protection must keep, where that is not all of it. */
  tolerance?(name: string): number;
  /** The facts that the baseline records. */
  recorded(harness: Harness): readonly F[];
  /** @param others The outcomes in the areas before this one. */
  evidence(comparison: Comparison, others: readonly Judged[]): Evidence<F, C>;
}
