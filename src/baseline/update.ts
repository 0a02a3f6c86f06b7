// What "baseline update" comes to: a refusal, or the files to write.
import { fallsBetween, isWeaker, type Protections, type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isCovered, keyOf, unionOf } from './accepted.ts';
import { packagesIn, withFiles } from './accepted-files.ts';
import { type Compared, compare } from './compare.ts';
import { type Decision, entriesFor, oldSubjects, ownSubjects } from './decision.ts';
import { fateOf } from './fate.ts';
import { type Baseline, holdersOf } from './floor.ts';
import { formatBaseline } from './format-2.ts';
import { nextBaseline, type Settled } from './next-baseline.ts';
import { isOverdue, restoredIn } from './restored.ts';
import { gainsOf } from './standing.ts';
import { isGuarded, type Sources, type Start, startingBaseline } from './starting-baseline.ts';
import { State } from './state.ts';
import { type Traced, trace } from './trace.ts';
import { judgeStates, type Verdict } from './verdict.ts';
import type { WeighedLoss } from './weigh.ts';

export interface Update {
  baseline: Baseline;
  /** Every accepted loss to store. Undefined for a first baseline, which leaves those files alone. */
  accepted?: AcceptedLoss[];
  raised: Shift[];
  /** What became of each protection of the floor that the harness lacks. */
  settled: Settled[];
  /** The entries that this run adds. */
  decided: AcceptedLoss[];
  /** The entries that it takes out, since they are made good. */
  restored: AcceptedLoss[];
}

const recordOf = ({ protections }: State): Baseline => ({ floor: protections, heldBy: {} });

export const firstBaseline = async (snapshot: Snapshot): Promise<string> =>
  formatBaseline(recordOf(await State.of(snapshot)));

/** The change's losses, or the verdict if it may not go on. */
async function ownLosses(snapshots: Snapshots, { earlier, parents }: Sources, head: State, decision?: Decision) {
  const losses: WeighedLoss[] = [];
  for (const bases of [earlier, parents].filter((some) => some.length > 0)) {
    const judged = await judgeStates(snapshots, bases, head, { basesAreShared: bases === earlier });
    // The update is about to write the baseline's files again.
    const own = judged.losses.filter(({ rule }) => rule !== 'guard/baseline-lowered' && rule !== 'guard/still-broken');
    const stops = own.some(({ severity, falls }) => severity === 'block' && (!decision || falls.length === 0));
    if (stops) return { refusal: { ...judged, losses: own } };
    losses.push(...own.filter(({ falls }) => falls.length > 0));
  }
  return losses;
}

/** A protection that was never recorded joins the floor when this change hands it to something unread. */
function newlyHeld(comparisons: readonly Compared[], overruled: readonly AcceptedLoss[]): Protections {
  const held = comparisons.flatMap((compared) =>
    compared.head
      .below(compared.before.protections)
      .filter((fall) => isCovered(fall, overruled) || fateOf(compared, fall.protection)?.is === 'held'),
  );
  return Object.fromEntries(held.map(({ protection, from }) => [protection, from]));
}

/** In a merge, a protection has the best of the fates that the bases can show for it. */
async function traceAll(
  snapshots: Snapshots,
  bases: readonly State[],
  head: State,
  start: Baseline,
): Promise<Traced[]> {
  let traced = head.below(start.floor).map((fall): Traced => ({ ...fall, fate: { is: 'lost' } }));
  for (const base of bases) {
    const falls = traced.filter(({ fate }) => fate.is === 'lost');
    const found = new Map((await trace(snapshots, base, head, { falls })).map((one) => [one.protection, one]));
    traced = traced.map((one) => {
      const other = found.get(one.protection);
      return other && (other.fate.is !== 'lost' || (one.fate.is === 'lost' && !one.fate.cause)) ? other : one;
    });
  }
  // The other side of a conflict knows what took over there.
  return traced.map((one) => {
    const by = one.fate.is === 'lost' && holdersOf(start, one.protection);
    return by ? { ...one, fate: { is: 'held', by } } : one;
  });
}

