import { spawnSync } from 'node:child_process';

function descendantsOf(pid: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = (stdout ?? '').split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) for (const [child = 0, parent] of rows) if (parent === member) family.add(child);
  return [...family];
}

function signal(target: number, name: NodeJS.Signals): void {
  try {
    process.kill(target, name);
  } catch {
    // It has ended already.
  }
}

/** Ends what a finished step left running in its process group. */
export const endGroup = (pid: number): void => signal(-pid, 'SIGKILL');

/**
 * Asks a step and all its descendants to end, also those that left its process group.
 * Returns what forces the ones that do not.
 */
export function endTree(pid: number): () => void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return () => {};
  }
  const targets = descendantsOf(pid).flatMap((member) => [-member, member]);
  for (const target of targets) signal(target, 'SIGTERM');
  return () => {
    for (const target of targets) signal(target, 'SIGKILL');
  };
}
