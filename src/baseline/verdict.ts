import { BASELINE_PATH } from '../base/guard-paths.ts';
import { mergeBases } from '../git/history.ts';
import { fallsBetween, isWeaker, risesBetween, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { addedTo, isCovered, unionOf } from './accepted.ts';
import { type AcceptedLoss, LEVEL, readBaseline } from './baseline.ts';
import { State } from './state.ts';
import { acceptedIn, type WeighedLoss, weigh } from './weigh.ts';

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
  /** What this change improved and the baseline does not hold yet. */
  gains: Shift[];
  /** The reason, if the guard is retired. */
  retired?: string;
  losses: QuotedLoss[];
}

/** The commits of the change that wrote or deleted the baseline, oldest first. */
async function baselineCommits({ repository }: Snapshots, base: State, head: State): Promise<string[]> {
  const [from, to] = [base.snapshot.commit, head.snapshot.commit ?? repository.head];
  if (!from || !to || from === to) return [];
  const range = [to, ...(from === repository.emptyTree ? [] : [`^${from}`])];
  return repository.git.lines(['rev-list', '--reverse', '--topo-order', ...range, '--', BASELINE_PATH]);
}

/** The base to judge from. The commit that first adds a baseline sets the floor, and nothing before it is judged. */
async function startingPoint(snapshots: Snapshots, base: State, head: State): Promise<State | undefined> {
  const unguarded = base.baseline.state === 'missing' || base.baseline.state === 'retired';
  if (!unguarded || head.baseline.state === 'missing') return base.baseline.state === 'retired' ? undefined : base;
  for (const commit of await baselineCommits(snapshots, base, head)) {
    const snapshot = await snapshots.commit(commit);
    if ((await snapshot.read(readBaseline)).state === 'recorded') return State.of(snapshot);
  }
  return undefined;
}

/** The reason, if the guard is retired. One change may both retire it and delete the baseline that says so. */
async function retirementOf(snapshots: Snapshots, bases: State[], head: State): Promise<string | undefined> {
  let last = head.baseline;
  const guarded = bases.find(({ baseline }) => baseline.state !== 'missing');
  const commits = last.state === 'missing' && guarded ? await baselineCommits(snapshots, guarded, head) : [];
  while (last.state === 'missing' && commits.length > 0) {
    last = await (await snapshots.commit(commits.pop())).read(readBaseline);
  }
  return last.state === 'retired' ? last.reason : undefined;
}

/** A loss against `base` is not this change's doing if another base brought it in after the two parted. */
async function withoutInherited(snapshots: Snapshots, base: State, other: State, losses: WeighedLoss[]) {
  const [ours, theirs] = [base.snapshot.commit, other.snapshot.commit];
  if (losses.length === 0 || !ours || !theirs) return losses;
  const brought: WeighedLoss[] = [];
  const falls: Shift[] = [];
  // Branches that merged each other parted in several places; unrelated ones, before the first commit.
  const partings = await mergeBases(snapshots.repository, ours, theirs);
  for (const parting of partings.length > 0 ? partings : [undefined]) {
    const parted = await State.of(await snapshots.commit(parting));
    brought.push(...(await weigh(snapshots, parted, other)));
    falls.push(...fallsBetween(parted.protections, other.protections));
  }
  falls.push(...brought.flatMap((loss) => loss.falls));
  return losses.flatMap((loss) => {
    if (loss.falls.length === 0)
      return brought.some(({ rule, path }) => rule === loss.rule && path === loss.path) ? [] : loss;
    const own = loss.falls.filter((fall) => !isCovered(fall, falls));
    return own.length > 0 ? { ...loss, falls: own } : [];
  });
}

function quoted(loss: WeighedLoss, base: State, head: State): QuotedLoss {
  const { path, line, deleted, secret } = loss;
  if (line === undefined || secret) return loss;
  return { ...loss, excerpt: (deleted ? base : head).tree.text(path)?.split('\n', line)[line - 1]?.trim() };
}

async function lossesFrom(snapshots: Snapshots, bases: State[], head: State): Promise<QuotedLoss[]> {
  const all: QuotedLoss[] = [];
  for (const base of bases) {
    const start = await startingPoint(snapshots, base, head);
    let losses = await weigh(snapshots, start ?? base, head);
    if (!start) losses = losses.filter(({ rule }) => rule === 'guard/broken-file');
    for (const other of bases) if (other !== base) losses = await withoutInherited(snapshots, base, other, losses);
    all.push(...(await head.snapshot.blobs.settle(() => losses.map((loss) => quoted(loss, start ?? base, head)))));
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
  const retired = await retirementOf(snapshots, bases, head);
  const losses = retired ? [] : await lossesFrom(snapshots, bases, head);
  const { level, earned, max } = head.score;
  return {
    verdict: losses.some(({ severity }) => severity === 'block') ? 'refuse' : 'pass',
    level: { baseline: Math.max(...bases.map(({ floor }) => Number(strengthOf(floor, LEVEL)))), current: level },
    score: { earned, max },
    accepted: addedTo(unionOf(bases.map(acceptedIn)), acceptedIn(head)),
    gains: gainsOf(bases, head),
    ...(retired && { retired }),
    losses,
  };
}
