// A recorded protection can be missing because it was lost, or because a refactoring replaced it and nobody has run
// "baseline update" since. The judge tells which, from the newest state that still had it.
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { lastCommitsOf } from '../git/history.ts';
import { type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { compare } from './compare.ts';
import { type Fate, fateOf } from './fate.ts';
import { type Baseline, holdersOf } from './floor.ts';
import { format1Origins } from './format-1/origins.ts';
import { State } from './state.ts';

export interface Traced extends Shift {
  fate: Fate;
}

/** The newest commit under a state that changed one of the paths. */
export async function lastWritten(snapshots: Snapshots, state: State, paths: string[]): Promise<State | undefined> {
  const [commit] = await lastCommitsOf(snapshots.repository, state.snapshot.commit, paths, 1);
  return commit ? State.of(snapshots.commit(commit)) : undefined;
}

/** After a squashed merge, the newest baseline may list what its own commit had renamed already. */
const MAX_BASELINES = 8;

/** The states in which the baseline of `base` and those before it were written, newest first. */
async function* recordedStates(snapshots: Snapshots, base: State): AsyncGenerator<State> {
  const { repository } = snapshots;
  for (const commit of await lastCommitsOf(repository, base.snapshot.commit, [BASELINE_PATH], MAX_BASELINES)) {
    yield State.of(snapshots.commit(commit));
  }
}

/** Follows what carries a protection from each state to the next. */
export async function follow(start: Fate, route: readonly State[]): Promise<Fate> {
  const [from, to] = route;
  if (!from || !to || !('by' in start) || start.by.length === 0) return start;
  if (from === to) return follow(start, route.slice(1));
  const compared = compare(from, to);
  const fates = start.by.map((name): Fate => fateOf(compared, name) ?? { is: 'replaced', by: [name] });
  const by = [...new Set(fates.flatMap((fate) => ('by' in fate ? fate.by : [])))].sort();
  const lost = fates.find(({ is }) => is === 'lost');
  // Each part of a split does some of the work. Of several that may hold it, any one could do all of it.
  if (lost && (start.is === 'replaced' || by.length === 0)) return lost;
  if (fates.every(({ is }) => is === 'obsolete')) return { is: 'obsolete' };
  const isHeld = [start, ...fates].some(({ is }) => is === 'held');
  return follow({ is: isHeld ? 'held' : 'replaced', by }, route.slice(1));
}

/** A state that shows what carried a protection. */
export interface Origin {
  state: State;
  start: Fate;
}

async function originOf(fall: Shift, base: State, history: () => AsyncIterable<State>): Promise<Origin | undefined> {
  const itself: Fate = { is: 'replaced', by: [fall.protection] };
  if (!base.lacks(fall)) return { state: base, start: itself };
  const holders = holdersOf(base, fall.protection);
  const held: Fate | undefined = holders && { is: 'held', by: holders };
  if (held && holders?.every((name) => strengthOf(base.protections, name) !== 0)) return { state: base, start: held };
  for await (const state of history()) {
    if (held || !state.lacks(fall)) return { state, start: held ?? itself };
    if (strengthOf(state.floor, fall.protection) === 0) break;
  }
  return held && { state: base, start: held };
}

/** What became of the protections of the base's baseline, by the time of `head`. */
export async function trace(
  snapshots: Snapshots,
  base: State,
  head: State,
  falls: readonly Shift[] = head.below(base.floor),
): Promise<Traced[]> {
  const seen: State[] = [];
  const unseen = recordedStates(snapshots, base);
  async function* history(): AsyncGenerator<State> {
    yield* [...seen];
    for (let next = await unseen.next(); !next.done; next = await unseen.next()) {
      seen.push(next.value);
      yield next.value;
    }
  }

  const olderOriginOf = format1Origins(snapshots, base);
  const traced: Traced[] = [];
  for (const fall of falls) {
    const origin = (await originOf(fall, base, history)) ?? (await olderOriginOf(fall));
    let fate: Fate = origin ? await follow(origin.start, [origin.state, base, head]) : { is: 'lost' };
    if (origin && fate.is === 'lost') {
      // Taken as a whole, a later gain may make up for the loss.
      const net = await follow(origin.start, [origin.state, head]);
      if (net.is !== 'lost') fate = net;
    }
    traced.push({ ...fall, fate });
  }
  return traced;
}

/** For the baseline that several bases make up. A protection has the best fate that one of them can show for it. */
export async function traceFromBases(
  snapshots: Snapshots,
  bases: readonly State[],
  head: State,
  merged: Baseline,
): Promise<Traced[]> {
  const traced = new Map<string, Traced>();
  let falls = head.below(merged.floor);
  for (const base of bases) {
    for (const one of await trace(snapshots, base, head, falls)) {
      const known = traced.get(one.protection)?.fate;
      if (one.fate.is !== 'lost' || !(known?.is === 'lost' && known.cause)) traced.set(one.protection, one);
    }
    falls = falls.filter(({ protection }) => traced.get(protection)?.fate.is === 'lost');
  }
  // The other side of a conflict knows what took over there.
  for (const fall of falls) {
    const by = holdersOf(merged, fall.protection);
    if (by) traced.set(fall.protection, { ...fall, fate: { is: 'held', by } });
  }
  return [...traced.values()];
}
