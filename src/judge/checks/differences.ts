// How a check differs from an earlier one, other than in the files that it reaches.
import { memoizedByTexts } from '../../base/memoized.ts';
import { folderOf, isWithin } from '../../base/paths.ts';
import { readsFlag } from '../../catalog/sensors.ts';
import { namesWholePath } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { changedVariable } from '../../harness/runs/variables.ts';
import { helpersOf } from '../../harness/scripts/outline.ts';
import { type Argument, argumentText } from '../../shell/call.ts';
import { followsFrom } from '../../shell/conditions.ts';
import { toolOf } from '../../shell/tools.ts';
import type { Comparison } from '../area.ts';
import { type Calls, widens } from './calls.ts';
import type { Difference } from './cause.ts';
import { keepsFailures } from './script-edit/index.ts';
import { testsLeftBehind } from './tests-left.ts';

/** A lockfile, or a template that is copied into place. */
const SET_UP_FILE = /[.-]lock(\.\w+)?$|\.(example|sample|dist|template)$|(^|\/)\.env[^/]*$/;

const sharesLeg = ({ legs = [''] }: Check, { legs: others = [''] }: Check): boolean =>
  legs.some((leg) => others.includes(leg));

export class Differences {
  private readonly keepsFailures = memoizedByTexts((was = '', now = '') => keepsFailures(this.comparison, was, now));

  constructor(
    private readonly comparison: Comparison,
    private readonly calls: Calls,
  ) {}

  /** @param siblings The other checks that share the work with `next`. */
  between(check: Check, next: Check, siblings: readonly Check[] = []): Difference | undefined {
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
    if (isEdited && path && !this.keepsFailures(was, path))
      return { is: 'script-edited', path: this.editedPartOf(path) };
    if (next.gate === 'agent-hooks' && check.gate !== next.gate) return { is: 'agents-only' };
    // Another gate has its own conditions and variables, and the guard's job has rules of its own.
    if (check.gate !== next.gate || check.kind === 'guard') return undefined;
    const gainsCondition = ({ command: { conditions = [] } }: Check): boolean =>
      conditions.some((one) => !followsFrom(one, check.command.conditions));
    const isOtherBranch = (one: Check): boolean =>
      one.job.name === next.job.name && one.at.line !== next.at.line && gainsCondition(one);
    if (gainsCondition(next) && !siblings.some(isOtherBranch)) return { is: 'condition' };
    if (check.kind === 'build') return undefined;
    // In a hook, such a list is the staged files.
    if (
      check.gate === 'ci' &&
      check.runs === 'tool' &&
      this.calls.of(next).isComputed &&
      !this.calls.of(check).isComputed
    )
      return { is: 'computed-files' };
    const altered = this.newlyAltered(check, next);
    if (altered !== undefined) return { is: 'files-altered', path: altered };
    // Another leg of a matrix has other values.
    const name =
      isSameTool && (sharesLeg(check, next) || siblings.length <= 1) && changedVariable(check.command, next.command);
    return name ? { is: 'variable', name } : undefined;
  }

  /** The script, or else the file that it imports and that changed. */
  private editedPartOf(script: string): string {
    const { after, changes } = this.comparison;
    const isNearby = (path: string): number => Number(isWithin(path, folderOf(script)));
    const parts = [script, ...helpersOf(after.tree, script).sort((a, b) => isNearby(b) - isNearby(a))];
    return parts.find((part) => changes.some(({ path }) => path === part)) ?? script;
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
    const [lost, gained] = [this.calls.onlyIn(check, next), this.calls.onlyIn(next, check)];
    const sensor = toolOf(check.command.argv)?.sensor;
    const isConfig = ({ flag }: Argument): boolean =>
      check.kind !== 'test' && sensor !== undefined && readsFlag(sensor, flag);
    const isSplit = ({ flag }: Argument): boolean =>
      siblings.some((one) => this.calls.onlyIn(one, next).some((other) => other.flag === flag));
    const gainMatters = (one: Argument): boolean => {
      if (one.effect === 'narrows' || one.effect === 'selects')
        return !isSplit(one) && !widens(one, lost) && !isConfig(one);
      // The files that it leaves out are counted with the reach.
      if (one.effect === 'omits') return !one.path || !namesWholePath(one.value);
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
