// Whether one pattern covers another cannot be decided in general, so the new one is tried on samples of the old.
import type { Guardrail } from '../../../policy/config.ts';
import { alternativesOf, escapeRegex, isSelected } from '../../../snapshot/glob.ts';
import type { Loss } from '../../area.ts';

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

/** The texts that a pattern of plain alternatives matches; undefined for any other pattern. */
function textsOf(pattern: string): string[] | undefined {
  const group = /(?<!\\)\((?:\?:)?([^()]*)\)/.exec(pattern);
  const options = (group?.[1] ?? pattern).split(/(?<!\\)\|/);
  if (!group) {
    const plain = options.every((option) => /^(\\\W|[^\\^$.*+?()[\]{}])*$/.test(option));
    return plain ? options.map((option) => option.replace(/\\(\W)/g, '$1')) : undefined;
  }
  if (pattern.split('(').length > 6) return undefined;
  const [head, tail] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  const texts = options.map((option) => textsOf(head + option + tail));
  return texts.every((some) => some !== undefined) ? texts.flat() : undefined;
}

function stillForbidden(forbid: string, files: readonly string[], guardrails: readonly Guardrail[]): boolean {
  const texts = textsOf(forbid);
  const forbids = (accepts: (pattern: string) => boolean): boolean =>
    globsCover(
      guardrails.flatMap((one) => (one.forbid !== undefined && accepts(one.forbid) ? [one.files] : [])),
      files,
    );
  return (
    forbids((pattern) => `|${pattern}|`.includes(`|${forbid}|`)) ||
    (texts?.every((text) => forbids((pattern) => new RegExp(pattern).test(`x${text}x`))) ?? false)
  );
}

const stillDenied = (command: string, guardrails: readonly Guardrail[]): boolean =>
  guardrails.some(
    (one) =>
      one.command !== undefined && new RegExp(`^${one.command.split('*').map(escapeRegex).join('.*')}$`).test(command),
  );

export function guardrailLosses(before: readonly Guardrail[], after: readonly Guardrail[]): Loss[] {
  return before
    .filter(
      ({ forbid, files, command }) =>
        (forbid !== undefined && !stillForbidden(forbid, files, after)) ||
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
