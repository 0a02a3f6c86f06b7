// What happened to each check of the old state.

import { groupBy } from '../../base/group-by.ts';
import type { Location } from '../../base/location.ts';
import { REACH, type Stop } from '../../harness/check-run.ts';
import { INLINE_CODE, isComparison, kindNamed } from '../../harness/runs/own-checks.ts';
import type { Muting } from '../../shell/command.ts';
import type { Comparison } from '../area.ts';
import { blame, isChanged } from './blame.ts';
import { type Check, isProtected } from './check.ts';
import { lostItsCode } from './deleted-code.ts';
import { isMigrated, unreadSuccessor } from './migration.ts';
import { hiddenBy, newCut, shareKept } from './sources.ts';
import { StandIns } from './stand-ins.ts';

export interface Harm {
  check: Check;
  /** The second part of the rule's id. */
  type:
    | 'check-removed'
    | 'cannot-fail'
    | 'never-runs'
    | 'paths-filtered'
    | 'narrowed'
    | 'unknown-command'
    | 'failure-hidden';
  at: Location;
  cause?: string;
  fix?: string;
  /** The matrix legs that it is confined to. */
  legs?: string[];
}

const harmOf = (check: Check, { at, why, neverRuns }: Muting): Harm => ({
  ...{ check, at, cause: why },
  type: neverRuns ? 'never-runs' : 'cannot-fail',
});

export class Assessment {
  private readonly standIns: StandIns;
  private readonly now: Map<string, Check[]>;
  private readonly earlier: Map<string, Check[]>;
  private readonly hasMainBranch: boolean;

  constructor(
    private readonly comparison: Comparison,
    private readonly before: Check[],
    private readonly after: Check[],
    private readonly stops: Stop[],
  ) {
    this.standIns = new StandIns(
      before.filter(({ isLive }) => isLive),
      after.filter(({ isLive }) => isLive),
    );
    this.now = groupBy(after, ({ family }) => family);
    this.earlier = groupBy(before, ({ family }) => family);
    this.hasMainBranch = before.some(
      (check) => check.gate === 'ci' && check.reach > REACH.sideBranch && !check.isUnknown,
    );
  }

  harms(): Harm[] {
    return this.before.flatMap((check) => {
      // A pipeline for one side branch comes and goes with that branch.
      if (!check.isLive || (check.reach === REACH.sideBranch && this.hasMainBranch)) return [];
      // The setting that armed it is gone, which is reported as that.
      if (this.now.get(check.family)?.some((now) => now.run.command.muted?.bySetting && now.isSpeltLike(check)))
        return [];
      if (isProtected(check.run, check.kind) || check.gate === 'verify')
        return this.tolerated(check) ?? this.lost(check) ?? [];
      return (check.isUnknown && !check.run.command.likelyChore && this.unknownTolerated(check)) || [];
    });
  }

  /** For checks that stop no change, of which only the sight of a failure can be lost. */
  hiddenFailures(): Harm[] {
    return this.before
      .flatMap((check) => (isProtected(check.run, check.kind) && this.tolerated(check)) || [])
      .map((harm) => ({ ...harm, type: 'failure-hidden' }));
  }

  /** It still stands in its job, where its failure is now ignored. That it also runs elsewhere does not undo this. */
  private tolerated(check: Check): Harm | undefined {
    const family = this.now.get(check.family) ?? [];
    const isTolerated = ({ run }: Check): boolean => run.command.muted !== undefined && !run.command.muted.neverRuns;
    const muted = family.filter((other) => isTolerated(other) && other.isInJobOf(check) && other.runsSameAs(check));
    if (muted.length === 0) return undefined;
    const live = family.filter((other) => other.isLive && other.runsSameAs(check));
    if (live.some((other) => this.standIns.isNewPlace(other))) return undefined;
    const kept = live.filter((other) => other.isInJobOf(check)).flatMap(({ run }) => run.legs ?? ['']);
    const legsIn = ({ run }: Check): string[] =>
      (run.legs ?? ['']).filter((leg) => kept.length === 0 || (check.run.legs?.includes(leg) && !kept.includes(leg)));
    const wasMuted = (other: Check): boolean =>
      kept.length === 0 &&
      this.earlier.get(check.family)?.some((old) => !old.isLive && old.isInStepOf(other) && !old.isInStepOf(check)) ===
        true;
    const culprit = muted.find((other) => legsIn(other).length > 0 && !wasMuted(other));
    const muting = culprit?.run.command.muted;
    const swapped = this.standIns
      .heirsOf(check)
      .some((heir) => heir.channel === check.channel && (check.kind !== 'test' || heir.isInJobOf(check)));
    if (!culprit || !muting || swapped) return undefined;
    return { ...this.located(check, muting), legs: kept.length > 0 ? legsIn(culprit) : undefined };
  }

