import type { ReadFile } from '../edit.ts';

export interface CiProvider {
  name: string;
  /** The guard's own pipeline file. */
  path: string;
  /** @param guard The command that runs the pinned guard. */
  pipeline(guard: string, read: ReadFile): string;
  /** What is left for the user to do. */
  notes(read: ReadFile): string[];
}
