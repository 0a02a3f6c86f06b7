// The gate of one commit, the same for a push and for "verify REV".
import { readBaseline } from '../baseline/baseline.ts';
import type { PushedRef } from '../git/pushes.ts';
import { readConfig } from '../harness/config/config.ts';
import { selfCommand } from '../report/self-command.ts';
import { styleFor } from '../report/style.ts';
import type { Command } from '../shell/command.ts';
import { traceCommands } from '../shell/trace.ts';
import { type Snapshots, snapshotsOf } from '../snapshot/snapshots.ts';
import { affectedSince, isAffectedMode } from './affected.ts';
import { type CommitResult, hasPassed, verifyCommit } from './gate.ts';
import { describeCommit, verifyProgress } from './report.ts';

/** "docker run" and "docker build" see the folder that they start in. Any other container may have been started before. */
const mayMountWorkingTree = ({ needs, argv: [program = '', action = ''] }: Command): boolean =>
  Boolean(needs?.includes('container')) && !(/^(docker|podman)$/.test(program) && /^(run|build|buildx)$/.test(action));

/** Undefined if the commit has no step. @param bases What the remote has already; undefined runs every step. */
export async function verifyAsPushed(
  snapshots: Snapshots,
  commit: string,
  bases: readonly string[] | undefined,
): Promise<CommitResult | undefined> {
  const snapshot = snapshots.commit(commit);
  const written = snapshot.read(readConfig).config.verify;
  if (written.length === 0 || snapshot.read(readBaseline).state === 'retired') return undefined;
  const changed =
    bases && snapshotsOf(snapshots, bases).flatMap((base) => base.changesTo(snapshot).map(({ path }) => path));
  const commands = snapshot.read(
    (tree) =>
      new Map(
        written.map(({ name, run, at }) => [name, traceCommands(tree, { text: run, at, cwd: '', errexit: true })]),
      ),
  );
  const mounted = written.flatMap(({ name }) => (commands.get(name)?.some(mayMountWorkingTree) ? name : []));
  // After a merge there are several, and any will do, since the remote has each.
  const base = bases?.[0];
  const steps = written.map((step) => {
    const calls = [step.run, ...(commands.get(step.name) ?? []).flatMap(({ via }) => via.map(({ text }) => text))];
    return base && calls.some(isAffectedMode) ? affectedSince(step, base) : step;
  });
  const gate = {
    repository: snapshots.repository,
    steps,
    changed,
    progress: verifyProgress(),
    trustPasses: true,
  };
  return verifyCommit(gate, commit, mounted);
}

/** Prints the result, and resolves to whether the push may go on. */
export async function verifyPush(snapshots: Snapshots, { ref, commit, bases }: PushedRef): Promise<boolean> {
  const result = await verifyAsPushed(snapshots, commit, bases);
  if (!result) return true;
  console.error(describeCommit(result, styleFor(process.stderr), { ref, commit, self: selfCommand() }));
  return hasPassed(result);
}
