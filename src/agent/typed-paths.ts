// Paths as an agent types them. On Windows its shell may be Git Bash, which has its own names for drives and /tmp.
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

/** A drive starts a path anew: "cd D:/work" is first read as a folder below the last one, and Cursor sends "/d:/work". */
export const nativePath = (path: string): string =>
  process.platform !== 'win32'
    ? path
    : path
        .replace(/^.*\/(?=[a-z]:([/\\]|$))/i, '')
        .replace(/^\/([a-z])(\/|$)/i, '$1:/')
        .replace(/^\/tmp(?=\/|$)/, () => tmpdir());

export const resolveTyped = (...paths: string[]): string => resolve(...paths.map(nativePath));
