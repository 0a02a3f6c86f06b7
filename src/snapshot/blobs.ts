import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { slashed } from '../base/disk-paths.ts';
import { GuardError, messageOf } from '../base/errors.ts';
import type { Entry, Mode } from '../git/changes.ts';
import type { Git } from '../git/git.ts';
import { type Blob, blobIdOf, readBlobs } from '../git/objects.ts';
import type { Repository } from '../git/repository.ts';
import { MAX_FILE_BYTES } from './limits.ts';

export type Content =
  { text: string; isUtf8: boolean; parsed?: Map<unknown, unknown> } | { unreadable: string; absent?: true };

export const NOT_UTF8 = 'it is not UTF-8 text';
const TOO_LARGE: Content = { unreadable: 'it is larger than 2 MiB' };
const decoder = new TextDecoder();

/** A stray byte of another encoding is read as U+FFFD, as agents and tools read it. */
function contentOf(bytes: Buffer): Content {
  const nul = bytes.indexOf(0);
  // A NUL among the first two bytes is the sign of UTF-16.
  if (nul !== -1) return { unreadable: nul > 1 && isUtf8(bytes) ? `it has a NUL byte at offset ${nul}` : NOT_UTF8 };
  return { text: decoder.decode(bytes).replaceAll('\r\n', '\n'), isUtf8: isUtf8(bytes) };
}

function contentOfBlob(id: string, blob: Blob): Content {
  if (blob === 'absent') return { unreadable: `git does not have the object ${id}`, absent: true };
  return blob === 'too large' ? TOO_LARGE : contentOf(blob);
}

function readFromDisk(path: string, mode: Mode): Content {
  try {
    // Where core.symlinks is off, as on Windows, git checks a link out as a file that holds its target.
    if (mode === 'link' && lstatSync(path).isSymbolicLink()) return contentOf(Buffer.from(slashed(readlinkSync(path))));
    const stats = statSync(path);
    // Git takes a named pipe at a tracked path for an edited file, and reading one never ends.
    if (!stats.isFile()) return { unreadable: 'it is not a regular file' };
    return stats.size > MAX_FILE_BYTES ? TOO_LARGE : contentOf(readFileSync(path));
  } catch (error) {
    throw new GuardError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** Most objects lie in the work tree too, which saves starting git. The hash shows whether the file is that object. */
function checkedOut(repository: Repository, path: string, id: string): Content | undefined {
  const file = `${repository.top}/${path}`;
  try {
    const stats = lstatSync(file);
    const bytes = stats.isFile() && stats.size <= MAX_FILE_BYTES && readFileSync(file);
    return bytes && blobIdOf(repository, bytes) === id ? contentOf(bytes) : undefined;
  } catch {
    return undefined;
  }
}

/** File contents, shared by all snapshots of one run. Git objects are fetched in batches, by `settle`. */
export class Blobs {
  /** Rises whenever something is asked for that has not been fetched yet. */
  misses = 0;
  /** Rises with each run of `settle`'s code. */
  round = 0;
  /** Git may get them later, so nothing that was derived without them is kept. */
  lacksObjects = false;
  private readonly contents = new Map<string, Content>();
  private readonly wanted = new Set<string>();
  /** Often only one object is missing. Fetching the first at once then saves running the code again. */
  private fetchesAtOnce = false;

  constructor(private readonly repository?: Repository) {}

  get git(): Git | undefined {
    return this.repository?.git;
  }

  static onDisk(path: string, mode: Mode): Entry {
    return { id: `disk:${path}`, mode };
  }

  /** An entry for text that exists nowhere yet, such as an edit that an agent proposes. */
  proposed(text: string, mode: Mode = 'file'): Entry {
    const id = `text:${this.contents.size}`;
    const bytes = Buffer.from(text);
    this.contents.set(id, bytes.length > MAX_FILE_BYTES ? TOO_LARGE : contentOf(bytes));
    return { id, mode };
  }

  /** @param path Where the work tree may have the same content. */
  get(entry: Entry, path?: string): Content | undefined {
    const { id } = entry;
    if (this.contents.has(id)) return this.contents.get(id);
    const content = this.fromDisk(entry, path);
    if (content) this.contents.set(id, content);
    else {
      this.expect(entry);
      // Counted first, so that `settle` meets a failure of git again, should a reader catch it here.
      this.misses += 1;
      if (!this.fetchesAtOnce) return undefined;
      this.fetchWanted();
      this.misses -= 1;
    }
    return this.contents.get(id);
  }

  /** Adds an object to the next batch, to save a round later. */
  expect({ id, mode }: Entry): void {
    if (mode !== 'submodule' && !id.startsWith('disk:') && !this.contents.has(id)) this.wanted.add(id);
  }

  /** Frees every other content. An object is fetched again if it is asked for. */
  keepOnly(ids: ReadonlySet<string | undefined>): void {
    for (const id of this.contents.keys()) if (!ids.has(id)) this.contents.delete(id);
  }

  /** Runs pure code again and again, fetching what it missed, until one run has had all that it asked for. */
  settle<T>(compute: () => T): T {
    this.fetchesAtOnce = true;
    for (;;) {
      this.round += 1;
      const misses = this.misses;
      try {
        const value = compute();
        if (this.misses === misses) return value;
      } catch (error) {
        if (this.misses === misses) throw error;
      }
      this.fetchWanted();
    }
  }

  /** Like `settle`, but the named steps that came before the first miss are not run again. */
  settleInSteps<Step, T>(compute: (step: (name: string, run: () => Step) => Step) => T): T {
    const done = new Map<string, Step>();
    return this.settle(() => {
      const { misses } = this;
      return compute((name, run) => {
        const value = done.get(name) ?? run();
        if (this.misses === misses) done.set(name, value);
        return value;
      });
    });
  }

  private fromDisk({ id, mode }: Entry, path?: string): Content | undefined {
    if (id.startsWith('disk:')) return readFromDisk(id.slice('disk:'.length), mode);
    return this.repository?.top && path !== undefined ? checkedOut(this.repository, path, id) : undefined;
  }

  private fetchWanted(): void {
    const ids = [...this.wanted].filter((id) => !this.contents.has(id));
    this.fetchesAtOnce = false;
    if (!this.git) return;
    for (const batch of readBlobs(this.git, ids, MAX_FILE_BYTES)) {
      for (const [id, blob] of batch) this.contents.set(id, contentOfBlob(id, blob));
      this.lacksObjects ||= batch.some(([, blob]) => blob === 'absent');
    }
    this.wanted.clear();
  }
}