/** The entries that are made good: committed ones that are back, and new ones whose loss was undone. */
async function obsoleteEntries(snapshots: Snapshots, comparisons: readonly Compared[], head: State, start: Start) {
  const bases = comparisons.map(({ before }) => before);
  const committed = unionOf(bases.map(({ accepted }) => accepted.entries));
  const drafts = addedTo(committed, start.accepted);
  const named = new Set([
    ...comparisons.flatMap(({ losses }) => losses.flatMap(({ protections }) => protections)),
    ...[...committed, ...fallsBetween(start.floor, head.protections)].map(({ protection }) => protection),
  ]);
  const old = start.accepted.filter((entry) => !drafts.includes(entry));
  return [
    ...(bases[0] ? await restoredIn(snapshots, bases[0], head, old) : []),
    ...drafts.filter(
      ({ protection, from }) => !named.has(protection) && !isWeaker(strengthOf(head.protections, protection), from),
    ),
  ];
}

export async function planUpdate(
  snapshots: Snapshots,
  sources: Sources,
  decision: Decision | undefined,
  today: string,
): Promise<Update | { refusal: Verdict }> {
  const start = await startingBaseline(snapshots, sources);
  if (!start) return { baseline: recordOf(sources.staged), raised: [], settled: [], decided: [], restored: [] };

  // Judged with the baseline that it starts from, so that no edit by hand counts for or against the change.
  const head = sources.staged.with(start, { entries: start.accepted, problems: [] });
  const losses = await ownLosses(snapshots, sources, head, decision);
  if ('refusal' in losses) return losses;

  const bases = [...sources.parents, ...sources.earlier].filter(isGuarded);
  const comparisons: Compared[] = [];
  for (const base of bases) comparisons.push(await compare(base, head));
  const restored = await obsoleteEntries(snapshots, comparisons, head, start);
  const entries = start.accepted.filter((entry) => !restored.includes(entry));
  const addedBefore = unionOf(bases.map(({ accepted }) => addedTo(accepted.entries, start.accepted))).filter((entry) =>
    entries.includes(entry),
  );
  const packages = (await Promise.all([head, ...bases].map(({ snapshot }) => snapshot.read(packagesIn)))).flat();

  let decided: AcceptedLoss[] = [];
  if (decision) {
    const traced = await traceAll(snapshots, bases, head, start);
    const overdue = decision.overrules ? [] : entries.filter((entry) => isOverdue(entry, today));
    // A change whose losses are accepted already has some of its own, so somebody else's stay out of it.
    const isSettled = addedTo(unionOf(bases.map(({ accepted }) => accepted.entries)), entries).some(({ file }) => file);
    const old = isSettled
      ? []
      : [...oldSubjects(traced), ...overdue.map((entry) => ({ path: entry.path, falls: [entry] }))];
    const subjects = losses.length > 0 ? ownSubjects(losses, comparisons, traced, decision) : old;
    decided = await entriesFor(subjects, decision, packages);
  }

  const added = [...addedBefore, ...decided];
  const floor = {
    ...newlyHeld(
      comparisons,
      added.filter(({ heldBy }) => heldBy),
    ),
    ...start.floor,
  };
  const { baseline, settled } = nextBaseline(
    floor,
    head,
    await traceAll(snapshots, bases, head, { ...start, floor }),
    added,
  );
  const isRenewed = (old: AcceptedLoss): boolean =>
    old.until !== undefined &&
    decided.some(
      (entry) => entry.protection === old.protection && !isWeaker(entry.from, old.from) && keyOf(entry) !== keyOf(old),
    );
  const accepted = withFiles([...entries.filter((old) => !isRenewed(old)), ...decided], start.accepted, packages);
  return { baseline, accepted, raised: gainsOf(head), settled, decided: addedTo(start.accepted, accepted), restored };
}
