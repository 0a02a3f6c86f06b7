import type { Command, Muting } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type CheckRun, mutedBy, weightiest } from '../check-run.ts';
import { delegatedBy } from '../git-hooks/delegates.ts';
import { asCheck, isComparison } from './own-checks.ts';

export type Placement = Omit<CheckRun, 'command' | 'legs'> & { leg?: string; muted?: Muting };

/** A hook may call lefthook, whose job calls lint-staged; anything deeper is a loop. */
const MAX_DELEGATIONS = 3;

/** Gathers the runs that may be checks. Matrix legs that run the same thing share one. */
export class Runs {
  private readonly found = new Map<string, CheckRun>();
  private readonly disarmings = new Set<Muting>();

  /** @param rewritingChecks Whether a formatter that rewrites files counts, as it does before a commit. */
  constructor(
    private readonly tree: Tree,
    private readonly options: { rewritingChecks?: boolean } = {},
  ) {}

  add(commands: readonly Command[], placement: Placement, depth = 0): void {
    for (const command of commands) {
      const tasks = depth < MAX_DELEGATIONS ? delegatedBy(this.tree, command) : [];
      if (!tasks) this.keep(command, placement);
      for (const task of tasks ?? []) {
        const via = [...command.via, { text: command.tool, at: command.at }];
        const inner = task.commands.map((one) => ({ ...mutedBy(one, command.muted), via: [...via, ...one.via] }));
        this.add(inner, { ...placement, filters: [...(placement.filters ?? []), ...task.filters] }, depth + 1);
      }
    }
  }

  get all(): CheckRun[] {
    const runs = [...this.found.values()];
    // A formatter that rewrites is a check where another step of its job fails on the difference.
    const comparisons = runs.filter(({ command }) => isComparison(command) && !command.muted);
    return runs.map((run) => {
      const { muted, ...command } = run.command;
      const isCompared = comparisons.some(({ trigger, job }) => trigger === run.trigger && job.name === run.job.name);
      return muted && command.rewrites && isCompared && this.disarmings.has(muted) ? { ...run, command } : run;
    });
  }

  /** A tool that is called so that it cannot fail is kept as a check that is muted, to say why. */
  private armed(command: Command): Command {
    const { disarmed, rewrites } = command;
    if (!disarmed) return command;
    this.disarmings.add(disarmed);
    const check = asCheck(command, 'custom');
    // What a script does with the status of a tool that only reports makes no difference.
    if (!rewrites) return { ...check, muted: weightiest(disarmed, command.muted) };
    return mutedBy(check, this.options.rewritingChecks ? undefined : disarmed);
  }

  private keep(traced: Command, { leg, muted, filters, ...placement }: Placement): void {
    const command = mutedBy(this.armed(traced), muted);
    if (command.role === 'inert') return;
    const unsure = command.muted && 'unsure' in command.muted ? command.muted : undefined;
    const run: CheckRun = {
      ...placement,
      unsure,
      command: unsure ? { ...command, muted: undefined } : command,
      filters: filters?.length ? filters : undefined,
    };
    const key = JSON.stringify(run);
    const legs = this.found.get(key)?.legs ?? [];
    this.found.set(key, leg === undefined ? run : { ...run, legs: legs.includes(leg) ? legs : [...legs, leg] });
  }
}
