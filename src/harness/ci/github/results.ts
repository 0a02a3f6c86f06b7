// How each job of a workflow ends, by its `needs` and its `if`.
import type { Muting } from '../../../shell/command.ts';
import { neverRuns } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { closed, withStatus } from '../expression.ts';
import { type Context, mutingOf } from './context.ts';

export interface Result {
  result: 'success' | 'failure' | 'skipped';
  /** Why it is skipped. */
  skipped?: Muting;
  /** The jobs that it needs, directly or through others. */
  upstream: Set<string>;
  /** Those that it declares, with unknown values. Undefined where a called workflow declares them. */
  outputs?: object;
  /** What its own expressions see. */
  context: Context;
}

export const needsOf = (job: Cursor): string[] => job.get('needs').texts.map((id) => id.toLowerCase());

function resultOf(job: Cursor, earlier: Map<string, Result>, outer: Context): Result {
  const direct = needsOf(job);
  const upstream = new Set(direct.flatMap((id) => [id, ...(earlier.get(id)?.upstream ?? [])]));
  const first = (wanted: Result['result']): string | undefined =>
    [...upstream].find((id) => earlier.get(id)?.result === wanted);
  const [failed, absent] = [first('failure'), first('skipped')];
  const needs = direct.map((id) => {
    const { result, outputs } = earlier.get(id) ?? {};
    return [id, { result, outputs }];
  });
  const context = { ...outer, needs: closed(Object.fromEntries(needs)) };
  // A failure or a skip passes down the whole chain, also past a job that ran in spite of it.
  const status = { success: !failed && !absent, failure: failed !== undefined };
  const asksForStatus = /\b(always|cancelled|failure|success)\s*\(/i.test(job.get('if').text ?? '');
  const own = mutingOf(job, withStatus(context, status));
  const isHeldBack = !status.success && (!asksForStatus || own?.neverRuns);
  const cause = (absent && earlier.get(absent)?.skipped) || job.get('needs');
  const skipped = isHeldBack ? neverRuns(cause.at, 'needs-skipped-job', absent ?? failed) : own?.neverRuns && own;
  const declared = skipped ? [] : job.get('outputs').entries.map(([name]) => [name, undefined]);
  const outputs = skipped || !job.get('uses').exists ? closed(Object.fromEntries(declared)) : undefined;
  return { result: skipped ? 'skipped' : 'success', skipped, upstream, outputs, context };
}

/**
 * By the job's id in lower case. Every job that runs passes, but for `failing`.
 * A job that is left out is in a circle of `needs`, or behind one.
 */
export function resultsOf(jobs: [string, Cursor][], context: Context, failing?: string): Map<string, Result> {
  const results = new Map<string, Result>();
  for (let size = -1; size < results.size; ) {
    size = results.size;
    for (const [name, job] of jobs) {
      const id = name.toLowerCase();
      if (results.has(id) || !needsOf(job).every((need) => results.has(need))) continue;
      const result = resultOf(job, results, context);
      results.set(id, id === failing ? { ...result, result: 'failure' } : result);
    }
  }
  return results;
}
