// Which checks after a change may be doing the work of one before it. Pairing alone decides no verdict.
import { groupBy } from '../../base/group-by.ts';
import { memoized } from '../../base/memoized.ts';
import { isWithin } from '../../base/paths.ts';
import { REACH } from '../../harness/check-run.ts';
import { extensionsOf } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Renames } from '../renames.ts';
import { type Calls, scriptOperandsOf } from './calls.ts';
import { GUARD } from './cause.ts';

export const reachOf = ({ limited }: Check): number => limited?.reach ?? REACH.all;
export const isLive = ({ canFail }: Check): boolean => canFail !== false;
export const isSameEvent = (a: Check, b: Check): boolean => a.gate === b.gate && a.trigger === b.trigger;
export const isInJobOf = (a: Check, b: Check): boolean => a.job.path === b.job.path && a.job.name === b.job.name;

/** Where a check may move to. CI is the enforcement, so nothing local makes up for it. */
export function mayMove(check: Check, to: Check): boolean {
  if (reachOf(to) < Math.min(reachOf(check), REACH.ownBranches)) return false;
  if (check.command.tool === GUARD)
    return (
      (to.command.tool === GUARD || (to.gate === 'ci' && to.command.isOpaque === 'pipeline')) && isSameEvent(check, to)
    );
  // Git runs this hook for merges only.
  if (check.gate !== 'ci') return to.trigger !== 'pre-merge-commit' || isSameEvent(check, to);
  return (
    to.gate === 'ci' && (to.trigger === check.trigger || (to.trigger === 'pull_request' && reachOf(to) === REACH.all))
  );
}

/** A variable may be named "line" too. */
const isLineNumber = (key: string, value: unknown): boolean => key === 'line' && typeof value !== 'string';

/** What was read from files that the change left alone is the same object on both sides, and is not gone into. */
function differsOnlyInLines(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const [old, now] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in old) if (!isLineNumber(key, old[key]) && !differsOnlyInLines(old[key], now[key])) return false;
  for (const key in now)
    if (!isLineNumber(key, now[key]) && old[key] === undefined && now[key] !== undefined) return false;
  return true;
}

export class Pairing {
  private readonly earlier: Map<string, Check[]>;
  private readonly later: Map<string, Check[]>;
  private readonly ofBase: Set<Check>;
  private readonly twinsIn = memoized((family: string) => {
    const unpaired = groupBy(this.later.get(family) ?? [], ({ command }) => command.text);
    const twins = new Map<Check, Check | undefined>();
    for (const old of this.earlier.get(family) ?? []) {
      const others: Check[] = unpaired.get(old.command.text) ?? [];
      const index = others.findIndex((now) => differsOnlyInLines(old, now));
      if (index !== -1) twins.set(old, others.splice(index, 1)[0]);
    }
    return { twins, edited: [...unpaired.values()].flat() };
  });
  private knownFresh?: Check[];

  constructor(
    before: readonly Check[],
    private readonly after: readonly Check[],
    private readonly renames: Renames,
    private readonly calls: Calls,
  ) {
    this.ofBase = new Set(before);
    this.earlier = groupBy(before, (check) => this.familyOf(check));
    this.later = groupBy(after, (check) => this.familyOf(check));
  }

  /** The same tool on the same event, before and after. Both lists hold those that cannot fail too. */
  family(check: Check): { before: Check[]; after: Check[] } {
    const family = this.familyOf(check);
    return { before: this.earlier.get(family) ?? [], after: this.later.get(family) ?? [] };
  }

  /** The check itself, if at most its lines have moved. Most are, and they need no reading of flags or files. */
  untouched(check: Check): Check | undefined {
    return this.renames.deletesAny ? undefined : this.twinsIn(this.familyOf(check)).twins.get(check);
  }

  /** Those of a check's family that the change wrote or altered. */
  edited(check: Check): Check[] {
    return this.twinsIn(this.familyOf(check)).edited;
  }

  isSameTool(a: Check, b: Check): boolean {
    return a.kind === b.kind && this.toolOf(a) === this.toolOf(b);
  }

  /** Whether two checks run in one package, or one of them above the other, and can read the same language. */
  areRelated(a: Check, b: Check): boolean {
    const [own, theirs] = [this.follow(a, a.command.cwd), this.follow(b, b.command.cwd)];
    const [reads, others] = [extensionsOf(a), extensionsOf(b)];
    const sharesFiles = reads.length === 0 || others.length === 0 || reads.some((one) => others.includes(one));
    return sharesFiles && (isWithin(own, theirs) || isWithin(theirs, own));
  }

