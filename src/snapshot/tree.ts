// What readers see of a repository. Reading is synchronous and pure: a file that is not fetched yet reads as missing,
// and the reader is run again once it is there. Every look is recorded, which is what makes the cache exact.
import { GuardError } from '../base/errors.ts';
import type { Entry } from '../git/changes.ts';
import { compileGlob, escapeRegex, type Globs } from '../patterns/glob.ts';
import { matchesPattern, type Pattern, stored } from '../patterns/stored.ts';
import { type Blobs, type Content, NOT_UTF8 } from './blobs.ts';
import type { Derivations, Unreadable } from './derivations.ts';
import type { Links, Resolved } from './links.ts';
import type { Listing } from './listing.ts';
import { READER_MODULES } from './reader-modules.ts';

export type { Unreadable };

/** Paths are relative to the repository's top, with `/` and no leading `./`. Links inside it are followed. */
export class Tree {
  private readonly listings = new Map<string, string[]>();
  private readonly entries = new Map<string, Entry | undefined>();
  private aliases?: string[];

  constructor(
    private readonly listing: Listing,
    private readonly links: Links,
    private readonly blobs: Blobs,
    readonly derivations: Derivations,
  ) {}

  /** Whether there is a file at the path. */
  has(path: string): boolean {
    return this.entry(path) !== undefined;
  }

  isExecutable(path: string): boolean {
    return this.entry(path)?.mode === 'executable';
  }

  /** Differs whenever one of the files does. A reader puts it in its result so that no edit leaves that unchanged. */
  versionOf(paths: readonly string[]): string {
    return paths.map((path) => this.entry(path, 'paths')?.id).join();
  }

  /** The path with every link on the way followed: the file to name in a finding. */
  realPath(path: string): string {
    const real = this.links.resolve(path);
    return 'path' in real ? real.path : path;
  }

  /** A file's text, with no byte order mark and `\n` line ends. Undefined if it is missing or unreadable. */
  text(path: string): string | undefined {
    return this.readable(path)?.text;
  }

  /** Like `text`, for a file that may as well be a compiled program or data: being unreadable is no fault of it. */
  textIfAny(path: string): string | undefined {
    const content = this.content(path);
    if (content && 'absent' in content) this.reportUnreadable(this.realPath(path), content.unreadable);
    return content && 'text' in content ? content.text : undefined;
  }

  /** Whether a file reads as missing only because it is not fetched yet. */
  isPending(path: string): boolean {
    const entry = this.lookUp(path);
    return entry !== undefined && !this.blobs.get(entry, this.realPath(path));
  }

  /** Parses a file, once for each content and parser. The result is shared: do not change it. */
  parse<T>(path: string, parser: (text: string) => T): T | undefined {
    const content = this.readable(path);
    if (!content) return undefined;
    content.parsed ??= new Map();
    if (!content.parsed.has(parser)) content.parsed.set(parser, parser(content.text));
    return content.parsed.get(parser) as T;
  }

  /** Like `parse`, for the guard's own files: a pattern in another encoding would quietly match nothing. */
  parseUtf8<T>(path: string, parser: (text: string) => T): T | undefined {
    return this.readable(path)?.isUtf8 ? this.parse(path, parser) : undefined;
  }

  /** The files that match, sorted. Any of them coming or going makes a commit take the full check. */
  glob(globs: Globs): string[] {
    const each = [globs].flat();
    for (const glob of each) this.derivations.trail.patterns.add(stored(compileGlob(glob)));
    return [...new Set(each.flatMap((glob) => this.search(compileGlob(glob))))].sort();
  }

  /** One file that matches, for "is there any?". While it exists, the others may come and go at no cost. */
  any(globs: Globs, accepts: (path: string) => boolean = () => true): string | undefined {
    for (const glob of [globs].flat()) {
      const witness = this.search(compileGlob(glob)).find((path) => this.lookUp(path) && accepts(path));
      if (witness !== undefined && this.has(witness)) return witness;
    }
    this.glob(globs);
    return undefined;
  }

  /** The files below a folder, sorted. */
  under(folder: string): string[] {
    const pattern = folderPattern(folder);
    this.derivations.trail.patterns.add(stored(pattern));
    return this.search(pattern);
  }

  /** Whether a folder holds a file, at the cost of `any`. */
  hasFolder(folder: string): boolean {
    const pattern = folderPattern(folder);
    const example = this.listing.exampleOf(pattern);
    const isFile = (path: string): boolean => this.lookUp(path) !== undefined;
    const witness = example !== undefined && isFile(example) ? example : this.search(pattern).find(isFile);
    return witness === undefined ? this.under(folder).length > 0 : this.has(witness);
  }

