// Verdict rule 3: only an accepted loss that the change itself adds excuses a loss.
import { lastCommitsOf } from '../git/history.ts';
import { severityOf } from '../harness/config/config.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isCovered } from './accepted.ts';
import { appliesTo } from './accepted-files.ts';
import { lossesBetween, type MeasuredLoss } from './compare.ts';
import { causeOf } from './fate.ts';
import { type BaselineLoss, brokenOrDeletedFiles } from './faults.ts';
import { handEdits } from './hand-edits.ts';
import { isScoreRule } from './score-losses.ts';
import { LEVEL } from './score-names.ts';
import { State } from './state.ts';
import { follow } from './trace.ts';

/** One commit of a range may overrule a refusal, and a later one remove what took over. */
async function isStillTrue(snapshots: Snapshots, head: State, { heldBy, file }: AcceptedLoss): Promise<boolean> {
  if (!heldBy || !file || !head.snapshot.commit) return true;
  const [commit] = await lastCommitsOf(snapshots.repository, head.snapshot.commit, [file], 1);
  const overruled = await State.of(await snapshots.commit(commit));
  return (await follow({ is: 'held', by: heldBy }, [overruled, head])).is !== 'lost';
}

function lessExcused(loss: MeasuredLoss, added: readonly AcceptedLoss[]): MeasuredLoss | undefined {
  const entries = added.filter((entry) => isScoreRule(loss.rule) || appliesTo(entry, loss.path));
  const falls = loss.falls.filter((fall) => !isCovered(fall, entries));
  return falls.length > 0 || loss.falls.length === 0 ? { ...loss, falls } : undefined;
}

/** All that the change from one base loses, and does not accept. */
export async function unexcusedLosses(snapshots: Snapshots, base: State, head: State): Promise<BaselineLoss[]> {
  const added: AcceptedLoss[] = [];
  for (const entry of addedTo(base.accepted.entries, head.accepted.entries)) {
    if (await isStillTrue(snapshots, head, entry)) added.push(entry);
  }
  const found = await lossesBetween(base, head);
  const excused = found.filter((loss) => !lessExcused(loss, added));
  const losses = found
    .filter((loss) => loss.protections.includes(LEVEL) || !causeOf(loss, excused))
    .flatMap((loss) => lessExcused(loss, added) ?? []);
  const refused = losses.filter(({ rule, path }) => severityOf(base.harness.policy.config, rule, path) === 'block');
  return [
    ...brokenOrDeletedFiles(base, head),
    ...losses,
    ...(await handEdits(snapshots, { base, head, added, refused })),
  ];
}
