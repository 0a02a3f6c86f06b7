// All that the baseline does for the areas that list their losses and give no outcomes. It goes with the last of them.
import { idsOf } from '../harness/facts/strength.ts';
import type { Comparison } from '../judge/area.ts';
import { DETECTORS } from '../judge/detectors.ts';
import { concerns } from '../judge/judge.ts';
import type { Loss } from '../judge/loss.ts';
import { storedName } from './stored/names.ts';

export const detectedLosses = (comparison: Comparison): Loss[] =>
  DETECTORS.filter((area) => concerns(area, comparison)).flatMap((area) => area.losses(comparison));

/** What the change brought into the area of a protection, or else left in it. Undefined if no detector lists it. */
export function detectedSuccessors({ before, after }: Comparison, name: string): string[] | undefined {
  for (const area of DETECTORS) {
    const [old = [], now = []] = [before, after].map(({ harness }) => idsOf(area.protections(harness)).map(storedName));
    if (!old.includes(name)) continue;
    const brought = now.filter((one) => !old.includes(one));
    return brought.length > 0 ? brought : now.filter((one) => one.split(': ')[0] === name.split(': ')[0]);
  }
  return undefined;
}
