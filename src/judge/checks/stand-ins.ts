// Which checks of the new state do the work of a check of the old one.

import scopes from '../../../policies/check-scopes.yml';
import { groupBy } from '../../base/group-by.ts';
import { nameOf } from '../../base/paths.ts';
import { REACH } from '../../harness/check-run.ts';
import { INLINE_CODE } from '../../harness/runs/own-checks.ts';
import { type Check, GUARD } from './check.ts';

import { areRelated, includes, spans } from './suite.ts';

const { contains, replaces } = scopes as Record<'contains' | 'replaces', Record<string, string[]>>;
const COMPILED = ['go', 'rust', 'jvm', 'dotnet', 'swift', 'c'];
/** These run whatever their files say, under the name of a build or a test. */
const RUNS_ANYTHING = /^(nix|docker|bazel|dagger|earthly)\b/;
const CODE_HOOKS = ['pre-commit', 'pre-merge-commit', 'pre-push'];

/** A linter at the top reads the packages too; a test runner or a compiler there has a config of its own. */
function duplicates(other: Check, check: Check): boolean {
  if (other.runsSameAs(check) || check.kind === 'guard') return true;
  const reaches = other.suite.cwd === check.suite.cwd || ['lint', 'format', 'audit'].includes(check.kind);
  return reaches && includes(other.suite, check.suite);
}

/** Where a check may be moved to. CI is the enforcement, so nothing local makes up for it. */
function mayMoveTo(heir: Check, check: Check): boolean {
  if (check.tool === GUARD) return heir.tool === GUARD && heir.channel === check.channel;
  if (check.gate !== 'ci') return true;
  return (
    heir.gate === 'ci' &&
    (heir.run.trigger === check.run.trigger || (heir.run.trigger === 'pull_request' && heir.reach === REACH.all))
  );
}

function readSameCode(a: Check, b: Check): boolean {
  if (a.language && b.language && a.language !== b.language && !a.isInStepOf(b)) return false;
  return areRelated(a.suite, b.suite) || spans(a.suite, b.suite) || (a.isGuess && a.isInJobOf(b));
}

const stemOf = ({ tool }: Check): string =>
  nameOf(tool)
    .replace(/\.\w+$|[-_]/g, '')
    .toLowerCase();

function likeness(a: Check, b: Check): number {
  const calls = a.run.command.via.filter(({ text }) => b.run.command.via.some((call) => call.text === text));
  const words = a.run.command.argv.filter((word) => b.run.command.argv.includes(word));
  const traits = [a.isInStepOf(b), a.isInJobOf(b), a.run.command.cwd === b.run.command.cwd, spans(a.suite, b.suite)];
  return traits.filter(Boolean).length + calls.length + words.length / 10;
}

export class StandIns {
  private readonly earlier: Map<string, Check[]>;
  private readonly later: Map<string, Check[]>;
  private readonly origins = new Map<Check, Check | undefined>();
  private knownFresh?: Check[];

  /** Both lists hold only what can fail. */
  constructor(
    private readonly before: Check[],
    private readonly after: Check[],
  ) {
    this.earlier = groupBy(before, ({ family }) => family);
    this.later = groupBy(after, ({ family }) => family);
  }

  /** The same tool still runs on the same code, on this trigger or in another of the hooks that guard code. */
  copiesOf(check: Check): Check[] {
    const own = (this.later.get(check.family) ?? []).filter((other) => other.reach >= check.reach);
    const unchanged = own.filter((other) => other.isSpeltLike(check) && other.startsAsOftenAs(check));
    if (unchanged.length > 0) return unchanged;
    const hooks = CODE_HOOKS.includes(check.run.trigger) && check.tool !== GUARD ? CODE_HOOKS : [];
    const elsewhere = hooks.flatMap((hook) => this.later.get(check.family.replace(check.run.trigger, hook)) ?? []);
    return [
      ...own.filter((other) => duplicates(other, check)),
      ...elsewhere.filter((other) => other.runsSameAs(check)),
    ];
  }

  /** What the change brought in to do the check's work: a respelling, a split, a merge, another tool or place. */
  heirsOf(check: Check): Check[] {
    return this.candidatesFor(check).filter((heir) => {
      if (heir.kind === check.kind && stemOf(heir) === stemOf(check)) return true;
      if (!check.isGuess) return !heir.isGuess && heir.kind === check.kind;
      const isOfKind = heir.kind === check.kind && check.kind !== 'custom';
      return !heir.isUnknown && (isOfKind || heir.isInStepOf(check));
    });
  }

