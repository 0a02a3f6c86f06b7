// Whether an agent may finish. With no new work this is one "git status", in the gate's small bundle.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fields } from '../../formats/values.ts';
import { askGit } from '../../git/quick-git.ts';
import { type Project, projectOfSession, stampOf } from '../project.ts';
import { folderOfPayload } from '../protocol/tool-call.ts';
import { recall, reflogOf, reflogSize, remember } from './session.ts';

/** Resolves to what is wrong. @param since Where HEAD was before the session moved it, if it did. */
export type StopCheck = (project: Project, since: string | undefined) => Promise<string | undefined>;

const MAX_REFUSALS = 3;
const STATUS = ['status', '--porcelain', '-z', '-uall', '--no-renames', '--ignore-submodules=all'];

/** One line for each file that differs from HEAD, which changes whenever the file does. */
function uncommitted({ top }: Project): string[] {
  const { succeeded, output, complaint } = askGit(top, STATUS);
  if (!succeeded) throw new Error(`git status failed: ${complaint}`);
  const paths = output
    .split('\0')
    .filter(Boolean)
    .map((record) => record.slice(3));
  return paths.sort().map((path) => `${path} ${stampOf(join(top, path))}`);
}

/** An entry of the reflog begins with the commit that HEAD left. */
const headAt = (project: Project, logSize: number): string | undefined =>
  /^[0-9a-f]{40,64}(?= )/.exec(readFileSync(reflogOf(project)).toString('latin1', logSize, logSize + 65))?.[0];

export async function stop(
  payload: Fields,
  check: StopCheck,
): Promise<{ blocks: boolean; message: string } | undefined> {
  const project = projectOfSession(folderOfPayload(payload));
  if (!project || payload.status === 'aborted' || payload.status === 'error') return undefined;
  const logSize = reflogSize(project);
  const { passed, session } = recall(project, payload);
  const moved = session !== undefined && session.logSize < logSize;
  const stateOf = (files: string[]): string => [logSize, ...files].join('\n');
  const files = uncommitted(project);
  if ((files.length === 0 && !moved) || stateOf(files) === passed) {
    if (session?.logSize !== logSize || session.refused) remember(project, payload, { logSize });
    return undefined;
  }

  // An agent that was sent back is sent back again only by this hook, after it changed something, and not for ever.
  const flag = payload.stop_hook_active ?? payload.loop_count;
  const refused = session?.refused;
  const sentBack = flag === undefined ? refused !== undefined : Boolean(flag);
  if (sentBack && !refused) return undefined;
  const givingUp = {
    blocks: false,
    message:
      'harness-guard: the agent has stopped, but its work does not pass. "harness-guard verify" and "harness-guard check" say why.',
  };
  if (sentBack && refused?.state === stateOf(files)) return givingUp;

  const problems = await check(project, moved ? headAt(project, session.logSize) : undefined);
  if (!problems) {
    remember(project, payload, { logSize }, stateOf(files));
    return undefined;
  }
  const times = (sentBack ? (refused?.times ?? 0) : 0) + 1;
  // Taken anew, since the steps may have written files.
  remember(project, payload, {
    logSize: session?.logSize ?? logSize,
    refused: { state: stateOf(uncommitted(project)), times },
  });
  return times > MAX_REFUSALS ? givingUp : { blocks: true, message: problems };
}
