import { groupBy } from '../../base/group-by.ts';
import type { Alteration } from '../../shell/alterations.ts';
import type { Command } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type CheckRun, mutedBy, strongestMuting } from '../check-run.ts';
import { delegatedBy } from '../git-hooks/delegates.ts';
import { stagesChanges } from './trace-step.ts';
import { withUnreadJudged } from './unread.ts';

export type Placement = Omit<CheckRun, 'command' | 'legs'> & Pick<Command, 'muted' | 'conditions'> & { leg?: string };

/** A hook may call lefthook, whose job calls lint-staged; anything deeper is a loop. */
const MAX_DELEGATIONS = 3;
/** Each later check of a job carries the list. */
const MAX_ALTERATIONS = 12;

/** Fails if an earlier command changed a file. */
export const isComparison = ({ tool }: Command): boolean => /^git (diff|status)$/.test(tool);

/** A tool that is called so that it cannot fail is kept as a check that is muted, to say why. */
function armed({ disarmed, ...command }: Command, keepsFixes = false): Command {
  if (!disarmed) return command;
  const check: Command = { ...command, role: 'check' };
  // What a script does with the status of a tool that only reports makes no difference.
  if (!command.rewrites) return { ...check, muted: strongestMuting(disarmed, command.muted) };
  return keepsFixes ? check : mutedBy(check, disarmed);
}

/** What one job's commands tell about each other. */
function settleJob(tree: Tree, runs: CheckRun[], isForPullRequests: boolean): CheckRun[] {
  // A script that commits or pushes for a pull request, and is handed no token, is a test that builds its own repository.
  const isDelivery = ({ delivers, muted, assists, via }: Command): boolean =>
    delivers === true && !muted?.neverRuns && !(isForPullRequests && !assists && via.some(({ file }) => file));
  const delivers = runs.some((run) => run.delivers || isDelivery(run.command));
  const isCompared = runs.some(({ command }) => isComparison(command) && !command.muted && !command.disarmed);
  const settled = runs
    .filter(({ command }) => !command.delivers)
    .map((run): CheckRun => {
      const keepsFixes = run.keepsFixes || isCompared;
      const command = armed(run.command, keepsFixes);
      const unsure = command.muted && 'unsure' in command.muted ? command.muted : undefined;
      return {
        ...run,
        command: unsure ? { ...command, muted: undefined } : command,
        unsure,
        keepsFixes,
        delivers: delivers || undefined,
      };
    });
  return withUnreadJudged(tree, settled, isForPullRequests);
}

/** Gathers the runs that may be checks. Matrix legs that run the same thing share one. */
export class Runs {
  private readonly found = new Map<string, CheckRun>();
  /** The jobs that have staged files themselves. A hook manager then sees what it would at a commit. */
  private readonly staging = new Set<string>();
  private readonly alterations = new Map<string, Alteration[]>();

  constructor(private readonly tree: Tree) {}

  add(commands: readonly Command[], placement: Placement, depth = 0): void {
    for (const command of commands) {
      const job = `${placement.trigger}\0${placement.job.path}\0${placement.job.name}`;
      if (stagesChanges(command)) this.staging.add(job);
      const trigger = this.staging.has(job) ? 'pre-commit' : placement.trigger;
      const tasks = depth < MAX_DELEGATIONS ? delegatedBy(this.tree, command, trigger) : [];
      if (!tasks)
        this.keep(command, { ...placement, altered: this.alteredBefore(command, `${job}\0${placement.leg}`) });
      for (const task of tasks ?? []) {
        const via = [...command.via, { text: command.tool, at: command.at }];
        const inner = task.commands.map((one) => ({ ...mutedBy(one, command.muted), via: [...via, ...one.via] }));
        const filters = [...(placement.filters ?? []), ...task.filters];
        // pre-commit fails a hook that changes a file.
        const keepsFixes = placement.keepsFixes || /^(pre-commit|prek)$/.test(command.tool);
        const conditions = [...(placement.conditions ?? []), ...(command.conditions ?? [])];
        this.add(inner, { ...placement, filters, keepsFixes, conditions }, depth + 1);
      }
    }
  }

  get all(): CheckRun[] {
    const keyOf = (trigger: string, { job }: CheckRun): string => `${trigger}\0${job.path}\0${job.name}`;
    const jobs = groupBy([...this.found.values()], (run) => keyOf(run.trigger, run));
    const isForPullRequests = (run: CheckRun): boolean =>
      jobs.get(keyOf('pull_request', run))?.some(({ command }) => !command.muted?.neverRuns) === true;
    return [...jobs.values()].flatMap((runs) => settleJob(this.tree, runs, isForPullRequests(runs[0])));
  }

  /** To put back what was committed hides a difference, and matters to no other check. */
  private alteredBefore(command: Command, job: string): string[] | undefined {
    const earlier = this.alterations.get(job) ?? [];
    if (command.alters && !command.muted?.neverRuns)
      this.alterations.set(job, [...earlier, command.alters].slice(-MAX_ALTERATIONS));
    const paths = earlier.flatMap(({ paths, undoes = false }) => (undoes === isComparison(command) ? paths : []));
    return paths.length > 0 ? [...new Set(paths)] : undefined;
  }

  private keep(traced: Command, { leg, muted, filters, conditions: outer = [], ...placement }: Placement): void {
    if (traced.role === 'inert' && !traced.disarmed && !traced.delivers) return;
    const conditions = [...outer, ...(traced.conditions ?? [])];
    const command = { ...mutedBy(traced, muted), conditions: conditions.length > 0 ? conditions : undefined };
    const run: CheckRun = { ...placement, command, filters: filters?.length ? filters : undefined };
    const key = JSON.stringify(run);
    const legs = this.found.get(key)?.legs ?? [];
    this.found.set(key, leg === undefined ? run : { ...run, legs: legs.includes(leg) ? legs : [...legs, leg] });
  }
}
