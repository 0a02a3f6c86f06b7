// Disposable files. One that is missing, damaged, read-only or from another build is a miss, never an error.
// The content is stored twice and compared: loading a hash function would cost a commit more than the second copy.
import { closeSync, openSync, readFileSync, readSync, rmSync } from 'node:fs';
import { secretsIn } from './mask.ts';
import { writeAtomically } from './write.ts';

const HEADER = Buffer.from(BUILD_ID);

export function readCacheBytes(path: string): Buffer | undefined {
  try {
    const file = readFileSync(path);
    const copy = file.subarray(0, file.length / 2);
    const intact = copy.equals(file.subarray(copy.length)) && copy.subarray(0, HEADER.length).equals(HEADER);
    return intact ? copy.subarray(HEADER.length) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this build wrote the file, without reading all of it. */
export function isCached(path: string): boolean {
  const start = Buffer.alloc(HEADER.length);
  try {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    return false;
  }
  return start.equals(HEADER);
}

/** With no content, it removes the file. */
export function writeCacheBytes(path: string, content: Uint8Array | undefined): void {
  try {
    if (content) writeAtomically(path, Buffer.concat([HEADER, content, HEADER, content]));
    else rmSync(path, { force: true });
  } catch {
    // The next run derives it again.
  }
}

export function readCache<T>(path: string): T | undefined {
  const content = readCacheBytes(path);
  return content && (JSON.parse(content.toString()) as T);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** A value that holds a secret is not kept: masking it would change what is derived from it. */
export function writeCache(path: string, value: object, ...copies: string[]): void {
  // What the file holds now was searched when it was written.
  const searched = readCacheBytes(path)?.toString() ?? '';
  const isNew = (part: unknown): boolean => !searched.includes(JSON.stringify(part));
  const texts = Object.values(value).filter(isNew).flatMap(textsIn).filter(isNew);
  const content = secretsIn(texts.join('\n')).length === 0 ? Buffer.from(JSON.stringify(value)) : undefined;
  for (const file of [path, ...copies]) writeCacheBytes(file, content);
}
