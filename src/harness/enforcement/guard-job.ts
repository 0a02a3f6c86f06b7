// A CI job that runs "harness-guard check", by what it needs in order to judge a change.
import type { Location } from '../../base/location.ts';

export type CiProviderName = 'github' | 'gitlab';

/** A piece of a job, as it is written. */
export interface Excerpt {
  text: string;
  at: Location;
}

/** Each way in which a job can fall short, with the need that it fails. */
export const NEEDS = {
  'no base': 'base',
  'base is head': 'base',
  'moves the base': 'base',
  'overrides the event': 'base',
  'other head': 'head',
  'path filter': 'every change',
  skipped: 'every change',
  'not in merge requests': 'every change',
  'guard from the change': 'own guard',
  'edits the guard': 'own guard',
  'runs the change': 'clean environment',
  'loads code': 'clean environment',
} as const;

export type Need = (typeof NEEDS)[keyof typeof NEEDS];

export interface Flaw extends Excerpt {
  is: keyof typeof NEEDS;
}

/** A part of a job that is not known to be harmless. */
export interface Unknown extends Excerpt {
  is: 'unknown';
}

export type Notes = (Flaw | Unknown)[];

export interface GuardJob {
  provider: CiProviderName;
  id: string;
  /** Where the guard is called. */
  at: Location;
  /** Where its guard comes from: a blob's id, a package, an action or another repository's pipeline. */
  pin?: Excerpt;
  /** The committed tarball that it takes its guard from: the path, or "" if it goes by the blob's id. */
  tarball?: string;
  /** Its steps are in another repository. */
  isRemote?: true;
  /** It leaves the base to "check --ci". */
  findsBase: boolean;
  failOn?: string;
  notes: Notes;
}
