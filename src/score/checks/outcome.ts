import { firstFew } from '../../base/text.ts';
import type { Harness } from '../../harness/harness.ts';

/** The parts of the harness that the score depends on. */
export const SCORED_PARTS = [
  'policy',
  'project',
  'context',
  'skills',
  'agentHooks',
  'gitHooks',
  'ci',
  'secrets',
] as const;

export type ScoredHarness = Pick<Harness, (typeof SCORED_PARTS)[number]>;

export interface Outcome {
  passed: boolean;
  evidence: string;
  /** The files that decided it, passing or failing. Empty when it turns on a file that is not there. */
  paths: string[];
}

/** The outcomes of one dimension's checks, by id. */
export type Outcomes = Record<string, Outcome>;

export const distinct = (items: readonly string[]): string[] => [...new Set(items)];

export const pathsOf = (items: readonly { path: string }[]): string[] => distinct(items.map(({ path }) => path));

export const pass = (evidence: string, paths: string[] = []): Outcome => ({ passed: true, evidence, paths });

export const fail = (evidence: string, paths: string[] = []): Outcome => ({ passed: false, evidence, paths });

export const exists = (noun: string, paths: string[]): Outcome =>
  paths.length > 0 ? pass(`Found ${firstFew(paths)}.`, paths) : fail(`There is no ${noun}.`);

/** As `exists`, where a template that nobody has filled in does not count. */
export function existsFilledIn(noun: string, items: readonly { path: string; unfilled: boolean }[]): Outcome {
  const paths = pathsOf(items.filter(({ unfilled }) => !unfilled));
  if (paths.length > 0 || items.length === 0) return exists(noun, paths);
  return fail(`Still only a template: ${firstFew(pathsOf(items))}.`, pathsOf(items));
}

/** A check about every item fails when there is none. `quality` completes "Every NOUN ...". */
export function every<T extends { path: string }>(
  noun: string,
  items: readonly T[],
  quality: string,
  holds: (item: T) => boolean,
): Outcome {
  if (items.length === 0) return fail(`There is no ${noun}.`);
  const failing = pathsOf(items.filter((item) => !holds(item)));
  if (failing.length === 0) return pass(`Every ${noun} ${quality}.`, pathsOf(items));
  return fail(`Not every ${noun} ${quality}: see ${firstFew(failing)}.`, failing);
}