  /** Why `text` or `parseUtf8` gives nothing for a path. */
  whyUnreadable(path: string): string {
    const content = this.content(path);
    if (content && 'text' in content && !content.isUtf8) return NOT_UTF8;
    return content && 'unreadable' in content ? content.unreadable : 'it is missing';
  }

  /** For a reader that gives up on a file, such as after MAX_REFERENCES references. */
  reportUnreadable(path: string, cause: string): void {
    this.derivations.trail.unreadable.push({ path, cause });
  }

  /** What the given derivations, and those that they used, could not read. */
  unreadableIn(compute: () => void): Unreadable[] {
    const { uses } = this.derivations.traced(compute).trail;
    // Mostly nothing at all was unreadable, which is quicker to see than what was used.
    if ([...this.derivations.valid.values()].every(({ unreadable }) => unreadable.length === 0)) return [];
    const all = [...this.derivations.reachedFrom(uses).values()].flatMap(({ unreadable }) => unreadable);
    const found = new Map(all.map((one) => [one.path, one]));
    return [...found.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** Adds the files that the last snapshot's readers will probably ask for again to the next fetch. */
  prefetch(): void {
    for (const path of this.derivations.likelyWanted) {
      const entry = this.lookUp(path);
      if (entry) this.blobs.expect(entry);
    }
  }

  private entry(path: string, interest: 'paths' | 'sought' = 'sought'): Entry | undefined {
    this.derivations.trail[interest].add(path).add(this.realPath(path));
    return this.lookUp(path);
  }

  private lookUp(path: string): Entry | undefined {
    if (!this.entries.has(path)) {
      const real = this.links.resolve(path);
      const entry = 'path' in real ? this.listing.get(real.path) : undefined;
      this.entries.set(path, entry?.mode === 'submodule' ? undefined : entry);
    }
    return this.entries.get(path);
  }

  private content(path: string): Content | Resolved | undefined {
    const entry = this.entry(path, 'paths');
    return entry ? this.blobs.get(entry, this.realPath(path)) : this.links.resolve(path);
  }

  private readable(path: string): Extract<Content, { text: string }> | undefined {
    const content = this.content(path);
    if (content && 'absent' in content) {
      throw new GuardError(`Cannot read ${path}: ${content.unreadable}.`, 'Run "git fsck", or fetch it.');
    }
    if (content && 'unreadable' in content) this.reportUnreadable(this.realPath(path), content.unreadable);
    return content && 'text' in content ? content : undefined;
  }

  private search(pattern: Pattern): string[] {
    let found = this.listings.get(pattern.regex.source);
    if (!found) {
      this.aliases ??= [...this.links.leadingTo.keys()]
        .flatMap((real) => [real, ...this.listing.matching(folderPattern(real))])
        .flatMap((path) => this.links.namesOf(path).slice(1));
      const candidates = new Set([
        ...this.listing.matching(pattern),
        ...this.aliases.filter((path) => matchesPattern(path, pattern)),
      ]);
      found = [...candidates].filter((path) => !this.leadsToNoFile(path)).sort();
      this.listings.set(pattern.regex.source, found);
    }
    return found;
  }

  /** A broken link stays listed, so that reading it reports why it is broken. */
  private leadsToNoFile(path: string): boolean {
    return !this.lookUp(path) && 'path' in this.links.resolve(path);
  }
}

function folderPattern(folder: string): Pattern {
  const prefix = folder === '' || folder === '.' ? '' : `${folder}/`;
  return { regex: new RegExp(`^${escapeRegex(prefix)}`), clues: [{ text: prefix }] };
}

const READERS = new Map<string, (tree: Tree, ...args: string[]) => unknown>();

/**
 * Caches a reader's result, across commits and runs, until a file that it looked at changes. The name must be unique,
 * the result plain JSON that nobody changes, and a derivation must not call itself.
 */
export function derived<Args extends string[], T>(
  name: string,
  read: (tree: Tree, ...args: Args) => T,
): (tree: Tree, ...args: Args) => T {
  READERS.set(name, read as (tree: Tree, ...args: string[]) => unknown);
  return (tree, ...args) => resultOf(tree, keyOf(name, args)) as T;
}

const keyOf = (name: string, args: readonly string[]): string => JSON.stringify([name, ...args]);

const resultOf = (tree: Tree, key: string): unknown => tree.derivations.get(key, (one) => readByKey(tree, one)).value;

function readByKey(tree: Tree, key: string): unknown {
  const [name = '', ...args] = JSON.parse(key) as string[];
  if (!READERS.has(name)) READER_MODULES[name]?.();
  const read = READERS.get(name);
  if (!read) throw new Error(`no reader is named ${name}`);
  return read(tree, ...args);
}
