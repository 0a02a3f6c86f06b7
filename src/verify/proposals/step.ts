import { stringify } from 'yaml';
import { DEFAULT_TIMEOUT } from '../../harness/config/model.ts';
import type { Role } from './policy.ts';

export interface ProposedStep {
  name: string;
  run: string;
  kind: Role;
  needs: string[];
  paths: string[];
  /** Why it is written commented out. */
  leftOut?: string;
}

export type Entry = Omit<ProposedStep, 'kind'> & { timeout?: number };

/** The step as an entry under "verify". In block style, which no formatter wraps. */
export function stepLines({ name, run, needs, paths, timeout = DEFAULT_TIMEOUT, leftOut }: Entry): string[] {
  const entry = {
    name,
    run,
    ...(timeout !== DEFAULT_TIMEOUT && { timeout }),
    ...(needs.length > 0 && { needs }),
    ...(paths.length > 0 && { paths }),
  };
  const lines = stringify([entry], { lineWidth: 0 }).trimEnd().split('\n');
  return leftOut
    ? [`  # Left out: ${leftOut}.`, ...lines.map((line) => `  # ${line}`)]
    : lines.map((line) => `  ${line}`);
}
