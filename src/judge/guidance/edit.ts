import type { Guide } from '../../harness/facts/guidance.ts';
import { linesIn, readPage } from '../../harness/guidance/page.ts';
import { isSkill } from '../../harness/skills/index.ts';
import { linkedFrom } from '../../harness/skills/skill-file.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Comparison } from '../area.ts';
import { guidesOf, isInUse } from './facts.ts';
import { type Passage, passageOf } from './text/retention.ts';

/** The other guides that a text sends its reader to by name: "/release", "the release skill". */
function guidesNamedIn(lines: readonly string[], guides: readonly Guide[]): Guide[] {
  const names = new Set(
    lines.flatMap((line) => [
      ...(line.match(/(?<=[/$`*"':@])[\w-]+/g) ?? []),
      ...(line.match(/(?<![\w-])[\w-]+(?= (?:skill|command|subagent|agent)\b)|(?<=\b[Ss]kill[ (])[\w-]+/g) ?? []),
    ]),
  );
  return guides.filter((guide) => isSkill(guide) && names.has(guide.name));
}

/** The guides that one sends its reader to, by name or by path. */
export function guidesLinkedBy(tree: Tree, guide: Guide, guides: readonly Guide[]): Guide[] {
  const named = guidesNamedIn(linesIn(tree, guide.files), guides).filter(({ name }) => name !== guide.name);
  return [...named, ...guides.filter(({ files }) => guide.documents.includes(files[0] ?? ''))];
}

/** A change, as it concerns the guides. */
export class Edit {
  readonly before: Tree;
  readonly after: Tree;
  readonly earlier: Guide[];
  readonly later: Guide[];
  readonly changed: ReadonlySet<string>;

  constructor(readonly comparison: Comparison) {
    const { before, after, changes } = comparison;
    [this.before, this.after] = [before.tree, after.tree];
    [this.earlier, this.later] = [guidesOf(before.harness).filter(isInUse), guidesOf(after.harness)];
    this.changed = new Set(changes.map(({ path }) => path));
  }

  touches(paths: readonly string[]): boolean {
    return paths.some((path) => this.changed.has(path));
  }

  /** Whether a guide may say something else than it did. */
  rewrites(was: Guide, now: Guide): boolean {
    return was.path !== now.path || this.touches([was.path, ...was.files, ...was.documents, ...now.files]);
  }

  /** What the change writes into a file. */
  addedTo(path: string): Passage {
    return passageOf(path, linesIn(this.after, [path]), linesIn(this.before, [path]));
  }

  /** The files that a guide now sends its reader to, and did not before. */
  newlyLinked(was: Guide, now: Guide): string[] {
    const known = guidesLinkedBy(this.before, was, this.later);
    const guides = guidesLinkedBy(this.after, now, this.later).filter((guide) => !known.includes(guide));
    const documents = now.documents
      .filter((path) => !was.documents.includes(path))
      .flatMap((path) => (isSkill(now) ? linkedFrom(this.after, path, now).files : path));
    return [...new Set([...documents, ...guides.flatMap(({ files }) => files)])];
  }

  /** The file to blame for a guide's lost text: its own if that changed, else the linked one that shrank most. */
  blamed(was: Guide, now: Guide = was): string {
    const wordsIn = (tree: Tree, path: string): number => readPage(tree, path)?.words ?? 0;
    const fall = (path: string): number => wordsIn(this.before, path) - wordsIn(this.after, path);
    const linked = [...was.files, ...was.documents].filter((path) => this.changed.has(path));
    return this.changed.has(now.path) ? now.path : (linked.sort((a, b) => fall(b) - fall(a))[0] ?? now.path);
  }
}
