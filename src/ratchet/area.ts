// An area is one row of the protection table: what the baseline records of it, and what a change lost.
import type { Change } from '../git/changes.ts';
import type { Harness } from '../harness/harness.ts';
import type { Location, Tree } from '../snapshot/tree.ts';

/**
 * Higher is stronger, and an id that is absent has strength 0. A switch that is on is 1; a floor is its number; a
 * ceiling is written `<=N`. A hole (a bypass, a credential, a default rule turned off) is negative, so that every
 * repository starts out protected from it without its baseline saying so.
 */
export type Strength = number | `<=${number}`;

/**
 * Strengths by id. An id is "SUBJECT: FACET", such as "skill release: verification"; the baseline has one entry for
 * each subject. It says what the protection does, and holds no line number, version, secret or machine detail.
 */
export type Protections = Record<string, Strength>;

/** One cause of harm. */
export interface Loss extends Location {
  /** An id from policies/rules/. */
  rule: string;
  /**
   * The ids that this cause weakened. Their strengths are looked up, and the loss blocks if it leaves one below the
   * baseline. An id that did not fall in `protections` (a fact of the change alone, such as a newly focused test)
   * always counts as below it.
   */
  protections: string[];
  /** One or two sentences: what is wrong. */
  message: string;
  /** One sentence: what to do about it. */
  fix: string;
  /** Something that cannot be read may have taken over. Such a loss has a rule that warns, and is not kept on record. */
  doubtful?: boolean;
  /** Keeps the report from quoting the line. */
  secret?: boolean;
}

export interface Side {
  harness: Harness;
  /** For what only matters once something looks lost, and for the content of changed files. */
  tree: Tree;
}

export interface Comparison {
  before: Side;
  after: Side;
  /** Every path that differs, with no rename detection: a file that only moved keeps its entry's id. */
  changes: readonly Change[];
  /** The baseline's strengths. The ratchet applies them; an area needs them only to catch wear in small steps. */
  floor: Readonly<Protections>;
}

/** A change to these files matters only if it removes one of `lines`, or adds one that also matches one of `added`. */
export interface Sieve {
  globs: readonly string[];
  lines: RegExp;
  added: readonly RegExp[];
}

export interface Area {
  /** The parts of the harness that it reads. It is not asked about a change that leaves them alone. */
  reads: readonly (keyof Harness)[];
  /** Globs for files outside the harness whose every change it must see. */
  watches?(harness: Harness): readonly string[];
  /** For watched files in which most edits lose nothing: lets the commit hook tell from their diff alone. */
  sieves?(): Sieve[];
  protections(harness: Harness): Protections;
  /** What is gone or weaker with nothing standing in for it. A rename or a move gives no loss, though ids change. */
  losses(comparison: Comparison): Loss[];
  /** The share of its recorded strength that a protection must keep, where that is not all of it. */
  tolerance?(id: string): number;
}
