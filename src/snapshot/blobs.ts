import { readFileSync, readlinkSync, statSync } from 'node:fs';
import { GuardError, messageOf } from '../errors.ts';
import type { Entry, Mode } from '../git/changes.ts';
import type { Git } from '../git/git.ts';

export const MAX_FILE_BYTES = 2 * 1024 * 1024;

export type Content = { text: string; parsed: Map<unknown, unknown> } | { unreadable: string; absent?: true };

const TOO_LARGE: Content = { unreadable: 'it is larger than 2 MiB' };
const decoder = new TextDecoder();

function contentOf(text: string): Content {
  if (text.includes('\0')) return { unreadable: 'it is not UTF-8 text' };
  return { text: text.replaceAll('\r\n', '\n'), parsed: new Map() };
}

function readFromDisk(path: string, mode: Mode): Content {
  try {
    if (mode === 'link') return contentOf(readlinkSync(path));
    return statSync(path).size > MAX_FILE_BYTES ? TOO_LARGE : contentOf(decoder.decode(readFileSync(path)));
  } catch (error) {
    throw new GuardError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** File contents, shared by all snapshots of one run. Git objects are fetched in batches, by `settle`. */
export class Blobs {
  /** Rises whenever something is asked for that has not been fetched yet. */
  misses = 0;
  private readonly contents = new Map<string, Content>();
  private readonly wanted = new Set<string>();

  constructor(private readonly git?: Git) {}

  static onDisk(path: string, mode: Mode): Entry {
    return { id: `disk:${path}`, mode };
  }

  /** An entry for text that exists nowhere yet, such as an edit that an agent proposes. */
  proposed(text: string, mode: Mode = 'file'): Entry {
    const id = `text:${this.contents.size}`;
    const bytes = Buffer.from(text);
    this.contents.set(id, bytes.length > MAX_FILE_BYTES ? TOO_LARGE : contentOf(decoder.decode(bytes)));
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
      await this.fetchWanted();
      const misses = this.misses;
      try {
        const value = compute();
        if (this.misses === misses) return value;
      } catch (error) {
        if (this.misses === misses) throw error;
      }
    }
  }

  private async fetchWanted(): Promise<void> {
    if (this.wanted.size === 0 || !this.git) return;
    const input = `${[...this.wanted].join('\n')}\n`;
    this.wanted.clear();
    const sizes = new Map<string, number>();
    for (const line of await this.git.lines(['cat-file', '--batch-check'], { input })) {
      const [id = '', type, size] = line.split(' ');
      if (type !== 'blob') this.contents.set(id, { unreadable: `git does not have the object ${id}`, absent: true });
      else if (Number(size) > MAX_FILE_BYTES) this.contents.set(id, TOO_LARGE);
      else sizes.set(id, Number(size));
    }
    if (sizes.size === 0) return;
    // Each object comes as "ID blob SIZE\n", its bytes and "\n".
    const output = await this.git.objects([...sizes.keys()]);
    let offset = 0;
    for (const [id, size] of sizes) {
      const start = output.indexOf(10, offset) + 1;
      this.contents.set(id, contentOf(decoder.decode(output.subarray(start, start + size))));
      offset = start + size + 1;
    }
  }
}