  /** What the change brought in where the check may move to, and that does not continue another check. */
  readonly newcomers = memoized((check: Check): Check[] => {
    const rewritten = this.after.filter(
      (now) => isLive(now) && this.isSameTool(now, check) && this.isRewritten(check, now),
    );
    return [...this.fresh, ...rewritten].filter(
      (heir) => mayMove(check, heir) && this.areRelated(check, heir) && !this.isTaken(heir, check),
    );
  });

  /** Whether the change brought it in, or let it fail, or let it run for other branches or under another manager. */
  isFresh(check: Check): boolean {
    const rivals = this.family(check).before.filter(
      (old) => isLive(old) && old.manager === check.manager && reachOf(old) === reachOf(check),
    );
    // Most are spelled as they were, which spares reading the calls of all the others.
    return !rivals.some((old) => this.isSpelledAlike(old, check)) && !rivals.some((old) => this.isAlike(old, check));
  }

  isAlike(old: Check, now: Check): boolean {
    return (
      this.isSpelledAlike(old, now) ||
      (this.follow(old, old.command.cwd) === now.command.cwd && this.calls.areAlike(old, now))
    );
  }

  private isSpelledAlike(a: Check, b: Check): boolean {
    return this.spellingOf(a) === this.spellingOf(b);
  }

  /** One line is a check in two gates where CI runs the hooks. */
  private isSameLine(a: Check, b: Check): boolean {
    return a.at.path === b.at.path && a.at.line === b.at.line && this.isAlike(a, b);
  }

  /** Whether another gate, which ran the check's own line, now runs it from a file of its own. */
  private isRewritten(check: Check, now: Check): boolean {
    if (now.gate === check.gate || now.at.path === check.at.path) return false;
    const selves = this.family(now).before.filter((old) => this.isAlike(old, now));
    return selves.length > 0 && selves.every((old) => this.isSameLine(old, check));
  }

  private readonly hasVanished = memoized(
    (old: Check): boolean =>
      isLive(old) && !this.family(old).after.some((now) => isLive(now) && this.isAlike(old, now)),
  );

  /** The vanished check of its family that a newcomer is most like. */
  private readonly originOf = memoized(
    (heir: Check): Check | undefined =>
      this.family(heir)
        .before.filter(this.hasVanished)
        .map((old) => ({ old, distance: this.distance(old, heir) }))
        .sort((a, b) => a.distance - b.distance)[0]?.old,
  );

  private get fresh(): Check[] {
    this.knownFresh ??= this.after.filter((check) => isLive(check) && this.isFresh(check));
    return this.knownFresh;
  }

  /** A newcomer is taken by its origin, unless it grew to hold this check too. */
  private isTaken(heir: Check, check: Check): boolean {
    const origin = this.originOf(heir);
    if (!origin || origin === check || this.isSameLine(origin, check)) return false;
    const isRival = this.familyOf(check) === this.familyOf(heir) && this.hasVanished(check);
    if (isRival && this.distance(check, heir) <= this.distance(origin, heir)) return false;
    const isWider = this.calls
      .of(heir)
      .paths.some((path) => !this.calls.of(origin).paths.some((one) => isWithin(path, one)));
    const isLessSelective = this.calls
      .onlyIn(origin, heir)
      .some(({ effect }) => effect === 'selects' || effect === 'narrows');
    return !(
      heir.runs === 'tool' &&
      isSameEvent(heir, check) &&
      heir.kind === check.kind &&
      (isWider || isLessSelective)
    );
  }

  private distance(old: Check, now: Check): number {
    const paths = Number(this.calls.of(old).paths.join() !== this.calls.of(now).paths.join());
    return paths + this.calls.onlyIn(old, now).length + this.calls.onlyIn(now, old).length;
  }

  private readonly spellingOf = memoized((check: Check): string =>
    [check.command.cwd, ...check.command.argv, ...scriptOperandsOf(check).map(({ value }) => value)].join('\0'),
  );

  private follow(check: Check, path: string): string {
    return this.ofBase.has(check) ? this.renames.follow(path) : path;
  }

  private toolOf(check: Check): string {
    return check.command.file ? this.follow(check, check.command.tool) : check.command.tool;
  }

  private readonly familyOf = memoized((check: Check): string =>
    [check.gate, check.trigger, check.kind, this.toolOf(check)].join('\0'),
  );
}
