import { createHash } from 'node:crypto';
import type { Git } from './git.ts';
import type { Repository } from './repository.ts';

export type Blob = Buffer | 'too large' | 'absent';

/** Asking for sizes first would cost every batch a second process, so that waits until one outgrows this. */
const MAX_BLIND_BYTES = 16 * 1024 * 1024;

const BATCH = 1000;

/** A header is "ID blob SIZE", or "ID missing". */
function sizeIn(header: string): number | undefined {
  const [, type, size] = header.split(' ');
  return type === 'blob' ? Number(size) : undefined;
}

/** Each object comes as its header, "\n", its bytes and "\n". */
function* blobsIn(output: Buffer, ids: readonly string[], maxBytes: number): Generator<[string, Blob]> {
  let offset = 0;
  for (const id of ids) {
    const start = output.indexOf(10, offset) + 1;
    const size = sizeIn(output.toString('latin1', offset, start - 1));
    yield [id, size === undefined ? 'absent' : size > maxBytes ? 'too large' : output.subarray(start, start + size)];
    offset = size === undefined ? start : start + size + 1;
  }
}

function readBatch(git: Git, ids: readonly string[], maxBytes: number): [string, Blob][] {
  const output = git.objects(ids, MAX_BLIND_BYTES);
  if (output) return [...blobsIn(output, ids, maxBytes)];
  const headers = git.textNow(['cat-file', '--batch-check'], `${ids.join('\n')}\n`).split('\n');
  const small = new Set(ids.filter((_id, index) => (sizeIn(headers[index] ?? '') ?? 0) <= maxBytes));
  const large = ids.filter((id) => !small.has(id)).map((id): [string, Blob] => [id, 'too large']);
  const rest = small.size > 0 ? git.objects([...small]) : undefined;
  return rest ? [...large, ...blobsIn(rest, [...small], maxBytes)] : large;
}

/** In batches, so that the raw bytes of thousands of files are never held at once. */
export function* readBlobs(git: Git, ids: readonly string[], maxBytes: number): Generator<[string, Blob][]> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = readBatch(git, ids.slice(start, start + BATCH), maxBytes);
    if (batch.some(([, blob]) => blob === 'absent')) git.failInPartialClone();
    yield batch;
  }
}

/** The id that a file will have once it is added. */
export function blobIdOf({ emptyTree }: Repository, content: Buffer): string {
  return createHash(emptyTree.length === 64 ? 'sha256' : 'sha1')
    .update(`blob ${content.length}\0`)
    .update(content)
    .digest('hex');
}
