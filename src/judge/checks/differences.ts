// How a check differs from an earlier one of the same tool, other than in the files that it reaches.

import { memoized } from '../../base/memoized.ts';
import { nameOf } from '../../base/paths.ts';
import { readsFlag } from '../../catalog/sensors.ts';
import type { Check } from '../../harness/facts/check.ts';
import { changedVariable } from '../../harness/runs/variables.ts';
import { type Argument, argumentText, type Call, readCall } from '../../shell/call.ts';
import { followsFrom } from '../../shell/conditions.ts';
import { toolOf } from '../../shell/tools.ts';
import { isUnknown } from '../../shell/words.ts';
import type { Comparison } from '../area.ts';
import { fixesNothing } from '../sensors/fixable.ts';
import type { Difference } from './cause.ts';
import { keepsFailures } from './script-edit/index.ts';
import { testsLeftBehind } from './tests-left.ts';

/** A lockfile, or a template that is copied into place. */
const SET_UP_FILE = /[.-]lock(\.\w+)?$|\.(example|sample|dist|template)$|(^|\/)\.env[^/]*$/;

const sharesLeg = ({ legs = [''] }: Check, { legs: others = [''] }: Check): boolean =>
  legs.some((leg) => others.includes(leg));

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

/** Reads the arguments of both sides' checks, with the base's paths as they are after the change. */
export class Calls {
  private readonly known = new Map<Check, Call>();
  private readonly keysOf = memoized((check: Check) => new Set(this.of(check).arguments.map(keyOf)));
  private readonly keepsFailures = memoized((paths: string) => {
    const [was = '', now = ''] = paths.split('\0');
    return keepsFailures(this.comparison, was, now);
  });
  private readonly earlier: Set<Check>;

  constructor(
    private readonly comparison: Comparison,
    earlier: readonly Check[],
  ) {
    this.earlier = new Set(earlier);
  }

  of(check: Check): Call {
    const known = this.known.get(check);
    if (known) return known;
    const { before, after, renames } = this.comparison;
    const isEarlier = this.earlier.has(check);
    const follow = isEarlier ? renames.follow : (path: string) => path;
    const read = readCall((isEarlier ? before : after).tree, check.command);
    const sensor = toolOf(check.command.argv)?.sensor;
    // A flag that stands for a setting is judged with the settings. A config still tells two suites apart.
    const own = read.arguments.filter(
      ({ flag, effect }) => effect !== 'unknown' || !sensor || !readsFlag(sensor, flag),
    );
    const call = {
      paths: read.paths.map(follow).sort(),
      arguments: [...own, ...scriptOperandsOf(check)].map((one) => ({
        ...one,
        // A computed word after a switch is mostly the list of files.
        value: one.effect === 'tightens' && isUnknown(one.value) ? '' : one.value,
        path: one.path && follow(one.path),
      })),
    };
    this.known.set(check, call);
    return call;
  }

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

  /** @param siblings The other checks that share the work with `next`. */
  difference(check: Check, next: Check, siblings: readonly Check[] = []): Difference | undefined {
    if (next.unsure && (next.unsure.why !== check.unsure?.why || next.unsure.text !== check.unsure?.text))
      return { is: 'depends', reason: next.unsure };
    const isSameTool = check.command.tool === next.command.tool || check.runs === 'unread';
    const argument = isSameTool && this.changedArgument(check, next, siblings);
    if (argument) return argument;
    const left = testsLeftBehind(this.comparison, check, next);
    if (left && !siblings.some((one) => one !== next && !testsLeftBehind(this.comparison, check, one)))
      return { is: 'other-tests', tool: next.command.tool, example: left.example };
    const [was = '', path] = [check.command.file, next.command.file];
    const isEdited = check.script && check.script.fingerprint !== next.script?.fingerprint;
    if (isEdited && path && !this.keepsFailures(`${was}\0${path}`)) return { is: 'script-edited', path };
    if (next.gate === 'agent-hooks' && check.gate !== next.gate) return { is: 'agents-only' };
    // Another gate has its own conditions and variables, and the guard's job has rules of its own.
    if (check.gate !== next.gate || check.kind === 'guard') return undefined;
    const gainsCondition = ({ command: { conditions = [] } }: Check): boolean =>
      conditions.some((one) => !followsFrom(one, check.command.conditions));
    const isOtherBranch = (one: Check): boolean =>
      one.job.name === next.job.name && one.at.line !== next.at.line && gainsCondition(one);
    if (gainsCondition(next) && !siblings.some(isOtherBranch)) return { is: 'condition' };
    if (check.kind === 'build') return undefined;
    const altered = this.newlyAltered(check, next);
    if (altered !== undefined) return { is: 'files-altered', path: altered };
    // Another leg of a matrix has other values.
    const name =
      isSameTool && (sharesLeg(check, next) || siblings.length <= 1) && changedVariable(check.command, next.command);
    return name ? { is: 'variable', name } : undefined;
  }

  /** A committed path that an earlier command of the job now deletes, edits or restores. */
  private newlyAltered(check: Check, next: Check): string | undefined {
    const { after, renames } = this.comparison;
    const old = (check.altered ?? []).map(renames.follow);
    const isCommitted = (path: string): boolean =>
      path === '' || after.tree.has(path) || after.tree.hasFolder(path) || after.tree.any(path) !== undefined;
    return next.altered?.find((path) => !old.includes(path) && !SET_UP_FILE.test(path) && isCommitted(path));
  }

  private changedArgument(check: Check, next: Check, siblings: readonly Check[]): Difference | undefined {
    const [lost, gained] = [this.onlyIn(check, next), this.onlyIn(next, check)];
    const sensor = toolOf(check.command.argv)?.sensor;
    const isConfig = ({ flag }: Argument): boolean =>
      check.kind !== 'test' && sensor !== undefined && readsFlag(sensor, flag);
    const isSplit = ({ flag }: Argument): boolean =>
      siblings.some((one) => this.onlyIn(one, next).some((other) => other.flag === flag));
    const gainMatters = (one: Argument): boolean => {
      if (one.effect === 'narrows' || one.effect === 'selects')
        return !isSplit(one) && !widens(one, lost) && !isConfig(one);
      // The files that it leaves out are counted with the reach.
      if (one.effect === 'omits') return !one.path || /::|[*?{[]/.test(one.value.replace(/\/\*\*(\/\*[^/]*)?$/, ''));
      return one.effect === 'unknown';
    };
    const lossMatters = (one: Argument): boolean =>
      one.effect === 'selects'
        ? !isConfig(one) && !gained.some((now) => now.flag === one.flag)
        : one.effect === 'unknown' || one.effect === 'tightens';
    const [gain, loss] = [gained.find(gainMatters), lost.find(lossMatters)];
    const changed = gain ?? loss;
    return changed && { is: 'argument', text: argumentText(changed), was: gain ? 'gained' : 'lost' };
  }
}
