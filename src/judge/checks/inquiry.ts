// The questions that can be asked about the checks on two sides of a change.
import type { Check } from '../../harness/facts/check.ts';
import type { Comparison } from '../area.ts';
import { Blame } from './blame.ts';
import { Calls } from './calls.ts';
import { Coverage } from './coverage.ts';
import { Differences } from './differences.ts';
import { Mutings } from './mutings.ts';
import { isLive, Pairing } from './pairing.ts';
import { StandIns } from './stand-ins.ts';

export interface Inquiry {
  comparison: Comparison;
  calls: Calls;
  differences: Differences;
  pairing: Pairing;
  standIns: StandIns;
  mutings: Mutings;
  coverage: Coverage;
  blame: Blame;
}

/** Both lists hold the checks that cannot fail too. */
export function inquiryInto(comparison: Comparison, before: readonly Check[], after: readonly Check[]): Inquiry {
  const calls = new Calls(comparison, before);
  const differences = new Differences(comparison, calls);
  const pairing = new Pairing(before, after, comparison.renames, calls);
  const blame = new Blame(comparison);
  return {
    comparison,
    calls,
    differences,
    pairing,
    blame,
    standIns: new StandIns(comparison, before, after.filter(isLive), pairing, calls, differences),
    mutings: new Mutings(comparison, pairing, calls, blame),
    coverage: new Coverage(comparison, calls),
  };
}
