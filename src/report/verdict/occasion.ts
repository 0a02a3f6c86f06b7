import { whyLoweringIsBarred } from '../../baseline/lowering.ts';
import { readConfig } from '../../harness/config/config.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { selfCommand } from '../self-command.ts';

/** What was judged, and how its author goes on from here. */
export interface Occasion {
  /** Such as "this commit". */
  subject: string;
  /** The command that runs the guard. */
  self: string;
  /** The command that accepts the losses. */
  wayOut: string;
  /** What is left to do after it. */
  afterwards?: string;
  /** The reader is a coding agent that may not lower the baseline. */
  isForAgent?(): boolean;
  /** The reader reviews the change, and needs to see each accepted loss. */
  forReviewer?: boolean;
  /** What `--fail-on` was given. */
  failOn?: string;
}

/** The same way out, for a refusal that is wrong. */
export const overruling = (wayOut: string): string => wayOut.replace(' --lower --reason ', ' --not-a-loss --reason ');

/** @param named The revisions that "baseline update" must be given as bases. */
export function occasionOf(
  subject: string,
  bases: Snapshot[],
  named: readonly string[] = [],
  self = selfCommand(),
): Occasion {
  const config = bases[0]?.read(readConfig).config;
  const flags = named.map((revision) => ` --base ${revision.replace(/(?<=^[0-9a-f]{12})[0-9a-f]+/, '')}`).join('');
  return {
    subject,
    self,
    wayOut: `${self} baseline update --lower --reason "why"${flags}`,
    isForAgent: () => config !== undefined && whyLoweringIsBarred(config) !== undefined,
  };
}