  /** What the change brought in that may do its work, though nothing tells. */
  suspectsFor(check: Check): Check[] {
    if (check.tool === GUARD) return [];
    return this.candidatesFor(check).filter((other) => {
      // The very call that led to the check now leads nowhere, as when its Makefile is deleted.
      if (check.run.command.via.some(({ text }) => text === other.run.command.text) && other.isInStepOf(check))
        return false;
      if (other.run.command.likelyChore) return other.isInStepOf(check);
      if (other.kind === check.kind && check.kind !== 'custom') return true;
      if (other.tool === INLINE_CODE && check.kind !== 'custom') return other.isInStepOf(check);
      if (other.kind !== 'custom' && check.kind !== 'custom') {
        return (other.isGuess || RUNS_ANYTHING.test(other.tool)) && other.isInJobOf(check);
      }
      if (other.isInStepOf(check)) return true;
      const known = this.before.filter((old) => old.isInJobOf(other));
      const isNewStep = !known.some(({ run }) => run.step.name !== '' && run.step.name === other.run.step.name);
      return other.isInJobOf(check) ? isNewStep : known.length === 0 && !other.run.delivers;
    });
  }

  /** A tool that is known to do this one's work, and runs where it did. One that the change brought in came for that. */
  rivalOf(check: Check): { tool: string; isSure: boolean } | undefined {
    const lists = (table: Record<string, string[]>, { tool, kind }: Check): boolean =>
      [tool, `${tool} ${kind}`].some((key) => Object.hasOwn(table, key) && table[key]?.includes(check.tool));
    const rivals = this.after.filter(
      (other) =>
        (lists(contains, other) || lists(replaces, other)) &&
        other.channel === check.channel &&
        other.reach >= check.reach &&
        areRelated(other.suite, check.suite),
    );
    const isSure = rivals.some((rival) => lists(contains, rival) || this.fresh.includes(rival));
    return rivals[0] && { tool: rivals[0].tool, isSure };
  }

  /** Whether the same code is still compiled on the trigger, by another build or for its tests. */
  isStillBuilt({ channel, reach, language, tool, suite }: Check): boolean {
    const others = this.after.filter(
      (other) => other.channel === channel && other.reach >= reach && other.language === language,
    );
    return COMPILED.includes(language ?? '')
      ? others.some((other) => ['build', 'test'].includes(other.kind) && areRelated(other.suite, suite))
      : others.some((other) => other.kind === 'build' && other.tool === tool && other.suite.cwd === suite.cwd);
  }

  /** Whether the change put it into its job. */
  isNewPlace(check: Check): boolean {
    return !this.earlier.get(check.family)?.some((old) => old.isInJobOf(check) && old.runsSameAs(check));
  }

  /** What runs now and did not before. */
  private get fresh(): Check[] {
    this.knownFresh ??= this.after.filter(
      (check) => !this.earlier.get(check.family)?.some((old) => old.reach === check.reach && old.runsSameAs(check)),
    );
    return this.knownFresh;
  }

  /** The old check that a fresh one is a respelling of. */
  private originOf(heir: Check): Check | undefined {
    if (!this.origins.has(heir)) {
      const gone = (this.earlier.get(heir.family) ?? []).filter(
        (old) => !this.later.get(old.family)?.some((other) => other.runsSameAs(old)),
      );
      this.origins.set(heir, gone.sort((a, b) => likeness(heir, b) - likeness(heir, a))[0]);
    }
    return this.origins.get(heir);
  }

  /** A fresh check that continues another one is taken, unless it grew to hold this one too. */
  private candidatesFor(check: Check): Check[] {
    return this.fresh.filter((heir) => {
      if (
        !mayMoveTo(heir, check) ||
        heir.reach < Math.min(check.reach, REACH.ownBranches) ||
        !readSameCode(heir, check)
      )
        return false;
      const origin = this.originOf(heir);
      if (!origin || (origin.family === check.family && origin.runsSameAs(check))) return true;
      const grew = heir.suite.selectors.length < origin.suite.selectors.length || !spans(origin.suite, heir.suite);
      const isAlike = heir.family === check.family && likeness(heir, check) >= likeness(heir, origin);
      return (
        isAlike ||
        (heir.channel === check.channel && heir.kind === check.kind && grew && spans(heir.suite, check.suite))
      );
    });
  }
}
