import { type Change, parseRawDiff } from './changes.ts';
import type { Repository } from './repository.ts';

export interface Commit {
  id: string;
  parents: string[];
  /** When it was committed, in milliseconds since 1970. */
  at: number;
  subject: string;
}

async function listCommits({ git }: Repository, selection: readonly string[]): Promise<Commit[]> {
  const format = ['-z', '--format=%H%n%P%n%ct%n%s', '--no-show-signature', '--encoding=UTF-8'];
  const records = (await git.text(['log', ...format, ...selection, '--'])).split('\0').slice(0, -1);
  return records.map((record) => {
    const [id = '', parents = '', seconds, subject = ''] = record.split('\n');
    return { id, parents: parents.split(' ').filter(Boolean), at: Number(seconds) * 1000, subject };
  });
}

export interface Range {
  tip: string;
  limit?: number;
  /** Milliseconds since 1970. */
  since?: number;
}

/** Oldest first. */
export async function firstParentLine(repository: Repository, { tip, limit, since }: Range): Promise<Commit[]> {
  const bounds = [...(limit ? [`--max-count=${limit}`] : []), ...(since ? [`--max-age=${since / 1000}`] : [])];
  return (await listCommits(repository, ['--first-parent', ...bounds, tip])).reverse();
}

/** Those of merged branches too. */
export const commitsAfter = (repository: Repository, start: string | undefined, tip: string): Promise<Commit[]> =>
  listCommits(repository, [tip, ...(start ? [`^${start}`] : [])]);

/** What each commit changed against its first parent, from one git process. */
export async function changesOf({ git }: Repository, commits: readonly Commit[]): Promise<Map<string, Change[]>> {
  const input = commits.map(({ id, parents }) => `${id} ${parents[0]}\n`).join('');
  const args = ['diff-tree', '--stdin', '--raw', '-r', '-z', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
  // A commit's id, then for each file ":MODES IDS STATUS" and its path. A commit that changed nothing is left out.
  const records = (await git.text(args, { input })).matchAll(/([0-9a-f]+)\0((?::[^\0]+\0[^\0]+\0)+)/gy);
  return new Map([...records].map(([, id = '', diff = '']) => [id, parseRawDiff(diff).changes]));
}
