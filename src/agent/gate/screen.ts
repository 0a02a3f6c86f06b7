// What a tool call would run and write, and the refusals that no config can lift.

import { isInside } from '../../base/disk-paths.ts';
import { uncommittedFiles } from '../../git/working-state.ts';
import { findCredentials } from '../../harness/secrets/signatures.ts';
import { commandLine } from '../../shell/words.ts';
import { landingOf, type Project, projectsAround } from '../project.ts';
import type { Refusal } from '../protocol/dialects.ts';
import type { ToolCall } from '../protocol/tool-call.ts';
import { bypassIn } from './commands/bypasses.ts';
import { harmOf } from './commands/dangerous.ts';
import { type Run, runsOf } from './commands/run.ts';
import { credentialRefusal, KEEP_SECRETS_OUT } from './files/content.ts';
import { Draft } from './files/draft.ts';
import { applyRuns } from './files/effects.ts';
import { isTemporary } from './files/outside.ts';
import { protectedPathRefusal } from './files/protected.ts';
import { deny, NO_WAY_AROUND, quote } from './refusals.ts';

export interface Screening {
  runs: Run[];
  /** False if some of the command could not be read. */
  understood: boolean;
  draft: Draft;
  /** The dangerous commands, each with its refusal. The config may allow them. */
  dangers: [Run, Refusal][];
  refusal?: Refusal;
}

/** These keep their arguments for good. */
const SAVES_ARGUMENTS =
  /^(git (commit|tag|notes|config|remote)|(npm|pnpm|yarn) (config|set)|gh (pr|issue|gist|release))$/;

/** The command in quotes, without any credential in it. */
export function shown({ argv }: Run): string {
  const text = commandLine(argv);
  return quote(findCredentials(text).reduce((hidden, { secret }) => hidden.replaceAll(secret, '…'), text));
}

/** A committed script has had its review, and an ignored one is a dependency's. Any other may be the agent's own. */
function isTrusted(named: string, session: Project | undefined): boolean {
  const script = landingOf(named);
  if (!session || !isInside(script, session.top)) return !isTemporary(script);
  return uncommittedFiles(projectsAround(script)[0]?.top ?? session.top, [script]).length === 0;
}

/** Each command that is refused, except those in a trusted script. */
export function refusalsAmong(
  runs: readonly Run[],
  session: Project | undefined,
  refusalOf: (run: Run) => Refusal | undefined,
): [Run, Refusal][] {
  return runs.flatMap((run): [Run, Refusal][] => {
    const refusal = refusalOf(run);
    return refusal && !(run.scriptFile && isTrusted(run.scriptFile, session)) ? [[run, refusal]] : [];
  });
}

function outrightRefusal(run: Run, isLast: boolean): Refusal | undefined {
  const bypass = bypassIn(run, isLast);
  if (bypass) return deny(`${shown(run)} ${bypass}.`, NO_WAY_AROUND);
  const saves = SAVES_ARGUMENTS.test(`${run.program} ${run.args[0]}`);
  const [credential] = saves ? findCredentials([...run.args, run.stdin].join('\n')) : [];
  return credential && deny(`${shown(run)} would save a credential (${credential.kind}).`, KEEP_SECRETS_OUT);
}

function dangerRefusal(run: Run): Refusal | undefined {
  const harm = harmOf(run);
  return harm === undefined ? undefined : deny(`${shown(run)} ${harm}.`);
}

export function screen({ command, edits }: ToolCall, session: Project | undefined): Screening {
  const { runs, understood } = command ? runsOf(command, session) : { runs: [], understood: true };
  const draft = new Draft();
  for (const edit of edits) draft.apply(edit);
  applyRuns(draft, runs, session);
  const refusal =
    refusalsAmong(runs, session, (run) => outrightRefusal(run, run === runs.at(-1)))[0]?.[1] ??
    protectedPathRefusal(draft, session) ??
    credentialRefusal(draft.changes, session);
  return { runs, understood, draft, dangers: refusalsAmong(runs, session, dangerRefusal), refusal };
}
