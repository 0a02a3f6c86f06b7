import type { Location } from '../base/location.ts';
import type { Judgement } from './judge.ts';

/** A lost or uncertain fact, in the form that the verdict rules weigh. */
export interface Loss extends Location {
  rule: string;
  /** The names of what it weakened. */
  protections: string[];
  /** The outcome is uncertain. */
  doubtful?: boolean;
  deleted?: boolean;
  secret?: boolean;
  /** A fault in one of the guard's own files has none. */
  judgement?: Judgement;
}

export function lossOf(judgement: Judgement): Loss | [] {
  const { fact, outcome } = judgement;
  if (!('cause' in outcome)) return [];
  const { rule, at, deleted, secret } = outcome.cause;
  return { rule, ...at, protections: [fact.name], doubtful: outcome.is === 'uncertain', deleted, secret, judgement };
}
