// What the settings of a job or a step come to, given what their expressions can see.
import type { Location } from '../../../base/location.ts';
import { memoizedByObjects } from '../../../base/memoized.ts';
import type { Muting } from '../../../shell/command.ts';
import { neverRuns, tolerated } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { holds, resolve, textOf, truthOf } from '../expression.ts';

/** What expressions can see. */
export interface Context {
  github: object;
  env: Record<string, unknown>;
  /** Where the event that started the workflow is written. */
  triggerAt?: Location;
  runner?: { os?: string };
  [name: string]: unknown;
}

/** The steps of a job or an action, with those of each `parallel` group in its place. */
export const stepsOf = memoizedByObjects((owner: Cursor): Cursor[] =>
  owner.get('steps').items.flatMap((step) => (step.get('parallel').exists ? step.get('parallel').items : step)),
);

/** What a step or a job uses. "$/" names the repository's own files, as "./" does. */
export const usedBy = (owner: Cursor): string | undefined => owner.get('uses').text?.replace(/^\$\/(\.\/)?/, './');

export const valuesOf = (map: Cursor, context: object): Record<string, unknown> =>
  Object.fromEntries(map.entries.map(([key, { value }]) => [key, resolve(value, context)]));

export const withEnv = (context: Context, owner: Cursor): Context =>
  owner.get('env').exists ? { ...context, env: { ...context.env, ...valuesOf(owner.get('env'), context) } } : context;

/** What a caller passes with `with`, over the defaults of the inputs that are declared. */
export const inputsFor = (declared: Cursor | undefined, caller: Cursor, context: object): Record<string, unknown> => ({
  ...Object.fromEntries(
    (declared?.entries ?? []).map(([key, one]) => [key, resolve(one.get('default').value ?? null, context)]),
  ),
  ...valuesOf(caller.get('with'), context),
});

/** What `if` and `continue-on-error` do to a job or a step. */
export function mutingOf(owner: Cursor, context: object): Muting | undefined {
  const [condition, tolerance] = [owner.get('if'), owner.get('continue-on-error')];
  if (condition.text && holds(condition.text, context) === false) {
    return neverRuns(condition.at, 'condition-false');
  }
  const value = resolve(tolerance.value, context);
  return truthOf(value) && value !== 'false' ? tolerated(tolerance.at, 'continue-on-error') : undefined;
}

export function envOf({ env, runner }: Context): Record<string, string> {
  const known = Object.entries({ RUNNER_OS: runner?.os, ...env }).map(([key, value]) => [key, textOf(value)]);
  return { CI: 'true', ...Object.fromEntries(known.filter(([, value]) => value !== undefined)) };
}
