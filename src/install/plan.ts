import { isUtf8 } from 'node:buffer';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { pathWithin } from '../base/disk-paths.ts';
import { GuardError } from '../base/errors.ts';
import type { Edit, ReadFile } from './edit.ts';
import { changesNothing, stateOnDisk } from './file-state.ts';

/** With links followed, also where the end of the path does not exist yet. */
export const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

const leavesRepository = (path: string): GuardError =>
  new GuardError(`${path} lies behind a link that leaves the repository.`, 'Replace the link with what it leads to.');

/** The disk with edits laid over it. They are applied in the order of each path's last edit. */
export class Plan {
  private planned = new Map<string, Edit>();
  /** What the user should know or do. */
  readonly notes: string[] = [];

  constructor(readonly top: string) {}

  /** The path itself: a link is not followed. */
  state(path: string): Edit {
    return this.planned.get(this.keyOf(path)) ?? { ...stateOnDisk(resolve(this.top, path)), path };
  }

  /** What a link at the path leads to. */
  target(path: string): Edit {
    const state = this.state(path);
    if (!state.link) return state;
    const real = realPath(resolve(this.top, dirname(path), String(state.content)));
    return this.planned.get(this.inWorkTree(real) ?? real) ?? stateOnDisk(real);
  }

  readonly read: ReadFile = (path) => this.target(path).content?.toString();

  /** Whether a file has this text. With core.autocrlf, git checks it out with other line ends. */
  holds(path: string, text: string): boolean {
    return this.read(path)?.replaceAll('\r\n', '\n') === text;
  }

  /** Replaces the path itself, link or not. */
  put(edit: Edit): void {
    const mode = edit.mode ?? this.state(edit.path).mode;
    const path = this.keyOf(edit.path);
    if (isAbsolute(path) && !isAbsolute(edit.path)) throw leavesRepository(edit.path);
    this.planned.delete(path);
    this.planned.set(path, { ...edit, path, mode });
  }

  /** Writes or removes a file. One of the work tree is written through links, but never outside the repository. */
  write(path: string, content: Edit['content'], mode?: number): void {
    const before = this.target(path);
    if (content === before.content?.toString() && mode === undefined) return;
    const real = isAbsolute(path) ? path : this.inWorkTree(realPath(resolve(this.top, path)));
    if (real === undefined) throw leavesRepository(path);
    if (typeof content === 'string' && before.content instanceof Buffer && !isUtf8(before.content)) {
      throw new GuardError(`${path} is not UTF-8, so an edit could damage it.`, 'Save it as UTF-8.');
    }
    this.put({ path: real, content, mode });
  }

  /** Plans edits that are applied before all those planned so far. */
  ahead(planner: () => void): void {
    const earlier = new Set(this.planned.keys());
    planner();
    const all = [...this.planned];
    this.planned = new Map([...all.filter(([path]) => !earlier.has(path)), ...all]);
  }

  /** The new text of each file of the work tree. */
  texts(): string[] {
    return [...this.planned.values()].flatMap(({ path, content }) =>
      typeof content === 'string' && !isAbsolute(path) ? content : [],
    );
  }

  edits(): Edit[] {
    return [...this.planned.values()].filter(
      (edit) => !changesNothing(edit, stateOnDisk(resolve(this.top, edit.path))),
    );
  }

  /** One name for a file, whatever links lead to its folder. */
  private keyOf(path: string): string {
    if (isAbsolute(path)) return resolve(path);
    const real = join(realPath(resolve(this.top, dirname(path))), basename(path));
    return this.inWorkTree(real) ?? real;
  }

  private inWorkTree(real: string): string | undefined {
    const path = pathWithin(this.top, real);
    return path?.startsWith('.git/') ? undefined : path;
  }
}
