import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { type Repository, resolveCommit } from './repository.ts';

/** Empty for unrelated histories. */
export async function mergeBases({ git }: Repository, a: string, b: string): Promise<string[]> {
  return (await git.optionalLine(['merge-base', '--all', a, b]))?.split('\n') ?? [];
}

/** Where the history of `head` left that of a revision. */
export async function partingFrom(repository: Repository, revision: string, head: string): Promise<string[]> {
  const bases = await mergeBases(repository, await resolveCommit(repository, revision), head);
  if (bases.length > 0) return bases;
  throw new GuardError(
    `"${revision}" and ${head.slice(0, 12)} have no commit in common here.`,
    'In a shallow clone, run "git fetch --unshallow" (in GitHub Actions, set fetch-depth: 0).',
  );
}

/** The parents of the commit that is being made; undefined stands for the nothing before the first one. */
export function pendingParents({ head, gitDir }: Repository): (string | undefined)[] {
  const mergeHead = join(gitDir, 'MERGE_HEAD');
  // In pre-merge-commit there is no MERGE_HEAD yet, only a variable GITHEAD_<id> for each other parent.
  const others = existsSync(mergeHead)
    ? readFileSync(mergeHead, 'utf8').split('\n').filter(Boolean)
    : Object.keys(process.env).flatMap((name) => /^GITHEAD_([0-9a-f]{40,64})$/.exec(name)?.[1] ?? []);
  return [...new Set([head, ...others])];
}

/** Undefined when HEAD is detached. */
export const checkedOutRef = ({ git }: Repository): Promise<string | undefined> =>
  git.optionalLine(['symbolic-ref', '-q', 'HEAD']);

/** The newest commits, from `tip` or else from HEAD, that changed one of the paths. */
export async function lastCommitsOf(
  { git, head, emptyTree }: Repository,
  tip: string | undefined,
  paths: readonly string[],
  count: number,
): Promise<string[]> {
  const from = tip ?? head;
  if (!from || from === emptyTree) return [];
  return git.lines(['--literal-pathspecs', 'rev-list', `--max-count=${count}`, from, '--', ...paths]);
}

/** The commits after `from` and up to `to` that changed a path, oldest first. */
export function commitsChanging(
  { git, emptyTree }: Repository,
  path: string,
  from: string,
  to: string,
): Promise<string[]> {
  const range = [to, ...(from === emptyTree ? [] : [`^${from}`])];
  return git.lines(['rev-list', '--reverse', '--topo-order', ...range, '--', path]);
}

/** The first commit of a history. */
export const rootOf = ({ git }: Repository, commit: string): Promise<string[]> =>
  git.lines(['rev-list', '--max-parents=0', '-1', commit, '--']);

/** Each remote's HEAD, else its main or master, as last fetched. On a server, its own HEAD too. */
export async function defaultBranchTips({ git, top, head }: Repository): Promise<string[]> {
  const names = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/*/${name}`);
  const refs = (await git.lines(['for-each-ref', '--format=%(objectname) %(refname)', ...names])).map((line) =>
    line.split(' '),
  );
  const hasHead = (ref: string): boolean => refs.some(([, name]) => name === ref.replace(/[^/]+$/, 'HEAD'));
  const tips = refs.flatMap(([id = '', ref = '']) => (ref.endsWith('/HEAD') || !hasHead(ref) ? id : []));
  return [...new Set([...tips, ...(top === undefined && head ? [head] : [])])];
}

/** The newest commits that `tip` rests on once `own` are left out; undefined stands for the nothing before a root. */
export async function commitsUnder(
  { git }: Repository,
  tip: string,
  own: readonly string[],
): Promise<(string | undefined)[]> {
  const lines = await git.lines(['rev-list', '--no-walk', '--parents', '--stdin'], { input: `${own.join('\n')}\n` });
  const parentsOf = new Map(lines.map((line) => line.split(' ')).map(([id, ...parents]) => [id, parents]));
  const reached = new Set([tip]);
  for (const commit of reached) for (const parent of parentsOf.get(commit) ?? []) reached.add(parent);
  const under = [...reached].filter((commit) => !parentsOf.has(commit));
  return under.length > 1 ? git.lines(['merge-base', '--independent', ...under]) : [under[0]];
}
