// The ratchet and the verify gate, on all that an agent has done: committed or not.

import { clipped, printable } from '../../base/text.ts';
import { readBaseline } from '../../baseline/baseline.ts';
import { judge } from '../../baseline/verdict.ts';
import { commitsUnder, pendingParents } from '../../git/history.ts';
import { openRepository, type Repository } from '../../git/repository.ts';
import { readConfig } from '../../harness/config/config.ts';
import { reportOf } from '../../report/findings/index.ts';
import { styleFor } from '../../report/style.ts';
import { occasionOf } from '../../report/verdict/occasion.ts';
import { verdictForTerminal } from '../../report/verdict/terminal.ts';
import { Snapshots, snapshotsOf } from '../../snapshot/snapshots.ts';
import { verifyWorkingTree } from '../../verify/gate.ts';
import { describeVerify } from '../../verify/report.ts';
import { isFailure } from '../../verify/step.ts';
import { shortened } from '../protocol/limits.ts';
import type { StopCheck } from './stop.ts';

const UNSEEN = { note() {}, started() {}, finished() {} };

/** What lies under the agent's commits. What it only pulled or checked out is somebody else's work. */
async function basesOf(repository: Repository, commits: readonly string[]): Promise<(string | undefined)[]> {
  const { head } = repository;
  return head && commits.includes(head) ? commitsUnder(repository, head, commits) : pendingParents(repository);
}

function noteOn(untouched: readonly string[]): string {
  if (untouched.length === 0) return '';
  const files = printable(clipped(untouched.join(', '), 300));
  return `\n\nThese changes were there before you began: ${files}. If they cause the failure, leave them as they are.`;
}

export const checkWork: StopCheck = async ({ top }, { commits, untouched }) => {
  const repository = await openRepository(top);
  const snapshots = new Snapshots(repository);
  const bases = snapshotsOf(snapshots, await basesOf(repository, commits));
  const work = snapshots.workingTree();
  const { listing } = snapshots.head();
  const own = untouched.length > 0 ? work.with(untouched.map((path) => ({ path, after: listing.get(path) }))) : work;
  const changed = bases.flatMap((base) => base.changesTo(own).map(({ path }) => path));
  if (changed.length === 0 || work.read(readBaseline).state === 'retired') return undefined;

  const style = styleFor(process.stdout);
  const verdict = reportOf(await judge(snapshots, bases, own));
  if (bases[0]) snapshots.remember(bases[0]);
  // The agent's edit may be whole only with the others' files, such as a new script that it has CI call.
  const isRefusedWithOthers = async (): Promise<boolean> =>
    own === work || reportOf(await judge(snapshots, bases, work)).verdict === 'refuse';
  if (verdict.verdict === 'refuse' && (await isRefusedWithOthers())) {
    const isForAgent = (): boolean => bases[0]?.read(readConfig).config.lowering !== 'anyone';
    return shortened(verdictForTerminal(verdict, { ...occasionOf('this work', bases), isForAgent }, style));
  }
  const steps = work.read(readConfig).config.verify;
  const results = await verifyWorkingTree({ repository, steps, changed, progress: UNSEEN, trustPasses: true });
  return results.some(isFailure)
    ? shortened(`The work is not done yet.\n${describeVerify(results, style)}${noteOn(untouched)}`)
    : undefined;
};
