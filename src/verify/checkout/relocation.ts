import { pathToFileURL } from 'node:url';
import { isInside, slashed } from '../../base/disk-paths.ts';
import { escapeRegex } from '../../patterns/glob.ts';

/** As a path and as a URL. On Windows also with "/", as in a string literal, and as in Git Bash. */
function spellingsOf(path: string): string[] {
  const inGitBash = slashed(path).replace(/^([a-z]):/i, (_all, drive: string) => `/${drive.toLowerCase()}`);
  return [path, pathToFileURL(path).href, slashed(path), path.replaceAll('\\', '\\\\'), inGitBash];
}

/** Which folders of the user's have a stand-in, and where. The innermost one counts. */
export class Relocation {
  private moves: [from: string, to: string][] = [];
  private spellings = new Map<string, string>();
  private pattern = /$^/g;

  add(from: string, to: string): void {
    this.moves = [...this.moves.filter(([known]) => known !== from), [from, to] as [string, string]].sort(
      ([a], [b]) => b.length - a.length,
    );
    this.spellings = new Map(
      this.moves.flatMap(([folder, standIn]) => {
        const theirs = spellingsOf(standIn);
        return spellingsOf(folder).map((spelling, index) => [spelling, theirs[index] ?? standIn]);
      }),
    );
    const folders = [...this.spellings.keys()].map(escapeRegex).join('|');
    // A whole path, though it may follow an option such as -I.
    this.pattern = new RegExp(`(?<=^|[^\\w.~)}/-]|//|(?:^|\\s)-\\w)(?:${folders})(?![\\w.-])`, 'g');
  }

  /** The innermost folder with a stand-in that holds the path. */
  folderOf(path: string): string | undefined {
    return this.moves.find(([from]) => isInside(path, from))?.[0];
  }

  path(path: string): string | undefined {
    const [from, to] = this.moves.find(([folder]) => isInside(path, folder)) ?? [];
    return from && to + path.slice(from.length);
  }

  mayBeNamedIn(content: Buffer): boolean {
    return [...this.spellings.keys()].some((folder) => content.includes(folder));
  }

  text(text: string): string {
    return text.replace(this.pattern, (folder) => this.spellings.get(folder) ?? folder);
  }
}
