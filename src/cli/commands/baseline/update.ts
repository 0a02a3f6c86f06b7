import { GuardError } from '../../../base/errors.ts';
import { BASELINE_PATH } from '../../../base/guard-paths.ts';
import { formatBaseline } from '../../../baseline/baseline.ts';
import { whyLoweringIsBarred } from '../../../baseline/lowering.ts';
import { planUpdate } from '../../../baseline/update.ts';
import { harnessChanges } from '../../../baseline/watch.ts';
import { describeProblem } from '../../../formats/validate.ts';
import { partingFrom, pendingParents } from '../../../git/history.ts';
import { openRepository, type Repository, resolveCommit } from '../../../git/repository.ts';
import { writeAndStage } from '../../../git/stage.ts';
import { readConfig } from '../../../harness/config/config.ts';
import { describeUpdate } from '../../../report/baseline.ts';
import { reportOf } from '../../../report/findings/index.ts';
import { styleFor } from '../../../report/style.ts';
import { occasionOf } from '../../../report/verdict/occasion.ts';
import { verdictForTerminal } from '../../../report/verdict/terminal.ts';
import type { Snapshot } from '../../../snapshot/snapshot.ts';
import { Snapshots, snapshotsOf } from '../../../snapshot/snapshots.ts';
import { resolvedIndex } from '../../judging.ts';

/** A commit id is taken as it is, because the base of a forced push is no ancestor of it. */
async function basesNamed(repository: Repository, revision: string): Promise<string[]> {
  if (/^[0-9a-f]{7,64}$/.test(revision)) return [await resolveCommit(repository, revision)];
  return partingFrom(repository, revision, await resolveCommit(repository, 'HEAD'));
}

/** Every base has a say, so that naming an old one opens nothing. */
async function whyBarred(bases: readonly Snapshot[]): Promise<string | undefined> {
  for (const base of bases) {
    const why = whyLoweringIsBarred((await base.read(readConfig)).config);
    if (why) return why;
  }
  return undefined;
}

export async function updateBaseline(reason: string | undefined, revisions: readonly string[]): Promise<number> {
  const repository = await openRepository();
  const snapshots = new Snapshots(repository);
  const { snapshot: staged, unmerged } = await resolvedIndex(snapshots, BASELINE_PATH);
  const named = (await Promise.all(revisions.map((revision) => basesNamed(repository, revision)))).flat();
  const parents = await snapshotsOf(snapshots, pendingParents(repository));
  const earlier = named.length > 0 ? await snapshotsOf(snapshots, named) : [];
  const onDisk = await snapshots.workingTree();
  const { problem } = await staged.read(readConfig);
  if (problem) throw new GuardError(describeProblem(problem), 'Correct it, and stage it.');

  const barred = reason !== undefined && (await whyBarred([...earlier, ...parents]));
  if (barred) {
    console.error(`✖ harness-guard did not lower the baseline. ${barred}`);
    return 1;
  }

  const inConflict = unmerged.includes(BASELINE_PATH);
  const update = await planUpdate(snapshots, { parents, earlier, staged, onDisk, inConflict }, reason);
  if ('refusal' in update) {
    const occasion = await occasionOf('to update the baseline: this change loses something', parents, named);
    console.error(verdictForTerminal(reportOf(update.refusal), occasion, styleFor(process.stderr)));
    return 1;
  }

  const text = formatBaseline(update.baseline);
  const changed = inConflict || text !== (await staged.read((tree) => tree.text(BASELINE_PATH)));
  const edits = staged.changesTo(onDisk).filter(({ path }) => path !== BASELINE_PATH);
  const unstaged = (await harnessChanges(staged, edits)).map(({ path }) => path);
  await writeAndStage(repository, BASELINE_PATH, text);
  console.log(describeUpdate({ ...update, changed, unstaged }, styleFor(process.stdout)));
  return 0;
}
