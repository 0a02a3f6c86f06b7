// Whether one pattern covers another cannot be decided in general, so the new one is tried on samples of the old.
import { alternativesOf, isSelected } from './glob.ts';
import { sourceMatches } from './regex.ts';
import { matchesPattern } from './shell.ts';

/** Stands for any text: no pattern that is narrower than a wildcard matches it. */
const ANY = '\ue000';

/** Paths that stand for all that a glob matches. */
export const samplePaths = (glob: string): string[] =>
  alternativesOf(glob).flatMap((one) =>
    [ANY, `${ANY}/${ANY}/${ANY}`].map((deep) => one.replaceAll('**', deep).replace(/[*?]/g, ANY)),
  );

/** Whether every path that `globs` selects is still selected by one of the lists. */
export function globsCover(lists: readonly (readonly string[])[], globs: readonly string[]): boolean {
  if (lists.some((list) => list.join('\0') === globs.join('\0'))) return true;
  if (lists.length === 0) return false;
  const exclusions = lists.flat().filter((glob) => glob.startsWith('!'));
  return [...globs, ...exclusions]
    .flatMap((glob) => samplePaths(glob.replace(/^!/, '')))
    .every((sample) => !isSelected(sample, globs) || lists.some((list) => isSelected(sample, list)));
}

const MAX_GROUPS = 5;

/** A pattern with its alternatives multiplied out, as far as its groups are plain ones. */
function branchesOf(pattern: string): string[] {
  const group = /(?<!\\)\((?:\?:|(?!\?))([^()]*)\)(?![*+?{])/.exec(pattern);
  const split = (text: string): string[] => text.split(/(?<!\\)\|/);
  if (!group || pattern.split('(').length > MAX_GROUPS + 1)
    return /(?<!\\)\(/.test(pattern) ? [pattern] : split(pattern);
  const [head, tail] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return split(group[1] ?? '').flatMap((option) => branchesOf(head + option + tail));
}

/** Lines that stand for all that a branch matches, if the branch is plain text. */
function linesOf(branch: string): string[] | undefined {
  const [, start, text, end] = /^(\\b)?((?:\\\W|[^\\^$.*+?()[\]{}])*)(\\b)?$/.exec(branch) ?? [];
  if (!text) return undefined;
  return ['x', '0'].map((pad) => `${start ? ' ' : pad}${text.replace(/\\(\W)/g, '$1')}${end ? ' ' : pad}`);
}

function matchesAllOf(pattern: string, branch: string): boolean {
  if (pattern.startsWith(`${branch}|`) || pattern.endsWith(`|${branch}`)) return true;
  if (branchesOf(pattern).includes(branch)) return true;
  // Samples say nothing of a pattern that looks at what stands around its match.
  if (/\(\?<?[!=]/.test(pattern)) return false;
  return linesOf(branch)?.every((line) => sourceMatches(pattern, line)) ?? false;
}

/** The alternatives of a regular expression, each with a test for whether another one matches all that it does. */
export const alternativeTests = (regex: string): ((other: string) => boolean)[] =>
  branchesOf(regex).map((branch) => (other) => matchesAllOf(other, branch));

/** For commands, in which `*` stands for any text. */
export const wildcardsCover = (wider: string, narrower: string): boolean =>
  matchesPattern(narrower.replaceAll('?', ANY), wider.replaceAll('?', ANY));
