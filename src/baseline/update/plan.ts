// What "baseline update" comes to: a refusal, or what to store.
import type { Protections, Shift } from '../../harness/facts/strength.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isCovered, isRenewedBy, unionOf } from '../accepted.ts';
import { type Compared, compare } from '../compare.ts';
import { fateOf } from '../fate.ts';
import { type Baseline, holdersOf } from '../floor.ts';
import { hasStrength, isOverdue, mayBeRestored, restoredIn } from '../restored.ts';
import type { WeighedLoss } from '../rules/weigh.ts';
import { gainsOf } from '../standing.ts';
import { State } from '../state.ts';
import { packagesIn, withFiles } from '../stored/accepted-files.ts';
import { formatBaseline } from '../stored/format-2.ts';
import { traceFromBases } from '../trace.ts';
import { judgeStates, type Verdict } from '../verdict.ts';
import { type Decision, entriesFor, oldSubjects, ownSubjects } from './decision.ts';
import { nextBaseline, type Settled } from './next-baseline.ts';
import { isGuarded, type Sources, startingBaseline } from './starting-baseline.ts';

export interface Update {
  baseline: Baseline;
  /** Every accepted loss to store. Undefined for a first baseline, which leaves those files alone. */
  accepted?: AcceptedLoss[];
  raised: Shift[];
  /** What became of each protection of the floor that the harness lacks, unless it is held as before. */
  settled: Settled[];
  /** The entries that this run adds. */
  decided: AcceptedLoss[];
  /** The change has no loss of its own, so those entries are about older ones. */
  decidesOld?: boolean;
  /** The entries that it takes out, since they are made good. */
  restored: AcceptedLoss[];
}

const recordOf = ({ protections }: State): Baseline => ({ floor: protections, heldBy: {} });

export const firstBaseline = (snapshot: Snapshot): string => formatBaseline(recordOf(State.of(snapshot)));

/** The change's losses, or the verdict if they stop the update. */
async function ownLosses(snapshots: Snapshots, { earlier, parents }: Sources, head: State, decision?: Decision) {
  const losses: WeighedLoss[] = [];
  for (const bases of [earlier, parents].filter((some) => some.length > 0)) {
    const judged = await judgeStates(snapshots, bases, head, { basesAreShared: bases === earlier });
    // The update itself undoes an edit by hand, and an old breakage is not this change's.
    const own = judged.losses.filter(({ rule }) => rule !== 'guard/baseline-lowered' && rule !== 'guard/still-broken');
    const stops = own.some(({ severity, falls }) => severity === 'block' && (!decision || falls.length === 0));
    if (stops) return { refusal: { ...judged, losses: own } };
    losses.push(...own.filter(({ falls }) => falls.length > 0));
  }
  return losses;
}

/** A protection that was never recorded joins the floor when this change hands it over. */
function newlyHeld(comparisons: readonly Compared[], added: readonly AcceptedLoss[]): Protections {
  const overruled = added.filter(({ heldBy }) => heldBy);
  const held = comparisons.flatMap((compared) =>
    compared.head
      .below(compared.before.protections)
      .filter((fall) => isCovered(fall, overruled) || fateOf(compared, fall.protection)?.is === 'held'),
  );
  return Object.fromEntries(held.map(({ protection, from }) => [protection, from]));
}

/** The committed entries that are back, and the uncommitted ones whose loss was undone. */
async function madeGood(snapshots: Snapshots, comparisons: readonly Compared[], head: State): Promise<AcceptedLoss[]> {
  const base = comparisons[0]?.before ?? head;
  const committed = unionOf(comparisons.map(({ before }) => before.accepted.entries));
  const lostNow = new Set(comparisons.flatMap(({ losses }) => losses.flatMap(({ protections }) => protections)));
  const drafts = addedTo(committed, head.accepted.entries);
  const unused = head.accepted.entries.filter(({ protection }) => !lostNow.has(protection));
  const old = await mayBeRestored(
    snapshots,
    base,
    head,
    unused.filter((entry) => !drafts.includes(entry)),
  );
  return [
    ...(await restoredIn(snapshots, base, head, old)),
    ...unused.filter((entry) => drafts.includes(entry) && hasStrength(head, entry)),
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
  const comparisons = bases.map((base) => compare(base, head));
  const packages = [head, ...bases].flatMap(({ snapshot }) => snapshot.read(packagesIn));

  const restored = await madeGood(snapshots, comparisons, head);
  const entries = start.accepted.filter((entry) => !restored.includes(entry));
  const added = unionOf(bases.map(({ accepted }) => addedTo(accepted.entries, start.accepted))).filter((entry) =>
    entries.includes(entry),
  );
  let decided: AcceptedLoss[] = [];
  // Losses that are accepted already are the change's own too, so a second run leaves the old ones alone.
  if (decision && (losses.length > 0 || added.length === 0)) {
    const traced = await traceFromBases(snapshots, bases, head, start);
    const overdue = decision.overrules ? [] : entries.filter((entry) => isOverdue(entry, today));
    const subjects =
      losses.length > 0 ? ownSubjects(losses, comparisons, traced, decision) : oldSubjects(traced, overdue, decision);
    decided = entriesFor(subjects, decision, packages);
    added.push(...decided);
  }

  const floor = { ...newlyHeld(comparisons, added), ...start.floor };
  const traced = await traceFromBases(snapshots, bases, head, { ...start, floor });
  const { baseline, settled } = nextBaseline(floor, head, traced, added);
  const ended = [...decided.filter(({ heldBy }) => !heldBy), ...settled.filter(({ fate }) => fate.is === 'obsolete')];
  const isOutdated = (old: AcceptedLoss): boolean =>
    old.heldBy ? isCovered(old, ended) : decided.some((entry) => isRenewedBy(old, entry));
  const accepted = withFiles([...entries.filter((old) => !isOutdated(old)), ...decided], start.accepted, packages);
  const isNews = ({ protection, fate }: Settled): boolean =>
    fate.is !== 'held' || bases.every((base) => `${holdersOf(base, protection)}` !== `${fate.by}`);
  const decidesOld = decided.length > 0 && losses.length === 0;
  return {
    baseline,
    accepted,
    raised: gainsOf(head),
    settled: settled.filter(isNews),
    decided: addedTo(start.accepted, accepted),
    decidesOld,
    restored,
  };
}
