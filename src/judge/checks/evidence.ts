// What speaks for each check of the base.
import { folderOf, isWithin } from '../../base/paths.ts';
import { REACH } from '../../harness/check-run.ts';
import { extensionsOf, isTestFile } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { isComparison } from '../../harness/runs/runs.ts';
import { SHELL_CODE } from '../../harness/runs/trace-step.ts';
import { readScript } from '../../harness/scripts/index.ts';
import type { Muting } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import { wordsOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Comparison } from '../area.ts';
import { Blame } from './blame.ts';
import { type CheckCause, causeOf, GUARD, type Harm } from './cause.ts';
import { Coverage, type Shortfall } from './coverage.ts';
import { Calls } from './differences.ts';
import { mutingOfTwin, newlyTolerated, newStop } from './mutings.ts';
import { isInJobOf, isLive, isSameEvent, mayMove, Pairing, reachOf } from './pairing.ts';
import { namesDeletedFolder, testInItsPlace, unreadManager } from './takeovers.ts';

export interface Doubt {
  cause: CheckCause;
  by: readonly Check[];
}

/** A check whose files are deleted but for this share has probably left with them. */
const REMNANT = 0.2;

const holds = (tree: Tree, path: string): boolean => tree.has(path) || tree.hasFolder(path);

/** A tool of two kinds stands in only with the other's kind. */
const lists = ({ command, kind }: Check, field: 'contains' | 'replaces', other: Check): boolean =>
  toolOf(command.argv)?.[field]?.split(', ').includes(other.command.tool) === true &&
  (kind === other.kind || !toolOf([command.tool])?.kinds?.includes(' '));

const subjectsOf = ({ command }: Check): string[] => wordsOf(toolOf(command.argv)?.subject);

/** A spell checker is a linter too, and yet does none of ESLint's work. A general tool may do a special one's. */
const isOfKind = (heir: Check, check: Check): boolean =>
  heir.runs === 'tool' &&
  check.runs === 'tool' &&
  heir.kind === check.kind &&
  (subjectsOf(heir).length === 0 || subjectsOf(heir).some((one) => subjectsOf(check).includes(one)));

const hasItsSubject = (heir: Check, check: Check): boolean =>
  subjectsOf(check).length === 0 || subjectsOf(heir).length > 0 || lists(heir, 'replaces', check);

export class CheckEvidence {
  private readonly calls: Calls;
  private readonly pairing: Pairing;
  private readonly coverage: Coverage;
  private readonly blame: Blame;
  private readonly live: Check[];

  /** Both lists hold the checks that cannot fail too. */
  constructor(
    private readonly comparison: Comparison,
    private readonly before: readonly Check[],
    after: readonly Check[],
  ) {
    this.calls = new Calls(comparison, before);
    this.pairing = new Pairing(before, after, comparison.renames, this.calls);
    this.coverage = new Coverage(comparison, this.calls);
    this.blame = new Blame(comparison);
    this.live = after.filter(isLive);
  }

  keptBy(check: Check): Check[] {
    if (newlyTolerated(check, this.pairing)) return [];
    const twin = this.pairing.untouched(check);
    if (twin) return [twin];
    const selves = this.selvesOf(check);
    // Set-up is edited all the time.
    if (check.certainty === 'possible')
      return (selves.length > 0 ? selves : this.heirsOf(check)).filter((one) => !this.disarming(check, one));
    const unchanged = selves.filter((self) => !this.calls.difference(check, self, selves));
    if (unchanged.length > 0 && !this.coverage.shortfall(check, unchanged)) return unchanged;
    const wider = this.live.filter((other) => this.doesAllOf(other, check));
    return wider.length > 0 && !this.mutingOf(check) && !this.coverage.shortfall(check, wider) ? wider : [];
  }

  replacedBy(check: Check): Check[] {
    const formatters = isComparison(check.command) && !this.mutingOf(check) ? this.formattersFor(check) : [];
    if (formatters.length > 0) return formatters;
    const successors = this.successorsOf(check);
    const heirs = this.heirsOf(check).filter((heir) => !this.calls.discardedFix(check, heir));
    const sound = heirs.filter((heir) => hasItsSubject(heir, check) && !this.calls.difference(check, heir, successors));
    // With its failure ignored where it stands, only what came in beside it replaces it.
    const isBeside = (heir: Check): boolean =>
      isSameEvent(heir, check) && (check.kind !== 'test' || heir.job.path === check.job.path);
    if (sound.length === 0 || (newlyTolerated(check, this.pairing) && !sound.some(isBeside))) return [];
    // A part of its work may go to a run that was there already.
    return this.coverage.shortfall(check, [...sound, ...this.copiesOf(check).filter((one) => isSameEvent(one, check))])
      ? []
      : sound;
  }

