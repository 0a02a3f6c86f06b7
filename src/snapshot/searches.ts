import type { Change, Entry } from '../git/changes.ts';
import { matchesPattern, type Pattern } from '../patterns/stored.ts';

/** The files of one tree. */
export interface Files {
  get(path: string): Entry | undefined;
  /** At least every path that contains the text. */
  containing(text: string): string[];
  links(): string[];
}

/** The answers that one listing gave, for a later run that would rather not list the whole tree. */
export interface Answers {
  entries: [path: string, entry: Entry | null][];
  matches: [regex: string, paths: string[]][];
  /** One match of each pattern that has too many to keep. */
  examples: [regex: string, path: string][];
}

/**
 * What has been looked up in one root, shared by all listings that are laid over it. A path is tested against a
 * pattern once, however many snapshots ask.
 */
export class Searches {
  private readonly entries: Map<string, Entry | null>;
  private readonly results: Map<string, { paths: string[]; tested: number }>;
  readonly examples: Map<string, string>;
  /** The paths that some listing has added to the root's. */
  private readonly added: string[] = [];
  private readonly laid = new Set<string>();

  constructor(
    readonly root: Files,
    known?: Answers,
  ) {
    this.entries = new Map(known?.entries);
    this.examples = new Map(known?.examples);
    this.results = new Map(known?.matches.map(([regex, paths]) => [regex, { paths, tested: 0 }]));
  }

  get patterns(): string[] {
    return [...this.results.keys()];
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  inRoot(path: string): Entry | undefined {
    if (!this.entries.has(path)) this.entries.set(path, this.root.get(path) ?? null);
    return this.entries.get(path) ?? undefined;
  }

  lay(change: Change): void {
    const { path } = change;
    if (this.laid.has(path)) return;
    this.laid.add(path);
    // The first change to a path starts from the root, so git's diff has said what is there.
    if ('before' in change && !this.entries.has(path)) this.entries.set(path, change.before ?? null);
    if (!this.inRoot(path)) this.added.push(path);
  }

  /** The matches in any of the listings. */
  matching(pattern: Pattern): readonly string[] {
    const { regex, clues } = pattern;
    let result = this.results.get(regex.source);
    if (!result) {
      const candidates = new Set(
        clues.flatMap(({ text, whole }) => (whole ? (this.inRoot(text) ? text : []) : this.root.containing(text))),
      );
      result = { paths: [...candidates].filter((path) => regex.test(path)), tested: 0 };
      this.results.set(regex.source, result);
    }
    for (const path of this.added.slice(result.tested)) {
      if (matchesPattern(path, pattern)) result.paths.push(path);
    }
    result.tested = this.added.length;
    return result.paths;
  }
}