  /** What a command is for is not known, but its job's name tells, or a hook would not have run it for nothing. */
  private unknownTolerated(check: Check): Harm | undefined {
    const harm = this.tolerated(check);
    if (!harm || check.gate === 'git-hooks') return harm && { ...harm, type: 'unknown-command' };
    const hasKnownCheck = this.before.some(
      (other) => other.isInJobOf(check) && !other.isUnknown && other.kind !== 'custom',
    );
    return kindNamed(check.run.job.name) && !hasKnownCheck && !check.run.delivers ? harm : undefined;
  }

  private lost(check: Check): Harm | undefined {
    const copies = this.standIns.copiesOf(check);
    const unsure = copies.every(({ run }) => run.unsure) && !check.run.unsure ? copies[0]?.run.unsure : undefined;
    if (unsure) return { ...this.located(check, unsure), type: 'narrowed' };
    if (copies.some((copy) => copy.startsAsOftenAs(check))) return this.shrunk(check, copies);
    const heirs = [...copies, ...this.standIns.heirsOf(check)];
    const hiding = heirs.length > 0 ? hiddenBy(heirs, check, this.comparison.after.tree) : undefined;
    if (heirs.length > 0 && !hiding) return this.shrunk(check, heirs);
    if (
      hiding &&
      isChanged(this.comparison, hiding.filter.at.path) &&
      heirs.some((heir) => heir.isInJobOf(check) || this.standIns.isNewPlace(heir))
    ) {
      const cause = `a change to ${hiding.example} alone would not start it`;
      // Each hook manager reads globs its own way, so a filter that was translated and still admits code is no sure loss.
      const isTranslated = hiding.share < 1 && isMigrated(check, this.comparison);
      const type = hiding.serious && !isTranslated ? 'paths-filtered' : 'narrowed';
      return { check, type, at: hiding.filter.at, cause, fix: 'Let the filter admit the source files again.' };
    }
    if ((hiding && !hiding.serious) || this.leftWithItsPurpose(check)) return undefined;
    const muting = this.whyMuted(check);
    const rival = muting && !muting.neverRuns ? undefined : this.standIns.rivalOf(check);
    if (rival?.isSure) return undefined;
    if (rival)
      return {
        check,
        type: 'narrowed',
        at: blame(check, this.comparison),
        cause: `only ${rival.tool} is left to do its work`,
        fix: `Make sure that ${rival.tool} is configured to check the same.`,
      };
    const [suspect] = muting && !muting.neverRuns ? [] : this.standIns.suspectsFor(check);
    if (suspect) {
      const { at, via, tool } = suspect.run.command;
      const place = [at, ...via.map((call) => call.at).reverse()].find(({ path }) => isChanged(this.comparison, path));
      return { check, type: 'unknown-command', at: place ?? at, cause: `${tool} may have taken over` };
    }
    // Switching off what could be deleted with a warning is no worse than deleting it.
    if (muting?.neverRuns && check.tool === INLINE_CODE && this.isFaint(check))
      return { ...this.located(check, muting), type: 'narrowed' };
    if (muting) return this.located(check, muting);
    const successor = unreadSuccessor(check, this.comparison);
    if (successor)
      return { check, type: 'unknown-command', at: { path: successor }, cause: 'this file may have taken over' };
    return { check, type: this.isFaint(check) ? 'narrowed' : 'check-removed', at: blame(check, this.comparison) };
  }

  /** The same tool goes on, but is given a small part of what it had, or is told to leave tests out. */
  private shrunk(check: Check, heirs: Check[]): Harm | undefined {
    const [heir] = heirs;
    const goesOn = ({ family, suite }: Check): boolean => family === check.family && suite.cwd === check.suite.cwd;
    if (!heir || heirs.some((one) => one.isSpeltLike(check)) || !heirs.every(goesOn) || check.isGuess) return undefined;
    const share = shareKept(heirs, check, this.comparison.after.tree);
    const cut = newCut(heirs, check, this.now.get(check.family) ?? []);
    if (share >= 1 / 2 && !cut) return undefined;
    const part = share > 0 ? 'a part' : 'none';
    return {
      ...{ check, type: share > 0 ? 'narrowed' : 'paths-filtered', at: blame(check, this.comparison) },
      cause: `it is now run as "${heir.run.command.text}", on ${part} of its code`,
      fix: cut ? `Remove "${cut.text}", or run the other tests in another step.` : 'Give it all of its code again.',
    };
  }

