import type { Location } from '../../base/location.ts';
import type { Strength } from './strength.ts';

/** What every fact has: one thing that stops or guides an agent. */
export interface Protection {
  /**
   * What it does, in words that a reviewer knows, such as "CI runs tests (vitest) on pull requests". The baseline
   * stores it, so it holds no line number, version or machine detail. Copies of a fact share their name.
   */
  name: string;
  strength: Strength;
  /** Where it is written. */
  at: Location;
}
