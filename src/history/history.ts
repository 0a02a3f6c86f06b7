import { byReason } from '../baseline/accepted.ts';
import { type Commit, commitsAfter, firstParentLine, type Range } from '../git/log.ts';
import { isShallow } from '../git/origin.ts';
import type { Repository } from '../git/repository.ts';
import type { Shift } from '../harness/facts/strength.ts';
import type { Finding } from '../report/findings/index.ts';
import { readRuns, type VerifyRun } from '../verify/record.ts';
import { type Evidence, type Month, monthsOf } from './measures.ts';
import { type Step, walk } from './walk.ts';

export interface Stamp {
  commit: string;
  /** ISO 8601, in UTC. */
  date: string;
  subject: string;
}

/** What `history --json` prints. Every list is oldest first. */
export interface History {
  /** Each commit of the branch's first-parent line, with the score that it left. */
  timeline: (Stamp & { level: number; earned: number; max: number })[];
  accepted: (Stamp & { reason: string; losses: Shift[] })[];
  refused: (Stamp & { findings: Finding[] })[];
  months: Month[];
  /** A sentence for each kind of data that is not there. */
  missing: string[];
}

const stampOf = ({ id, at, subject }: Commit): Stamp => ({ commit: id, date: new Date(at).toISOString(), subject });

function record({ timeline, accepted, refused }: History, { commit, score, verdict }: Step): void {
  const stamp = stampOf(commit);
  timeline.push({ ...stamp, level: score.level, earned: score.earned, max: score.max });
  if (!verdict) return;
  accepted.push(...byReason(verdict.accepted).map((entry) => ({ ...stamp, ...entry })));
  const findings = verdict.findings.filter(({ severity }) => severity === 'block');
  if (findings.length > 0) refused.push({ ...stamp, findings });
}

async function missingCommits(repository: Repository, oldest: Commit): Promise<string[]> {
  if (oldest.parents.length > 0)
    return ['Older commits were not walked. "--limit all", with no --since, takes them in.'];
  const shallow = await isShallow(repository);
  return shallow ? ['This clone is shallow, so older commits may be missing. "git fetch --unshallow" gets them.'] : [];
}

function missingMeasures(months: readonly Month[], runs: readonly VerifyRun[]): string[] {
  const noRecovery =
    runs.length === 0
      ? 'Red to green: this clone has no record of a verify run in this period.'
      : 'Red to green: no failed verify run of this period has been followed by a passing one.';
  const noMerge =
    'Merge wait: no branch was merged here. A squash or a rebase leaves no trace of when its branch was done.';
  return [
    ...(months.some(({ redToGreen }) => redToGreen) ? [] : [noRecovery]),
    ...(months.some(({ mergeWait }) => mergeWait) ? [] : [noMerge]),
  ];
}

export async function historyOf(
  repository: Repository,
  range: Range,
  onProgress: (done: number, total: number) => void,
): Promise<History> {
  const line = await firstParentLine(repository, range);
  const history: History = { timeline: [], accepted: [], refused: [], months: [], missing: [] };
  const [oldest] = line;
  if (!oldest) return { ...history, missing: ['There is no commit in this period.'] };

  const mainline: Evidence['mainline'] = [];
  for await (const step of walk(repository, line)) {
    record(history, step);
    mainline.push({ commit: step.commit, lost: step.lost });
    onProgress(mainline.length, line.length);
  }

  const [start] = oldest.parents;
  const commits = await commitsAfter(repository, start, range.tip);
  const runs = readRuns(repository).filter(({ at }) => at >= (start ? (range.since ?? oldest.at) : 0));
  const months = monthsOf({ mainline, commits, runs });
  return {
    ...history,
    months,
    missing: [...(await missingCommits(repository, oldest)), ...missingMeasures(months, runs)],
  };
}
