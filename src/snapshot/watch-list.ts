import { readCache, writeCache } from '../base/cache.ts';
import { cacheIn, commonDirOf } from '../base/guard-paths.ts';
import type { Change } from '../git/changes.ts';
import type { Repository } from '../git/repository.ts';
import type { Interest } from './interest.ts';
import type { LinkTargets } from './links.ts';

type StoredRegex = [source: string, flags: string];

export interface StoredSieve {
  files: string[];
  lines: StoredRegex;
  added: StoredRegex[];
  replaceable?: StoredRegex;
  prose?: StoredRegex;
}

/** All that reading a commit's harness looked at, and the harness of the change that was staged on top of it. */
export interface WatchList extends Interest {
  commit: string;
  /** The day after which a temporary loss is overdue, and every commit must say so. */
  validThrough?: string;
  /** The staged changes that touched the harness: the next HEAD is expected to hold them. */
  judged: Change[];
  /** Stored patterns for files outside the harness whose every change is judged. */
  watched: string[];
  /** The same for files, such as tests, in which only some lines matter. */
  sieves: StoredSieve[];
  /** A file's move is judged if its path gains or loses one of these names. */
  borders: string[];
  /** Those of the commit and those of the staged change. Either may be the next HEAD, and a link may differ in the two. */
  linkSets: LinkTargets[];
}

const OWN = 'watch-list';
const LATEST = 'latest-watch-list';

/** A list holds in any worktree, so a new one starts from the latest. */
export function readWatchList(gitDir: string): WatchList | undefined {
  return readCache(cacheIn(gitDir, OWN)) ?? readCache(cacheIn(commonDirOf(gitDir), LATEST));
}

export function writeWatchList({ gitDir, commonDir }: Repository, list: WatchList): void {
  writeCache(cacheIn(gitDir, OWN), list, cacheIn(commonDir, LATEST));
}
