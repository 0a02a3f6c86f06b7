/** What a pipeline's change is judged against. */
export type Base =
  /** The merge base with a branch of origin. `isStale` where the runner's copy of that branch may be an old one. */
  | { kind: 'branch'; name: string; isStale?: boolean }
  /** The merge base with a commit. */
  | { kind: 'target'; commit: string }
  /** The default branch before a push, ancestor or not. */
  | { kind: 'old tip'; commit: string }
  /** No push started the pipeline, so only its last commit is new. */
  | { kind: 'parents' }
  /** The first push. */
  | { kind: 'none' };

/** The change that started a pipeline, as its provider describes it. The checkout has no say in that. */
export interface CiEvent {
  /** Names for the change's commit. The first that the clone has counts, and the last is fetched if it has none. */
  heads: string[];
  base: Base;
  /** The format of `check` that this provider's log understands. */
  format: 'github' | 'text';
  /** A file to append the Markdown summary to. */
  summaryFile?: string;
}

export type Variables = Readonly<Record<string, string | undefined>>;

/** @param before Both providers give zeros where the branch is new. */
export const baseOfPush = (before: string): Base =>
  /^0*$/.test(before) ? { kind: 'none' } : { kind: 'old tip', commit: before };
