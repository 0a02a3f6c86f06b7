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

const PRINT_DESCENDANTS = `ps -A -o pid= -o ppid= | awk -v step=$$ '{ parent[$1] = $2 }
  END { for (pid in parent) { up = parent[pid]; while (up in parent && up != step && up > 1) up = parent[up]; if (up == step) print pid } }'`;

/**
 * The first lines of a step's shell, whose input is a pipe from the guard. The pipe closes however the guard ends,
 * SIGKILL included, and then this ends the step's descendants and its process group.
 */
export const END_WITH_GUARD = `exec 4<&0 </dev/null
( { read _ <&4; kill -KILL $(${PRINT_DESCENDANTS}) 0; } >/dev/null 2>&1 3>&- & )
exec 4<&-`;
