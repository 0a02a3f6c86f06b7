import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { slashed } from '../base/disk-paths.ts';
import { GuardError, messageOf } from '../base/errors.ts';
import type { Entry, Mode } from '../git/changes.ts';
import type { Git } from '../git/git.ts';
import { type Blob, readBlobs } from '../git/objects.ts';
import { MAX_FILE_BYTES } from './limits.ts';

export type Content =
  { text: string; isUtf8: boolean; parsed?: Map<unknown, unknown> } | { unreadable: string; absent?: true };

export const NOT_UTF8 = 'it is not UTF-8 text';
const TOO_LARGE: Content = { unreadable: 'it is larger than 2 MiB' };
const decoder = new TextDecoder();

/** A stray byte of another encoding is read as U+FFFD, as agents and tools read it. */
function contentOf(bytes: Buffer): Content {
  if (bytes.includes(0)) return { unreadable: NOT_UTF8 };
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
    return statSync(path).size > MAX_FILE_BYTES ? TOO_LARGE : contentOf(readFileSync(path));
  } catch (error) {
    throw new GuardError(`Cannot read ${path}: ${messageOf(error)}`);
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
  private fetching = Promise.resolve();

  constructor(readonly git?: Git) {}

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

  get(entry: Entry): Content | undefined {
    const { id, mode } = entry;
    if (id.startsWith('disk:') && !this.contents.has(id)) this.contents.set(id, readFromDisk(id.slice(5), mode));
    const content = this.contents.get(id);
    if (!content) {
      this.misses += 1;
      this.expect(entry);
    }
    return content;
  }

  /** Adds an object to the next batch, to save a round later. */
  expect({ id, mode }: Entry): void {
    if (mode !== 'submodule' && !id.startsWith('disk:') && !this.contents.has(id)) this.wanted.add(id);
  }

  /** Runs pure code again and again, fetching what it missed, until one run has had all that it asked for. */
  async settle<T>(compute: () => T): Promise<T> {
    for (;;) {
      this.round += 1;
      const misses = this.misses;
      try {
        const value = compute();
        if (this.misses === misses) return value;
      } catch (error) {
        if (this.misses === misses) throw error;
      }
      await this.fetchWanted();
    }
  }

  /** Callers that run side by side take turns, so that none goes on before what it missed has come. */
  private fetchWanted(): Promise<void> {
    this.fetching = this.fetching.then(async () => {
      const ids = [...this.wanted].filter((id) => !this.contents.has(id));
      this.wanted.clear();
      if (ids.length === 0 || !this.git) return;
      for await (const batch of readBlobs(this.git, ids, MAX_FILE_BYTES)) {
        for (const [id, blob] of batch) this.contents.set(id, contentOfBlob(id, blob));
        this.lacksObjects ||= batch.some(([, blob]) => blob === 'absent');
      }
    });
    return this.fetching;
  }
}
