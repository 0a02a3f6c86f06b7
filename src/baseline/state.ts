import { memoizedByObjects } from '../base/memoized.ts';
import type { Protections } from '../harness/facts/strength.ts';
import { fallsBetween, isWeaker, type Shift, strengthOf } from '../harness/facts/strength.ts';
import { type Harness, readHarness } from '../harness/harness.ts';
import type { Area, Side } from '../judge/area.ts';
import { protectionsOf } from '../judge/judge.ts';
import { LEVEL } from '../judge/score/names.ts';
import { type Score, scoreOf } from '../score/score.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Unreadable } from '../snapshot/tree.ts';
import { readBaseline, type StoredBaseline } from './baseline.ts';
import { type Baseline, toleranceOf } from './floor.ts';
import { withTags } from './format-1/masked.ts';
import { type Accepted, readAccepted } from './stored/accepted-files.ts';
import { storedName } from './stored/names.ts';

const stateOf = memoizedByObjects(
  (snapshot: Snapshot): State =>
    snapshot.read((tree) => new State(snapshot, tree, readHarness(tree), readBaseline(tree), readAccepted(tree))),
);

/** All that the ratchet knows of one snapshot. */
export class State implements Side, Baseline {
  private scored?: Score;
  private listed?: Protections;
  private recorded?: Protections;
  private unread?: Unreadable[];

  constructor(
    readonly snapshot: Snapshot,
    readonly tree: Side['tree'],
    readonly harness: Harness,
    readonly baseline: StoredBaseline,
    readonly accepted: Accepted,
  ) {}

  static of(snapshot: Snapshot): State {
    return stateOf(snapshot);
  }

  /** The same harness under another baseline. */
  with(baseline: Baseline, accepted: Accepted): State {
    return new State(this.snapshot, this.tree, this.harness, { state: 'recorded', ...baseline }, accepted);
  }

  get score(): Score {
    this.scored ??= scoreOf(this.harness);
    return this.scored;
  }

  get protections(): Protections {
    this.listed ??= this.protectionsIn();
    return this.listed;
  }

  protectionsIn(areas?: readonly Area[]): Protections {
    const found = Object.entries(protectionsOf(this.harness, areas));
    return Object.fromEntries(found.map(([name, strength]) => [storedName(name), strength]));
  }

  /** The level on the floor. */
  get floorLevel(): number {
    return this.baseline.state === 'recorded' ? Number(strengthOf(this.baseline.floor, LEVEL)) : this.score.level;
  }

  /** With no baseline, or a broken one, a snapshot is its own. */
  get floor(): Protections {
    if (this.baseline.state !== 'recorded') return this.protections;
    this.recorded ??= withTags(this.baseline.floor, () => this.protections);
    return this.recorded;
  }

  get heldBy(): Baseline['heldBy'] {
    return this.baseline.state === 'recorded' ? this.baseline.heldBy : {};
  }

  get unreadable(): Unreadable[] {
    this.unread ??= this.tree.unreadableIn(() => readHarness(this.tree));
    return this.unread;
  }

  /** Whether a protection is weaker here than it was recorded, by more than its area tolerates. */
  lacks({ protection, from }: Shift): boolean {
    return isWeaker(strengthOf(this.protections, protection), from, toleranceOf(protection));
  }

  below(floor: Readonly<Protections>): Shift[] {
    return fallsBetween(floor, this.protections).filter((fall) => this.lacks(fall));
  }

  /** This state as the base's config sees it, so that a new "ignore" or a broken config hides nothing. */
  seenBy(base: State): State {
    const [own, theirs] = [this.harness.policy, base.harness.policy];
    if (!own.problem && own.config.ignore.join('\0') === theirs.config.ignore.join('\0')) return this;
    const files = [...new Set([...own.files, ...theirs.files])];
    const seen = State.of(this.snapshot.with(files.map((path) => ({ path, after: base.snapshot.listing.get(path) }))));
    const harness = own.problem ? seen.harness : { ...seen.harness, policy: own, verify: this.harness.verify };
    return new State(this.snapshot, this.tree, harness, this.baseline, this.accepted);
  }
}
