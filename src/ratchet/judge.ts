import { mergeBases } from '../git/history.ts';
import { BASELINE_PATH } from '../policy/files.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { addedTo, isCovered, unionOf } from './accepted.ts';
import { type AcceptedLoss, LEVEL } from './baseline.ts';
import { type Finding, findingsOf } from './findings.ts';
import { State } from './state.ts';
import { fallsBetween, isWeaker, risesBetween, type Shift, strengthOf } from './strength.ts';
import { acceptedIn, type WeighedLoss, weigh } from './weigh.ts';

export interface Verdict {
  verdict: 'pass' | 'refuse';
  level: { baseline: number; current: number };
  score: { earned: number; max: number };
  findings: Finding[];
  /** The accepted losses that this change adds. */
  accepted: AcceptedLoss[];
  /** What this change improved and the baseline does not hold yet. */
  gains: Shift[];
  /** The reason, if the guard is retired. */
  retired?: string;
  /** What `findings` was made from. */
  losses: WeighedLoss[];
}

/** The base to judge from. The commit that first adds a baseline sets the floor, and nothing before it is judged. */
async function startingPoint(snapshots: Snapshots, base: State, head: State): Promise<State | undefined> {
  const unguarded = base.baseline.state === 'missing' || base.baseline.state === 'retired';
  if (!unguarded || head.baseline.state === 'missing') return base.baseline.state === 'retired' ? undefined : base;
  const { git, head: checkedOut, emptyTree } = snapshots.repository;
  const [from, to] = [base.snapshot.commit, head.snapshot.commit ?? checkedOut];
  const range = to && from && from !== to ? [to, ...(from === emptyTree ? [] : [`^${from}`])] : [];
  const commits = range[0]
    ? await git.lines(['rev-list', '--reverse', '--topo-order', ...range, '--', BASELINE_PATH])
    : [];
  for (const commit of commits) {
    const state = await State.of(await snapshots.commit(commit));
    if (state.baseline.state === 'recorded') return state;
  }
  return undefined;
}

/** A loss against `base` is not this change's doing if another base brought it in after the two parted. */
async function withoutInherited(snapshots: Snapshots, base: State, other: State, losses: WeighedLoss[]) {
  const [ours, theirs] = [base.snapshot.commit, other.snapshot.commit];
  if (losses.length === 0 || !ours || !theirs) return losses;
  const [parting] = await mergeBases(snapshots.repository, ours, theirs);
  const parted = await State.of(await snapshots.commit(parting));
  const brought = await weigh(snapshots, parted, other);
  const falls = [...brought.flatMap((loss) => loss.falls), ...fallsBetween(parted.protections, other.protections)];
  return losses.flatMap((loss) => {
    if (loss.falls.length === 0)
      return brought.some(({ rule, path }) => rule === loss.rule && path === loss.path) ? [] : loss;
    const own = loss.falls.filter((fall) => !isCovered(fall, falls));
    return own.length > 0 ? { ...loss, falls: own } : [];
  });
}

async function lossesFrom(snapshots: Snapshots, bases: State[], head: State): Promise<WeighedLoss[]> {
  if (head.baseline.state === 'retired') return [];
  const all: WeighedLoss[] = [];
  for (const base of bases) {
    const start = await startingPoint(snapshots, base, head);
    let losses = await weigh(snapshots, start ?? base, head);
    if (!start) losses = losses.filter(({ rule }) => rule === 'guard/broken-file');
    for (const other of bases) if (other !== base) losses = await withoutInherited(snapshots, base, other, losses);
    all.push(...losses);
  }
  return all;
}

function gainsOf(bases: State[], head: State): Shift[] {
  if (head.baseline.state !== 'recorded') return [];
  const isNew = ({ protection, to }: Shift) =>
    bases.every((base) => isWeaker(strengthOf(base.protections, protection), to));
  return risesBetween(head.floor, head.protections).filter(isNew);
}

/** Judges the change from its bases (at least one) to `head`, by the verdict rules in docs/baseline.md. */
export async function judge(
  snapshots: Snapshots,
  baseSnapshots: readonly Snapshot[],
  snapshot: Snapshot,
): Promise<Verdict> {
  // In order, so that each snapshot starts from what was derived for the one before.
  const bases: State[] = [];
  for (const base of baseSnapshots) bases.push(await State.of(base));
  const head = await State.of(snapshot);
  const losses = await lossesFrom(snapshots, bases, head);
  const findings = await snapshot.read((tree) => findingsOf(losses, tree));
  const { level, earned, max } = head.score;
  return {
    verdict: findings.some(({ severity }) => severity === 'block') ? 'refuse' : 'pass',
    level: { baseline: Math.max(...bases.map(({ floor }) => Number(strengthOf(floor, LEVEL)))), current: level },
    score: { earned, max },
    findings,
    accepted: addedTo(unionOf(bases.map(acceptedIn)), acceptedIn(head)),
    gains: gainsOf(bases, head),
    ...(head.baseline.state === 'retired' && { retired: head.baseline.reason }),
    losses,
  };
}
