/** One planned change to one file. Planning touches nothing; `applyEdits` makes all of them or none. */
export interface Edit {
  /** From the top of the work tree, with `/`; absolute for a file that is never committed. */
  path: string;
  /** The whole new content. Undefined removes the file. */
  content: string | Buffer | undefined;
  /** By default a file keeps its mode, and a new one is not executable. */
  mode?: number;
  /** The content is the target of a symbolic link. */
  link?: boolean;
}

/** A file's text as it is saved (line ends and byte order mark too), with the edits planned so far. */
export type ReadFile = (path: string) => string | undefined;
