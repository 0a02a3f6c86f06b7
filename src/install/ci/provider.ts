import type { Document } from 'yaml';
import type { CiProviderName } from '../../harness/enforcement/guard-job.ts';
import type { ReadFile } from '../edit.ts';

/** Where the job gets its guard. */
export interface Pin {
  /** A package, or the path of a committed tarball. */
  source: string;
  /** The tarball's id in git. */
  blob?: string;
}

export interface CiProvider {
  name: CiProviderName;
  /** The guard's own pipeline file. */
  path: string;
  /** The other files that can change what the job does. */
  otherPaths: readonly string[];
  /** Where a first CODEOWNERS goes. */
  ownersFile: string;
  pipeline(script: string, read: ReadFile): string;
  /** Puts the script in the place of the one that 0.1.0 wrote. False, with nothing changed, if that has been edited. */
  upgrade(pipeline: Document, script: string): boolean;
  /** What is left for the user to do. */
  notes(read: ReadFile): string[];
}
