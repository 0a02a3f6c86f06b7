// The agent gate. All that this file imports is in the gate's own small bundle.

import { tmpdir } from 'node:os';
import { printable } from '../../base/text.ts';
import type { Fields } from '../../formats/values.ts';
import { within } from '../../formats/watchdog.ts';
import { askGit } from '../../git/quick-git.ts';
import { findCredentials } from '../../harness/secrets/signatures.ts';
import { commandLine } from '../../shell/words.ts';
import { isGuarded, type Project, projectOfSession, projectsAround } from '../project.ts';
import type { Refusal } from '../protocol/dialects.ts';
import { folderOfPayload, type ToolCall, toolCallOf } from '../protocol/tool-call.ts';
import { noteCommitComing } from '../stop/session.ts';
import { bypassIn, lowersBaseline, runsGitHooks } from './commands/bypasses.ts';
import { harmOf } from './commands/dangerous.ts';
import { isNamedBy } from './commands/guardrails.ts';
import { type Run, runsOf } from './commands/run.ts';
import { credentialRefusal, forbiddenLineRefusal, KEEP_SECRETS_OUT } from './files/content.ts';
import { Draft, type FileChange } from './files/draft.ts';
import { applyRuns } from './files/effects.ts';
import { isInside, personalSettingsRefusal, protectedPathRefusal } from './files/protected.ts';
import { type GatePolicy, knownPolicy, mayTouchHarness, NO_POLICY } from './knowledge.ts';
import { ask, deny, NO_WAY_AROUND, quote } from './refusals.ts';

/** What takes git and the readers, and so the main bundle. */
export interface Inspector {
  readPolicy(project: Project): Promise<GatePolicy>;
  judgeChanges(project: Project, changes: readonly FileChange[]): Promise<Refusal | undefined>;
}

const LONG_COMMAND = 2000;
const PATIENCE_MS = 5000;

/** These keep their arguments for good. */
const SAVES_ARGUMENTS =
  /^(git (commit|tag|notes|config|remote)|(npm|pnpm|yarn) (config|set)|gh (pr|issue|gist|release))$/;

function shown({ argv }: Run): string {
  const text = commandLine(argv);
  return quote(findCredentials(text).reduce((hidden, { secret }) => hidden.replaceAll(secret, '…'), text));
}

function builtInRefusal(run: Run, isLast: boolean): Refusal | undefined {
  const harm = harmOf(run) ?? bypassIn(run, isLast);
  if (harm) return deny(`${shown(run)} ${harm}.`, /hooks|guard/.test(harm) ? NO_WAY_AROUND : undefined);
  const saves = SAVES_ARGUMENTS.test(`${run.program} ${run.args[0]}`);
  const [credential] = saves ? findCredentials([...run.args, run.stdin].join('\n')) : [];
  return credential && deny(`${shown(run)} would save a credential (${credential.kind}).`, KEEP_SECRETS_OUT);
}

function configuredRefusal(run: Run, { commands, anyoneMayLower }: GatePolicy): Refusal | undefined {
  if (lowersBaseline(run) && !anyoneMayLower) return deny('only a person may lower the baseline.', NO_WAY_AROUND);
  const guardrail = commands.find(({ command }) => isNamedBy(command, run));
  return guardrail && deny(`the guardrail ${quote(guardrail.id)} forbids ${shown(run)}.`, printable(guardrail.reason));
}

/** A committed script has had its review, and an ignored one is a dependency's. Any other may be the agent's own. */
function isTrusted(script: string, session: Project | undefined): boolean {
  if (!session || !isInside(script, session.top)) return ![tmpdir(), '/tmp'].some((folder) => isInside(script, folder));
  const { succeeded, output } = askGit(session.top, ['status', '--porcelain', '--', script]);
  return succeeded && output === '';
}

function firstOf(
  runs: readonly Run[],
  session: Project | undefined,
  refusalOf: (run: Run, isLast: boolean) => Refusal | undefined,
): Refusal | undefined {
  for (const [index, run] of runs.entries()) {
    const refusal = refusalOf(run, index === runs.length - 1);
    if (refusal && !(run.scriptFile && isTrusted(run.scriptFile, session))) return refusal;
  }
  return undefined;
}

interface Screening {
  runs: Run[];
  understood: boolean;
  draft: Draft;
  refusal?: Refusal;
}

/** What a call would do, and whether that is refused whatever the config says. */
function screen({ command, edits }: ToolCall, session: Project | undefined): Screening {
  const found = { runs: [], understood: true, ...(command && runsOf(command, session)), draft: new Draft() };
  const { runs, draft } = found;
  const harmful = firstOf(runs, session, builtInRefusal);
  if (harmful) return { ...found, refusal: harmful };
  for (const edit of edits) draft.apply(edit);
  applyRuns(draft, runs, session);
  return { ...found, refusal: protectedPathRefusal(draft, session) ?? credentialRefusal(draft.changes, session) };
}

/** An agent goes ahead when its hook times out, so a huge command must not take that long. */
function screenInTime(call: ToolCall, session: Project | undefined): Screening {
  const isShort = (call.command?.text.length ?? 0) < LONG_COMMAND;
  const screening = isShort ? screen(call, session) : within(PATIENCE_MS, () => screen(call, session));
  if (!screening) throw new Error('the command is too long to read');
  return screening;
}

/** An agent may edit another worktree than the one that it started in. */
function byProject(changes: readonly FileChange[], session: Project | undefined): [Project, FileChange[]][] {
  const groups = new Map<string, [Project, FileChange[]]>();
  for (const change of changes) {
    const project = projectsAround(change.path).find((one) => one.top === session?.top || isGuarded(one));
    if (!project || isInside(change.path, project.commonDir)) continue;
    const group = groups.get(project.top) ?? [project, []];
    group[1].push(change);
    groups.set(project.top, group);
  }
  return [...groups.values()];
}

/** @param inspector Called only when the answer cannot be had without it. */
export async function gate(payload: Fields, inspector: () => Inspector): Promise<Refusal | undefined> {
  const call = toolCallOf(payload);
  if (!call.command && call.edits.length === 0) return undefined;
  const session = projectOfSession(folderOfPayload(payload));
  const { runs, understood, draft, refusal: outright } = screenInTime(call, session);
  if (outright) return outright;

  const policyOf = async (project: Project): Promise<GatePolicy> =>
    knownPolicy(project) ?? inspector().readPolicy(project);
  const policy = session && call.command ? await policyOf(session) : NO_POLICY;
  const configured = firstOf(runs, session, (run) => configuredRefusal(run, policy));
  if (configured) return configured;
  if (session && runs.some(runsGitHooks)) noteCommitComing(session, payload);

  for (const [project, changes] of byProject(draft.changes, session)) {
    const refusal =
      forbiddenLineRefusal(changes, project, await policyOf(project)) ??
      (mayTouchHarness(project, changes) ? await inspector().judgeChanges(project, changes) : undefined);
    if (refusal) return refusal;
  }
  if (!understood) return ask('this command could not be read in full, so it was not checked. Write it more simply.');
  if (policy.problem)
    return ask(`the guardrails cannot be applied until this is repaired: ${printable(policy.problem)}`);
  return personalSettingsRefusal(draft);
}
