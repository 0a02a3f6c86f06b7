import { withoutBom } from '../base/text.ts';

export type Mode = 'file' | 'executable' | 'link' | 'submodule';

export interface Entry {
  /** Names the content: a git object id, or an id handed out by `Blobs`. */
  id: string;
  mode: Mode;
}

export interface Change {
  path: string;
  /** Left out when it is not known; undefined when there was no file. */
  before?: Entry;
  after?: Entry;
}

const MODES: Record<string, Mode> = { 100644: 'file', 100755: 'executable', 120000: 'link', 160000: 'submodule' };

/** Undefined for git's mode 000000, which stands for no file. */
export function entryOf(gitMode: string, id: string): Entry | undefined {
  return gitMode === '000000' ? undefined : { id, mode: MODES[gitMode] ?? 'file' };
}

const RAW = ['--raw', '-r', '-z', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];

export const stagedDiffArgs = (base: string): string[] => [
  'diff-index',
  '--cached',
  '--ita-invisible-in-index',
  ...RAW,
  base,
  '--',
];

/** Not diff-tree, which reads the whole index first. The extra flags undo settings that only this command obeys. */
export const commitDiffArgs = (from: string, to: string): string[] => [
  'diff',
  ...RAW,
  '--no-relative',
  '-O/dev/null',
  from,
  to,
  '--',
];

/** Reads records such as `:100644 100755 OLD NEW M\0path\0`. */
export function parseRawDiff(output: string): { changes: Change[]; unmerged: string[] } {
  const fields = output.split('\0');
  const changes: Change[] = [];
  const unmerged: string[] = [];
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status] = (fields[index] ?? '').slice(1).split(' ');
    const path = fields[index + 1] ?? '';
    if (status === 'U') unmerged.push(path);
    else changes.push({ path, before: entryOf(oldMode, oldId), after: entryOf(newMode, newId) });
  }
  return { changes, unmerged };
}

/** Lines that stood together, and those that took their place. */
export interface Hunk {
  removed: string[];
  added: string[];
}

/**
 * The staged changes, and after them their lines. Removed lines start with "<" and added ones with ">", which no
 * header line does. A file past the threshold counts as binary without being loaded.
 */
export function stagedPatchArgs(base: string): string[] {
  const [command = '', ...rest] = stagedDiffArgs(base);
  const patch = ['-p', '-U0', '--output-indicator-old=<', '--output-indicator-new=>'];
  return ['-c', 'core.bigFileThreshold=1m', command, ...patch, ...rest];
}

/** Parts that output into its raw records and a patch for each of them. */
export function splitPatch(output: string): { raw: string; patches: string[] } {
  const end = output.indexOf('\0\0') + 1 || output.length;
  return { raw: output.slice(0, end), patches: `\n${output.slice(end + 1)}`.split('\ndiff --git ').slice(1) };
}

/** Undefined for a binary file. */
export function hunksOf(patch: string): Hunk[] | undefined {
  const [header = '', ...hunks] = patch.split('\n@@ ');
  if (header.includes('\nBinary files ')) return undefined;
  const linesAfter = (sign: string, hunk: string): string[] =>
    hunk.split(/\r?\n/).flatMap((line) => (line[0] === sign ? withoutBom(line.slice(1)) : []));
  return hunks.map((hunk) => ({ removed: linesAfter('<', hunk), added: linesAfter('>', hunk) }));
}
