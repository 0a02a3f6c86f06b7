// The reason that the change gives for not running a check, or for ignoring its failure.
import { groupBy } from '../../base/group-by.ts';
import { memoized } from '../../base/memoized.ts';
import type { Stop } from '../../harness/check-run.ts';
import type { Check } from '../../harness/facts/check.ts';
import { readScript } from '../../harness/scripts/index.ts';
import type { Muting } from '../../shell/command.ts';
import type { Comparison, Side } from '../area.ts';
import type { Blame } from './blame.ts';
import type { Calls } from './calls.ts';
import { isInJobOf, isLive, type Pairing, reachOf } from './pairing.ts';

const legsOf = ({ legs = [''] }: Check): string[] => legs;
const isTolerated = ({ command: { muted } }: Check): boolean => muted !== undefined && !muted.neverRuns;
const countOn = (leg: string, checks: Check[]): number => checks.filter((one) => legsOf(one).includes(leg)).length;

/** Where it still runs, a failure that counted is now ignored. That it also runs elsewhere does not undo this. */
function newlyTolerated(check: Check, pairing: Pairing): { muting: Muting; legs?: string[] } | undefined {
  if (!pairing.edited(check).some((one) => isTolerated(one) && pairing.isAlike(check, one))) return undefined;
  const family = pairing.family(check);
  const after = family.after.filter((one) => pairing.isAlike(check, one));
  const before = family.before.filter((one) => after.some((now) => pairing.isAlike(one, now)));
  const [live, tolerated] = [after.filter(isLive), after.filter(isTolerated)];
  const legs = legsOf(check).filter(
    (leg) =>
      countOn(leg, live) < countOn(leg, before.filter(isLive)) &&
      countOn(leg, tolerated) > countOn(leg, before.filter(isTolerated)),
  );
  const [leg] = legs;
  if (leg === undefined) return undefined;
  const culprits = tolerated.filter((one) => legsOf(one).includes(leg));
  const own = culprits.find((one) => isInJobOf(one, check));
  // Of several copies, the one whose job still has it is not the one that was muted.
  if (!own && live.some((one) => isInJobOf(one, check))) return undefined;
  const muting = (own ?? culprits.at(-1))?.command.muted;
  return muting && { muting, legs: legs.length < legsOf(check).length ? legs : undefined };
}

/** A later self of the check that cannot fail, or that runs for fewer branches, and did not before. */
function mutingOfTwin(check: Check, pairing: Pairing): Muting | undefined {
  const { before, after } = pairing.family(check);
  const mutingOf = (one: Check): Muting | undefined =>
    one.command.muted ?? (reachOf(one) < reachOf(check) ? one.limited : undefined);
  const callOf = ({ command }: Check): string => `${command.cwd}\0${command.text}`;
  const [had, has] = [before, after].map((all) => groupBy(all.filter(mutingOf), callOf));
  const isNewlyMuted = (one: Check): boolean =>
    (has?.get(callOf(one))?.length ?? 0) > (had?.get(callOf(one))?.length ?? 0);
  const twins = after.filter((one) => mutingOf(one) && isNewlyMuted(one) && pairing.areRelated(check, one));
  const twin =
    twins.find((one) => pairing.isAlike(check, one) && isInJobOf(one, check)) ??
    twins.find((one) => pairing.isAlike(check, one)) ??
    twins[0];
  return twin && mutingOf(twin);
}

const stopsIn = ({ harness }: Side): Stop[] => [...harness.ci.stops, ...harness.gitHooks.stops];

/** Why one of the files on the way to the check now runs nothing. */
function newStop({ job, command, trigger, limited }: Check, { before, after, renames }: Comparison): Stop | undefined {
  const paths = [job, command.at, ...command.via.map(({ at }) => at)].map(({ path }) => renames.follow(path));
  // A file with no pull_request trigger may still have checked pull requests, by their branches' pushes.
  const isOld = (stop: Stop): boolean =>
    stopsIn(before).some(
      (old) => old.at.path === stop.at.path && old.trigger === stop.trigger && old.why === stop.why,
    ) &&
    (limited?.at.path !== stop.at.path || !!stop.sparesTopicBranches);
  return stopsIn(after).find(
    (stop) =>
      (stop.trigger ?? trigger) === trigger &&
      [stop.at.path, ...(stop.files ?? [])].some((path) => paths.includes(path)) &&
      !isOld(stop),
  );
}

export class Mutings {
  constructor(
    private readonly comparison: Comparison,
    private readonly pairing: Pairing,
    private readonly calls: Calls,
    private readonly blame: Blame,
  ) {}

  readonly tolerance = memoized((check: Check) => newlyTolerated(check, this.pairing));

  of(check: Check): Muting | undefined {
    return this.tolerance(check)?.muting ?? newStop(check, this.comparison) ?? mutingOfTwin(check, this.pairing);
  }

  /** How a check that goes on no longer fails on what it did. */
  disarming(check: Check, next: Check): Muting | undefined {
    const text = this.calls.discardedFix(check, next);
    if (text) return { at: this.blame.arrival(next, check).at, why: 'flag-fixes', text };
    const { file } = next.command;
    if (!file || !check.script?.hasFailingExit || !next.script) return undefined;
    const endsEarly = next.script.topLevelExits > check.script.topLevelExits;
    if (next.script.hasFailingExit && !endsEarly) return undefined;
    // What it loads or starts may fail in its place.
    const { isRead, isPartial, exits, commands } = readScript(this.comparison.after.tree, file);
    return isRead && !isPartial && exits.length + commands.length === 0
      ? { at: { path: file }, why: 'no-failing-exit' }
      : undefined;
  }
}
