// An edit of an unread script that cannot make it pass more.
import { splitLines } from '../../base/text.ts';
import { languageOf } from '../../harness/scripts/files.ts';
import { codeIn } from '../../harness/scripts/index.ts';
import type { Comparison } from '../area.ts';

/** Before each line that starts a statement outside any block. */
const TOP_LEVEL = /^(?=[^\s)\]}#/])/m;
const DEFINITION = /^(?:export )?(?:(?:async )?(?:def|function) (\w+)|(?:const )?(\w+) = )/;
/** A call as a statement, such as `errors.extend(check(root))`. The group is the innermost function. */
const CALL = /^\s*(?:await )?(?:[\w.]+\((?:\.\.\.)?)?(?:await )?(\w+)\([\w\s,.]*\)\)?;?\s*$/;
const PASSING_EXIT = /exit ?\( ?0? ?\)|exitCode = 0/;

/**
 * Whether a script only gained definitions under new names, and calls of them.
 * A new entry in one of its lists is not enough, since that may be an exception.
 */
export function onlyGainsDefinitions({ before, after }: Comparison, was: string, now: string): boolean {
  const [old, language] = [before.tree.textIfAny(was) ?? '', languageOf(after.tree, now)];
  const known = new Set(codeIn(old, language).match(/\w+/g));
  const added = new Set<string | undefined>();
  const kept = (after.tree.textIfAny(now) ?? '').split(TOP_LEVEL).filter((statement) => {
    const [, defined, assigned] = DEFINITION.exec(statement) ?? [];
    const name = defined ?? assigned;
    const isNew = name !== undefined && !known.has(name) && !PASSING_EXIT.test(statement);
    if (isNew) added.add(name);
    return !isNew;
  });
  const rest = splitLines(kept.join('')).filter((line) => !added.has(CALL.exec(line)?.[1]));
  return added.size > 0 && codeIn(rest.join('\n'), language) === codeIn(old, language);
}
