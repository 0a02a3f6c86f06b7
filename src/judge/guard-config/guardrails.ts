// Whether one pattern covers another cannot be decided in general, so the new one is tried on samples of the old.

import { nameOf } from '../../base/paths.ts';
import type { Guardrail } from '../../harness/config/config.ts';
import { alternativesOf, escapeRegex, isSelected } from '../../patterns/glob.ts';
import type { Comparison } from '../area.ts';
import type { Loss } from '../detector.ts';

/** Stands for any text: no pattern that is narrower than a wildcard matches it. */
const ANY = '\ue000';

const samplesOf = (glob: string): string[] =>
  alternativesOf(glob).flatMap((one) =>
    [ANY, `${ANY}/${ANY}/${ANY}`].map((deep) => one.replaceAll('**', deep).replace(/[*?]/g, ANY)),
  );

/** Whether every path that `globs` selects is still selected by one of the lists. */
export function globsCover(lists: readonly (readonly string[])[], globs: readonly string[]): boolean {
  if (lists.some((list) => list.join('\0') === globs.join('\0'))) return true;
  if (lists.length === 0) return false;
  const exclusions = lists.flat().filter((glob) => glob.startsWith('!'));
  return [...globs, ...exclusions]
    .flatMap((glob) => samplesOf(glob.replace(/^!/, '')))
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
  return linesOf(branch)?.every((line) => new RegExp(pattern).test(line)) ?? false;
}

/** The globs that still matter. One whose files all left stands only for where they went. */
function reachOf(files: readonly string[], { changes, after }: Comparison): { globs: string[]; moved: string[] } {
  const left = (glob: string): string[] =>
    changes.flatMap((change) => (!change.after && isSelected(change.path, [glob]) ? nameOf(change.path) : []));
  const emptied = files.filter(
    (glob) =>
      !glob.startsWith('!') && left(glob).length > 0 && !after.tree.under('').some((path) => isSelected(path, [glob])),
  );
  const names = new Set(emptied.flatMap(left));
  const globs = files.filter((glob) => !emptied.includes(glob));
  return {
    globs: emptied.length > 0 && globs.every((glob) => glob.startsWith('!')) ? [] : globs,
    moved: changes.flatMap(({ path, before }) => (!before && names.has(nameOf(path)) ? path : [])),
  };
}

function stillForbidden(forbid: string, files: readonly string[], comparison: Comparison): boolean {
  const { guardrails } = comparison.after.harness.policy.config;
  const listsOf = (branch: string): string[][] =>
    guardrails.flatMap((one) => (one.forbid !== undefined && matchesAllOf(one.forbid, branch) ? [one.files] : []));
  const lists = branchesOf(forbid).map(listsOf);
  if (lists.every((some) => globsCover(some, files))) return true;
  const { globs, moved } = reachOf(files, comparison);
  return lists.every(
    (some) =>
      ((globs.length === 0 && files.length > 0) || globsCover(some, globs)) &&
      moved.every((path) => some.some((list) => isSelected(path, list))),
  );
}

const stillDenied = (command: string, guardrails: readonly Guardrail[]): boolean =>
  guardrails.some(
    (one) =>
      one.command !== undefined && new RegExp(`^${one.command.split('*').map(escapeRegex).join('.*')}$`).test(command),
  );

export function guardrailLosses(comparison: Comparison): Loss[] {
  const after = comparison.after.harness.policy.config.guardrails;
  return comparison.before.harness.policy.config.guardrails
    .filter(
      ({ forbid, files, command }) =>
        (forbid !== undefined && !stillForbidden(forbid, files, comparison)) ||
        (command !== undefined && !stillDenied(command, after)),
    )
    .map(({ id, at }) => {
      const edited = after.find((one) => one.id === id);
      return {
        rule: 'guard/config-weakened',
        protections: [`config: guardrail ${id}`],
        ...(edited?.at ?? { path: at.path }),
        message: `The guardrail "${id}" ${edited ? 'no longer covers all that it did' : 'is gone'}.`,
        fix: edited ? 'Keep its earlier pattern, and add a second guardrail beside it.' : 'Put it back.',
      };
    });
}
