import { memoized, once } from '../base/memoized.ts';
import { type Change, type Entry, entryOf } from '../git/changes.ts';
import type { Pattern } from '../patterns/stored.ts';
import { type Answers, type Files, Searches } from './searches.ts';

export function filesOf(entries: ReadonlyMap<string, Entry>): Files {
  const paths = [...entries.keys()];
  return {
    get: (path) => entries.get(path),
    containing: (text) => paths.filter((path) => path.includes(text)),
    links: () => paths.filter((path) => entries.get(path)?.mode === 'link'),
  };
}

/**
 * The output of `git ls-tree -r -z`, records of "MODE TYPE ID\tPATH\0", searched where it lies: at 100,000 files,
 * building a map would take longer than git did.
 */
function filesOfOutput(output: string): Files {
  const startOf = (offset: number): number => (offset === 0 ? 0 : output.lastIndexOf('\0', offset - 1) + 1);
  const pathAt = (start: number): string => output.slice(output.indexOf('\t', start) + 1, output.indexOf('\0', start));
  const nextAfter = (start: number): number => output.indexOf('\0', start) + 1;

  // Without the ids there is half as much to search, and far fewer false starts.
  const allNames = once(() => output.replace(/(^|\0)[^\t]+\t/g, '$1'));
  // Dozens of names share a word that no path has, such as that of a tool that is not in use.
  const occurs = memoized((word: string) => allNames().includes(word));
  function containing(text: string): string[] {
    if (!text.split(/\W+/).every(occurs)) return [];
    const names = allNames();
    const paths: string[] = [];
    for (let hit = names.indexOf(text); hit !== -1 && hit < names.length; ) {
      const end = names.indexOf('\0', hit);
      paths.push(names.slice(names.lastIndexOf('\0', hit) + 1, end));
      hit = names.indexOf(text, end + 1);
    }
    return paths;
  }

  const links = (): string[] => [...output.matchAll(/(?:^|\0)120000 [^\t]+\t([^\0]+)/g)].map(([, path = '']) => path);

  function get(path: string): Entry | undefined {
    let [low, high] = [0, output.length];
    while (low < high) {
      const start = startOf((low + high) >>> 1);
      const found = pathAt(start);
      if (found === path) {
        const [mode = '', , id = ''] = output.slice(start, output.indexOf('\t', start)).split(' ');
        return entryOf(mode, id);
      }
      if (sortsBefore(found, path)) low = nextAfter(start);
      else high = start;
    }
    return undefined;
  }

  return { get, containing, links };
}

/** @param list Runs `git ls-tree -r -z`. It is not called while earlier answers suffice. */
export function filesOfTree(list: () => string): Files {
  const listed = once(() => filesOfOutput(list()));
  return {
    get: (path) => listed().get(path),
    containing: (text) => listed().containing(text),
    links: () => listed().links(),
  };
}

/** Git sorts by UTF-8 bytes, which differs from JavaScript's order only around surrogate pairs. */
const sortsBefore = (a: string, b: string): boolean =>
  /[\ud800-\udfff]/.test(a + b) ? Buffer.compare(Buffer.from(a), Buffer.from(b)) < 0 : a < b;

const MAX_KEPT_MATCHES = 500;
const MAX_KEPT_OTHERS = 1000;

/** A tree as its differences from one root, so that comparing two listings costs no more than those differences. */
export class Listing implements Files {
  private constructor(
    private readonly searches: Searches,
    private readonly overlay: ReadonlyMap<string, Entry | undefined>,
    /** The overlay that `with` made this one from, and the only paths in which the two can differ. */
    private readonly origin?: { overlay: unknown; paths: string[] },
  ) {}

  static of(root: Files, known?: Answers): Listing {
    return new Listing(new Searches(root, known), new Map());
  }

  get(path: string): Entry | undefined {
    return this.overlay.has(path) ? this.overlay.get(path) : this.searches.inRoot(path);
  }

  containing(text: string): string[] {
    return this.merged(this.searches.root.containing(text), (path) => path.includes(text));
  }

  matching(pattern: Pattern): string[] {
    return this.searches.matching(pattern).filter((path) => this.get(path));
  }

  /** A match that is known without a search, if there is one. */
  exampleOf(pattern: Pattern): string | undefined {
    const path = this.searches.examples.get(pattern.regex.source);
    return path !== undefined && this.get(path) ? path : undefined;
  }

  links(): string[] {
    return this.merged(this.searches.root.links(), (_path, { mode }) => mode === 'link');
  }

  with(changes: readonly Change[]): Listing {
    const overlay = new Map(this.overlay);
    for (const change of changes) {
      overlay.set(change.path, change.after);
      this.searches.lay(change);
    }
    return new Listing(this.searches, overlay, { overlay: this.overlay, paths: changes.map(({ path }) => path) });
  }

  /** What this listing says of the paths, and to the other questions so far, unless the answers are many. */
  answers(paths: readonly string[]): Answers {
    const matches: Answers['matches'] = [];
    const examples = new Map(this.searches.examples);
    for (const source of this.searches.patterns) {
      const found = this.searches.matching({ regex: new RegExp(source), clues: [{ text: '' }] });
      const exists = (path: string): boolean => this.get(path) !== undefined;
      if (found.length <= MAX_KEPT_MATCHES) matches.push([source, found.filter(exists)]);
      else examples.set(source, found.find(exists) ?? '');
    }
    const asked = new Set([...paths, ...matches.flatMap(([, found]) => found), ...examples.values()]);
    const others = this.searches.paths.filter((path) => !asked.has(path));
    const kept = [...asked, ...(others.length <= MAX_KEPT_OTHERS ? others : [])];
    return { matches, examples: [...examples], entries: kept.map((path) => [path, this.get(path) ?? null]) };
  }

  /** Both listings must come from the same root. */
  changesTo(other: Listing): Change[] {
    const paths =
      other.origin?.overlay === this.overlay ? other.origin.paths : [...this.overlay.keys(), ...other.overlay.keys()];
    return [...new Set(paths)]
      .map((path) => ({ path, before: this.get(path), after: other.get(path) }))
      .filter(({ before, after }) => before?.id !== after?.id || before?.mode !== after?.mode)
      .sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  private merged(fromRoot: string[], accepts: (path: string, entry: Entry) => boolean): string[] {
    if (this.overlay.size === 0) return fromRoot;
    const paths = fromRoot.filter((path) => !this.overlay.has(path));
    for (const [path, entry] of this.overlay) if (entry && accepts(path, entry)) paths.push(path);
    return paths;
  }
}
