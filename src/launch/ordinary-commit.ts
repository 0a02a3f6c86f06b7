// The commit hook's short cut: no staged path is one that the last full check looked at or looked for.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { today } from '../base/day.ts';
import { presumedGitDir } from '../base/guard-paths.ts';
import { shellWord } from '../base/text.ts';
import { type Change, commitDiffArgs, hunksOf, parseRawDiff, splitPatch, stagedPatchArgs } from '../git/changes.ts';
import { anyOf } from '../patterns/stored.ts';
import { touching } from '../snapshot/interest.ts';
import { Links } from '../snapshot/links.ts';
import { movesAcross } from '../snapshot/moves.ts';
import { readWatchList, type StoredSieve, type WatchList } from '../snapshot/watch-list.ts';
import { sieveFor } from './sieve.ts';

/** Past this many changes since the list was made, a full check makes a new one. */
const MAX_DRIFT = 500;

interface Diffs {
  staged: Change[];
  patches: string[];
  /** From the list's commit to HEAD. */
  drift: Change[];
}

/**
 * Two diffs from one process start, side by side: the second comes back on the shell's stderr. Undefined on any
 * failure, which the full check then meets and explains.
 */
function diffsSince(commit: string): Diffs | undefined {
  const git = (args: string[]): string => `git ${args.map(shellWord).join(' ')}`;
  const script = `${git(commitDiffArgs(commit, 'HEAD'))} >&2 2>/dev/null & ${git(stagedPatchArgs('HEAD'))} 2>/dev/null && wait $!`;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { encoding: 'utf8', maxBuffer: 1 << 26 });
  if (status !== 0 || !/^(:|$)/.test(stderr)) return undefined;
  const { raw, patches } = splitPatch(stdout);
  const { changes: staged, unmerged } = parseRawDiff(raw);
  const isWhole = unmerged.length === 0 && patches.length === staged.length;
  return isWhole ? { staged, patches, drift: parseRawDiff(stderr).changes } : undefined;
}

function passesSieve(sieve: StoredSieve, staged: readonly Change[], patches: readonly string[]): boolean {
  const files = anyOf(sieve.files);
  const sieved = patches.filter((_, index) => files.test(staged[index]?.path ?? ''));
  const isHarmless = sieved.length > 0 && sieveFor(sieve);
  return !isHarmless || sieved.every((patch) => hunksOf(patch)?.every(isHarmless));
}

/** `staged` saves the full check from asking git again. */
export function tryShortCut(): { isOrdinary: boolean; staged?: Change[] } {
  const gitDir = presumedGitDir();
  const list = readWatchList(gitDir);
  const isOverdue = list?.validThrough !== undefined && list.validThrough < today();
  const diffs = list && !isOverdue && !existsSync(join(gitDir, 'MERGE_HEAD')) && diffsSince(list.commit);
  return diffs ? { isOrdinary: isOrdinary(list, diffs), staged: diffs.staged } : { isOrdinary: false };
}

function isOrdinary(list: WatchList, { staged, patches, drift }: Diffs): boolean {
  const touchesHarness = touching(list, ...list.linkSets.map((links) => new Links(links)));
  if (staged.some(touchesHarness)) return false;
  const watched = anyOf(list.watched);
  if (staged.some(({ path }) => watched.test(path))) return false;
  if (movesAcross(list.borders, staged).length > 0) return false;
  if (!list.sieves.every((sieve) => passesSieve(sieve, staged, patches))) return false;

  // HEAD may have moved without this hook. The list holds if the harness is one of the two that it was made from.
  if (drift.length > MAX_DRIFT) return false;
  const moved = drift.filter(touchesHarness);
  const keyOf = (changes: Change[]): string => String(changes.map((change) => JSON.stringify(change)).sort());
  return moved.length === 0 || keyOf(moved) === keyOf(list.judged);
}
