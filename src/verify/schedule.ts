import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { VerifyStep } from '../harness/config/model.ts';
import { isFailure, type Place, runStep, type StepResult } from './step.ts';

export interface Progress {
  note(text: string): void;
  started(name: string): void;
  finished(result: StepResult): void;
}

export type Exemptions = Map<string, 'remembered' | 'unaffected' | 'skipped'>;

/** The steps that need not run. One that a running step needs runs anyway, for what it leaves behind. */
export function exemptionsOf(
  steps: readonly VerifyStep[],
  whyNot: (step: VerifyStep) => ReturnType<Exemptions['get']>,
): Exemptions {
  const exempt: Exemptions = new Map();
  for (const step of steps) {
    const reason = whyNot(step);
    if (reason) exempt.set(step.name, reason);
  }
  const running = new Set(steps.filter(({ name }) => !exempt.has(name)));
  for (const { needs } of running) {
    for (const needed of steps.filter(({ name }) => needs.includes(name) && exempt.get(name) !== 'skipped')) {
      exempt.delete(needed.name);
      running.add(needed);
    }
  }
  return exempt;
}

export const notRun = ({ name, run }: VerifyStep, outcome: StepResult['outcome']): StepResult => ({
  name,
  run,
  outcome,
  seconds: 0,
  output: '',
});

/** A lockfile that changes starts the step of every package. */
const MAX_AT_ONCE = Math.max(6, availableParallelism());

/** Runs the steps side by side, each as soon as those that it needs have passed. */
export function runSteps(
  steps: readonly VerifyStep[],
  exempt: Exemptions,
  place: Place,
  progress: Progress,
  interrupt: AbortSignal,
): Promise<StepResult[]> {
  const results = new Map<VerifyStep, Promise<StepResult>>();
  const running = new Set<Promise<StepResult>>();

  async function attempt(step: VerifyStep): Promise<StepResult> {
    const reason = exempt.get(step.name);
    if (reason) return notRun(step, reason);
    const needed = await Promise.all(steps.filter(({ name }) => step.needs.includes(name)).map(resultOf));
    while (running.size >= MAX_AT_ONCE) await Promise.race(running);
    if (interrupt.aborted) return notRun(step, 'interrupted');
    if (needed.some(isFailure)) return notRun(step, 'blocked');
    progress.started(step.name);
    const run: Promise<StepResult> = runStep(step, place, interrupt).finally(() => running.delete(run));
    running.add(run);
    return run;
  }

  function resultOf(step: VerifyStep): Promise<StepResult> {
    let result = results.get(step);
    if (!result) {
      result = attempt(step).then((done) => {
        progress.finished(done);
        return done;
      });
      results.set(step, result);
    }
    return result;
  }

  return Promise.all(steps.map(resultOf));
}

/** Turns Ctrl-C and its kin into an abort, so that steps end and temporary files go before the process does. */
export async function interruptible<T>(work: (interrupt: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  // Each running step listens.
  setMaxListeners(0, controller.signal);
  const abort = (): void => controller.abort();
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  for (const name of signals) process.on(name, abort);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of signals) process.off(name, abort);
  }
}
