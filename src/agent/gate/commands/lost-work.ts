// Git commands that are harmless or destructive by the state of the repository. Git is asked about these alone.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isInside } from '../../../base/disk-paths.ts';
import {
  changesMissingFromHead,
  hasOwnCommits,
  holdsUnappliedWork,
  isRevision,
  linkedWorktrees,
  refsBelow,
  uncommittedFiles,
} from '../../../git/working-state.ts';
import { type Arguments, hasOption, isUnknown, valuesOf } from '../../../shell/words.ts';
import { landingOf, type Project, projectsAround, statsOf, textOf } from '../../project.ts';
import { nativePath, resolveTyped } from '../../typed-paths.ts';
import { pathOf } from '../files/words.ts';
import { quote } from '../refusals.ts';
import { hasUnknownInput } from './batches.ts';
import { argumentsOf, isSet, operandsOf } from './options.ts';
import type { Run } from './run.ts';

interface GitCall {
  run: Run;
  read: Arguments;
  /** An existing folder of `project`. */
  cwd: string;
  project: Project;
  /** The git commands before it in the same tool call, which have not run yet either. */
  earlier: string[];
}

/** Completes a sentence about the command, with the way to keep the work. */
type Loss = (call: GitCall) => string | undefined;

/** Status codes. A deleted file holds no work, and a conflict can be made again. */
const UNSTAGED_EDIT = /^[^U][MT]$|^ A$/;
const STAGED_EDIT = /^[MAT][ MTD]$/;
const SAVES_ALL_EDITS =
  /^(stash( (push|save))?( -[uaq]+| --include-untracked| (-m|--message) .*)*$|commit .*(-a|--all))/;

function editsLost({ run, cwd, project, earlier }: GitCall, words: string[], ...codes: RegExp[]): string | undefined {
  if (earlier.some((command) => SAVES_ALL_EDITS.test(command))) return undefined;
  const anyFile = hasUnknownInput(run) || words.some(isUnknown);
  const pathspecs = words
    .map(nativePath)
    .filter((word) => word !== '' && isInside(landingOf(resolveTyped(cwd, word)), project.top));
  if (!anyFile && pathspecs.length === 0) return undefined;
  const [first, ...others] = uncommittedFiles(cwd, anyFile ? [] : pathspecs).filter(({ code }) =>
    codes.some((one) => one.test(code)),
  );
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return first && `would discard the uncommitted edits in ${quote(first.path)}${more}. "git stash push" keeps them`;
}

/** A list that cannot be read yet may name any file. */
const listedPaths = ({ read, cwd }: GitCall): string[] =>
  valuesOf(read, '--pathspec-from-file').flatMap((file) => textOf(resolveTyped(cwd, file))?.split(/[\n\0]/) ?? ':/');

const DELETES_REF = /^(push|branch|tag)( .*)? (-[dD]|--delete|:)/;

function commitsLost({ cwd, earlier }: GitCall, named: readonly string[], prefix = 'refs/heads/'): string | undefined {
  if (named.length === 0) return undefined;
  const anyBranch = named.some(isUnknown);
  const branches = refsBelow(cwd, prefix).filter((branch) => anyBranch || named.includes(branch));
  const lost = branches.find((branch) => {
    const ref = prefix + branch;
    const before = earlier.filter((command) => command.split(/[ :]/).some((word) => ref.endsWith(`/${word}`)));
    if (before.some((command) => /^(merge|push|tag) /.test(command) && !DELETES_REF.test(command))) return false;
    const going = anyBranch ? [ref] : branches.map((name) => prefix + name);
    // A branch and its copy on the remote cannot vouch for each other when both go.
    if (before.some((command) => DELETES_REF.test(command))) going.push(`refs/*/${branch}`);
    // After a squash or a rebase, the commits are the branch's own but their changes are not.
    return hasOwnCommits(cwd, ref, going) && changesMissingFromHead(cwd, ref)?.length !== 0;
  });
  return lost && `would drop commits that only the branch ${quote(lost)} has. Merge or tag it first`;
}

const checkout: Loss = (call) => {
  const { read, cwd } = call;
  if (isSet(read, '-b', '-B', '--orphan')) return commitsLost(call, valuesOf(read, '-B'));
  if (isSet(read, '-p', '--patch')) return undefined;
  const [first, ...others] = read.operands;
  const paths = [...others, ...read.rest, ...listedPaths(call)];
  if (first === undefined) return editsLost(call, paths, UNSTAGED_EDIT);
  if (paths.length === 0) {
    const isPath = !isUnknown(first) && (/[*?]/.test(first) || existsSync(resolveTyped(cwd, first)));
    return isPath && !isRevision(cwd, first) ? editsLost(call, [first], UNSTAGED_EDIT) : undefined;
  }
  return isUnknown(first) || isRevision(cwd, first)
    ? editsLost(call, paths, UNSTAGED_EDIT, STAGED_EDIT)
    : editsLost(call, [first, ...paths], UNSTAGED_EDIT);
};

const restore: Loss = (call) => {
  const { read } = call;
  const staged = isSet(read, '-S', '--staged');
  if (isSet(read, '-p', '--patch') || (staged && !isSet(read, '-W', '--worktree'))) return undefined;
  return editsLost(call, [...operandsOf(read), ...listedPaths(call)], UNSTAGED_EDIT, ...(staged ? [STAGED_EDIT] : []));
};

