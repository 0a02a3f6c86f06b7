// Disposable files. One that is missing, damaged, read-only or from another build is a miss, never an error.
// The content is stored twice and compared: loading a hash function would cost a commit more than the second copy.
import { readFileSync } from 'node:fs';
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

export function writeCacheBytes(path: string, content: Uint8Array): void {
  try {
    writeAtomically(path, Buffer.concat([HEADER, content, HEADER, content]));
  } catch {
    // The next run derives it again.
  }
}

export function readCache<T>(path: string): T | undefined {
  const content = readCacheBytes(path);
  return content && (JSON.parse(content.toString()) as T);
}

export const writeCache = (path: string, value: unknown): void =>
  writeCacheBytes(path, Buffer.from(JSON.stringify(value)));
