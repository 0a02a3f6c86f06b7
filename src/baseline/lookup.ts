// What "explain" can say of a protection.
import type { Location } from '../base/location.ts';
import { idsOf, type Strength, strengthOf } from '../harness/facts/strength.ts';
import { ALL_AREAS } from '../judge/areas.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import type { AcceptedLoss } from './accepted.ts';
import type { Fate } from './fate.ts';
import type { State } from './state.ts';
import { protectionLine } from './stored/format-2.ts';
import { storedName } from './stored/names.ts';
import { trace } from './trace.ts';

export interface ProtectionRecord {
  name: string;
  recorded: Strength;
  present: Strength;
  places: Location[];
  /** Set if it is below the floor. */
  fate?: Fate;
  accepted: AcceptedLoss[];
}

/** The names that a text stands for: a whole name or line of the baseline, else all that hold each of its words. */
export function namesMatching({ floor, protections, accepted }: State, text: string): string[] {
  const wanted = text.toLowerCase();
  const names = [...new Set([...idsOf(floor, protections), ...accepted.entries.map(({ protection }) => protection)])];
  const whole = names.find((name) =>
    [name, protectionLine(name, strengthOf(floor, name))].some((line) => line.toLowerCase() === wanted),
  );
  const words = wanted.split(/\s+/);
  return whole ? [whole] : names.filter((name) => words.every((word) => name.toLowerCase().includes(word)));
}

export async function protectionRecord(snapshots: Snapshots, state: State, name: string): Promise<ProtectionRecord> {
  const facts = ALL_AREAS.flatMap((area) => area.recorded(state.harness));
  const falls = state.below(state.floor).filter(({ protection }) => protection === name);
  return {
    name,
    recorded: state.baseline.state === 'recorded' ? strengthOf(state.floor, name) : 0,
    present: strengthOf(state.protections, name),
    places: facts.filter((fact) => storedName(fact.name) === name).map(({ at }) => at),
    fate: (await trace(snapshots, state, state, falls))[0]?.fate,
    accepted: state.accepted.entries.filter(({ protection }) => protection === name),
  };
}
