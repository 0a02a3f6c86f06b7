// From two sides of a change to an outcome for each fact.
import type { Protections } from '../harness/facts/strength.ts';
import { strengthOf, stronger } from '../harness/facts/strength.ts';
import type { Harness } from '../harness/harness.ts';
import { movesAcross } from '../snapshot/moves.ts';
import type { Area, Comparison } from './area.ts';
import { ALL_AREAS, AREAS, type AreaName } from './areas.ts';
import { match } from './match.ts';
import type { Judged } from './outcome.ts';
import { filesIn, watchOf } from './watch.ts';

export interface Judgement extends Judged {
  area: AreaName;
}

const areas = Object.entries<Area>(AREAS) as [AreaName, Area][];

const readsDiffer = ({ reads }: Area, a: Harness, b: Harness): boolean => reads.some((part) => a[part] !== b[part]);

/** Those whose recorded facts may differ between two harnesses. */
export const areasThatDiffer = (a: Harness, b: Harness): Area[] => ALL_AREAS.filter((area) => readsDiffer(area, a, b));

function concerns(name: AreaName, { before, after, changes }: Comparison): boolean {
  if (readsDiffer(AREAS[name], before.harness, after.harness)) return true;
  const watch = watchOf(before.tree, name);
  if (watch.borders.length > 0 && movesAcross(watch.borders, changes).length > 0) return true;
  const watched = filesIn(watch);
  return changes.some(({ path }) => watched.test(path));
}

/** Globs for the files outside the harness in which a change could be refused. */
export const filesThatCanRefuse = (harness: Harness): string[] =>
  ALL_AREAS.flatMap(({ watches, refusesIn }) => [...(watches?.(harness) ?? []), ...(refusesIn?.(harness) ?? [])]);

/**
 * The outcomes in the areas that the change concerns.
 * @param step Judges one area, or returns what an earlier call found for it.
 */
export function judgeChange(
  comparison: Comparison,
  step = (_name: AreaName, judge: () => Judged[]): Judged[] => judge(),
): Judgement[] {
  let judgements: Judgement[] = [];
  for (const [name, area] of areas.filter(([one]) => concerns(one, comparison))) {
    const judged = step(name, () => match(area.evidence(comparison, judgements), comparison.renames));
    judgements = judgements.concat(judged.map((one) => ({ area: name, ...one })));
  }
  return judgements;
}

/** The outcomes in the other areas. Only an explanation has a use for them. */
export const untouchedFacts = (comparison: Comparison): Judgement[] =>
  areas
    .filter(([name]) => !concerns(name, comparison))
    .flatMap(([name, area]) =>
      area
        .recorded(comparison.before.harness)
        .map((fact): Judgement => ({ area: name, fact, outcome: { is: 'kept', by: [fact] } })),
    );

/** What the baseline records. Of several facts with one name, the strongest counts. */
export function protectionsOf(harness: Harness, among: readonly Area[] = ALL_AREAS): Protections {
  const protections: Protections = {};
  for (const { name, strength } of among.flatMap((area) => area.recorded(harness))) {
    protections[name] = stronger(strength, strengthOf(protections, name));
  }
  return protections;
}
