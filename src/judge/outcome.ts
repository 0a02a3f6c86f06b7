import type { Location } from '../base/location.ts';
import type { Fact } from '../harness/facts/fact.ts';

/** Why a fact is lost or uncertain, as data. Each area has a union of these, which `report` puts into words. */
export interface Cause {
  /** An id from policies/rules/. The rule of an uncertain outcome warns by default. */
  rule: string;
  /** Where the change did the harm. Facts with the same rule and place make one finding. */
  at: Location;
  /** The line was deleted, so `at.line` counts in the base. */
  deleted?: boolean;
  /** Keeps the report from quoting the line. */
  secret?: boolean;
}

/** What became of one fact of the base, with the evidence. */
export type Outcome<C extends Cause = Cause> =
  | { is: 'kept' | 'replaced'; by: readonly Fact[] }
  | { is: 'obsolete'; deleted: readonly string[] }
  /** The protection passes to what took over, if anything did. */
  | { is: 'uncertain'; cause: C; by: readonly Fact[] }
  | { is: 'lost'; cause: C };

export interface Judged<F extends Fact = Fact, C extends Cause = Cause> {
  fact: F;
  outcome: Outcome<C>;
}

/** Where a finding points. */
export type Place = Pick<Cause, 'at' | 'deleted'>;
