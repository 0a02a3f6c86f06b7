import type { Fact } from '../../harness/facts/fact.ts';
import type { Cause } from '../../judge/outcome.ts';

export interface Words {
  /** One or two sentences: what is wrong. */
  message: string;
  /** One sentence: what to do about it. */
  fix: string;
}

export interface Harmed<F, C> {
  fact: F;
  cause: C;
}

/** Words the facts of one area that share a rule and a place. */
export type Wording<F extends Fact, C extends Cause> = (harmed: [Harmed<F, C>, ...Harmed<F, C>[]]) => Words;
