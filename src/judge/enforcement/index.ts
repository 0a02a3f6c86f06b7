import { GUARD_FOLDER } from '../../base/guard-paths.ts';
import { TARBALLS } from '../../harness/enforcement/index.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Area, Comparison } from '../area.ts';
import { type EnforcementCause, isDoubt } from './cause.ts';
import { type EnforcementFact, type OwnersFact, recordedFacts, unrecordedFacts } from './facts.ts';
import { causeOfMissingJob, harmToJob, keyOf, successorOf } from './jobs.ts';
import { asOneEdit, harmToOwners } from './owners.ts';

function hasNewPin(comparison: Comparison): boolean {
  return comparison.before.harness.enforcement.jobs.some((job) => {
    const successor = successorOf(job, comparison);
    return successor ? successor.pin?.text !== job.pin?.text : isDoubt(causeOfMissingJob(job, comparison));
  });
}

function harmToOwnersOf({ files }: OwnersFact, comparison: Comparison): EnforcementCause | undefined {
  const [first] = files;
  const { ownerships } = comparison.after.harness.enforcement;
  const isOnProvider = ownerships.some(({ provider }) => provider === first.provider);
  const later = ownerships.filter(
    ({ provider, of }) => of === first.of && (provider === first.provider || !isOnProvider),
  );
  if (later.length === 0 && first.of === 'code owners') later.push({ ...first, file: undefined, rules: [] });
  const causes = later.flatMap(
    (now) => harmToOwners(files.find(({ path }) => path === now.path) ?? first, now, comparison) ?? [],
  );
  return causes.find((cause) => !isDoubt(cause)) ?? causes[0];
}

/** Undefined if nothing harms the fact, or another fact tells of what does. */
function harmTo(fact: EnforcementFact, comparison: Comparison): EnforcementCause | undefined {
  const { enforcement } = comparison.after.harness;
  if ('job' in fact) {
    const successor = successorOf(fact.job, comparison);
    if (successor) return harmToJob(fact, successor);
    return fact.of === 'need' || fact.of === 'fail-on' ? causeOfMissingJob(fact.job, comparison) : undefined;
  }
  if (fact.of === 'owners') return harmToOwnersOf(fact, comparison);
  const isThere = recordedFacts(enforcement).some(({ of }) => of === 'tarball');
  if (fact.of === 'tarball') {
    const isUnused = hasNewPin(comparison) && enforcement.jobs.every(({ tarball }) => tarball === undefined);
    return isThere || isUnused ? undefined : { rule: 'guard/copy-deleted', is: 'tarball gone', at: fact.at };
  }
  const edit = comparison.changes.find(
    ({ path, before, after }) => after && before?.id !== after.id && matchesGlob(path, TARBALLS),
  );
  return edit && isThere && !hasNewPin(comparison)
    ? { rule: 'guard/version-changed', is: 'tarball', at: { path: edit.path } }
    : undefined;
}

export const enforcement: Area<EnforcementFact, EnforcementCause> = {
  reads: ['enforcement'],
  watches: () => [TARBALLS],
  recorded: (harness) => recordedFacts(harness.enforcement),
  evidence(comparison) {
    const [before = [], after = []] = [comparison.before, comparison.after].map(({ harness }) => [
      ...recordedFacts(harness.enforcement),
      ...unrecordedFacts(harness.enforcement),
    ]);
    const causes = asOneEdit(before.map((fact) => harmTo(fact, comparison)));
    const harms = new Map(before.map((fact, index) => [fact, causes[index]]));
    const namesakes = (fact: EnforcementFact) => after.filter(({ name }) => name === fact.name);
    const isGuarded = comparison.before.tree.hasFolder(GUARD_FOLDER) || before.some((fact) => 'job' in fact);
    return {
      before: isGuarded ? before : [],
      after,
      identity: (fact, follow) => ('job' in fact ? `${fact.name} ${keyOf(fact.job, follow)}` : fact.name),
      keptBy: (fact, { counterparts }) => (harms.get(fact) ? [] : counterparts),
      replacedBy: (fact) => (harms.get(fact) ? [] : namesakes(fact)),
      // An unharmed fact with no namesake was about a file or a job that is gone. Its going is judged by itself.
      obsolete: (fact) => (harms.get(fact) ? undefined : []),
      doubt(fact) {
        const cause = harms.get(fact);
        return cause && isDoubt(cause) ? { cause, by: namesakes(fact) } : undefined;
      },
      loss: (fact) => harms.get(fact) ?? { rule: 'guard/job-disarmed', is: 'job gone', at: fact.at },
    };
  },
};
