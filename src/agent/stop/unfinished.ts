// An agent that gives up may have nobody watching, so the news is also left where a person will come upon it.
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../../base/write.ts';
import type { Project } from '../project.ts';

/** Below the common git folder. The runner shows it at the next commit or push, and "doctor" until then. */
export const UNFINISHED_NOTE = 'harness-guard/unfinished';

export const UNFINISHED = {
  what: 'an agent stopped while its work did not pass.',
  fix: '"harness-guard verify" and "harness-guard check --working-tree" say why.',
};

/** Returns the message for the agent's own screen. */
export function reportUnfinished({ commonDir }: Project): string {
  const message = `harness-guard: ${UNFINISHED.what} ${UNFINISHED.fix}`;
  const summary = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summary) appendFileSync(summary, `\n> [!WARNING]\n> ${message}\n`);
    writeAtomically(join(commonDir, UNFINISHED_NOTE), `⚠ ${message}\n`);
  } catch {
    // A sandbox may keep these places read-only. The message is still returned.
  }
  return message;
}

export const clearUnfinished = ({ commonDir }: Project): void =>
  rmSync(join(commonDir, UNFINISHED_NOTE), { force: true });
