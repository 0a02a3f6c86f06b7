import type { Change } from '../git/changes.ts';
import { AREA_NAMES } from '../judge/areas.ts';
import { watchOf } from '../judge/watch.ts';
import { type Interest, touching } from '../snapshot/interest.ts';
import { Links } from '../snapshot/links.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { type WatchList, writeWatchList } from '../snapshot/watch-list.ts';
import { problemsOf } from './faults.ts';
import { temporaryLosses } from './restored.ts';
import { State } from './state.ts';

export function interestOf(states: readonly State[]): Interest {
  const derivations = [...new Set(states.flatMap(({ tree }) => [...tree.derivations.valid.values()]))];
  const union = (part: keyof Interest): string[] => [...new Set(derivations.flatMap((derivation) => derivation[part]))];
  return { paths: union('paths'), sought: union('sought'), patterns: union('patterns') };
}

/** Those of the changes that touch the harness of a snapshot. */
export function harnessChanges(snapshot: Snapshot, changes: readonly Change[]): Change[] {
  const interest = interestOf([State.of(snapshot)]);
  return changes.filter(touching(interest, new Links(snapshot.knowledge().links)));
}

/** Leaves what lets the next ordinary commit pass without a full check. */
export async function prepareNextCommit(snapshots: Snapshots, head: Snapshot, staged: Snapshot): Promise<void> {
  const states = [State.of(head), State.of(staged)];
  const watches = [...new Set(states.flatMap(({ tree }) => AREA_NAMES.map((name) => watchOf(tree, name))))];
  snapshots.remember(head);
  // A broken file must be warned about at every commit.
  const broken = states.some((state) => problemsOf(state).length > 0 || state.harness.policy.problem);
  if (broken || snapshots.blobs.lacksObjects || !snapshots.repository.head) return;
  const interest = interestOf(states);
  const linkSets = [head.knowledge().links, staged.knowledge().links];
  const dueDays: (string | undefined)[] = [];
  for (const state of states) dueDays.push((await temporaryLosses(snapshots, state))[0]?.until);
  const list: WatchList = {
    ...interest,
    commit: snapshots.repository.head,
    validThrough: dueDays.sort()[0],
    judged: head.changesTo(staged).filter(touching(interest, ...linkSets.map((links) => new Links(links)))),
    watched: [...new Set(watches.flatMap(({ files, sieves }) => (sieves ? [] : files)))],
    sieves: watches.flatMap(({ sieves }) => sieves ?? []),
    borders: [...new Set(watches.flatMap(({ borders }) => borders))],
    linkSets,
  };
  writeWatchList(snapshots.repository, list);
}
