// What the checks of both sides are given, with the base's paths as they are after the change.
import { memoized } from '../../base/memoized.ts';
import { nameOf } from '../../base/paths.ts';
import { readsFlag } from '../../catalog/sensors.ts';
import type { Check } from '../../harness/facts/check.ts';
import { type Argument, type Call, readCall } from '../../shell/call.ts';
import { toolOf } from '../../shell/tools.ts';
import { isUnknown } from '../../shell/words.ts';
import type { Comparison } from '../area.ts';
import { fixesNothing } from '../sensors/fixable.ts';

/** A hook that has one argument hands it on as "$1" or as "$@". */
const keyOf = ({ flag, value, path }: Argument): string => `${flag} ${path ?? value.replace(/^\$\{[@*]\}$/, '$${1}')}`;

/** What a filter on names or tags admits, as in "^(a|b)$", "a,b" or "a or b". */
const choicesIn = (filter: string): string[] => filter.replace(/^\^?\(?|\)?\$?$/g, '').split(/[|,]| or /);

/** Whether a filter admits all that one of the earlier ones did. An expression that only matches a start admits more. */
export const widens = ({ flag, value }: Argument, earlier: readonly Argument[]): boolean =>
  earlier.some(
    (old) =>
      old.flag === flag &&
      (choicesIn(old.value).every((one) => choicesIn(value).includes(one)) ||
        (/^\^\w+$/.test(value) && old.value.startsWith(value))),
  );

/** What the shell scripts on the way to unread code were given. It may pick the work in a way that is not followed. */
export const scriptOperandsOf = ({ runs, command }: Check): Argument[] =>
  command.via.flatMap(({ text, file }) => {
    const words = runs === 'unread' && file ? text.replace(/["']/g, '').split(' ') : [];
    const start = words.findIndex((word) => nameOf(word) === nameOf(file ?? ''));
    const operands = start === -1 ? [] : words.slice(start + 1).filter((word) => /^\w[\w./:-]*$/.test(word));
    return operands
      .filter((value) => !command.argv.some((word) => word.includes(value)))
      .map((value): Argument => ({ flag: '', value, effect: 'unknown' }));
  });

export class Calls {
  private readonly keysOf = memoized((check: Check) => new Set(this.of(check).arguments.map(keyOf)));
  private readonly earlier: Set<Check>;

  constructor(
    private readonly comparison: Comparison,
    earlier: readonly Check[],
  ) {
    this.earlier = new Set(earlier);
  }

  readonly of = memoized((check: Check): Call => {
    const { before, after, renames } = this.comparison;
    const isEarlier = this.earlier.has(check);
    const follow = isEarlier ? renames.follow : (path: string) => path;
    const read = readCall((isEarlier ? before : after).tree, check.command);
    const sensor = toolOf(check.command.argv)?.sensor;
    // A flag that stands for a setting is judged with the settings. A config still tells two suites apart.
    const own = read.arguments.filter(
      ({ flag, effect }) => effect !== 'unknown' || !sensor || !readsFlag(sensor, flag),
    );
    return {
      ...read,
      paths: read.paths.map(follow).sort(),
      arguments: [...own, ...scriptOperandsOf(check)].map((one) => ({
        ...one,
        // A computed word after a switch is mostly the list of files.
        value: one.effect === 'tightens' && isUnknown(one.value) ? '' : one.value,
        path: one.path && follow(one.path),
      })),
    };
  });

  /** The arguments of `a` that `b` lacks. */
  onlyIn(a: Check, b: Check): Argument[] {
    const others = this.keysOf(b);
    return a.kind === 'guard' ? [] : this.of(a).arguments.filter((one) => !others.has(keyOf(one)));
  }

  /** Whether two calls of one tool differ only in what is harmless. */
  areAlike(a: Check, b: Check): boolean {
    const hasSamePaths = a.kind === 'guard' || this.of(a).paths.join('\0') === this.of(b).paths.join('\0');
    return hasSamePaths && this.onlyIn(a, b).length + this.onlyIn(b, a).length === 0;
  }

  /** The flag with which `next` repairs what `check` failed on, where the repair is thrown away. */
  discardedFix(check: Check, next: Check): string | undefined {
    const fixOf = (one: Check): string | undefined =>
      this.of(one).arguments.find(({ effect }) => effect === 'fixes')?.flag;
    const flag = next.keepsFixes || next.delivers || fixOf(check) ? undefined : fixOf(next);
    // ESLint's --suppress-rule also hides what it cannot fix.
    return flag?.startsWith('--fix') && fixesNothing(this.comparison.after.harness.sensors, next.command.tool)
      ? undefined
      : flag;
  }
}
