// The checks after a change that do the work of one before it, or a part of that work.
import { memoized } from '../../base/memoized.ts';
import { folderOf, isWithin } from '../../base/paths.ts';
import { extensionsOf } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { SHELL_CODE } from '../../harness/runs/trace-step.ts';
import { switchesOn } from '../../harness/runs/variables.ts';
import { toolOf } from '../../shell/tools.ts';
import { wordsOf } from '../../shell/words.ts';
import type { Comparison } from '../area.ts';
import { type Calls, widens } from './calls.ts';
import type { Differences } from './differences.ts';
import { isInJobOf, isLive, isSameEvent, mayMove, type Pairing, reachOf } from './pairing.ts';
import { asksForLeftOutTests, testsLeftBehind } from './tests-left.ts';

/** What these find depends on what their job installs. A linter finds the same in any job. */
const DEPEND_ON_SET_UP = ['test', 'types', 'custom'];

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

export const hasItsSubject = (heir: Check, check: Check): boolean =>
  subjectsOf(check).length === 0 || subjectsOf(heir).length > 0 || lists(heir, 'replaces', check);

export class StandIns {
  constructor(
    private readonly comparison: Comparison,
    private readonly before: readonly Check[],
    readonly live: readonly Check[],
    private readonly pairing: Pairing,
    private readonly calls: Calls,
    private readonly differences: Differences,
  ) {}

  /** The same call on the same event. Under another hook manager it is itself only if it moved there. */
  readonly selves = memoized((check: Check): Check[] =>
    this.pairing
      .family(check)
      .after.filter(
        (one) =>
          isLive(one) &&
          reachOf(one) >= reachOf(check) &&
          this.pairing.isAlike(check, one) &&
          (one.manager === check.manager || this.pairing.isFresh(one)),
      ),
  );

  /** What the change brought in: the same tool, or a known tool of its kind. */
  readonly heirs = memoized((check: Check): Check[] =>
    this.pairing
      .newcomers(check)
      .filter((heir) =>
        this.pairing.isSameTool(heir, check)
          ? check.command.tool !== SHELL_CODE || isSameEvent(heir, check) || this.pairing.isAlike(check, heir)
          : (isOfKind(heir, check) || lists(heir, 'replaces', check)) &&
            !testsLeftBehind(this.comparison, check, heir)?.areAll,
      ),
  );

  /** Its selves and its heirs. */
  readonly successors = memoized((check: Check): Check[] => {
    const selves = this.selves(check);
    // While it is there itself, a new call with other arguments is another check, unless that runs where it no longer does.
    const fillsIn = (heir: Check): boolean =>
      heir.legs?.some((leg) => check.legs?.includes(leg) && !selves.some((self) => self.legs?.includes(leg))) ===
        true && !this.calls.onlyIn(check, heir).some(({ effect }) => effect === 'selects');
    const heirs = this.heirs(check).filter(
      (heir) => selves.length === 0 || fillsIn(heir) || this.differences.between(check, heir)?.is !== 'argument',
    );
    return [...new Set([...selves, ...heirs])];
  });

  /** Whether all of these are the same call in other jobs, which ran it before too. Those may be set up in another way. */
  ranItAnyway(others: readonly Check[], check: Check): boolean {
    const ranAnyway = (self: Check): boolean =>
      !isInJobOf(self, check) &&
      this.selves(check).includes(self) &&
      this.pairing
        .family(self)
        .before.some(
          (old) =>
            isInJobOf(old, self) && `${old.legs}` === `${self.legs}` && isLive(old) && this.pairing.isAlike(old, self),
        );
    return (
      check.trigger === 'pull_request' &&
      !check.delivers &&
      DEPEND_ON_SET_UP.includes(check.kind) &&
      others.every(ranAnyway)
    );
  }

  /** A formatter and the comparison after it are one check, as is the formatter when it only reports. */
  formatters(comparer: Check): Check[] {
    return this.before
      .filter((old) => old.command.rewrites && isSameEvent(old, comparer) && isInJobOf(old, comparer))
      .flatMap(this.successors)
      .filter(({ command }) => !command.rewrites);
  }

  /** The same tool, run in the same gate before the change too, with no more selection. */
  copies(check: Check): Check[] {
    return this.live.filter(
      (other) =>
        (isSameEvent(other, check) ||
          (other.gate === 'git-hooks' && check.gate === 'git-hooks' && mayMove(check, other))) &&
        this.pairing.isSameTool(other, check) &&
        reachOf(other) >= reachOf(check) &&
        // A linter at the top reads the packages too. A test runner or a compiler there has a config of its own.
        (other.command.cwd === check.command.cwd || ['lint', 'format', 'audit'].includes(check.kind)) &&
        (check.runs === 'tool' ? this.selectsAsMuch(other, check) : this.calls.areAlike(check, other)),
    );
  }

  /** Other tools that may do its work. A tool of two kinds may give way to a tool of one. */
  rivals(check: Check): Check[] {
    const isSwapped = this.before.some(
      (old) => old.command === check.command && old !== check && this.heirs(old).length > 0,
    );
    return this.live.filter(
      (other) =>
        isSameEvent(other, check) &&
        this.pairing.areRelated(check, other) &&
        (lists(other, 'replaces', check) || (isSwapped && (other.kind === check.kind || check.kind === 'format'))),
    );
  }

  /** Those that do all of its work: the catalog says so, or they compile the same code. */
  wider(check: Check): Check[] {
    const [extension] = extensionsOf(check);
    const compiles = (other: Check): boolean =>
      /^(go|rs|java|cs|swift|c)$/.test(extension ?? '') && extensionsOf(other).length > 0
        ? ['build', 'test'].includes(other.kind)
        : extension !== undefined && this.pairing.isSameTool(other, check) && other.command.cwd === check.command.cwd;
    return this.live.filter(
      (other) =>
        isSameEvent(other, check) &&
        reachOf(other) >= reachOf(check) &&
        (check.kind === 'build' ? compiles(other) : lists(other, 'contains', check)) &&
        this.pairing.areRelated(check, other),
    );
  }

  private selectsAsMuch(other: Check, check: Check): boolean {
    const [own, others] = [this.calls.onlyIn(check, other), this.calls.onlyIn(other, check)];
    // Tests that get a switch of their own mostly skip themselves without it.
    const lacksSwitch =
      check.kind === 'test' && switchesOn(check.command).some((name) => !switchesOn(other.command).includes(name));
    return (
      !others.some((one) => one.effect === 'selects' || (one.effect === 'narrows' && !widens(one, own))) &&
      !own.some(({ effect }) => effect === 'selects') &&
      !lacksSwitch &&
      !asksForLeftOutTests(this.comparison, check, other) &&
      !this.namesAnotherProject(check, other)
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
}
