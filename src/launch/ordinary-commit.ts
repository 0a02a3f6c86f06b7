// The commit hook's short cut: no staged path is one that the last full check looked at or looked for.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readCache } from '../files/cache.ts';
import { type Change, commitDiffArgs, parseRawDiff, stagedDiffArgs } from '../git/changes.ts';
import { askGit } from '../git/quick-git.ts';
import { touching } from '../snapshot/interest.ts';
import { Links } from '../snapshot/links.ts';
import { anyOf } from '../snapshot/pattern.ts';
import { type StoredSieve, type WatchList, watchListFile } from '../snapshot/watch-list.ts';

/** Past this many changes since the list was made, a full check makes a new one. */
const MAX_DRIFT = 500;

/** More files than this are not named on a command line. */
const MAX_SIEVED = 100;

/** Undefined on any failure, which the full check then meets and explains. */
function git(args: string[]): string | undefined {
  const { succeeded, output } = askGit('.', args);
  return succeeded ? output : undefined;
}

function diff(args: string[]): Change[] | undefined {
  const output = git(args);
  const parsed = output === undefined ? undefined : parseRawDiff(output);
  return parsed?.unmerged.length === 0 ? parsed.changes : undefined;
}

/** Removed lines start with "<" and added ones with ">", which no header line does. */
const PATCH = ['--cached', '-U0', '--text', '--output-indicator-old=<', '--output-indicator-new=>', 'HEAD', '--'];

function passesSieve(sieve: StoredSieve, staged: readonly Change[]): boolean {
  const files = anyOf(sieve.files);
  const paths = staged.map(({ path }) => path).filter((path) => files.test(path));
  if (paths.length === 0) return true;
  const patch = paths.length > MAX_SIEVED ? undefined : git(['--literal-pathspecs', 'diff-index', ...PATCH, ...paths]);
  const [lines, added] = [new RegExp(...sieve.lines), sieve.added.map((regex) => new RegExp(...regex))];
  const matters = (sign: string | undefined, line: string): boolean =>
    sign === '<' ? lines.test(line) : sign === '>' && lines.test(line) && added.some((regex) => regex.test(line));
  return (
    patch !== undefined && !patch.split(/\r?\n/).some((line) => matters(line[0], line.slice(1).replace(/^\uFEFF/, '')))
  );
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
  if (!list.sieves.every((sieve) => passesSieve(sieve, staged))) return false;

  // HEAD may have moved without this hook. The list holds if the harness is one of the two that it was made from.
  const drift = diff(commitDiffArgs(list.commit, 'HEAD'));
  if (!drift || drift.length > MAX_DRIFT) return false;
  const moved = drift.filter(touchesHarness);
  const keyOf = (changes: Change[]): string => String(changes.map((change) => JSON.stringify(change)).sort());
  return moved.length === 0 || keyOf(moved) === keyOf(list.judged);
}
