// What the commands that judge a change have in common.

import { today } from '../base/day.ts';
import { GuardError } from '../base/errors.ts';
import { GUARD_FOLDER } from '../base/guard-paths.ts';
import { shellWord } from '../base/text.ts';
import { judge } from '../baseline/verdict.ts';
import { harnessChanges, prepareNextCommit } from '../baseline/watch.ts';
import { checkedOutRef, pendingParents, rootOf } from '../git/history.ts';
import { unstagedUnderCommit } from '../git/stage.ts';
import { type Report, reportOf } from '../report/findings/index.ts';
import type { Occasion } from '../report/verdict/occasion.ts';
import { occasionOf } from '../report/verdict/occasion.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import type { Snapshots } from '../snapshot/snapshots.ts';
import { snapshotsOf } from '../snapshot/snapshots.ts';

export interface Judged {
  verdict: Report;
  occasion: Occasion;
}

/** The index. A conflict in the harness leaves it open what would be committed. */
export function resolvedIndex(snapshots: Snapshots, tolerated?: string): { snapshot: Snapshot; unmerged: string[] } {
  const index = snapshots.index();
  const open = index.unmerged.filter((path) => path !== tolerated).map((path) => ({ path }));
  const [conflict] = open.length > 0 ? harnessChanges(index.snapshot, open) : [];
  if (conflict) throw new GuardError(`${conflict.path} has a merge conflict.`, 'Resolve it, stage it, and try again.');
  return index;
}

export async function judgeStaged(snapshots: Snapshots): Promise<Judged> {
  const [head, staged] = [snapshots.head(), resolvedIndex(snapshots).snapshot];
  const bases = snapshotsOf(snapshots, pendingParents(snapshots.repository));
  const verdict = reportOf(await judge(snapshots, bases, staged, { today: today() }));
  await prepareNextCommit(snapshots, head, staged);
  const occasion = occasionOf('this commit', bases);
  const first = verdict.verdict === 'refuse' ? await stagingFor(snapshots, head, staged, verdict) : '';
  const afterwards = first && `Then commit again, together with ${GUARD_FOLDER}/.`;
  return { verdict, occasion: { ...occasion, wayOut: first + occasion.wayOut, afterwards } };
}

/** "baseline update" reads the index, which a refused "commit -a" leaves without the change. */
async function stagingFor(snapshots: Snapshots, head: Snapshot, staged: Snapshot, { losses }: Report): Promise<string> {
  const unstaged = new Set(await unstagedUnderCommit(snapshots.repository));
  const changes = head.changesTo(staged).filter(({ path }) => unstaged.has(path));
  const relevant = [
    ...harnessChanges(head, changes),
    ...harnessChanges(staged, changes),
    ...changes.filter(({ path }) => losses.some((loss) => loss.path === path)),
  ];
  const words = [...new Set(relevant.map(({ path }) => shellWord(`:/${path}`)))];
  return words.length > 0 ? `git add -u ${words.join(' ')} && ` : '';
}

interface Range {
  subject: string;
  commit: string;
  bases: string[];
  /** The local ref or expression that was pushed. */
  source?: string;
  /** How the reader of the report runs the guard, if not as it runs here. */
  self?: string;
  /** Left out for "check", whose base is all on the floor, and which refuses an overdue loss. */
  push?: { toDefaultBranch: boolean };
}

export async function judgeCommit(
  snapshots: Snapshots,
  { subject, commit, bases, source = '', self, push }: Range,
): Promise<Judged> {
  const baseSnapshots = snapshotsOf(snapshots, bases);
  const circumstances = { basesAreShared: push?.toDefaultBranch ?? true, today: today(), enforcesDueDates: !push };
  const verdict = reportOf(await judge(snapshots, baseSnapshots, snapshots.commit(commit), circumstances));
  if (verdict.verdict === 'pass') return { verdict, occasion: occasionOf(subject, baseSnapshots, [], self) };

  const checkedOut = await checkedOutRef(snapshots.repository);
  // CI judges a trial merge, whose base the author's branch may not hold. With "~0" an id stands for its merge base.
  const onTrial = source === '' && checkedOut === undefined;
  // With no base, the floor is where the baseline was first added, which is also what the root of the history leads to.
  const named =
    bases.length > 0 ? bases.map((base) => (onTrial ? `${base}~0` : base)) : await rootOf(snapshots.repository, commit);
  const occasion = occasionOf(subject, baseSnapshots, named, self);
  const [, kind, name = ''] = /^refs\/(heads|tags)\/(.+)/.exec(source) ?? [];
  const elsewhere = kind === 'heads' && source !== checkedOut;
  const wayOut = elsewhere ? `git switch ${shellWord(name)} && ${occasion.wayOut}` : occasion.wayOut;
  const afterwards = `Then commit what it staged, ${kind === 'tags' ? 'move the tag to that commit, ' : ''}and push again.`;
  return { verdict, occasion: { ...occasion, wayOut, afterwards } };
}
