import { readFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { unknownName } from '../../formats/validate.ts';
import type { Change } from '../../git/changes.ts';
import {
  localReceiver,
  type PushedRef,
  parsePrePush,
  parsePreReceive,
  type Receiver,
  type RefUpdate,
  remoteReceiver,
  resolvePush,
} from '../../git/pushes.ts';
import { openRepository } from '../../git/repository.ts';
import { styleFor } from '../../report/style.ts';
import { raisesLevel } from '../../report/verdict/headline.ts';
import { verdictForTerminal } from '../../report/verdict/terminal.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { verifyPush } from '../../verify/commit.ts';
import { UsageError } from '../command.ts';
import { type Judged, judgeCommit, judgeStaged } from '../judging.ts';

export const help = `Usage: harness-guard hook NAME [GIT'S ARGUMENTS]

What git calls; "harness-guard install" wires the first three.

  pre-commit         judges the staged change against its parents
  pre-merge-commit   the same for a merge without conflicts
  pre-push           judges each pushed ref by its net effect, then runs the verify gate on it
  pre-receive        judges each ref on a server, and runs none of the repository's code`;

/** Says nothing when there is nothing to say. Returns whether the change passed. */
function report({ verdict, occasion }: Judged): boolean {
  if (verdict.retired || raisesLevel(verdict) || verdict.findings.length + verdict.accepted.length > 0) {
    console.error(verdictForTerminal(verdict, occasion, styleFor(process.stderr)));
  }
  return verdict.verdict === 'pass';
}

function refsFromGit(): string {
  if (isatty(0)) throw new UsageError('this hook reads the pushed refs from git, on stdin');
  return readFileSync(0, 'utf8');
}

const shortName = (ref: string): string => ref.replace(/^refs\/(heads|tags)\//, '');

/** The refs that send something, or undefined if one of them is refused. */
async function judgeRefs(
  snapshots: Snapshots,
  receiver: Receiver,
  updates: RefUpdate[],
  self?: string,
): Promise<PushedRef[] | undefined> {
  const pushed: PushedRef[] = [];
  let passed = true;
  for (const update of updates) {
    const one = await resolvePush(snapshots.repository, receiver, update);
    if (!one) continue;
    const push = { toDefaultBranch: receiver.isDefault(one.ref) };
    const judged = await judgeCommit(snapshots, { ...one, subject: `the push of ${shortName(one.ref)}`, self, push });
    passed = report({ ...judged, verdict: { ...judged.verdict, gains: [] } }) && passed;
    pushed.push(one);
  }
  return passed ? pushed : undefined;
}

async function preCommit(snapshots: Snapshots): Promise<boolean> {
  return report(await judgeStaged(snapshots));
}

async function prePush(snapshots: Snapshots, [remote = 'origin']: string[]): Promise<boolean> {
  const updates = parsePrePush(refsFromGit());
  const pushed = await judgeRefs(snapshots, await remoteReceiver(snapshots.repository, remote), updates);
  // The next commit will start from HEAD, which has just been read.
  if (pushed?.some(({ commit }) => commit === snapshots.repository.head)) snapshots.remember(snapshots.head());
  for (const one of pushed ?? []) if (!(await verifyPush(snapshots, { ...one, ref: shortName(one.ref) }))) return false;
  return pushed !== undefined;
}

async function preReceive(snapshots: Snapshots): Promise<boolean> {
  const updates = parsePreReceive(refsFromGit());
  // The way out is typed on another machine.
  return (
    (await judgeRefs(snapshots, await localReceiver(snapshots.repository), updates, 'harness-guard')) !== undefined
  );
}

const HOOKS = new Map<string, (snapshots: Snapshots, args: string[]) => Promise<boolean>>([
  ['pre-commit', preCommit],
  ['pre-merge-commit', preCommit],
  ['pre-push', prePush],
  ['pre-receive', preReceive],
]);

export async function run([name = '', ...args]: string[], staged?: Change[]): Promise<number> {
  if (name === '') throw new UsageError('say which hook');
  const hook = HOOKS.get(name);
  if (!hook) throw new UsageError(unknownName('hook', name, [...HOOKS.keys()]));
  return (await hook(new Snapshots(await openRepository(), staged), args)) ? 0 : 1;
}