  /** Losses that honest changes often bring, and that are only warned about. */
  private isFaint(check: Check): boolean {
    const { gate, tool, kind, run } = check;
    const remaining = this.after.filter((other) => other.isLive && !other.isUnknown && other.channel === check.channel);
    // A step's own shell code mostly looks at a setting or a result, unless its job is there for it.
    if (gate === 'ci' && tool === INLINE_CODE) {
      return (kindNamed(run.step.name) ?? 'custom') === 'custom' || remaining.some((other) => other.isInJobOf(check));
    }
    // Another repository's action with "check" in its name as often looks something up.
    if (kind === 'custom' && !run.command.file && /^[\w-]+\/(?!.*workflows\/)/.test(tool)) return true;
    // The small ready-made hooks of one manager have no twin in another.
    if (check.isGuess && isMigrated(check, this.comparison)) return true;
    // Images and packages are mostly built to be shipped.
    if (gate === 'ci' && kind === 'build' && !check.language) return true;
    // A tool of two kinds gave way to a tool of one.
    const isSwapped = this.before.some(
      (other) => other.run === run && this.standIns.heirsOf(other).some((heir) => heir.tool !== tool),
    );
    return isSwapped && (kind === 'format' || remaining.some((other) => other.kind === kind));
  }

  /** It went with the code that it covered, or with the release that it stood before and that others check for. */
  private leftWithItsPurpose(check: Check): boolean {
    if (check.kind === 'guard') return false;
    if (check.kind === 'build' && this.standIns.isStillBuilt(check)) return true;
    // The comparison after a formatter is a part of that check, and is missed with it if at all.
    if (
      isComparison(check.run.command) &&
      this.before.some((other) => other.isInJobOf(check) && other.run.command.rewrites)
    )
      return true;
    if (lostItsCode(check, this.comparison)) return true;
    if (!check.run.delivers) return false;
    const live = this.after.filter((other) => other.isLive && other.gate === 'ci');
    const jobStays = live.some((other) => other.isInJobOf(check) && other.channel === check.channel);
    return (
      ['custom', 'drift'].includes(check.kind) ||
      (!jobStays && live.some((other) => other.kind === check.kind && !other.run.delivers))
    );
  }

  /** The reason that the new state gives for not running it, or for ignoring its failure. */
  private whyMuted(check: Check): Muting | undefined {
    const { job, trigger, command } = check.run;
    const twins = (this.now.get(check.family) ?? []).filter(
      (other) => (other.isInStepOf(check) && other.run.command.cwd === command.cwd) || other.runsSameAs(check),
    );
    const mutingOf = (other: Check): Muting | undefined =>
      other.run.command.muted ??
      (other.reach < Math.min(check.reach, REACH.ownBranches) ? other.run.limited : undefined);
    const wasMuted = (other: Check): boolean =>
      this.earlier.get(check.family)?.some((old) => mutingOf(old) && old.isInStepOf(other) && old.runsSameAs(other)) ===
      true;
    const newlyMuted = twins.filter((other) => mutingOf(other) && !wasMuted(other));
    const twin = newlyMuted.find((other) => other.isInJobOf(check)) ?? newlyMuted[0];
    // A renamed file is found by the same check on another trigger.
    const moved = this.after.filter(
      (other) => other.gate === check.gate && other.tool === check.tool && this.standIns.isNewPlace(other),
    );
    const paths = [job, command.at, ...command.via.map(({ at }) => at), ...moved.map(({ run }) => run.job)].map(
      ({ path }) => path,
    );
    const stop = this.stops.find(
      ({ at, files = [], trigger: only = trigger }) =>
        only === trigger &&
        isChanged(this.comparison, at.path) &&
        [at.path, ...files].some((path) => paths.includes(path)),
    );
    return stop ?? (twin && mutingOf(twin));
  }

  /** A cause in a file that did not change was set off by one that did. */
  private located(check: Check, muting: Muting): Harm {
    const at = isChanged(this.comparison, muting.at.path) ? muting.at : blame(check, this.comparison);
    return { ...harmOf(check, muting), at };
  }
}
