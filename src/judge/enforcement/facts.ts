import { groupBy } from '../../base/group-by.ts';
import type { Location } from '../../base/location.ts';
import { type GuardJob, NEEDS, type Need } from '../../harness/enforcement/guard-job.ts';
import { type Enforcement, type Ownership, ownersOf } from '../../harness/enforcement/index.ts';
import { type Setting, settingAt } from '../../harness/facts/setting.ts';

type Subject =
  | { of: 'need'; need: Need; job: GuardJob }
  | { of: 'fail-on'; failsOn: string; job: GuardJob }
  | { of: 'pin' | 'job as written'; job: GuardJob }
  | { of: 'tarball' | 'tarball content' }
  | { of: 'owners'; files: [Ownership, ...Ownership[]] };

export type EnforcementFact = Setting & Subject;
export type JobFact = Extract<EnforcementFact, { job: GuardJob }>;
export type OwnersFact = Extract<EnforcementFact, { of: 'owners' }>;

const NAMES: Record<Need, string> = {
  base: 'guard job compares a change with its base',
  head: 'guard job judges the commit of the change',
  'every change': 'guard job runs for every change',
  'own guard': 'guard job takes its guard from outside the change',
  'clean environment': 'guard job runs no code of the change',
};

const factOf = (name: string, at: Location, subject: Subject): EnforcementFact => ({
  ...settingAt(name, at),
  ...subject,
});

export const flawsAgainst = ({ notes }: GuardJob, need: Need): GuardJob['notes'] =>
  notes.filter(({ is }) => is !== 'unknown' && NEEDS[is] === need);

/** What fails the job beside a loss. */
export const failuresOf = ({ failOn }: GuardJob): string[] =>
  failOn === 'warning' ? ['accepted losses', 'warnings'] : failOn === 'accepted' ? ['accepted losses'] : [];

function jobFacts(job: GuardJob): EnforcementFact[] {
  const met = (Object.keys(NAMES) as Need[]).filter((need) => flawsAgainst(job, need).length === 0);
  return [
    ...met.map((need) => factOf(NAMES[need], job.at, { of: 'need', need, job })),
    ...failuresOf(job).map((failsOn) =>
      factOf(`guard job fails on ${failsOn}`, job.at, { of: 'fail-on', failsOn, job }),
    ),
  ];
}

function tarballFacts({ jobs, tarballs }: Enforcement): EnforcementFact[] {
  const [path] = tarballs;
  if (!path || jobs.some(({ tarball }) => tarball && !tarballs.includes(tarball))) return [];
  return [factOf('guard tarball is committed', { path }, { of: 'tarball' })];
}

const ownersFacts = ({ ownerships }: Enforcement): EnforcementFact[] =>
  [...groupBy(ownerships, ({ provider, of }) => `${provider} ${of}`).values()]
    .filter((files) => files.every((file) => ownersOf(file).length > 0))
    .map((files) => {
      const [{ of, file = '', rules }] = files;
      const name = `code owners review ${of === 'code owners' ? 'CODEOWNERS' : `the guard's ${of}`}`;
      return factOf(name, { path: file, line: rules.at(-1)?.line }, { of: 'owners', files });
    });

export const recordedFacts = (enforcement: Enforcement): EnforcementFact[] => [
  ...enforcement.jobs.flatMap(jobFacts),
  ...tarballFacts(enforcement),
  ...ownersFacts(enforcement),
];

/** That things are as they were. The baseline would change with every upgrade if it recorded these. */
export const unrecordedFacts = ({ jobs, tarballs }: Enforcement): EnforcementFact[] => [
  ...jobs.flatMap((job) => [
    factOf('guard job uses its pinned guard', job.at, { of: 'pin', job }),
    factOf('guard job runs as it was written', job.at, { of: 'job as written', job }),
  ]),
  ...tarballs
    .slice(0, 1)
    .map((path) => factOf('guard tarball has its pinned content', { path }, { of: 'tarball content' })),
];
