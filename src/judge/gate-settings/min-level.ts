// The level below which harness-score or harness-guard fails a pipeline or a hook.
import { checksOf } from '../../harness/checks/index.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Setting } from '../../harness/facts/setting.ts';
import type { Harness } from '../../harness/harness.ts';
import { readArguments, valuesOf } from '../../shell/words.ts';
import type { Area } from '../area.ts';
import type { Cause } from '../outcome.ts';

export interface MinLevel extends Setting {
  isInCi: boolean;
  /** It is the ratchet, which holds the level by its baseline, or its level is computed. */
  holdsAnyLevel: boolean;
}

export type MinLevelCause = Cause & { level: number };

export const MIN_LEVEL = 'CI demands a harness level';

function minLevelOf({ gate, command: { argv, at } }: Check): MinLevel {
  const [written = '0'] = valuesOf(readArguments(argv.slice(1), ['--min-level']), '--min-level');
  const level = Number(written.replace(/^L/i, ''));
  const name = gate === 'ci' ? MIN_LEVEL : 'hooks demand a harness level';
  return {
    type: 'setting',
    name,
    strength: level || 0,
    at,
    isInCi: gate === 'ci',
    holdsAnyLevel: argv.includes('check') || Number.isNaN(level),
  };
}

const levelsIn = (harness: Harness): MinLevel[] =>
  checksOf(harness)
    .filter(({ kind, canFail }) => kind === 'guard' && canFail)
    .map(minLevelOf);

export const minLevel: Area<MinLevel, MinLevelCause> = {
  reads: ['ci', 'gitHooks', 'verify'],
  recorded: (harness) => levelsIn(harness).filter(({ isInCi, strength }) => isInCi && strength !== 0),
  evidence({ before, after }) {
    const [earlier, later] = [levelsIn(before.harness), levelsIn(after.harness)];
    const heirsOf = ({ isInCi }: MinLevel): MinLevel[] => later.filter((one) => one.isInCi || !isInCi);
    const hadRatchet = ({ isInCi }: MinLevel): boolean =>
      earlier.some((one) => one.holdsAnyLevel && (one.isInCi || !isInCi));
    return {
      before: earlier.filter(({ strength }) => strength !== 0),
      after: later,
      identity: ({ name }) => name,
      keptBy: (fact) => heirsOf(fact).filter(({ strength }) => strength >= fact.strength),
      replacedBy: (fact) => (hadRatchet(fact) ? [] : heirsOf(fact).filter(({ holdsAnyLevel }) => holdsAnyLevel)),
      // The loss of the command itself is judged with the checks.
      obsolete: (fact) =>
        heirsOf(fact).some(({ holdsAnyLevel, at }) => !holdsAnyLevel || at.path === fact.at.path) ? undefined : [],
      loss(fact) {
        const [{ at, strength } = fact] = heirsOf(fact).sort((a, b) => Number(b.strength) - Number(a.strength));
        const lines = after.tree.text(at.path)?.split('\n') ?? [];
        const offset = lines.slice((at.line ?? 1) - 1).findIndex((text) => text.includes('min-level'));
        return {
          rule: 'ci/min-level-lowered',
          at: { path: at.path, line: (at.line ?? 1) + Math.max(0, offset) },
          level: Number(strength),
        };
      },
    };
  },
};