  /** One of several suites goes with its tests. The last one goes only with the code that they tested. */
  reached(check: Check): string[] {
    if (check.kind === 'guard') return [];
    const files = this.coverage.filesOf(check);
    const tests = files.filter(isTestFile);
    return check.kind === 'test' && tests.length > 0 && this.pairing.family(check).after.some(isLive) ? tests : files;
  }

  doubt(check: Check): Doubt | undefined {
    if (check.certainty === 'possible') return this.doubtAboutUnproven(check);
    if (newlyTolerated(check, this.pairing)) return undefined;
    const successors = this.successorsOf(check);
    if (successors.length > 0) return this.doubtAbout(check, successors);
    const muting = this.mutingOf(check);
    if (muting && !muting.neverRuns) return undefined;
    if (check.command.tool === GUARD) return check.gate === 'ci' ? this.takeover(check) : undefined;
    return this.leftOver(check) ?? this.takeover(check) ?? this.leftWithItsCode(check);
  }

  loss(check: Check): CheckCause {
    const tolerated = newlyTolerated(check, this.pairing);
    const successors = tolerated ? [] : this.successorsOf(check);
    const [first] = successors;
    const shortfall = first && this.coverage.shortfall(check, successors);
    if (first && shortfall?.isLost)
      return causeOf(check, 'paths-filtered', this.placeOf(shortfall, check, first), shortfall.harm);
    const muting = tolerated?.muting ?? (first && this.disarming(check, first)) ?? this.mutingOf(check);
    if (!muting) return causeOf(check, 'check-removed', this.blame.removal(check), { is: 'removed' });
    const harm: Harm = { is: 'muted', reason: muting, legs: tolerated?.legs };
    return causeOf(check, muting.neverRuns ? 'never-runs' : 'cannot-fail', this.blame.placeOf(muting.at, check), harm);
  }

  /** For a check that stopped nothing, but whose failure was seen. */
  hiddenFailure(check: Check): Doubt | undefined {
    const muting = newlyTolerated(check, this.pairing)?.muting;
    return (
      muting && {
        cause: causeOf(check, 'failure-hidden', this.blame.placeOf(muting.at, check), {
          is: 'failure-hidden',
          reason: muting,
        }),
        by: [],
      }
    );
  }

  /** The same call on the same event. Under another hook manager it is itself only if it moved there. */
  private selvesOf(check: Check): Check[] {
    return this.pairing
      .family(check)
      .after.filter(
        (one) =>
          isLive(one) &&
          reachOf(one) >= reachOf(check) &&
          this.pairing.isAlike(check, one) &&
          (one.manager === check.manager || this.pairing.isFresh(one)),
      );
  }

  /** What the change brought in: the same tool, or a known tool of its kind. */
  private heirsOf(check: Check): Check[] {
    return this.pairing
      .newcomers(check)
      .filter(
        (heir) =>
          (this.pairing.isSameTool(heir, check) &&
            (check.command.tool !== SHELL_CODE || isSameEvent(heir, check) || this.pairing.isAlike(check, heir))) ||
          isOfKind(heir, check) ||
          lists(heir, 'replaces', check),
      );
  }

  /** A formatter and the comparison after it are one check, as is the formatter when it only reports. */
  private formattersFor(check: Check): Check[] {
    const rewriters = this.before.filter(
      (old) => old.command.rewrites && isSameEvent(old, check) && isInJobOf(old, check),
    );
    return rewriters.flatMap((old) => this.successorsOf(old)).filter(({ command }) => !command.rewrites);
  }

  private successorsOf(check: Check): Check[] {
    const selves = this.selvesOf(check);
    // While it is there itself, a new call with other arguments is another check, unless that runs where it no longer does.
    const fillsIn = (heir: Check): boolean =>
      heir.legs?.some((leg) => check.legs?.includes(leg) && !selves.some((self) => self.legs?.includes(leg))) ===
        true && !this.calls.onlyIn(check, heir).some(({ effect }) => effect === 'selects');
    const heirs = this.heirsOf(check).filter(
      (heir) => selves.length === 0 || fillsIn(heir) || this.calls.difference(check, heir)?.is !== 'argument',
    );
    return [...new Set([...selves, ...heirs])];
  }

