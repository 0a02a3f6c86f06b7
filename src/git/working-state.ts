// What the agent hooks ask about a work tree. They run in the gate's small bundle, so they do without simple-git.

import { GuardError } from '../base/errors.ts';
import { nulSeparated } from '../base/text.ts';
import { askGit } from './quick-git.ts';

/** The gate looks into folders before anybody has approved the command, so their config must start nothing. */
const INERT = ['-c', 'core.fsmonitor=false', '-c', 'safe.bareRepository=explicit'];

function ask(cwd: string, args: readonly string[]): string {
  const { succeeded, output, complaint } = askGit(cwd, [...INERT, ...args]);
  if (!succeeded) throw new GuardError(`git ${args[0]} failed: ${complaint}`);
  return output;
}

const answersYes = (cwd: string, args: readonly string[]): boolean => askGit(cwd, [...INERT, ...args]).succeeded;

export interface FileStatus {
  /** From the top of the work tree. */
  path: string;
  /** The two letters of `git status --short`: the index against HEAD, then the file against the index. */
  code: string;
}

/** The files that differ from HEAD or are untracked. No pathspec means all. */
export function uncommittedFiles(cwd: string, pathspecs: readonly string[] = []): FileStatus[] {
  const status = ['status', '--porcelain', '-z', '-uall', '--no-renames', '--ignore-submodules=all'];
  return nulSeparated(ask(cwd, [...status, '--', ...pathspecs])).map((record) => ({
    code: record.slice(0, 2),
    path: record.slice(3),
  }));
}

/** The lines that the work tree has removed and added since HEAD, over all files. */
export function uncommittedLines(top: string): { removed: string[]; added: string[] } {
  const lines = askGit(top, ['diff-index', '--patch', '--unified=0', 'HEAD', '--']).output.split('\n');
  const side = (mark: string): string[] => lines.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []));
  return { removed: side('-'), added: side('+') };
}

export const isIgnored = (top: string, path: string): boolean => answersYes(top, ['check-ignore', '-q', '--', path]);

export const isRevision = (cwd: string, name: string): boolean =>
  answersYes(cwd, ['rev-parse', '--verify', '-q', '--end-of-options', name]);

export const aliasNamed = (cwd: string, name: string): string | undefined =>
  askGit(cwd, ['config', '--get', `alias.${name}`]).output.trim() || undefined;

/** The names of the refs below a prefix such as "refs/heads/", without it. */
export const refsBelow = (cwd: string, prefix: string): string[] =>
  ask(cwd, ['for-each-ref', '--format=%(refname)', prefix])
    .split('\n')
    .flatMap((ref) => (ref.startsWith(prefix) ? ref.slice(prefix.length) : []));

/** Whether a ref has a commit that no tag or branch has, those in `going` aside. All are full names. */
export function hasOwnCommits(cwd: string, ref: string, going: readonly string[]): boolean {
  const others = ['heads', 'remotes', 'tags'].flatMap((kind) => [
    ...going.map((name) => `--exclude=${name}`),
    `--glob=refs/${kind}/*`,
  ]);
  return ask(cwd, ['rev-list', '-1', ref, '--not', ...others, '--']) !== '';
}

export const linkedWorktrees = (cwd: string): string[] =>
  [...ask(cwd, ['worktree', 'list', '--porcelain']).matchAll(/^worktree (.*)/gm)].slice(1).map(([, path = '']) => path);

const differing = (cwd: string, revisions: readonly string[]): string[] =>
  nulSeparated(ask(cwd, ['diff', '--name-only', '-z', '--no-renames', '--no-relative', ...revisions, '--']));

/** The files that `tip` changed since it left HEAD, and that HEAD lacks in that form. Undefined if they are unrelated. */
export function changesMissingFromHead(cwd: string, tip: string): string[] | undefined {
  if (!answersYes(cwd, ['merge-base', 'HEAD', tip])) return undefined;
  const changed = new Set(differing(cwd, [`HEAD...${tip}`]));
  return differing(cwd, ['HEAD', tip]).filter((path) => changed.has(path));
}

/** Whether the work tree lacks something that a stash entry holds. Its untracked files count as lacking. */
export function holdsUnappliedWork(cwd: string, stash: string): boolean {
  if (!isRevision(cwd, stash)) return false;
  const changed = new Set(differing(cwd, [`${stash}^`, stash]));
  return isRevision(cwd, `${stash}^3`) || differing(cwd, [stash]).some((path) => changed.has(path));
}
