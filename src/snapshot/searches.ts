import type { Entry } from '../git/changes.ts';

/** The files of one tree. */
export interface Files {
  get(path: string): Entry | undefined;
  /** At least every path that contains the text. */
  containing(text: string): string[];
  links(): string[];
}

/**
 * What has been looked up in one root, shared by all listings that are laid over it. A path is tested against a
 * pattern once, however many snapshots ask.
 */
export class Searches {
  private readonly entries = new Map<string, Entry | undefined>();
  private readonly results = new Map<string, { paths: string[]; tested: number }>();
  /** The paths that some listing has added to the root's. */
  private readonly added: string[] = [];
  private readonly laid = new Set<string>();

  constructor(private readonly root: Files) {}

  inRoot(path: string): Entry | undefined {
    if (!this.entries.has(path)) this.entries.set(path, this.root.get(path));
    return this.entries.get(path);
  }

  lay(path: string): void {
    if (this.laid.has(path)) return;
    this.laid.add(path);
    if (!this.inRoot(path)) this.added.push(path);
  }

  /** The matches in any of the listings. */
  matching(regex: RegExp, literals: readonly string[]): readonly string[] {
    let result = this.results.get(regex.source);
    if (!result) {
      const candidates = new Set(literals.flatMap((text) => this.root.containing(text)));
      result = { paths: [...candidates].filter((path) => regex.test(path)), tested: 0 };
      this.results.set(regex.source, result);
    }
    for (const path of this.added.slice(result.tested)) {
      if (literals.some((text) => path.includes(text)) && regex.test(path)) result.paths.push(path);
    }
    result.tested = this.added.length;
    return result.paths;
  }
}
