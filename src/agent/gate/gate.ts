// The agent gate. All that this file imports is in the gate's own small bundle.
import { isInside } from '../../base/disk-paths.ts';
import { printable } from '../../base/text.ts';
import type { Fields } from '../../formats/values.ts';
import { isGuarded, type Project, projectOfSession, projectsAround } from '../project.ts';
import type { Refusal } from '../protocol/dialects.ts';
import { folderOfPayload, type ToolCall, toolCallOf } from '../protocol/tool-call.ts';
import { acceptsLoss, commitsOrPushes } from './commands/bypasses.ts';
import { workLostBy } from './commands/lost-work.ts';
import { isAllowedBy, isForbiddenBy } from './commands/patterns.ts';
import type { Run } from './commands/run.ts';
import { forbiddenLineRefusal } from './files/content.ts';
import type { FileChange } from './files/draft.ts';
import { removalOutside } from './files/outside.ts';
import { personalSettingsRefusal } from './files/protected.ts';
import { type GatePolicy, knownPolicy, mayTouchHarness, NO_POLICY } from './knowledge.ts';
import { ask, deny, NO_WAY_AROUND, quote } from './refusals.ts';
import { refusalsAmong, type Screening, screen, shown } from './screen.ts';

/** What takes git and the readers, and so the main bundle. */
export interface Inspector {
  readPolicy(project: Project): Promise<GatePolicy>;
  /** The patterns under "allow" in the last commit's config. */
  readCommittedAllow(project: Project): Promise<string[]>;
  judgeChanges(project: Project, changes: readonly FileChange[]): Promise<Refusal | undefined>;
}

function configuredRefusal(run: Run, { commands, anyoneMayLower }: GatePolicy): Refusal | undefined {
  if (acceptsLoss(run) && !anyoneMayLower) return deny('only a person may accept or overrule a loss.', NO_WAY_AROUND);
  const guardrail = commands.find(({ command }) => isForbiddenBy(command, run));
  return guardrail && deny(`the guardrail ${quote(guardrail.id)} forbids ${shown(run)}.`, printable(guardrail.reason));
}

/** An exception counts once it is committed, and so has passed the ratchet. An agent could write one to disk unseen. */
async function firstNotAllowed(
  refused: readonly [Run, Refusal][],
  onDisk: readonly string[],
  readCommitted: () => Promise<string[]>,
): Promise<Refusal | undefined> {
  for (const [run, refusal] of refused) {
    const patterns = onDisk.filter((pattern) => isAllowedBy(pattern, run));
    if (patterns.length === 0) return refusal;
    if (!(await readCommitted()).some((pattern) => patterns.includes(pattern)))
      return { ...refusal, reason: `${refusal.reason}\nIts entry under "allow" counts once it is committed.` };
  }
  return undefined;
}

/** An agent may edit another worktree than the one that it started in. */
function byProject(changes: readonly FileChange[], session: Project | undefined): [Project, FileChange[]][] {
  const groups = new Map<string, [Project, FileChange[]]>();
  for (const change of changes) {
    const project = projectsAround(change.path).find((one) => one.top === session?.top || isGuarded(one));
    // Removing a whole checkout leaves the harness of the others as it is.
    if (!project || isInside(change.path, project.commonDir) || (change.path === project.top && change.after === null))
      continue;
    const group = groups.get(project.top) ?? [project, []];
    group[1].push(change);
    groups.set(project.top, group);
  }
  return [...groups.values()];
}

async function refusalOf(
  call: ToolCall,
  { runs, understood, draft, dangers, refusal: outright }: Screening,
  session: Project | undefined,
  inspector: () => Inspector,
): Promise<Refusal | undefined> {
  if (outright) return outright;

  const policyOf = async (project: Project): Promise<GatePolicy> =>
    knownPolicy(project) ?? inspector().readPolicy(project);
  const policy = session && call.command ? await policyOf(session) : NO_POLICY;
  const unlessAllowed = (refused: [Run, Refusal][]): Promise<Refusal | undefined> =>
    firstNotAllowed(refused, policy.allowed, async () => (session ? inspector().readCommittedAllow(session) : []));
  const denial =
    (await unlessAllowed(dangers)) ?? refusalsAmong(runs, session, (run) => configuredRefusal(run, policy))[0]?.[1];
  if (denial) return denial;

  for (const [project, changes] of byProject(draft.changes, session)) {
    const refusal =
      forbiddenLineRefusal(changes, project, await policyOf(project)) ??
      (mayTouchHarness(project, changes) ? await inspector().judgeChanges(project, changes) : undefined);
    if (refusal) return refusal;
  }
  if (!understood) return ask('this command could not be read in full, so it was not checked. Write it more simply.');
  if (policy.problem)
    return ask(`the guardrails cannot be applied until this is repaired: ${printable(policy.problem)}`);
  const losses = refusalsAmong(runs, session, (run) => {
    const loss = workLostBy(run, runs, session) ?? removalOutside(run, session);
    return loss ? ask(`${shown(run)} ${loss}.`) : undefined;
  });
  return (await unlessAllowed(losses)) ?? personalSettingsRefusal(draft);
}

/**
 * `commitsIn` is set for a command that would run git's hooks.
 * @param inspector Called only when the answer cannot be had without it.
 */
export async function gate(
  payload: Fields,
  inspector: () => Inspector,
): Promise<{ refusal?: Refusal; commitsIn?: Project }> {
  const call = toolCallOf(payload);
  if (!call.command && call.edits.length === 0) return {};
  const session = projectOfSession(folderOfPayload(payload));
  const screening = screen(call, session);
  return {
    refusal: await refusalOf(call, screening, session, inspector),
    commitsIn: screening.runs.some(commitsOrPushes) ? session : undefined,
  };
}
