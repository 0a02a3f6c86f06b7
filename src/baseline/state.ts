import { maskedName } from '../base/mask.ts';
import type { Protections } from '../harness/facts/strength.ts';
import { fallsBetween, isWeaker, type Shift } from '../harness/facts/strength.ts';
import { type Harness, readHarness } from '../harness/harness.ts';
import type { Side } from '../judge/area.ts';
import { ALL_AREAS, DETECTORS } from '../judge/detectors.ts';
import { protectionsOf } from '../judge/judge.ts';
import { type Score, scoreOf } from '../score/score.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Unreadable } from '../snapshot/tree.ts';
import { LEVEL, readBaseline, type StoredBaseline, scoreCheckId } from './baseline.ts';
import { withTags } from './format-1/masked.ts';

/** All that the ratchet knows of one snapshot. */
export class State implements Side {
  private scored?: Score;
  private listed?: Protections;

  constructor(
    readonly snapshot: Snapshot,
    readonly tree: Side['tree'],
    readonly harness: Harness,
    readonly baseline: StoredBaseline,
  ) {}

  static async of(snapshot: Snapshot): Promise<State> {
    return snapshot.read((tree) => new State(snapshot, tree, readHarness(tree), readBaseline(tree)));
  }

  get score(): Score {
    this.scored ??= scoreOf(this.harness);
    return this.scored;
  }

  get protections(): Protections {
    this.listed ??= Object.fromEntries([
      [LEVEL, this.score.level],
      ...this.score.checks.filter(({ passed, off }) => passed && !off).map(({ id }) => [scoreCheckId(id), 1]),
      ...[protectionsOf(this.harness), ...DETECTORS.map((area) => area.protections(this.harness))]
        .flatMap(Object.entries)
        .map(([id, strength]) => [maskedName(id), strength]),
    ]) as Protections;
    return this.listed;
  }

  /** With no baseline, or a broken one, a snapshot is its own. */
  get floor(): Protections {
    return this.baseline.state === 'recorded'
      ? withTags(this.baseline.floor, () => this.protections)
      : this.protections;
  }

  get unreadable(): Unreadable[] {
    return this.tree.unreadableIn(() => readHarness(this.tree));
  }

  /** Globs for the files outside the harness whose changes are judged. */
  get watched(): string[] {
    return ALL_AREAS.flatMap((area) => area.watches?.(this.harness) ?? []);
  }

  /** What is below a floor by more than its area tolerates. */
  below(floor: Readonly<Protections>): Shift[] {
    return fallsBetween(floor, this.protections).filter(({ protection, from, to }) =>
      isWeaker(to, from, Math.min(...ALL_AREAS.map((area) => area.tolerance?.(protection) ?? 1))),
    );
  }

  /** This state as the base's config sees it, so that a new "ignore" or a broken config hides nothing. */
  async seenBy(base: State): Promise<State> {
    const [own, theirs] = [this.harness.policy, base.harness.policy];
    if (!own.problem && own.config.ignore.join('\0') === theirs.config.ignore.join('\0')) return this;
    const files = [...new Set([...own.files, ...theirs.files])];
    const seen = await State.of(
      this.snapshot.with(files.map((path) => ({ path, after: base.snapshot.listing.get(path) }))),
    );
    const harness = own.problem ? seen.harness : { ...seen.harness, policy: own, verify: this.harness.verify };
    return new State(this.snapshot, this.tree, harness, this.baseline);
  }
}
