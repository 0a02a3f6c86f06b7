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
  private opened?: { tree: Tree; links: Links };

  constructor(
    readonly listing: Listing,
    readonly blobs: Blobs,
    /** Asked on the first read, so that it may bring all that was derived until then. */
    private prior?: () => Knowledge | undefined,
    /** Set when this is exactly a commit. */
    readonly commit?: string,
  ) {}

  /** Runs a reader, fetching the files that it asks for. */
  read<T>(reader: (tree: Tree) => T): T {
    const tree = this.tree();
    return this.blobs.settle(() => reader(tree));
  }

  /** For code that reads several snapshots inside one `blobs.settle`. */
  tree(): Tree {
    return this.open().tree;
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

  knowledge(): Knowledge {
    const { tree, links } = this.open();
    return { listing: this.listing, links: links.targets, derivations: tree.derivations.valid };
  }

  private open(): { tree: Tree; links: Links } {
    if (this.opened) return this.opened;
    const prior = this.prior?.();
    const changes = prior?.listing.changesTo(this.listing) ?? [];
    const links = new Links(prior && !changes.some(changesLink) ? prior.links : this.readLinks());
    const derivations = new Derivations(this.blobs);
    if (prior) derivations.inherit(prior.derivations, touchedBy(changes, links));
    const tree = new Tree(this.listing, links, this.blobs, derivations);
    if (!changes.some(changesLink)) tree.prefetch();
    this.prior = undefined;
    this.opened = { tree, links };
    return this.opened;
  }

  private readLinks(): LinkTargets {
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