  /** The same tool, run in the same gate before the change too, with no more selection. */
  private copiesOf(check: Check): Check[] {
    const picks = (a: Check, b: Check, effects: string[]): boolean =>
      this.calls.onlyIn(a, b).some(({ effect }) => effects.includes(effect));
    return this.live.filter(
      (other) =>
        (isSameEvent(other, check) ||
          (other.gate === 'git-hooks' && check.gate === 'git-hooks' && mayMove(check, other))) &&
        this.pairing.isSameTool(other, check) &&
        reachOf(other) >= reachOf(check) &&
        // A linter at the top reads the packages too. A test runner or a compiler there has a config of its own.
        (other.command.cwd === check.command.cwd || ['lint', 'format', 'audit'].includes(check.kind)) &&
        (check.runs === 'tool'
          ? !picks(other, check, ['selects', 'narrows']) &&
            !picks(check, other, ['selects']) &&
            !this.namesAnotherProject(check, other)
          : this.calls.areAlike(check, other)),
    );
  }

  /** A named file that is no source, such as a .csproj, stands for the project in its folder. */
  private namesAnotherProject(check: Check, other: Check): boolean {
    const sources = extensionsOf(check);
    const isProject = (path: string): boolean =>
      sources.length > 0 && !sources.some((one) => path.endsWith(`.${one}`)) && this.comparison.after.tree.has(path);
    const covered = this.calls.of(other).paths.map((path) => (isProject(path) ? folderOf(path) : path));
    return this.calls.of(check).paths.some((path) => isProject(path) && !covered.some((one) => isWithin(path, one)));
  }

  /** The catalog says so, or it compiles the same code. */
  private doesAllOf(other: Check, check: Check): boolean {
    if (!isSameEvent(other, check) || reachOf(other) < reachOf(check) || !this.pairing.areRelated(check, other))
      return false;
    if (check.kind !== 'build') return lists(other, 'contains', check);
    const isCompiled = /^(go|rs|java|cs|swift|c)$/.test(extensionsOf(check)[0] ?? '') && extensionsOf(other).length > 0;
    return isCompiled
      ? ['build', 'test'].includes(other.kind)
      : this.pairing.isSameTool(other, check) &&
          other.command.cwd === check.command.cwd &&
          extensionsOf(check).length > 0;
  }

  private mutingOf(check: Check): Muting | undefined {
    return (
      newlyTolerated(check, this.pairing)?.muting ??
      newStop(check, this.comparison) ??
      mutingOfTwin(check, this.pairing)
    );
  }

