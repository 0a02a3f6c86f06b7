// Where the guard's checkouts lie, and who is using one:  STORE/WORK-TREE/{owner, 1, 2, …}
// Never inside a work tree or its git folder: tools look upwards for packages and configs, and would find the user's.

import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { slashed } from '../../base/disk-paths.ts';
import { GuardError } from '../../base/errors.ts';
import { type Repository, workTreeOf } from '../../git/repository.ts';
import { shellCall } from '../../git/shell.ts';
import { otherWorkTrees } from '../../git/work-trees.ts';
import { bytesOf, foldersAbove, isWritable, nameFor, namesIn, realPathOf, remove, statsOf } from './disk.ts';

/** The second serves a sandbox that lets nothing be written at home. */
const stores = (): string[] => [
  resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'harness-guard'),
  join(tmpdir(), `harness-guard-${process.getuid?.() ?? 'checkouts'}`),
];

/** In a shared temporary folder, somebody else may have made it. */
const isOurs = (store: string): boolean => !process.getuid || statsOf(store)?.uid === process.getuid();

function openStore(workTrees: readonly string[]): string {
  const isInWorkTree = (path: string): boolean =>
    [path, ...foldersAbove(path)].some((folder) => workTrees.includes(realPathOf(folder) ?? ''));
  for (const store of stores().filter((one) => !isInWorkTree(one))) {
    try {
      fs.mkdirSync(store, { recursive: true, mode: 0o700 });
      if (isOurs(store) && isWritable(store)) return fs.realpathSync.native(store);
    } catch {
      // The next one may do.
    }
  }
  throw new GuardError(
    `The commit needs a checkout of its own, and none can be made in ${stores().join(' or ')}.`,
    'Set XDG_CACHE_HOME to a writable folder outside the repository, or push from a clean checkout of that commit.',
  );
}

/** A process id means something only in its own namespace, and a sandbox has another. */
const namespace = (): string => (statsOf('/proc/self/ns/pid') ? String(fs.statSync('/proc/self/ns/pid').ino) : '0');
const FOREIGN_LOCK_MS = 6 * 60 * 60 * 1000;

function isHeld(slot: string, lock: string): boolean {
  const [, itsNamespace, pid] = lock.split('.');
  if (itsNamespace !== namespace()) return Date.now() - (statsOf(join(slot, lock))?.mtimeMs ?? 0) < FOREIGN_LOCK_MS;
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

const locksOn = (slot: string): string[] => namesIn(slot).filter((name) => /^lock\.\d+\.\d+$/.test(name));
const slotsIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (/^\d+$/.test(name) ? join(folder, name) : []));
const isInUse = (folder: string): boolean =>
  slotsIn(folder).some((slot) => locksOn(slot).some((lock) => isHeld(slot, lock)));

/** The folders that hold the checkouts of a repository's work trees. */
export async function checkoutsOf(repository: Repository): Promise<string[]> {
  const workTrees = [fs.realpathSync.native(workTreeOf(repository)), ...(await otherWorkTrees(repository))];
  return stores()
    .filter(isOurs)
    .flatMap((store) => workTrees.map((top) => join(store, nameFor(top))))
    .filter((folder) => fs.existsSync(folder));
}

/** Returns those that a running push is using, which stay. */
export function removeCheckouts(folders: readonly string[]): string[] {
  const busy = folders.filter(isInUse);
  for (const folder of folders) if (!busy.includes(folder)) remove(folder);
  return busy;
}

function removeOrphans(store: string): void {
  const isOrphan = (folder: string): boolean => {
    const owner = bytesOf(join(folder, 'owner'))?.toString();
    return Boolean(owner) && !fs.existsSync(join(owner ?? '', '.git'));
  };
  removeCheckouts(
    namesIn(store)
      .map((name) => join(store, name))
      .filter(isOrphan),
  );
}

/** The paths to remove after a run. They are relative to the slot, so that a half-written one names nothing outside it. */
const listIn = (slot: string): string => join(slot, 'temporary');

function removeTemporary(slot: string): void {
  const paths = bytesOf(listIn(slot))?.toString().split('\0') ?? [];
  const real = realPathOf(slot) ?? slot;
  for (const path of paths.slice(0, -1).map((one) => join(real, one))) {
    // A step may have replaced a folder on the way with a link to one of the user's.
    if (realPathOf(dirname(path)) === dirname(path)) remove(path);
  }
  remove(listIn(slot));
}

/** Removes what was left by a run that ended together with its cleaner, as in a power cut. */
export function removeLeftovers(top: string): void {
  const slots = stores()
    .filter(isOurs)
    .flatMap((store) => slotsIn(join(store, nameFor(top))));
  const isAbandoned = (slot: string): boolean =>
    fs.existsSync(listIn(slot)) && isWritable(slot) && !locksOn(slot).some((lock) => isHeld(slot, lock));
  for (const slot of slots.filter(isAbandoned)) removeTemporary(slot);
}

/** `removeTemporary` for a guard that was killed. It waits for the end of its input, which comes however the guard ends. */
const CLEAN_UP = `read _
xargs -0 sh -c 'slot=$(pwd -P); for one; do
  folder=$(dirname "$slot/$one"); [ "$(cd "$folder" && pwd -P)" = "$folder" ] && rm -rf -- "$one"
done' sh < "$1"
rm -f -- "$1" "$2"`;

/** A folder that one run has to itself. A second push from the same work tree gets another. */
export class Slot {
  private readonly cleaner: ReturnType<typeof spawn>;

  private constructor(
    readonly folder: string,
    private readonly lock: string,
  ) {
    removeTemporary(folder);
    this.cleaner = spawn(
      ...shellCall(['-c', CLEAN_UP, 'sh', listIn(folder), lock], {
        cwd: folder,
        detached: true,
        windowsHide: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      }),
    );
    // Without sh no step starts either, and that is reported.
    this.cleaner.on('error', () => {});
  }

  /** @param workTrees The one to check out from, then the repository's others. */
  static claim(workTrees: readonly [string, ...string[]]): Slot {
    const store = openStore(workTrees);
    removeOrphans(store);
    const home = join(store, nameFor(workTrees[0]));
    const own = `lock.${namespace()}.${process.pid}`;
    for (let number = 1; ; number += 1) {
      const folder = join(home, String(number));
      fs.mkdirSync(folder, { recursive: true });
      // Each writes its lock before it looks for others, so two never both go on.
      fs.writeFileSync(join(folder, own), '');
      const others = locksOn(folder).filter((lock) => lock !== own);
      const isFree = !others.some((lock) => isHeld(folder, lock));
      for (const lock of isFree ? others : [own]) remove(join(folder, lock));
      if (!isFree) continue;
      fs.writeFileSync(join(home, 'owner'), workTrees[0]);
      return new Slot(folder, join(folder, own));
    }
  }

  isNew(): boolean {
    return namesIn(this.folder).length === locksOn(this.folder).length;
  }

  /** Call it before the path is written. */
  removeAfterwards(path: string): void {
    fs.appendFileSync(listIn(this.folder), `${slashed(relative(this.folder, path))}\0`);
  }

  empty(): void {
    const locks = locksOn(this.folder);
    for (const name of namesIn(this.folder)) if (!locks.includes(name)) remove(join(this.folder, name));
  }

  release(): void {
    try {
      removeTemporary(this.folder);
      remove(this.lock);
    } finally {
      this.cleaner.kill('SIGKILL');
    }
  }
}
