// The ratchet and the verify gate, on all that an agent has done: committed or not.

import { readBaseline } from '../../baseline/baseline.ts';
import { judge } from '../../baseline/verdict.ts';
import { pendingParents } from '../../git/history.ts';
import { findCommit, openRepository, type Repository } from '../../git/repository.ts';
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

/** The commits under the session's own. What it only pulled or checked out is somebody else's work. */
async function basesOf(repository: Repository, since: string | undefined): Promise<(string | undefined)[]> {
  const start = since && (await findCommit(repository, since));
  const listed = start
    ? await repository.git.lines(['rev-list', '--boundary', 'HEAD', '--not', start, '--remotes', '--'])
    : [];
  const boundary = listed.flatMap((line) => (line.startsWith('-') ? line.slice(1) : []));
  return boundary.length > 0 ? boundary : pendingParents(repository);
}

export const checkWork: StopCheck = async ({ top }, since) => {
  const repository = await openRepository(top);
  const snapshots = new Snapshots(repository);
  const bases = await snapshotsOf(snapshots, await basesOf(repository, since));
  const work = await snapshots.workingTree();
  const changed = bases.flatMap((base) => base.changesTo(work).map(({ path }) => path));
  if (changed.length === 0 || (await work.read(readBaseline)).state === 'retired') return undefined;

  const style = styleFor(process.stdout);
  const verdict = reportOf(await judge(snapshots, bases, work));
  if (bases[0]) await snapshots.remember(bases[0]);
  if (verdict.verdict === 'refuse') {
    const forAgent = (await bases[0]?.read(readConfig))?.config.lowering !== 'anyone';
    return shortened(verdictForTerminal(verdict, { ...(await occasionOf('this work', bases)), forAgent }, style));
  }
  const steps = (await work.read(readConfig)).config.verify;
  const results = await verifyWorkingTree({ repository, steps, changed, progress: UNSEEN, trustPasses: true });
  return results.some(isFailure)
    ? shortened(`The work is not done yet.\n${describeVerify(results, style)}`)
    : undefined;
};
