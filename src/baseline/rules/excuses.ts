import { severityOf } from '../../harness/config/model.ts';
import { isScoreRule } from '../../judge/score/effects.ts';
import { LEVEL } from '../../judge/score/names.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { type AcceptedLoss, addedTo, isCovered } from '../accepted.ts';
import { gravestLossesBetween, lossesBetween, type MeasuredLoss } from '../compare.ts';
import { causeOf } from '../fate.ts';
import { type BaselineLoss, brokenOrDeletedFiles } from '../faults.ts';
import type { State } from '../state.ts';
import { appliesTo } from '../stored/accepted-files.ts';
import { follow, lastWritten } from '../trace.ts';
import { handEdits } from './hand-edits.ts';

/** One commit of a range may overrule a refusal, and a later one remove what took over. */
async function isStillTrue(snapshots: Snapshots, head: State, entry: AcceptedLoss): Promise<boolean> {
  if (!entry.heldBy || !entry.file) return true;
  const overruled = await lastWritten(snapshots, head, [entry.file]);
  const isCommitted = overruled && addedTo(overruled.accepted.entries, [entry]).length === 0;
  return !isCommitted || (await follow({ is: 'held', by: entry.heldBy }, [overruled, head])).is !== 'lost';
}

function lessExcused(loss: MeasuredLoss, added: readonly AcceptedLoss[]): MeasuredLoss | undefined {
  const entries = added.filter((entry) => isScoreRule(loss.rule) || appliesTo(entry, loss.path));
  const falls = loss.falls.filter((fall) => !isCovered(fall, entries));
  return falls.length > 0 || loss.falls.length === 0 ? { ...loss, falls } : undefined;
}

/** All that the change from one base loses, and does not accept. */
export async function unexcusedLosses(
  snapshots: Snapshots,
  base: State,
  head: State,
  onlyRefusals = false,
): Promise<BaselineLoss[]> {
  const added: AcceptedLoss[] = [];
  for (const entry of addedTo(base.accepted.entries, head.accepted.entries)) {
    if (await isStillTrue(snapshots, head, entry)) added.push(entry);
  }
  const found = (onlyRefusals ? gravestLossesBetween : lossesBetween)(base, head);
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
