// What every area of settings has in common.
import type { Setting } from '../harness/facts/setting.ts';
import { isWeaker } from '../harness/facts/strength.ts';
import type { Candidates } from './area.ts';

/** A setting is kept by one of the same name that is at least as strong. */
export const keptByStrength = {
  identity: ({ name }: Setting): string => name,
  keptBy: <S extends Setting>(fact: S, { counterparts }: Candidates<S>): S[] =>
    counterparts.filter(({ strength }) => !isWeaker(strength, fact.strength)),
};
