// Whether a check of the base is kept, replaced or obsolete, and else how it was lost.
import { isTestFile } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { isComparison } from '../../harness/runs/runs.ts';
import { type CheckCause, causeOf, type Harm, ruleOf } from './cause.ts';
import type { Inquiry } from './inquiry.ts';
import { isLive, isSameEvent } from './pairing.ts';
import { hasItsSubject } from './stand-ins.ts';

export function keptBy(check: Check, inquiry: Inquiry): Check[] {
  const { comparison, pairing, standIns, mutings, calls, differences, coverage } = inquiry;
  if (mutings.tolerance(check)) return [];
  const twin = pairing.untouched(check);
  if (twin) return [twin];
  const selves = standIns.selves(check);
  // Set-up is edited all the time.
  if (check.certainty === 'possible')
    return (selves.length > 0 ? selves : standIns.heirs(check)).filter((one) => !mutings.disarming(check, one));
  // An edit to a script that can still fail is at worst narrowed, and it is costly to tell.
  const isSkipped = (self: Check): boolean =>
    !!check.script && !!comparison.skips?.(ruleOf(check, 'narrowed')) && !mutings.disarming(check, self);
  const unchanged = selves.filter(
    (self) => !calls.discardedFix(check, self) && (isSkipped(self) || !differences.between(check, self, selves)),
  );
  if (unchanged.length > 0 && !standIns.ranItAnyway(unchanged, check) && !coverage.shortfall(check, unchanged))
    return unchanged;
  const wider = standIns.wider(check);
  return wider.length > 0 && !mutings.of(check) && !coverage.shortfall(check, wider) ? wider : [];
}

export function replacedBy(check: Check, { standIns, mutings, calls, differences, coverage }: Inquiry): Check[] {
  const formatters = isComparison(check.command) && !mutings.of(check) ? standIns.formatters(check) : [];
  if (formatters.length > 0) return formatters;
  const sound = standIns
    .heirs(check)
    .filter((heir) => hasItsSubject(heir, check) && !calls.discardedFix(check, heir))
    .filter((heir) => !differences.between(check, heir, standIns.successors(check)));
  // With its failure ignored where it stands, only what came in beside it replaces it.
  const isBeside = (heir: Check): boolean =>
    isSameEvent(heir, check) && (check.kind !== 'test' || heir.job.path === check.job.path);
  if (sound.length === 0 || (mutings.tolerance(check) && !sound.some(isBeside))) return [];
  // A part of its work may go to a run that was there already.
  const copies = standIns.copies(check).filter((one) => isSameEvent(one, check));
  return coverage.shortfall(check, [...sound, ...copies]) ? [] : sound;
}

/** One of several suites goes with its tests. The last one goes only with the code that they tested. */
export function filesItNeeds(check: Check, { coverage, pairing }: Inquiry): string[] {
  if (check.kind === 'guard') return [];
  const files = coverage.filesOf(check);
  const tests = files.filter(isTestFile);
  return check.kind === 'test' && tests.length > 0 && pairing.family(check).after.some(isLive) ? tests : files;
}

export function lossOf(check: Check, { standIns, mutings, coverage, blame }: Inquiry): CheckCause {
  const tolerance = mutings.tolerance(check);
  const successors = tolerance ? [] : standIns.successors(check);
  const [first] = successors;
  const shortfall = first && coverage.shortfall(check, successors);
  if (first && shortfall?.isLost)
    return causeOf(check, 'paths-filtered', blame.change(shortfall.filter?.at, check, first), shortfall.harm);
  const muting = (first && mutings.disarming(check, first)) ?? mutings.of(check);
  if (!muting) return causeOf(check, 'check-removed', blame.removal(check), { is: 'removed' });
  const harm: Harm = { is: 'muted', reason: muting, legs: tolerance?.legs };
  return causeOf(check, muting.neverRuns ? 'never-runs' : 'cannot-fail', blame.placeOf(muting.at, check), harm);
}
