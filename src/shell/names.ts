// What the name of a script, a target or a step says that it is for.

import programs from '../../policies/tools/programs.yml';
import type { CheckKind } from './command.ts';
import type { ByKind } from './tools.ts';
import { isListed } from './words.ts';

const { names } = programs as {
  names: { kinds: ByKind; subjects: ByKind } & Record<
    'checks' | 'builds' | 'chores' | 'choreVerbs' | 'choreObjects',
    string
  >;
};

export type Purpose = CheckKind | 'chore';

const kindAmong = (table: ByKind, words: string[]): CheckKind | undefined =>
  (Object.keys(table) as CheckKind[]).find((kind) => words.some((word) => isListed(table[kind], word)));

const wordsInName = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

/** Whether any word of it speaks of a check, whatever the whole is for. */
export const mentionsCheck = (name: string): boolean =>
  wordsInName(name).some((word) => word === 'ci' || kindAmong(names.kinds, [word]) || isListed(names.checks, word));

/** The first and the last word weigh most: "setup-test-db" and "test:report" are chores, "generate:check" is not. */
export function purposeOf(name: string): Purpose | undefined {
  const words = wordsInName(name);
  const [first, last] = [words[0], words.at(-1)];
  if (/[._](test|spec)$|^test_/.test(name)) return 'test';
  if (/^(pre|post)(test|build|lint|check|pack|publish|start|dev|version)|^[Cc]heck[ -]out\b/.test(name)) return 'chore';
  const kind = kindAmong(names.kinds, words);
  const checking = kind ?? kindAmong(names.subjects, words) ?? 'custom';
  if (isListed(names.checks, first) || (isListed(names.checks, last) && !isListed('install setup skip', first)))
    return checking;
  if (isListed(names.chores, first) || isListed(names.chores, last)) return 'chore';
  // "Parse test output" is a chore; "store tests" and "find-lint" are checks.
  if (isListed(names.choreVerbs, first) && !kindAmong(names.kinds, words.slice(-1))) return 'chore';
  if (isListed(names.choreObjects, last) && !kindAmong(names.kinds, words.slice(0, 1))) return 'chore';
  if (isListed(names.builds, first)) return 'build';
  if (kind || words.some((word) => isListed(names.checks, word))) return checking;
  if (words.some((word) => isListed(names.chores, word))) return 'chore';
  return words.some((word) => isListed(names.builds, word)) ? 'build' : undefined;
}
