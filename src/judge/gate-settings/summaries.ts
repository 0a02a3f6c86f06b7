// Whether a check's failure still fails the job that sums up the others.
import type { Summing } from '../../harness/check-run.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Setting } from '../../harness/facts/setting.ts';
import type { Area } from '../area.ts';
import type { Cause, Judged } from '../outcome.ts';

export interface Summed extends Setting {
  check: Check;
  /** What does the check's work after the change. */
  heirs: Check[];
}

export interface SummedCause extends Cause {
  why: NonNullable<Summing['ignores']> | 'unread' | 'gone';
  job: string;
  summary: string;
}

const isInPullRequest = (fact: Judged['fact']): fact is Check =>
  fact.type === 'check' && fact.trigger === 'pull_request';
const heeding = ({ summings = [] }: Check): Summing[] => summings.filter(({ ignores }) => !ignores);

/** A check that is lost or obsolete has no heirs, and was reported as that. */
function summedOf({ fact, outcome }: Judged): Summed[] {
  if (!isInPullRequest(fact) || !('by' in outcome)) return [];
  const [[first], heirs] = [heeding(fact), outcome.by.filter(isInPullRequest)];
  if (!first || heirs.length === 0) return [];
  // Set-up is in every job, so its copies elsewhere say nothing about this one.
  const own = heirs.filter(({ job }) => fact.certainty !== 'possible' || job.name === fact.job.name);
  // Nor does a copy for another system or matrix leg.
  const alike = own.filter(({ legs }) => legs?.some((leg) => fact.legs?.includes(leg)));
  const name = `${fact.name}, and a summary job fails with it`;
  return own.length > 0
    ? [{ type: 'setting', name, strength: 1, at: first.at, check: fact, heirs: alike.length > 0 ? alike : own }]
    : [];
}

/** Where the job that summed a check up now lets its failure pass. One that was renamed is known by being new. */
function causeOf({ check, heirs, at }: Summed): Omit<SummedCause, 'rule'> {
  const names = heeding(check).map(({ summary }) => summary);
  const idle = (check.summings ?? []).map(({ summary }) => summary).filter((name) => !names.includes(name));
  const now = heirs.flatMap(({ job, summings = [] }) => summings.map((summing) => ({ ...summing, job: job.name })));
  const found =
    now.find(({ ignores }) => !ignores) ??
    now.find(({ summary }) => names.includes(summary)) ??
    now.find(({ summary }) => !idle.includes(summary));
  return found
    ? { at: found.at, why: found.ignores ?? 'unread', job: found.job, summary: found.summary }
    : { at: { path: at.path }, why: 'gone', job: check.job.name, summary: names[0] ?? '' };
}

export const summaries: Area<Summed, SummedCause> = {
  reads: ['ci'],
  /** It follows from the checks, which are recorded. */
  recorded: () => [],
  evidence(_comparison, others) {
    const isAsSure = (fact: Summed, now: Summing): boolean =>
      now.unread === undefined || heeding(fact.check).some(({ unread }) => unread === now.unread);
    return {
      before: others.flatMap(summedOf),
      after: [],
      identity: ({ name }) => name,
      keptBy: (fact) => fact.heirs.filter((heir) => heeding(heir).some((now) => isAsSure(fact, now))),
      doubt(fact) {
        const cause = causeOf(fact);
        const isUnsure =
          cause.why === 'unread' ||
          cause.why === 'gone' ||
          (fact.check.command.assists && fact.check.certainty === 'possible');
        return isUnsure ? { cause: { ...cause, rule: 'ci/summary-uncertain' }, by: [] } : undefined;
      },
      loss: (fact) => ({ ...causeOf(fact), rule: 'ci/summary-passes' }),
    };
  },
};
