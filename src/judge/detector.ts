// An area that lists its losses itself, instead of giving the matcher evidence for each fact.

import type { Location } from '../base/location.ts';
import type { Protections } from '../harness/facts/strength.ts';
import type { Harness } from '../harness/harness.ts';
import type { Attention, Comparison } from './area.ts';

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

export interface Area extends Attention {
  protections(harness: Harness): Protections;
  losses(comparison: Comparison): Loss[];
}
