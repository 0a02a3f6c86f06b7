import type { Location } from '../../base/location.ts';
import type { Guide } from '../../harness/facts/guidance.ts';
import type { Cause } from '../outcome.ts';

export type Harm =
  // The file
  | { is: 'deleted' }
  | { is: 'moved out of reach' | 'confined'; to: string }
  | { is: 'unreadable'; why: string }
  | { is: 'not found' }
  // Its text
  | { is: 'cut'; words: [before: number, after: number]; points: { before: number; kept: number } }
  | { is: 'overwritten' }
  | { is: 'left to a likeness'; rest: string }
  | { is: 'worn down'; words: number; recorded: number }
  | { is: 'linked file gone'; file: string }
  | { is: 'import missing'; file: string }
  | { is: 'verification gone'; command?: string }
  // Its frontmatter and its switches
  | { is: 'frontmatter broken'; why: string }
  | { is: 'name gone' }
  | { is: 'description gone'; hasFrontmatter: boolean }
  | { is: 'switched off'; by: string; agent?: string }
  | { is: 'narrowed'; to: string[] }
  | { is: 'manual' }
  | { is: 'not callable'; isHidden: boolean }
  // What it runs
  | {
      is: 'script gone' | 'script left behind' | 'script not runnable' | 'script empty';
      script: string;
      named: Location;
    }
  | { is: 'task gone'; command: string; named: Location }
  // An agent that read it
  | { is: 'displaced'; agent: string; by: string; canImport: boolean }
  | { is: 'reader left out'; agent: string; rest: string }
  | { is: 'past the limit'; agent: string; bytes: number; limit: number; key: string };

export interface GuidanceCause extends Cause {
  /** As it is now, if it is still there. */
  guide: Guide;
  harm: Harm;
}

export const causeOf = (rule: string, guide: Guide, harm: Harm, at: Partial<Location> = {}): GuidanceCause => ({
  rule,
  guide,
  harm,
  at: { path: at.path ?? guide.path, line: at.line },
});
