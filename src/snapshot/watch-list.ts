import { join } from 'node:path';
import type { Change } from '../git/changes.ts';
import type { Interest } from './interest.ts';
import type { LinkTargets } from './links.ts';

/** All that reading a commit's harness looked at, and the harness of the change that was staged on top of it. */
export interface WatchList extends Interest {
  commit: string;
  /** The staged changes that touched the harness: the next HEAD is expected to hold them. */
  judged: Change[];
  /** Regular expressions for files outside the harness whose every change is judged, such as tests. */
  watched: string[];
  links: LinkTargets;
}

export const watchListFile = (gitDir: string): string => join(gitDir, 'harness-guard', 'cache', 'watch-list');
