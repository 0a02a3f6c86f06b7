import { severityOf } from '../harness/config/model.ts';
import { isWeaker, risesBetween, type Shift, strengthOf } from '../harness/facts/strength.ts';
import { areasThatDiffer, protectionsOf } from '../judge/judge.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, unionOf } from './accepted.ts';
import { assertKnownFormat } from './baseline.ts';
import { lossesForFiles } from './faults.ts';
import { isOverdue, temporaryLosses } from './restored.ts';
import { retirementOf, startingPoint, withoutInherited } from './rules/bases.ts';
import { unexcusedLosses } from './rules/excuses.ts';
import { type WeighedLoss, weigh } from './rules/weigh.ts';
import { gainsOf } from './standing.ts';
import { State } from './state.ts';

export interface QuotedLoss extends WeighedLoss {
  /** The line that it points at. */
  excerpt?: string;
}

export interface Verdict {
  verdict: 'pass' | 'refuse';
  level: { baseline: number; current: number };
  score: { earned: number; max: number };
  /** The accepted losses that this change adds. */
  accepted: AcceptedLoss[];
  /** The temporary losses that are not back, whoever accepted them. */
  temporary?: AcceptedLoss[];
  /** What this change improved and the baseline does not hold yet. */
  gains: Shift[];
  /** The reason, if the guard is retired. */
  retired?: string;
  losses: QuotedLoss[];
}

export interface Circumstances {
  /** All that the bases have is on the floor, recorded or not. Otherwise git is asked what a default branch has. */
  basesAreShared?: boolean;
  /** Without it, nothing is overdue. */
  today?: string;
  /** An overdue loss refuses the change, where it would only warn a commit. */
  enforcesDueDates?: boolean;
  /** Warnings may be left out, which saves reading the changed tests and source. */
  onlyRefusals?: boolean;
}

function quoted(loss: WeighedLoss, base: State, head: State): QuotedLoss {
  const { path, line, deleted, secret } = loss;
  if (line === undefined || secret) return loss;
  return { ...loss, excerpt: (deleted ? base : head).tree.text(path)?.split('\n', line)[line - 1]?.trim() };
}

async function lossesFrom(snapshots: Snapshots, bases: readonly State[], head: State, circumstances: Circumstances) {
  const { basesAreShared = false, onlyRefusals } = circumstances;
  const all: QuotedLoss[] = [];
  for (const base of bases) {
    const start = await startingPoint(snapshots, base, head);
    let losses = await unexcusedLosses(snapshots, start ?? base, head, onlyRefusals);
    if (!start) losses = losses.filter(({ rule }) => rule === 'guard/broken-file');
    for (const other of bases) if (other !== base) losses = await withoutInherited(snapshots, base, other, losses);
    const weighed = await weigh(snapshots, start ?? base, head, losses, basesAreShared);
    all.push(...head.snapshot.blobs.settle(() => weighed.map((loss) => quoted(loss, start ?? base, head))));
  }
  return all;
}

function overdueLosses(base: State, overdue: AcceptedLoss[], { enforcesDueDates }: Circumstances): WeighedLoss[] {
  return lossesForFiles('guard/overdue', 'overdue', overdue).flatMap((loss): WeighedLoss | [] => {
    const severity = severityOf(base.harness.policy.config, loss.rule, loss.path);
    return severity === 'off' ? [] : { ...loss, severity: enforcesDueDates ? severity : 'warn' };
  });
}

/** A broken accepted-loss file may hide a day that is past, so it refuses wherever such a day does. */
const mayHideDueDate = ({ fault }: WeighedLoss, { accepted }: State): boolean =>
  fault?.is === 'broken' && accepted.problems.includes(fault.problem);

function newGains(bases: readonly State[], head: State): Shift[] {
  if (head.baseline.state !== 'recorded') return [];
  const { harness } = bases[0] ?? head;
  const areas = areasThatDiffer(harness, head.harness);
  // Most changes raise nothing, and are spared the work of spelling each name as the baseline does.
  if (risesBetween(protectionsOf(harness, areas), protectionsOf(head.harness, areas)).length === 0) return [];
  const gains = gainsOf({ floor: head.floor, protections: head.protectionsIn(areas) });
  const earlier = gains.length > 0 ? bases.map((base) => base.protectionsIn(areas)) : [];
  return gains.filter(({ protection, to }) => earlier.every((had) => isWeaker(strengthOf(had, protection), to)));
}

export async function judgeStates(
  snapshots: Snapshots,
  bases: readonly State[],
  head: State,
  circumstances: Circumstances = {},
): Promise<Verdict> {
  const { today, enforcesDueDates } = circumstances;
  for (const { baseline } of [...bases, head]) assertKnownFormat(baseline);
  const retired = await retirementOf(snapshots, bases, head);
  const found = retired ? [] : await lossesFrom(snapshots, bases, head, circumstances);
  const temporary = today ? await temporaryLosses(snapshots, head) : [];
  const overdue = temporary.filter((entry) => today && isOverdue(entry, today));
  const losses = [
    ...found.map(
      (loss): QuotedLoss => (enforcesDueDates && mayHideDueDate(loss, head) ? { ...loss, severity: 'block' } : loss),
    ),
    ...overdueLosses(bases[0] ?? head, overdue, circumstances),
  ];
  const { level, earned, max } = head.score;
  return {
    verdict: losses.some(({ severity }) => severity === 'block') ? 'refuse' : 'pass',
    level: { baseline: Math.max(...bases.map(({ floorLevel }) => floorLevel)), current: level },
    score: { earned, max },
    accepted: addedTo(unionOf(bases.map(({ accepted }) => accepted.entries)), head.accepted.entries),
    temporary,
    gains: newGains(bases, head),
    ...(retired && { retired }),
    losses,
  };
}

/** Judges the change from its bases (at least one) to `head`, by the verdict rules in docs/baseline.md. */
export async function judge(
  snapshots: Snapshots,
  bases: readonly Snapshot[],
  head: Snapshot,
  circumstances?: Circumstances,
): Promise<Verdict> {
  return judgeStates(snapshots, bases.map(State.of), State.of(head), circumstances);
}
