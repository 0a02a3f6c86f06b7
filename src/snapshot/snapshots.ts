import type { Change } from '../git/changes.ts';
import { GitError } from '../git/git.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import { changesBetween, listTree, stagedChanges } from '../git/trees.ts';
import { Blobs } from './blobs.ts';
import { filesOfTree, Listing } from './listing.ts';
import type { Answers } from './searches.ts';
import { secretsInBlob } from './secrets.ts';
import { type Knowledge, Snapshot } from './snapshot.ts';
import { readStore, type Stored, writeStore } from './store.ts';
import type { Tree } from './tree.ts';
import { workingTreeChanges } from './working-tree.ts';

/** Past this many changes from the stored commit, listing the tree is cheaper than carrying them along. */
const MAX_DRIFT = 1000;

/** The snapshots of one repository. Each starts from what was derived for the one before, the first from the cache. */
export class Snapshots {
  readonly blobs: Blobs;
  private readonly commits = new Map<string, Snapshot>();
  private latest?: Snapshot;
  private stored?: Stored;
  /** Whether the stored answers were not enough. */
  private hasListed = false;

  /** @param staged The staged changes, if git has been asked for them already. */
  constructor(
    readonly repository: Repository,
    private readonly staged?: Change[],
  ) {
    this.blobs = new Blobs(repository);
  }

  /** @param id A full commit id; undefined for the nothing that comes before the first commit. */
  commit(id: string | undefined): Snapshot {
    const treeish = id ?? this.repository.emptyTree;
    let snapshot = this.commits.get(treeish);
    if (!snapshot) {
      snapshot = this.latest ? this.follow(this.latest, treeish) : this.first(treeish);
      this.commits.set(treeish, snapshot);
      this.latest = snapshot;
    }
    return snapshot;
  }

  head(): Snapshot {
    return this.commit(this.repository.head);
  }

  /** What `git commit` would record. A path in conflict keeps the content that it has in HEAD. */
  index(): { snapshot: Snapshot; unmerged: string[] } {
    workTreeOf(this.repository);
    const { changes, unmerged } = this.staged ? { changes: this.staged, unmerged: [] } : stagedChanges(this.repository);
    return { snapshot: this.head().with(changes), unmerged };
  }

  /** The files on disk, less those that git ignores. */
  workingTree(): Snapshot {
    return this.head().with(workingTreeChanges(this.repository));
  }

  /**
   * For a long walk: starts again from a commit's snapshot, with only what `reader` needs of all that was derived. Earlier
   * snapshots cannot be compared with later ones.
   */
  restartAt(commit: string, snapshot: Snapshot, reader: (tree: Tree) => unknown): Snapshot {
    const [{ links }, tree] = [snapshot.knowledge(), snapshot.tree()];
    const prior = { listing: this.listingOf(commit), links, derivations: tree.derivations.usedBy(() => reader(tree)) };
    this.latest = new Snapshot(prior.listing, this.blobs, () => prior, commit);
    this.commits.clear();
    this.commits.set(commit, this.latest);
    return this.latest;
  }

  /** Keeps what was derived from a commit for the next run, if any of it is new. */
  remember(snapshot: Snapshot): void {
    if (!snapshot.commit || this.blobs.lacksObjects) return;
    const [{ links, listing }, tree] = [snapshot.knowledge(), snapshot.tree()];
    // A result that nothing uses any more, such as the trace of a deleted step, would stay for ever. It may also hold a
    // secret that no file of this commit has, which the search below would miss.
    const roots = new Set([...(this.stored?.roots ?? []), ...tree.derivations.roots]);
    const derivations = tree.derivations.reachedFrom(roots);
    const known = new Set(this.stored?.derivations.values());
    const fresh = [...derivations.values()].filter((derivation) => !known.has(derivation));
    if (!this.hasListed && fresh.length === 0) return;
    this.hasListed = false;
    const read = [...new Set(fresh.flatMap(({ paths }) => paths))];
    const found = this.blobs.settle(() =>
      read.flatMap((path) => {
        const entry = listing.get(path);
        return entry && entry.mode !== 'submodule' ? secretsInBlob(this.blobs, entry.id, path) : [];
      }),
    );
    this.stored = writeStore(this.repository, {
      commit: snapshot.commit,
      secrets: [...(this.stored?.secrets ?? []), ...found],
      links,
      answers: listing.answers([...derivations.values()].flatMap(({ paths, sought }) => [...paths, ...sought])),
      roots: [...roots].filter((key) => derivations.has(key)),
      derivations,
    });
  }

  private first(treeish: string): Snapshot {
    const stored = readStore(this.repository, this.blobs);
    const drift = stored && this.driftFrom(stored.commit, treeish);
    if (!stored || !drift) return new Snapshot(this.listingOf(treeish), this.blobs, undefined, treeish);

    this.stored = stored;
    const isFar = drift.length > MAX_DRIFT;
    const root = isFar ? this.listingOf(treeish) : this.listingOf(stored.commit, stored.answers);
    const backwards = (): Change[] => drift.map(({ path, before, after }) => ({ path, before: after, after: before }));
    const [then, now] = isFar ? [root.with(backwards()), root] : [root, root.with(drift)];
    const prior: Knowledge = { listing: then, links: stored.links, derivations: stored.derivations };
    return new Snapshot(now, this.blobs, () => prior, treeish);
  }

  private listingOf(treeish: string, known?: Answers): Listing {
    const list = (): string => {
      this.hasListed = true;
      return listTree(this.repository, treeish);
    };
    return Listing.of(filesOfTree(list), known);
  }

  private follow(from: Snapshot, treeish: string): Snapshot {
    return from.with(changesBetween(this.repository, from.commit ?? this.repository.emptyTree, treeish), treeish);
  }

  private driftFrom(stored: string, treeish: string): Change[] | undefined {
    try {
      return changesBetween(this.repository, stored, treeish);
    } catch (error) {
      // The cached commit may have been pruned since.
      if (error instanceof GitError) return undefined;
      throw error;
    }
  }
}

/** With no commit, the one snapshot is the empty one before the first commit. */
export function snapshotsOf(snapshots: Snapshots, commits: readonly (string | undefined)[]): Snapshot[] {
  return (commits.length > 0 ? commits : [undefined]).map((commit) => snapshots.commit(commit));
}
