// What a change did to one job of the guard.
import { type GuardJob, NEEDS } from '../../harness/enforcement/guard-job.ts';
import type { Comparison } from '../area.ts';
import type { EnforcementCause } from './cause.ts';
import { failuresOf, flawsAgainst, type JobFact } from './facts.ts';

type Note = GuardJob['notes'][number];

export const keyOf = ({ provider, at, id }: GuardJob, follow = (path: string) => path): string =>
  `${provider} ${follow(at.path)} ${id}`;

/** The job itself, else one that the change brought in, else any. So an intact second job hides no edit of the first. */
export function successorOf(job: GuardJob, { before, after, renames }: Comparison): GuardJob | undefined {
  const known = before.harness.enforcement.jobs.map((one) => keyOf(one, renames.follow));
  const { jobs } = after.harness.enforcement;
  const added = jobs.filter((one) => !known.includes(keyOf(one)));
  return (
    jobs.find((one) => keyOf(one) === keyOf(job, renames.follow)) ??
    added.find(({ provider }) => provider === job.provider) ??
    added[0] ??
    jobs[0]
  );
}

const CALL = /harness-guard\S* check\b/;
const REMOTE_PIPELINE =
  /(?<=uses: *["']?)[\w-]+\/\S+\/\.github\/workflows\/[^\s"']+|(?<=(?:component|project|remote): *["']?)[^\s"']+/g;

/** A job that the readers no longer find may have gone into a script, a local action or another repository. */
export function causeOfMissingJob(job: GuardJob, { before, after, changes }: Comparison): EnforcementCause {
  for (const { path } of changes.filter(({ path }) => !/\.mdc?$|^\.harness-guard\//.test(path))) {
    const [old = '', now = ''] = [before, after].map(({ tree }) => tree.textIfAny(path));
    const remote = /\.ya?ml$/.test(path) ? now.match(REMOTE_PIPELINE)?.find((name) => !old.includes(name)) : undefined;
    const isPipeline = /^\.(github\/workflows\/|gitlab)/.test(path);
    const text = isPipeline ? remote : CALL.test(now) && !CALL.test(old) ? path : undefined;
    if (text) return { rule: 'guard/job-edited', is: 'job moved', text, at: { path } };
  }
  return { rule: 'guard/job-disarmed', is: 'job gone', at: { path: job.at.path } };
}

function missingFrom(job: GuardJob, other: GuardJob): Note[] {
  const known = new Set(other.notes.map(({ is, text }) => `${is} ${text}`));
  // One more step of the project's own changes nothing in a job that has one.
  const isShared = [job, other].every(({ notes }) => notes.some(({ is }) => is === 'runs the change'));
  return job.notes.filter(({ is, text }) => !known.has(`${is} ${text}`) && !(isShared && is === 'runs the change'));
}

function unexplainedEdit(job: GuardJob, successor: GuardJob): EnforcementCause | undefined {
  const gained = missingFrom(successor, job);
  const isRefused = gained.some(({ is }) => is !== 'unknown' && flawsAgainst(job, NEEDS[is]).length === 0);
  if (isRefused) return undefined;
  const [first] = gained;
  if (first) return { rule: 'guard/job-edited', is: 'gained', text: first.text, at: first.at };
  // A job that works out its own base may depend on any of its steps.
  const dropped = successor.findsBase ? undefined : missingFrom(job, successor).find(({ is }) => is === 'unknown');
  return dropped && { rule: 'guard/job-edited', is: 'dropped', text: dropped.text, at: dropped.at, deleted: true };
}

/** Undefined if the successor does all that the fact says. */
export function harmToJob(fact: JobFact, successor: GuardJob): EnforcementCause | undefined {
  const { job } = fact;
  const { pin, at, isRemote } = successor;
  const newPin: EnforcementCause = {
    rule: 'guard/version-changed',
    is: isRemote ? 'remote pin' : 'pin',
    text: pin?.text,
    at: pin?.at ?? at,
  };
  switch (fact.of) {
    case 'need': {
      const [flaw] = flawsAgainst(successor, fact.need);
      return flaw && flaw.is !== 'unknown' ? { rule: 'guard/job-disarmed', ...flaw } : undefined;
    }
    case 'fail-on':
      if (failuresOf(successor).includes(fact.failsOn)) return undefined;
      return isRemote && !job.isRemote
        ? newPin
        : { rule: 'guard/job-disarmed', is: 'fails on less', text: job.failOn, at };
    case 'pin': {
      const gained = missingFrom(successor, job);
      // What stands in the pin's place has a finding of its own.
      const isReported = pin
        ? gained.some(({ is }) => is !== 'unknown' && NEEDS[is] === 'own guard')
        : gained.length > 0;
      return job.pin?.text === pin?.text || isReported ? undefined : newPin;
    }
    case 'job as written':
      return unexplainedEdit(job, successor);
  }
}
