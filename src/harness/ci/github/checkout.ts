// Whether a job's steps work on the change, or on other code: https://github.com/actions/checkout
import type { Command, Muting } from '../../../shell/command.ts';
import { neverRuns } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { isTool } from '../../runs/unread.ts';
import { evaluate, resolve, textOf } from '../expression.ts';
import { type Context, mutingOf, usedBy, withEnv } from './context.ts';
import { namesTheChange } from './triggers.ts';

/** A command that puts other code in the working tree. Its first group is the name of a main branch. */
const MOVES =
  /\bgit (?:(?:checkout|switch|reset)(?: -[\w-]+)* (?:origin\/)?(main|master)\s*$|checkout|switch|reset|merge|pull|worktree|apply)|\bgh pr checkout/gm;

/** Why the code that the steps have checked out is not the change. Undefined if any of it may be. */
export function otherCodeAfter(steps: Cursor[], outer: Context): Muting | undefined {
  const folders = new Map<string, Muting | undefined>();
  for (const step of steps) {
    const move = [...(step.get('run').text ?? '').matchAll(MOVES)].at(-1);
    if (!move && !/^actions\/checkout@/i.test(usedBy(step) ?? '')) continue;
    const context = withEnv(outer, step);
    if (mutingOf(step, context)?.neverRuns) continue;
    const input = (key: string): string | undefined => textOf(resolve(step.get('with', key).value ?? '', context));
    if (input('repository')) continue;
    const written = move ? move[1] : input('ref');
    // With no ref it takes GITHUB_SHA, which for pull_request_target and workflow_run is the default branch's.
    const ref = written === '' ? textOf(evaluate('github.sha', context)) : written;
    const event = textOf(evaluate('github.event_name', context));
    const muting = written
      ? neverRuns((move ? step.get('run') : step.get('with', 'ref')).at, 'other-ref', written)
      : neverRuns(context.triggerAt ?? step.at, 'checks-out-base', event);
    const isOther = ref !== undefined && !namesTheChange(ref, context.github);
    folders.set(input('path')?.replace(/^\.\/?$/, '') ?? '', isOther ? muting : undefined);
  }
  const all = [...folders.values()];
  return all.includes(undefined) ? undefined : all[0];
}

/** The guard takes its own code from the base on purpose, and a step that asks GitHub about the change needs no checkout. */
export const readsTheCheckout = (command: Command, step: Cursor): boolean =>
  !command.kinds.includes('guard') &&
  !/github\.event\.(pull_request|workflow_run)\./.test(JSON.stringify(step.value)) &&
  (isTool(command) || !(command.assists || command.isOpaque));
