import type { Change } from '../git/changes.ts';
import type { Blobs } from './blobs.ts';
import { type Derivation, Derivations } from './derivations.ts';
import { changesLink, touchedBy } from './interest.ts';
import { Links, type LinkTargets } from './links.ts';
import type { Listing } from './listing.ts';
import { Tree } from './tree.ts';

/** What was derived from one listing: the starting point for reading a similar one. */
export interface Knowledge {
  listing: Listing;
  links: LinkTargets;
  derivations: ReadonlyMap<string, Derivation>;
}

/** One state of a repository: a commit, the index, a folder, or any of those with edits laid over it. */
export class Snapshot {
  private opened?: Promise<{ tree: Tree; links: Links }>;

  constructor(
    readonly listing: Listing,
    readonly blobs: Blobs,
    /** Asked on the first read, so that it may bring all that was derived until then. */
    private prior?: () => Promise<Knowledge | undefined>,
    /** Set when this is exactly a commit. */
    readonly commit?: string,
  ) {}

  /** Runs a reader, fetching the files that it asks for. */
  async read<T>(reader: (tree: Tree) => T): Promise<T> {
    const tree = await this.tree();
    return this.blobs.settle(() => reader(tree));
  }

  /** For code that reads several snapshots inside one `blobs.settle`. */
  async tree(): Promise<Tree> {
    return (await this.open()).tree;
  }

  with(changes: readonly Change[], commit?: string): Snapshot {
    return new Snapshot(this.listing.with(changes), this.blobs, () => this.knowledge(), commit);
  }

  /** This snapshot with files written (a string) or removed (undefined). */
  withEdits(edits: Readonly<Record<string, string | undefined>>): Snapshot {
    return this.with(
      Object.entries(edits).map(([path, text]) => {
        const mode = this.listing.get(path)?.mode === 'executable' ? 'executable' : 'file';
        return { path, after: text === undefined ? undefined : this.blobs.proposed(text, mode) };
      }),
    );
  }

  changesTo(other: Snapshot): Change[] {
    return this.listing.changesTo(other.listing);
  }

  async knowledge(): Promise<Knowledge> {
    const { tree, links } = await this.open();
    return { listing: this.listing, links: links.targets, derivations: tree.derivations.valid };
  }

  private open(): Promise<{ tree: Tree; links: Links }> {
    this.opened ??= (async () => {
      const prior = await this.prior?.();
      this.prior = undefined;
      const changes = prior?.listing.changesTo(this.listing) ?? [];
      const links = new Links(prior && !changes.some(changesLink) ? prior.links : await this.readLinks());
      const derivations = new Derivations(this.blobs);
      if (prior) derivations.inherit(prior.derivations, touchedBy(changes, links));
      const tree = new Tree(this.listing, links, this.blobs, derivations);
      if (!changes.some(changesLink)) tree.prefetch();
      return { tree, links };
    })();
    return this.opened;
  }

  private readLinks(): Promise<LinkTargets> {
    const paths = this.listing.links();
    return this.blobs.settle(() =>
      paths.map((path) => {
        const entry = this.listing.get(path);
        const content = entry && this.blobs.get(entry);
        return [path, content && 'text' in content ? content.text : path];
      }),
    );
  }
}
