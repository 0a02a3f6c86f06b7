// The commit hook's short cut: no staged path is one that the last full check looked at or looked for.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readCache } from '../base/cache.ts';
import { today } from '../base/day.ts';
import { shellWord } from '../base/text.ts';
import { type Change, commitDiffArgs, parseRawDiff, stagedDiffArgs } from '../git/changes.ts';
import { askGit } from '../git/quick-git.ts';
import { anyOf } from '../patterns/stored.ts';
import { touching } from '../snapshot/interest.ts';
import { Links } from '../snapshot/links.ts';
import { type StoredSieve, type WatchList, watchListFile } from '../snapshot/watch-list.ts';

/** Past this many changes since the list was made, a full check makes a new one. */
const MAX_DRIFT = 500;

/** More files than this are not named on a command line. */
const MAX_SIEVED = 100;

/**
 * Two diffs from one process start, side by side: the second comes back on the shell's stderr. Undefined on any
 * failure, which the full check then meets and explains.
 */
function diffs(first: string[], second: string[]): [Change[], Change[]] | undefined {
  // Loaded here, since the agent gate does without it.
  const { spawnSync } = require('node:child_process') as typeof import('node:child_process');
  const git = (args: string[]): string => `git ${args.map(shellWord).join(' ')}`;
  const script = `${git(second)} >&2 2>/dev/null & ${git(first)} 2>/dev/null && wait $!`;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { encoding: 'utf8', maxBuffer: 1 << 26 });
  if (status !== 0 || !/^(:|$)/.test(stderr)) return undefined;
  const { changes, unmerged } = parseRawDiff(stdout);
  return unmerged.length === 0 ? [changes, parseRawDiff(stderr).changes] : undefined;
}

/** Removed lines start with "<" and added ones with ">", which no header line does. */
const PATCH = ['--cached', '-U0', '--text', '--output-indicator-old=<', '--output-indicator-new=>', 'HEAD', '--'];

function passesSieve(sieve: StoredSieve, staged: readonly Change[]): boolean {
  const files = anyOf(sieve.files);
  const paths = staged.map(({ path }) => path).filter((path) => files.test(path));
  if (paths.length === 0) return true;
  if (paths.length > MAX_SIEVED) return false;
  const { succeeded, output: patch } = askGit('.', ['--literal-pathspecs', 'diff-index', ...PATCH, ...paths]);
  const [lines, added] = [new RegExp(...sieve.lines), sieve.added.map((regex) => new RegExp(...regex))];
  const matters = (sign: string | undefined, line: string): boolean =>
    sign === '<' ? lines.test(line) : sign === '>' && lines.test(line) && added.some((regex) => regex.test(line));
  return succeeded && !patch.split(/\r?\n/).some((line) => matters(line[0], line.slice(1).replace(/^\uFEFF/, '')));
}

export function stagedChangeIsOrdinary(): boolean {
  const gitDir = process.env.GIT_DIR ?? '.git';
  const list = readCache<WatchList>(watchListFile(gitDir));
  if (!list || existsSync(join(gitDir, 'MERGE_HEAD'))) return false;
  if (list.validThrough && list.validThrough < today()) return false;
  const touchesHarness = touching(list, new Links(list.links));

  const [staged, drift] = diffs(stagedDiffArgs('HEAD'), commitDiffArgs(list.commit, 'HEAD')) ?? [];
  if (!staged || !drift || staged.some(touchesHarness)) return false;
  const watched = anyOf(list.watched);
  if (staged.some(({ path }) => watched.test(path))) return false;
  if (!list.sieves.every((sieve) => passesSieve(sieve, staged))) return false;

  // HEAD may have moved without this hook. The list holds if the harness is one of the two that it was made from.
  if (drift.length > MAX_DRIFT) return false;
  const moved = drift.filter(touchesHarness);
  const keyOf = (changes: Change[]): string => String(changes.map((change) => JSON.stringify(change)).sort());
  return moved.length === 0 || keyOf(moved) === keyOf(list.judged);
}