  /** How a check that goes on no longer fails on what it did. */
  private disarming(check: Check, next: Check): Muting | undefined {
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

  private placeOf({ filter }: Shortfall, check: Check, next: Check) {
    return filter ? this.blame.placeOf(filter.at, check) : this.blame.arrival(next, check);
  }

  private doubtAboutUnproven(check: Check): Doubt {
    const [next] = this.successorsOf(check);
    const reason = this.mutingOf(check) ?? (next && this.disarming(check, next));
    const place = reason ? this.blame.placeOf(reason.at, check) : this.blame.removal(check);
    const takeover = next ? undefined : this.takeover(check);
    return takeover ?? { cause: causeOf(check, 'narrowed', place, { is: 'unproven', reason }), by: [] };
  }

  private doubtAbout(check: Check, successors: Check[]): Doubt | undefined {
    const by = successors.filter((one) => !this.disarming(check, one));
    const [first] = by;
    if (!first) return undefined;
    const selves = this.selvesOf(check);
    const shortfall = this.coverage.shortfall(check, by);
    if (shortfall?.isLost) return this.leftOver(check);
    if (shortfall)
      return { cause: causeOf(check, 'narrowed', this.placeOf(shortfall, check, first), shortfall.harm), by };
    // Its own later self tells best what happened to it.
    const next =
      selves.find((one) => by.includes(one) && this.calls.difference(check, one)) ??
      by.find((one) => this.calls.difference(check, one, by)) ??
      first;
    const harm = this.calls.difference(check, next, by) ?? { is: 'taken-over', by: next.command.tool };
    const at = harm.is === 'script-edited' ? { path: harm.path } : next.unsure?.at;
    const place = at ? this.blame.placeOf(at, check) : this.blame.arrival(next, check);
    return { cause: causeOf(check, 'narrowed', place, harm), by };
  }

  /** What ran before the change too, and does its work or some of it. */
  private leftOver(check: Check): Doubt | undefined {
    const copies = this.copiesOf(check);
    const isSwapped = this.before.some(
      (old) => old.command === check.command && old !== check && this.heirsOf(old).length > 0,
    );
    const rivals = this.live.filter(
      (other) =>
        isSameEvent(other, check) &&
        this.pairing.areRelated(check, other) &&
        // A tool of two kinds may give way to a tool of one.
        (lists(other, 'replaces', check) || (isSwapped && (other.kind === check.kind || check.kind === 'format'))),
    );
    const by = copies.length > 0 && this.coverage.shortfall(check, copies)?.harm.is !== 'fewer-files' ? copies : rivals;
    const [first] = by;
    if (!first) return undefined;
    const muting = this.mutingOf(check);
    const place = muting ? this.blame.placeOf(muting.at, check) : this.blame.removal(check);
    return {
      cause: causeOf(check, 'narrowed', place, { is: 'copy-left', tool: first.command.tool, place: first.job.path }),
      by,
    };
  }

  private takeover(check: Check): Doubt | undefined {
    const { before, renames } = this.comparison;
    const isInItsPlace = ({ job, command, certainty }: Check): boolean =>
      job.path === renames.follow(check.job.path) ||
      command.isOpaque === 'pipeline' ||
      (certainty !== 'unlikely' && (certainty === 'shown' || !before.tree.has(job.path)));
    // The very call that led to the check now leads nowhere, as when its Makefile is deleted.
    const isDeadEnd = ({ command }: Check): boolean => check.command.via.some(({ text }) => text === command.text);
    const newcomers = this.pairing
      .newcomers(check)
      .filter(
        (one) =>
          (one.runs === 'unread' || check.runs === 'unread' || toolOf(one.command.argv)?.runsAnything) &&
          isInItsPlace(one) &&
          !isDeadEnd(one) &&
          !(one.certainty === 'unlikely' && one.delivers && !check.delivers),
      );
    const isEdited = (one: Check): boolean =>
      one.script !== undefined &&
      isSameEvent(one, check) &&
      one.job.path === check.job.path &&
      this.pairing.family(one).before.some(({ script }) => script && script.fingerprint !== one.script?.fingerprint);
    const by = newcomers.length > 0 ? newcomers : this.live.filter(isEdited);
    const first = by.find(({ runs }) => runs === 'unread') ?? by[0];
    const path = first
      ? undefined
      : (unreadManager(check, this.comparison) ??
        (this.live.some(({ kind }) => kind === 'test') ? testInItsPlace(check, this.comparison) : undefined));
    const place = first ? this.blame.arrival(first, check) : path ? { at: { path } } : undefined;
    return (
      place && {
        cause: causeOf(check, 'unknown-command', place, { is: 'taken-over', by: first?.command.tool ?? path ?? '' }),
        by,
      }
    );
  }

  private leftWithItsCode(check: Check): Doubt | undefined {
    const { renames, before, after } = this.comparison;
    const files = this.coverage.filesOf(check);
    const isMostlyGone = files.filter((path) => !renames.isDeleted(path)).length < files.length * REMNANT;
    const { paths, arguments: others } = this.calls.of(check);
    const inputs = [
      ...(check.kind === 'test' ? [] : paths),
      ...others.flatMap(({ path }) => (check.kind === 'build' && path) || []),
    ];
    const isInputGone = inputs.some((path) => holds(before.tree, path) && !holds(after.tree, path));
    // An image is mostly built to be shipped, and a branch of its own comes and goes with its pipeline.
    const isUnproven =
      check.gate === 'ci' &&
      ((check.kind === 'build' && extensionsOf(check).length === 0) || reachOf(check) === REACH.sideBranch);
    if (!isMostlyGone && !isInputGone && !isUnproven && !namesDeletedFolder(check, this.comparison)) return undefined;
    return {
      cause: causeOf(check, 'narrowed', this.blame.removal(check), {
        is: isUnproven ? 'unproven' : 'code-mostly-gone',
      }),
      by: [],
    };
  }
}
