import { GuardError } from '../../../errors.ts';
import { partingFrom, pendingParents } from '../../../git/history.ts';
import { openRepository, type Repository, resolveCommit } from '../../../git/repository.ts';
import { writeAndStage } from '../../../git/stage.ts';
import { BASELINE_PATH } from '../../../policy/files.ts';
import { whyLoweringIsBarred } from '../../../policy/lowering.ts';
import { addedTo } from '../../../ratchet/accepted.ts';
import { formatBaseline } from '../../../ratchet/baseline.ts';
import { judge } from '../../../ratchet/judge.ts';
import { startingBaseline } from '../../../ratchet/starting-baseline.ts';
import { State } from '../../../ratchet/state.ts';
import { risesBetween } from '../../../ratchet/strength.ts';
import { updatedBaseline } from '../../../ratchet/update.ts';
import { harnessChanges } from '../../../ratchet/watch.ts';
import { describeUpdate } from '../../../report/baseline.ts';
import { styleFor } from '../../../report/style.ts';
import { verdictForTerminal } from '../../../report/verdict/terminal.ts';
import { Snapshots } from '../../../snapshot/snapshots.ts';
import { occasionOf, resolvedIndex, snapshotsOf } from '../../judging.ts';

/** A commit id is taken as it is, because the base of a forced push is no ancestor of it. */
async function basesNamed(repository: Repository, revision: string): Promise<string[]> {
  if (/^[0-9a-f]{7,64}$/.test(revision)) return [await resolveCommit(repository, revision)];
  return partingFrom(repository, revision, await resolveCommit(repository, 'HEAD'));
}

export async function updateBaseline(reason: string | undefined, revisions: readonly string[]): Promise<number> {
  const repository = await openRepository();
  const snapshots = new Snapshots(repository);
  const { snapshot: staged, unmerged } = await resolvedIndex(snapshots, BASELINE_PATH);
  const named = (await Promise.all(revisions.map((revision) => basesNamed(repository, revision)))).flat();
  const parents = await snapshotsOf(snapshots, pendingParents(repository));
  const earlier = named.length > 0 ? await snapshotsOf(snapshots, named) : [];
  const onDisk = await snapshots.workingTree();

  const begun = await startingBaseline(snapshots, {
    parents,
    earlier,
    staged,
    onDisk,
    inConflict: unmerged.includes(BASELINE_PATH),
  });
  const head = await State.of(staged);
  const { problem } = head.harness.policy;
  if (problem)
    throw new GuardError(`${problem.path}:${problem.line ?? 1}: ${problem.message}.`, 'Correct it, and stage it.');

  const { config } = (await State.of(earlier[0] ?? parents[0] ?? staged)).harness.policy;
  const barred = reason !== undefined && whyLoweringIsBarred(config);
  if (barred) {
    console.error(`✖ harness-guard did not lower the baseline. ${barred}`);
    return 1;
  }

  let baseline = { floor: head.protections, accepted: begun?.start.accepted ?? [] };
  if (begun) {
    // Judged with the baseline that it starts from, so that no edit by hand counts for or against the change.
    const change = staged.withEdits({ [BASELINE_PATH]: formatBaseline(begun.start) });
    const falls = [];
    for (const bases of [earlier, parents].filter((some) => some.length > 0)) {
      const verdict = await judge(snapshots, bases, change);
      const losses = verdict.losses.filter(({ path }) => path !== BASELINE_PATH);
      if (reason === undefined && losses.some(({ severity }) => severity === 'block')) {
        const occasion = await occasionOf('to update the baseline: this change loses something', bases, named);
        console.error(verdictForTerminal(verdict, occasion, styleFor(process.stderr)));
        return 1;
      }
      falls.push(
        ...losses.filter(({ doubtful, severity }) => !doubtful || severity === 'block').flatMap((loss) => loss.falls),
      );
    }
    baseline = await updatedBaseline(snapshots, { ...begun, head, falls, reason });
  }

  const text = formatBaseline(baseline);
  const changed = unmerged.includes(BASELINE_PATH) || text !== (await staged.read((tree) => tree.text(BASELINE_PATH)));
  const unstaged = (await harnessChanges(staged, staged.changesTo(onDisk))).map(({ path }) => path);
  await writeAndStage(repository, BASELINE_PATH, text);
  const summary = {
    baseline,
    changed,
    raised: begun && risesBetween(begun.start.floor, baseline.floor),
    accepted: addedTo(begun?.start.accepted ?? [], baseline.accepted),
    standing: head.below(baseline.floor),
    unstaged: unstaged.filter((path) => path !== BASELINE_PATH),
  };
  console.log(describeUpdate(summary, styleFor(process.stdout)));
  return 0;
}
