// The change that "check" is asked about: the index, the working tree or a range of commits.

import { today } from '../base/day.ts';
import { judge } from '../baseline/verdict.ts';
import { harnessChanges } from '../baseline/watch.ts';
import { partingFrom, pendingParents } from '../git/history.ts';
import { resolveCommit } from '../git/repository.ts';
import { reportOf } from '../report/findings/index.ts';
import { occasionOf } from '../report/verdict/occasion.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { type Snapshots, snapshotsOf } from '../snapshot/snapshots.ts';
import { type Judged, judgeCommit, judgeStaged } from './judging.ts';

export interface ChosenChange {
  judge(): Promise<Judged>;
  sides(): { bases: Snapshot[]; head: Snapshot };
}

const parentsOf = (snapshots: Snapshots): Snapshot[] => snapshotsOf(snapshots, pendingParents(snapshots.repository));

export const stagedChange = (snapshots: Snapshots): ChosenChange => ({
  judge: () => judgeStaged(snapshots),
  sides: () => ({ bases: parentsOf(snapshots), head: snapshots.index().snapshot }),
});

export function workingTreeChange(snapshots: Snapshots): ChosenChange {
  const [bases, head] = [parentsOf(snapshots), snapshots.workingTree()];
  return {
    sides: () => ({ bases, head }),
    async judge() {
      const verdict = reportOf(await judge(snapshots, bases, head, { today: today() }));
      snapshots.remember(snapshots.head());
      const occasion = occasionOf('the working tree', bases);
      return { verdict, occasion: { ...occasion, wayOut: `git add -A && ${occasion.wayOut}` } };
    },
  };
}

/** @param self How the reader runs the guard, if not as it runs here. */
export const changeIn = (
  snapshots: Snapshots,
  range: { commit: string; bases: string[] },
  self?: string,
): ChosenChange => ({
  sides: () => ({ bases: snapshotsOf(snapshots, range.bases), head: snapshots.commit(range.commit) }),
  async judge() {
    const { verdict, occasion } = await judgeCommit(snapshots, { subject: 'this change', ...range, self });
    snapshots.remember(snapshots.commit(range.commit));
    return { verdict, occasion: { ...occasion, forReviewer: true } };
  },
});

export async function changeSince(snapshots: Snapshots, base: string, head = 'HEAD'): Promise<ChosenChange> {
  const commit = await resolveCommit(snapshots.repository, head);
  return changeIn(snapshots, { commit, bases: await partingFrom(snapshots.repository, base, commit) });
}

/** The harness files that differ between the index and the disk. */
export function unstagedHarness(snapshots: Snapshots): string[] {
  const [staged, onDisk] = [snapshots.index().snapshot, snapshots.workingTree()];
  return harnessChanges(staged, staged.changesTo(onDisk)).map(({ path }) => path);
}
