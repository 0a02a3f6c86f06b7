// The commit hook's short cut: no staged path is one that the last full check looked at or looked for.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readCache } from '../files/cache.ts';
import { type Change, commitDiffArgs, parseRawDiff, stagedDiffArgs } from '../git/changes.ts';
import { anyOf, touching } from '../snapshot/interest.ts';
import { Links } from '../snapshot/links.ts';
import { type WatchList, watchListFile } from '../snapshot/watch-list.ts';

/** Past this many changes since the list was made, a full check makes a new one. */
const MAX_DRIFT = 500;

/** Undefined on any failure, which the full check then meets and explains. */
function diff(args: string[]): Change[] | undefined {
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  if (status !== 0) return undefined;
  const { changes, unmerged } = parseRawDiff(stdout);
  return unmerged.length > 0 ? undefined : changes;
}

export function stagedChangeIsOrdinary(): boolean {
  const gitDir = process.env.GIT_DIR ?? '.git';
  const list = readCache<WatchList>(watchListFile(gitDir));
  if (!list || existsSync(join(gitDir, 'MERGE_HEAD'))) return false;
  const touchesHarness = touching(list, new Links(list.links));

  const staged = diff(stagedDiffArgs('HEAD'));
  if (!staged || staged.some(touchesHarness)) return false;
  const watched = anyOf(list.watched);
  if (staged.some(({ path }) => watched.test(path))) return false;

  // HEAD may have moved without this hook. The list holds if the harness is one of the two that it was made from.
  const drift = diff(commitDiffArgs(list.commit, 'HEAD'));
  if (!drift || drift.length > MAX_DRIFT) return false;
  const moved = drift.filter(touchesHarness);
  const keyOf = (changes: Change[]): string => String(changes.map((change) => JSON.stringify(change)).sort());
  return moved.length === 0 || keyOf(moved) === keyOf(list.judged);
}
