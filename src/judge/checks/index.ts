// CI, git hooks and verify steps are one area, because a check may move between them.

import type { CheckRun, Stop } from '../../harness/check-run.ts';
import { WORKFLOWS } from '../../harness/ci/github/triggers.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import type { Harness } from '../../harness/harness.ts';
import type { Comparison, Side } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { hiddenFailures } from './advisory.ts';
import { type Check, checksOf, type Gate, isProtected, kindsOf, protectionId } from './check.ts';
import { Assessment } from './harm.ts';
import { installationId, installationLosses, installedManagers } from './installation.ts';
import { MIN_LEVEL, minLevelLosses, minLevelOf } from './min-level.ts';
import { verifyRunsOf } from './verify-runs.ts';
import { lossesOf } from './wording.ts';

const idsOf = (gate: Gate, runs: CheckRun[]): string[] =>
  runs.flatMap((run) => kindsOf(run).flatMap((kind) => (isProtected(run, kind) ? protectionId(gate, run, kind) : [])));

/** Verify steps are not recorded: they are compared with the base's config. */
function protections({ ci, gitHooks }: Harness): Protections {
  const installed = installedManagers(gitHooks).map(({ manager }) => installationId(manager));
  const ids = [...idsOf('ci', ci.runs), ...idsOf('git-hooks', gitHooks.runs), ...installed];
  const level = minLevelOf(ci.runs);
  return { ...Object.fromEntries(ids.map((id) => [id, 1])), ...(level > 0 && { [MIN_LEVEL]: level }) };
}

const checksIn = (side: Side, verify: CheckRun[]): Check[] => [
  ...checksOf('ci', side.harness.ci.runs, side.tree),
  ...checksOf('git-hooks', side.harness.gitHooks.runs, side.tree),
  ...checksOf('verify', verify, side.tree),
];

const stopsIn = ({ harness }: Side): Stop[] => [...harness.ci.stops, ...harness.gitHooks.stops];
const keyOf = ({ at, trigger, why }: Stop): string => `${at.path}\0${trigger}\0${why}`;

function losses(comparison: Comparison): Loss[] {
  const { before, after } = comparison;
  // A broken config is reported as that, and not as the loss of each of its steps.
  const [verifyBefore, verifyAfter] = [after.harness.policy.problem ? [] : verifyRunsOf(before), verifyRunsOf(after)];
  // A file with no pull_request trigger may still have checked pull requests, by their branches' pushes.
  const ran = new Set(
    before.harness.ci.runs.flatMap(({ limited, trigger }) => (limited ? `${limited.at.path}\0${trigger}` : [])),
  );
  const known = new Set(
    stopsIn(before)
      .filter(({ at, trigger }) => !ran.has(`${at.path}\0${trigger}`))
      .map(keyOf),
  );
  const stops = stopsIn(after).filter((stop) => !known.has(keyOf(stop)));
  const assessment = new Assessment(comparison, checksIn(before, verifyBefore), checksIn(after, verifyAfter), stops);
  return [
    ...lossesOf([...assessment.harms(), ...hiddenFailures(comparison)], protections(after.harness)),
    ...installationLosses(comparison),
    ...minLevelLosses(comparison, [
      [...before.harness.gitHooks.runs, ...verifyBefore],
      [...after.harness.gitHooks.runs, ...verifyAfter],
    ]),
  ];
}

export const checks: Area = {
  reads: ['ci', 'gitHooks', 'verify', 'policy'],
  watches: () => [WORKFLOWS],
  protections,
  losses,
};
