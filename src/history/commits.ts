import { type Change, parseRawDiff } from '../git/changes.ts';
import type { Git } from '../git/git.ts';

export interface Commit {
  id: string;
  parents: string[];
  /** When it was committed, in milliseconds since 1970. */
  at: number;
  subject: string;
}

export async function listCommits(git: Git, selection: readonly string[]): Promise<Commit[]> {
  const format = ['-z', '--format=%H%n%P%n%ct%n%s', '--no-show-signature', '--encoding=UTF-8'];
  const records = (await git.text(['log', ...format, ...selection, '--'])).split('\0').slice(0, -1);
  return records.map((record) => {
    const [id = '', parents = '', seconds, subject = ''] = record.split('\n');
    return { id, parents: parents.split(' ').filter(Boolean), at: Number(seconds) * 1000, subject };
  });
}

/** What each commit changed against its first parent, from one git process. */
export async function changesOf(git: Git, commits: readonly Commit[]): Promise<Map<string, Change[]>> {
  const input = commits.map(({ id, parents }) => `${id} ${parents[0]}\n`).join('');
  const args = ['diff-tree', '--stdin', '--raw', '-r', '-z', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
  // A commit's id, then for each file ":MODES IDS STATUS" and its path. A commit that changed nothing is left out.
  const records = (await git.text(args, { input })).matchAll(/([0-9a-f]+)\0((?::[^\0]+\0[^\0]+\0)+)/gy);
  return new Map([...records].map(([, id = '', diff = '']) => [id, parseRawDiff(diff).changes]));
}
