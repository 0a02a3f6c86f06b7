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
  sides(): Promise<{ bases: Snapshot[]; head: Snapshot }>;
}

const parentsOf = (snapshots: Snapshots): Promise<Snapshot[]> =>
  snapshotsOf(snapshots, pendingParents(snapshots.repository));

export const stagedChange = (snapshots: Snapshots): ChosenChange => ({
  judge: () => judgeStaged(snapshots),
  sides: async () => ({ bases: await parentsOf(snapshots), head: (await snapshots.index()).snapshot }),
});

export async function workingTreeChange(snapshots: Snapshots): Promise<ChosenChange> {
  const [bases, head] = await Promise.all([parentsOf(snapshots), snapshots.workingTree()]);
  return {
    sides: async () => ({ bases, head }),
    async judge() {
      const verdict = reportOf(await judge(snapshots, bases, head, { today: today() }));
      await snapshots.remember(await snapshots.head());
      const occasion = await occasionOf('the working tree', bases);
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
  sides: async () => ({ bases: await snapshotsOf(snapshots, range.bases), head: await snapshots.commit(range.commit) }),
  async judge() {
    const { verdict, occasion } = await judgeCommit(snapshots, { subject: 'this change', ...range, self });
    await snapshots.remember(await snapshots.commit(range.commit));
    return { verdict, occasion: { ...occasion, forReviewer: true } };
  },
});

export async function changeSince(snapshots: Snapshots, base: string, head = 'HEAD'): Promise<ChosenChange> {
  const commit = await resolveCommit(snapshots.repository, head);
  return changeIn(snapshots, { commit, bases: await partingFrom(snapshots.repository, base, commit) });
}

/** The harness files that differ between the index and the disk. */
export async function unstagedHarness(snapshots: Snapshots): Promise<string[]> {
  const [{ snapshot: staged }, onDisk] = await Promise.all([snapshots.index(), snapshots.workingTree()]);
  return (await harnessChanges(staged, staged.changesTo(onDisk))).map(({ path }) => path);
}
