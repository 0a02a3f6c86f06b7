// Snapshots of a folder that is not the top of a work tree. Git's ignore rules apply all the same.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { GuardError } from '../base/errors.ts';
import type { Entry } from '../git/changes.ts';
import { unignoredFiles } from '../git/trees.ts';
import { Blobs } from './blobs.ts';
import { filesOf, Listing } from './listing.ts';
import { Snapshot } from './snapshot.ts';
import { entryOnDisk } from './working-tree.ts';

const MAX_FILES = 500_000;

/** Other generated folders are listed, since a hook or a script may name a file in one. */
export const NEVER_LISTED: ReadonlySet<string> = new Set(['.git', 'node_modules']);

/** The rules of one `.gitignore`, and the folder that they start from. */
type Rules = [prefix: string, rules: Ignore];

/** The innermost file that says anything decides. */
function isIgnored(path: string, innermostFirst: readonly Rules[]): boolean {
  for (const [prefix, rules] of innermostFirst) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

function* filesBelow(root: string, prefix: string, outer: readonly Rules[]): Generator<string> {
  const children = readdirSync(join(root, prefix), { withFileTypes: true });
  const rules = [...outer];
  if (children.some((child) => child.name === '.gitignore' && child.isFile())) {
    const text = readFileSync(join(root, prefix, '.gitignore'), 'utf8');
    rules.unshift([prefix, ignore({ ignorecase: false, allowRelativePaths: true }).add(text)]);
  }
  for (const child of children) {
    const path = `${prefix}${child.name}${child.isDirectory() ? '/' : ''}`;
    if (NEVER_LISTED.has(child.name) || isIgnored(path, rules)) continue;
    if (child.isDirectory()) yield* filesBelow(root, path, rules);
    else yield path;
  }
}

function snapshotOf(root: string, paths: Iterable<string>): Snapshot {
  const entries = new Map<string, Entry>();
  for (const path of paths) {
    const entry = entryOnDisk(join(root, path));
    if (entry) entries.set(path, entry);
    if (entries.size > MAX_FILES) {
      throw new GuardError(`${root} holds over ${MAX_FILES} files.`, 'Name the folder of one project.');
    }
  }
  return new Snapshot(Listing.of(filesOf(entries)), new Blobs());
}

/** A folder outside git: what `git init && git add -A` would take. */
export const plainFolder = (root: string): Snapshot => snapshotOf(root, filesBelow(root, '', []));

/** A folder inside a work tree, as if it were the top. One that git ignores as a whole is a plain folder. */
export async function subfolder(root: string): Promise<Snapshot> {
  const listed = await unignoredFiles(root);
  return listed.length === 0 ? plainFolder(root) : snapshotOf(root, listed);
}
