import type { Guardrail } from '../../harness/config/model.ts';
import { alternativeTests, globsCover, wildcardsCover } from '../../patterns/covers.ts';
import { isSelected } from '../../patterns/glob.ts';
import type { Comparison } from '../area.ts';

export const filesUnder = (globs: readonly string[], { before, after }: Comparison): string[] =>
  [before, after].flatMap(({ tree }) => tree.under('').filter((path) => isSelected(path, globs)));

/** Whether the lists select all that the globs do. A glob whose files all left stands only for where they went. */
function stillSelected(globs: readonly string[], lists: string[][], comparison: Comparison): boolean {
  if (globsCover(lists, globs)) return true;
  const { follow, isDeleted } = comparison.renames;
  const exceptions = globs.filter((glob) => glob.startsWith('!'));
  const isFollowed = (path: string): boolean =>
    isDeleted(path) || (follow(path) !== path && lists.some((list) => isSelected(follow(path), list)));
  const wanted = globs.filter((glob) => !exceptions.includes(glob));
  return (
    lists.length > 0 &&
    (wanted.length > 0 ? wanted : ['**']).every((glob) => {
      const files = filesUnder([glob, ...exceptions], comparison);
      return globsCover(lists, [glob, ...exceptions]) || (files.length > 0 && files.every(isFollowed));
    })
  );
}

/** Those of the others that together forbid all that a guardrail does; none if they leave a gap. */
export function guardrailsCovering(
  { forbid, files, command }: Guardrail,
  others: readonly Guardrail[],
  comparison: Comparison,
): Guardrail[] {
  const forLines = (forbid === undefined ? [] : alternativeTests(forbid)).map((isCoveredBy) => {
    const found = others.filter((other) => other.forbid !== undefined && isCoveredBy(other.forbid));
    return stillSelected(
      files,
      found.map((other) => other.files),
      comparison,
    )
      ? found
      : [];
  });
  const forCommand =
    command === undefined ? [] : [others.filter((other) => other.command && wildcardsCover(other.command, command))];
  const parts = [...forLines, ...forCommand];
  return parts.every((found) => found.length > 0) ? [...new Set(parts.flat())] : [];
}
