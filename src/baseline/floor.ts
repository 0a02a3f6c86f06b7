import type { Protections } from '../harness/facts/strength.ts';
import { ALL_AREAS } from '../judge/areas.ts';

/** What the baseline records. */
export interface Baseline {
  /** The level and the passing checks of the score are protections like any other. */
  floor: Protections;
  /** For a protection that the guard no longer sees: the names of what took it over. */
  heldBy: Record<string, string[]>;
}

export const holdersOf = ({ heldBy }: Baseline, name: string): string[] | undefined =>
  Object.hasOwn(heldBy, name) ? heldBy[name] : undefined;

/** The share of its recorded strength that a protection must keep. Under 1 for a size. */
export const toleranceOf = (name: string): number => Math.min(...ALL_AREAS.map((area) => area.tolerance?.(name) ?? 1));
