// The release that wrote format 1 read some files differently: it named a hook after other words of its command, or
// took a chore for a check. No table translates that, but the commit that first recorded a protection shows it.
import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { lastCommitsOf } from '../../git/history.ts';
import { findCommit } from '../../git/repository.ts';
import { isWeaker, type Shift, strengthOf } from '../../harness/facts/strength.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import type { Snapshots } from '../../snapshot/snapshots.ts';
import { readBaseline } from '../baseline.ts';
import { State } from '../state.ts';
import type { Origin } from '../trace.ts';

const MAX_BASELINES = 200;

/** Undefined unless that baseline was in format 1. */
function firstToRecord(snapshots: Snapshots, commits: readonly string[], { protection, from }: Shift) {
  let first: Snapshot | undefined;
  for (const commit of commits) {
    const snapshot = snapshots.commit(commit);
    const stored = snapshot.read(readBaseline);
    if (stored.state !== 'recorded' || isWeaker(strengthOf(stored.floor, protection), from)) return first;
    first = stored.accepted ? snapshot : undefined;
  }
  return commits.length < MAX_BASELINES ? first : undefined;
}

/** Those that were not recorded and hold each word of the name, as "hook main.go lint runs" does "hook go lint runs". */
const namesToday = ({ protections, floor }: State, old: string): string[] =>
  Object.keys(protections).filter(
    (name) => (name === old || strengthOf(floor, name) === 0) && old.split(' ').every((word) => name.includes(word)),
  );

/** Returns a search for the origin of a protection that no recent commit has. */
export function format1Origins(snapshots: Snapshots, base: State): (fall: Shift) => Promise<Origin | undefined> {
  let commits: string[] | undefined;
  return async (fall) => {
    const { repository } = snapshots;
    commits ??= await lastCommitsOf(repository, base.snapshot.commit, [BASELINE_PATH], MAX_BASELINES);
    const first = firstToRecord(snapshots, commits, fall);
    // Where history is cut off, the protection may have been lost before.
    const parent = first && (await findCommit(repository, `${first.commit}^`));
    if (!first || !parent) return undefined;
    const recording = State.of(first);
    for (const state of [recording, State.of(snapshots.commit(parent))]) {
      const by = state.lacks(fall) ? namesToday(recording, fall.protection) : [fall.protection];
      if (by.length > 0) return { state, start: { is: 'replaced', by } };
    }
    return { state: recording, start: { is: 'obsolete' } };
  };
}