const branch: Loss = (call) => {
  const { read, run } = call;
  const [names, forced] = [operandsOf(read), isSet(read, '-f', '--force')];
  if (isSet(read, '-r', '--remotes')) return undefined;
  if (isSet(read, '-D') || (forced && isSet(read, '-d', '--delete'))) {
    return commitsLost(call, hasUnknownInput(run) && !isFedMerged(run) ? ['${ANY}'] : names);
  }
  const moves = isSet(read, '-M', '-C') || (forced && isSet(read, '-m', '--move', '-c', '--copy'));
  if (!moves) return commitsLost(call, forced ? names.slice(0, 1) : []);
  // "git branch -M main" on main changes nothing.
  const isCurrent = textOf(join(call.project.gitDir, 'HEAD'))?.trim() === `ref: refs/heads/${names.at(-1)}`;
  return isCurrent ? undefined : commitsLost(call, names.slice(-1));
};

const isFedMerged = ({ pipedFrom }: Pick<Run, 'pipedFrom'>): boolean =>
  pipedFrom !== undefined && (pipedFrom.argv.includes('--merged') || isFedMerged(pipedFrom));

/** Judged by the remote-tracking branch. One whose name is not known is most often that of a merged pull request. */
const push: Loss = (call) => {
  const [remote, ...refspecs] = operandsOf(call.read);
  const deleted = isSet(call.read, '-d', '--delete') ? refspecs : refspecs.filter((word) => word.startsWith(':'));
  const names = deleted.filter((word) => !isUnknown(word)).map((word) => word.replace(/^:?(refs\/heads\/)?/, ''));
  return isSet(call.read, '-n') ? undefined : commitsLost(call, names, `refs/remotes/${remote}/`);
};

const stash: Loss = ({ read, cwd, earlier }) => {
  const [verb, entry = '0'] = read.operands;
  const before = earlier.findLast((command) => /^stash(?! (list|show))/.test(command));
  if (verb !== 'drop' || /^stash (apply|branch)/.test(before ?? '')) return undefined;
  const name = /^\d+$/.test(entry) ? `stash@{${entry}}` : isUnknown(entry) ? 'stash' : entry;
  const isMadeFirst = before !== undefined && !/^stash (pop|drop)/.test(before);
  const loses = isMadeFirst ? uncommittedFiles(cwd).length > 0 : holdsUnappliedWork(cwd, name);
  return loses ? `would drop the only copy of the changes in ${name}. Leave it, or apply it first` : undefined;
};

/** What removing a whole work tree would lose. */
export function worktreeLoss(folder: string): string | undefined {
  const files = existsSync(join(folder, '.git')) ? uncommittedFiles(folder) : [];
  const file = files.find(({ code }) => !/^( D|D )$/.test(code));
  return file && `would remove ${quote(folder)} with its uncommitted ${quote(file.path)}. Commit or stash it first`;
}

const worktree: Loss = ({ run, read, cwd, project, earlier }) => {
  const [verb, word = ''] = operandsOf(read);
  if (verb !== 'remove' || !isSet(read, '-f', '--force')) return undefined;
  if (earlier.some((command) => command.startsWith('worktree add') && command.includes(word))) return undefined;
  const folder = pathOf(word, cwd, project);
  const mayBeAny = hasUnknownInput(run) || isUnknown(word);
  // Git also knows a worktree by the end of its path.
  return linkedWorktrees(cwd)
    .filter((one) => mayBeAny || one.endsWith(`/${word}`) || (folder && landingOf(one) === landingOf(folder)))
    .map(worktreeLoss)
    .find(Boolean);
};

const LOSSES: Record<string, Loss> = {
  checkout,
  restore,
  branch,
  push,
  stash,
  worktree,
  switch: (call) =>
    commitsLost(
      call,
      hasOption(call.read, '--force-create') ? call.read.operands.slice(0, 1) : valuesOf(call.read, '-C'),
    ),
  'update-ref': (call) =>
    commitsLost(
      call,
      isSet(call.read, '-d') ? call.read.operands.slice(0, 1).map((ref) => ref.replace(/^refs\/heads\//, '')) : [],
    ),
  'checkout-index': (call) =>
    isSet(call.read, '-f', '--force') && !isSet(call.read, '--prefix', '--temp')
      ? editsLost(call, operandsOf(call.read), UNSTAGED_EDIT)
      : undefined,
  rm: (call) =>
    isSet(call.read, '-f', '--force') && !isSet(call.read, '--cached', '-n')
      ? editsLost(call, operandsOf(call.read), UNSTAGED_EDIT, STAGED_EDIT)
      : undefined,
  // During a merge, what is staged is the merge's own.
  reset: (call) =>
    isSet(call.read, '--merge') && !existsSync(join(call.project.gitDir, 'MERGE_HEAD'))
      ? editsLost(call, [':/'], STAGED_EDIT)
      : undefined,
};

/** Completes a sentence about the command, if it would lose work that exists nowhere else. */
export function workLostBy(run: Run, runs: readonly Run[], session: Project | undefined): string | undefined {
  const [subcommand = '', ...args] = run.args;
  if (run.program !== 'git' || run.remote || !Object.hasOwn(LOSSES, subcommand)) return undefined;
  const read = argumentsOf(`git ${subcommand}`, args);
  const folder = pathOf(run.workTree ?? '.', run.cwd, session) ?? session?.top;
  if (!folder || !statsOf(folder)?.isDirectory() || isSet(read, '--help', '-h', '--dry-run')) return undefined;
  const cwd = landingOf(folder);
  const [project] = projectsAround(cwd);
  const earlier = runs
    .slice(0, runs.indexOf(run))
    .flatMap((one) => (one.program === 'git' && one.cwd === run.cwd ? one.args.join(' ') : []));
  return project && LOSSES[subcommand]?.({ run, read, cwd, project, earlier });
}
