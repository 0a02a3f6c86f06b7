// Whether a job's steps work on the change, or on other code: https://github.com/actions/checkout
import { memoizedByObjects } from '../../../base/memoized.ts';
import type { Command, Muting } from '../../../shell/command.ts';
import { asUnsure, neverRuns } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { isTool } from '../../runs/unread.ts';
import { evaluate, resolve, textOf } from '../expression.ts';
import { type Context, mutingOf, usedBy, withEnv } from './context.ts';
import { namesTheChange } from './triggers.ts';

/** A command that puts other code in the working tree. Its first group is the name of a main branch. */
const MOVES =
  /\bgit (?:(?:checkout|switch|reset)(?: -[\w-]+)* (?:origin\/)?(main|master)\s*$|checkout|switch|reset|merge|pull|worktree|apply)|\bgh pr checkout/gm;

/** Where a step puts code, and why that is not the change. */
type Checkout = [folder: string, other: Muting | undefined];

function byGit(step: Cursor, context: Context, lines?: number): Checkout | undefined {
  const script = step.get('run');
  const move = [...(script.text ?? '').split('\n', lines).join('\n').matchAll(MOVES)].at(-1);
  if (!move || mutingOf(step, context)?.neverRuns) return undefined;
  const [, branch] = move;
  return [
    '',
    branch && !namesTheChange(branch, context.github) ? neverRuns(script.at, 'other-ref', branch) : undefined,
  ];
}

function byAction(step: Cursor, outer: Context): Checkout | undefined {
  const context = withEnv(outer, step);
  if (mutingOf(step, context)?.neverRuns) return undefined;
  const input = (key: string): string | undefined => textOf(resolve(step.get('with', key).value ?? '', context));
  const doubt = (key: string): Muting => asUnsure({ at: step.get('with', key).at, why: 'checkout-unknown', text: key });
  const folder = input('path')?.replace(/^\.\/?$/, '') ?? '';
  // A repository that is named may be this one.
  if (input('repository')) return folder === '' ? [folder, doubt('repository')] : undefined;
  const written = input('ref');
  // With no ref it takes GITHUB_SHA, which for pull_request_target and workflow_run is the default branch's.
  const ref = written === '' ? textOf(evaluate('github.sha', context)) : written;
  if (ref === undefined)
    return [folder, /\b(head|merge_commit|pull)/.test(step.get('with', 'ref').text ?? '') ? undefined : doubt('ref')];
  if (namesTheChange(ref, context.github))
    return [folder, input('sparse-checkout') ? doubt('sparse-checkout') : undefined];
  if (written) return [folder, neverRuns(step.get('with', 'ref').at, 'other-ref', written)];
  return [
    folder,
    neverRuns(context.triggerAt ?? step.at, 'checks-out-base', textOf(evaluate('github.event_name', context))),
  ];
}

/** Each later command of the job asks again. */
const byWholeStep = memoizedByObjects((step: Cursor, context: Context) =>
  /^actions\/checkout@/i.test(usedBy(step) ?? '') ? byAction(step, context) : byGit(step, context),
);

/** The guard takes its own code from the base on purpose, and a step that asks GitHub about the change needs no checkout. */
const readsTheCheckout = (command: Command, step: Cursor): boolean =>
  !command.kinds.includes('guard') &&
  (isTool(command) || !(command.assists || command.isOpaque)) &&
  !/github\.event\.(pull_request|workflow_run)\./.test(step.json);

/** Why a command of the last step does not work on the change. Undefined if any code that is checked out may be that. */
export function otherCodeFor(command: Command, steps: Cursor[], context: Context): Muting | undefined {
  const own = steps.at(-1);
  const checkouts = steps.map((step) => {
    const whole = byWholeStep(step, context);
    if (!whole || step !== own || usedBy(step)) return whole;
    return byGit(step, context, ((command.via[0] ?? command).at.line ?? 0) - (step.get('run').textAt.line ?? 0));
  });
  const reasons = [...new Map(checkouts.filter((one) => one !== undefined)).values()];
  return reasons.includes(undefined) || !own || !reasons[0] || !readsTheCheckout(command, own) ? undefined : reasons[0];
}
