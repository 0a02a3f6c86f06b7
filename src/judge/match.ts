// Silence needs evidence: every fact of the base gets one outcome, and a fact that nothing speaks for is lost.
import { groupBy } from '../base/group-by.ts';
import type { Fact } from '../harness/facts/fact.ts';
import type { Candidates, Evidence } from './area.ts';
import type { Cause, Judged, Outcome } from './outcome.ts';
import type { Renames } from './renames.ts';

function outcomeOf<F extends Fact, C extends Cause>(
  fact: F,
  candidates: Candidates<F>,
  evidence: Evidence<F, C>,
): Outcome<C> {
  const keptBy = evidence.keptBy(fact, candidates);
  if (keptBy.length > 0) return { is: 'kept', by: keptBy };

  const replacedBy = evidence.replacedBy?.(fact, candidates) ?? [];
  if (replacedBy.length > 0) return { is: 'replaced', by: replacedBy };

  const deleted = evidence.obsolete?.(fact);
  if (deleted) return { is: 'obsolete', deleted };

  const doubt = evidence.doubt?.(fact, candidates);
  return doubt ? { is: 'uncertain', ...doubt } : { is: 'lost', cause: evidence.loss(fact, candidates) };
}

export function match<F extends Fact, C extends Cause>(evidence: Evidence<F, C>, renames: Renames): Judged<F, C>[] {
  const earlier = evidence.before.map((fact) => ({ fact, identity: evidence.identity(fact, renames.follow) }));
  const later = groupBy(evidence.after, (fact) => evidence.identity(fact, (path) => path));
  const known = new Set(earlier.map(({ identity }) => identity));
  const broughtIn = [...later].flatMap(([identity, facts]) => (known.has(identity) ? [] : facts));
  return earlier.map(({ fact, identity }) => {
    const candidates = { counterparts: later.get(identity) ?? [], broughtIn, all: evidence.after };
    return { fact, outcome: outcomeOf(fact, candidates, evidence) };
  });
}
