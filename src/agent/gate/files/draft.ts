// What a tool call would make of the files, worked out without touching them.

import { basename, dirname, join } from 'node:path';
import { isInside } from '../../../base/disk-paths.ts';
import { landingOf, removalOf, statsOf, textOf } from '../../project.ts';
import type { FileEdit } from '../../protocol/tool-call.ts';

export interface FileChange {
  /** Absolute, with links followed. It may be a folder. */
  path: string;
  /** As it was named. */
  named: string;
  /** Null if it is removed; undefined if that cannot be told, or one of the fields below tells it. */
  after: string | null | undefined;
  /** Lines that it is known to get, where `after` is not known. */
  fragment?: string;
  /** The code that writes it, where `after` is not known. */
  writer?: string;
  copyOfFolder?: string;
  revision?: string;
  losesRunBit?: boolean;
}

export class Draft {
  readonly emptied: string[] = [];
  private readonly byPath = new Map<string, FileChange>();
  private readonly newLinks = new Map<string, string>();

  /** In the order of each path's last change. */
  get changes(): FileChange[] {
    return [...this.byPath.values()];
  }

  /** Undefined for a file that is missing, or whose text is not known. */
  read(path: string): string | undefined {
    const real = this.landing(path);
    return this.byPath.has(real) ? (this.byPath.get(real)?.after ?? undefined) : textOf(real);
  }

  write(named: string, after: string | undefined, details: Partial<FileChange> = {}): void {
    this.set({ path: this.landing(named), named, after, ...details });
  }

  /** A link is removed, not what it leads to. */
  remove(named: string): void {
    this.set({ path: removalOf(join(this.landing(dirname(named)), basename(named))), named, after: null });
  }

  /** Notes a folder whose contents go. They are removed one by one; this is for telling that it was all of them. */
  empty(folder: string): void {
    this.emptied.push(this.landing(folder));
  }

  link(path: string, target: string): void {
    this.remove(path);
    this.newLinks.set(path, target);
  }

  copy(from: string, to: string): void {
    this.write(to, this.read(from), statsOf(from)?.isDirectory() ? { copyOfFolder: this.landing(from) } : {});
  }

  apply({ path, movedTo, text, apply }: FileEdit): void {
    const after = apply(this.read(path));
    if (after === null || movedTo) this.remove(path);
    if (after !== null) this.write(movedTo ?? path, after, { fragment: text });
  }

  private landing(path: string): string {
    const [link, target] = [...this.newLinks].find(([one]) => isInside(path, one)) ?? ['', ''];
    return landingOf(target + path.slice(link.length));
  }

  private set(change: FileChange): void {
    this.byPath.delete(change.path);
    this.byPath.set(change.path, change);
  }
}
