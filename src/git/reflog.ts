// HEAD's reflog, read as a file: the agent hooks mark a moment by its size, which takes no git to learn.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The words of an entry that made a commit, and did not only move to one. */
const MADE_COMMIT =
  /^(commit|cherry-pick|revert|am)\b(?!: fast-forward)|\((pick|reword|edit|squash|fixup|continue)\):|: Merge made/;

const reflogIn = (gitDir: string): string => join(gitDir, 'logs', 'HEAD');

export const reflogSize = (gitDir: string): number => statSync(reflogIn(gitDir), { throwIfNoEntry: false })?.size ?? 0;

/** The commits made in this worktree since its reflog had that size, pushed or not. */
export function commitsMadeSince(gitDir: string, size: number): string[] {
  if (reflogSize(gitDir) <= size) return [];
  // An entry is "OLD NEW WHO WHEN<tab>WHAT".
  const entries = readFileSync(reflogIn(gitDir))
    .toString('latin1', size)
    .matchAll(/^\w+ (\w+) [^\t]*\t(.*)/gm);
  return [...entries].flatMap(([, commit = '', what = '']) => (MADE_COMMIT.test(what) ? commit : []));
}
