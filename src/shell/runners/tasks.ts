// What task runners have in common: named tasks with dependencies and shell text.
import type { Location } from '../../base/location.ts';
import type { Command, Muting, Script } from '../command.ts';
import type { Argument } from '../flags.ts';
import { byName, missingTask, mutedBy, named, type Site, subjectTo, type Tracer, through } from '../site.ts';
import { isUnknown } from '../words.ts';
import { underShell } from './options.ts';

export interface TaskCall {
  name: string;
  args: readonly string[];
}

/** Shell text, or the call of another task. */
export type Step = (Script | (TaskCall & { at: Location })) & { muted?: Muting; outer?: Argument[]; shell?: string };

export interface Task {
  at: Location;
  steps: Step[];
}

interface TaskSource {
  /** How a task is called, such as "mise run". */
  runner: string;
  find(call: TaskCall): Task | undefined;
  /** False where tasks may also come from something that cannot be read. */
  complete: boolean;
}

/** What the tasks run. Each runs once for the same arguments. */
export function runTasks(source: TaskSource, calls: readonly TaskCall[], site: Site, tracer: Tracer): Command[] {
  const done = new Set<string>();

  function run(call: TaskCall, from: Site): Command[] {
    const task = source.find(call);
    if (!task)
      return [(source.complete && !isUnknown(call.name) ? missingTask : byName)(from, source.runner, call.name)];
    const key = [source.runner, task.at.path, call.name, ...call.args].join(' ');
    if (done.has(key)) return [];
    done.add(key);
    const follow = (): Command[] =>
      named(
        call.name,
        task.steps.flatMap((step) => subjectTo(step.outer ?? [], mutedBy(step.muted, runStep(step)))),
      );
    return through(from, tracer.enter(key, task.at, follow));
  }

  function runStep(step: Step): Command[] {
    if ('text' in step)
      return underShell('shell', step.shell, step.at, tracer.script({ ...step, env: { ...site.env, ...step.env } }));
    const text = `${source.runner} ${step.name}`;
    return run(step, { ...site, argv: text.split(' '), text, at: step.at });
  }

  return calls.flatMap((call) => run(call, site));
}

export const callsOf = (names: readonly string[], args: readonly string[] = []): TaskCall[] =>
  names.map((name) => ({ name, args }));

/** Fills in {{ … }}. What `resolve` does not know becomes a shell variable that is not known. */
export const filledIn = (text: string, resolve: (expression: string) => string | undefined): string =>
  text.replace(
    /\{\{-?([^{}]{0,500}?)-?\}\}/g,
    (_, expression: string) => resolve(expression.trim())?.slice(0, 10_000) ?? '${TEMPLATE}',
  );
