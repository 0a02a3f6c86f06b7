import { clipped } from '../../base/text.ts';
import { withExpressionsElided } from '../../harness/enforcement/revisions.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { EnforcementCause } from '../../judge/enforcement/cause.ts';
import type { EnforcementFact } from '../../judge/enforcement/facts.ts';
import type { Loss } from '../../judge/loss.ts';
import type { Wording } from './wording.ts';

const USE_CI = 'Run "check --ci", which finds the change and its base by itself.';
const REMOVE = 'Remove that, or put it in another job.';
const REVIEW = 'Have a code owner confirm that the job still judges each change.';
const UPGRADE = 'Have a code owner confirm where the new guard came from.';

function sentencesOf(cause: EnforcementCause, all: readonly EnforcementCause[]): [message: string, fix: string] {
  const text = `"${clipped(withExpressionsElided(('text' in cause && cause.text) || ''), 120)}"`;
  switch (cause.is) {
    case 'no base':
      return ["The guard's job has no base to compare with, so it judges nothing.", USE_CI];
    case 'base is head':
      return [`The guard's job compares the change with ${text}, which is the change itself.`, USE_CI];
    case 'moves the base':
      return [`With ${text}, the guard's job may compare the change with another base than its own.`, REMOVE];
    case 'overrides the event':
      return [`The guard's job has ${text}, which overrides what the provider says of the change.`, REMOVE];
    case 'other head':
      return [`With ${text}, the guard's job is pointed at another commit than the change's.`, 'Remove that.'];
    case 'path filter':
      return [
        `With ${text}, some changes go by without the guard's job.`,
        'Remove the filter: harness files can be anywhere.',
      ];
    case 'skipped':
      return [`With ${text}, the guard's job ends without running the guard.`, 'Remove that.'];
    case 'not in merge requests':
      return [
        "A merge request's own pipeline decides whether it may be merged, and the guard's job cannot fail that pipeline.",
        'Make this the first rule of the job: if: $CI_PIPELINE_SOURCE == "merge_request_event"',
      ];
    case 'guard from the change':
      return [
        'The change can now choose the guard that judges it.',
        'Take the guard from its pin, outside the checkout, and start it with node.',
      ];
    case 'edits the guard':
      return [`The guard's job runs ${text} first, which touches the guard that it has just fetched.`, REMOVE];
    case 'runs the change':
      return [
        `The guard's job runs ${text} first, and so code of the change, which can tamper with the guard.`,
        REMOVE,
      ];
    case 'loads code':
      return [`The guard's job has ${text}, which can put other code in the place of the guard or its tools.`, REMOVE];
    case 'fails on less':
      return [`The guard's job no longer has "--fail-on ${cause.text}".`, 'Put it back.'];
    case 'job gone':
      return [
        'No CI job runs "harness-guard check" any more.',
        'Put the job back. To retire the guard, run "harness-guard uninstall --reason why".',
      ];
    case 'gained':
      return [`The guard's job now has ${text}. The guard cannot tell what that does to its verdict.`, REVIEW];
    case 'dropped':
      return [`The guard's job no longer has ${text}. The guard cannot tell what that does to its verdict.`, REVIEW];
    case 'job moved':
      return [`The guard's job is gone from its place, and ${text} may have taken over.`, REVIEW];
    case 'pin':
      return [
        cause.text ? `The guard's job now takes its guard from ${text}.` : "The guard's job no longer pins its guard.",
        UPGRADE,
      ];
    case 'remote pin':
      return [`The guard's job is now left to ${text}, which the guard cannot read.`, REVIEW];
    case 'tarball':
      return ['The committed copy of the guard is a different one.', UPGRADE];
    case 'tarball gone':
      return [
        'The committed copy of the guard is gone. CI, teammates and agents get the guard from it.',
        'Put it back, or name another source with "harness-guard install --ci --from PACKAGE".',
      ];
    case 'owners': {
      const paths = [...new Set(all.flatMap((one) => (one.is === 'owners' ? one.path : [])))];
      const [files, before, after] = [paths, cause.before, cause.after].map((list) => list.join(', '));
      const message = after
        ? `${after} could approve changes to ${files}, which needed ${before}.`
        : `Changes to ${files} would no longer need the approval of ${before}.`;
      return [
        message,
        cause.rule === 'guard/owners-changed'
          ? `Have ${before} agree to that.`
          : 'Give them their owner back. The last line that matches a file decides.',
      ];
    }
  }
}

export const enforcementWording: Wording<EnforcementFact, EnforcementCause> = (harmed) => {
  const causes = harmed.map(({ cause }) => cause);
  const distinct = causes.filter((cause, index) => causes.findIndex(({ is }) => is === cause.is) === index);
  const sentences = distinct.map((cause) => sentencesOf(cause, causes));
  return { message: sentences.map(([message]) => message).join(' '), fix: sentences[0]?.[1] ?? '' };
};

function isGuardInCi({ judgement }: Loss): boolean {
  const check = judgement?.area === 'checks' ? (judgement.fact as Check) : undefined;
  return check?.gate === 'ci' && check.command.tool === 'harness-guard';
}

const isJobGone = ({ judgement }: Loss): boolean =>
  judgement?.outcome.is === 'lost' && (judgement.outcome.cause as EnforcementCause).is === 'job gone';

/** The guard's job is also judged as a check. Whether `other` tells of the same edit as `loss`, and tells more. */
export function tellsMoreOfJob(other: Loss, loss: Loss): boolean {
  if (isGuardInCi(loss)) return loss.rule === 'ci/check-removed' && isJobGone(other);
  if (!isGuardInCi(other) || other.doubtful) return false;
  return loss.rule === 'guard/job-edited' || (isJobGone(loss) && other.rule !== 'ci/check-removed');
}
