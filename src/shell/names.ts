// What the name of a script, a target or a step says that it is for.

import programs from '../../policies/tools/programs.yml';
import type { CheckKind } from './command.ts';
import { isListed } from './words.ts';

type ByKind = Partial<Record<CheckKind, string>>;
const { names } = programs as {
  names: { kinds: ByKind; subjects: ByKind; checks: string; builds: string; chores: string };
};

export type Purpose = CheckKind | 'chore';

const kindAmong = (table: ByKind, words: string[]): CheckKind | undefined =>
  (Object.keys(table) as CheckKind[]).find((kind) => words.some((word) => isListed(table[kind], word)));

/** The first and the last word weigh most: "setup-test-db" and "test:report" are chores, "generate:check" is not. */
export function purposeOf(name: string): Purpose | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  const [first, last] = [words[0], words.at(-1)];
  if (/[._](test|spec)$|^test_/.test(name)) return 'test';
  if (/^(pre|post)(test|build|lint|check|pack|publish|start|dev|version)/.test(name)) return 'chore';
  const kind = kindAmong(names.kinds, words);
  const checking = kind ?? kindAmong(names.subjects, words) ?? 'custom';
  if (isListed(names.checks, first) || (isListed(names.checks, last) && !isListed('install setup skip', first)))
    return checking;
  if (isListed(names.chores, first) || isListed(names.chores, last)) return 'chore';
  if (isListed(names.builds, first)) return 'build';
  if (kind || words.some((word) => isListed(names.checks, word))) return checking;
  if (words.some((word) => isListed(names.chores, word))) return 'chore';
  return words.some((word) => isListed(names.builds, word)) ? 'build' : undefined;
}
