// Where a guide's text is after the change.
import type { Guide } from '../../harness/facts/guidance.ts';
import { commandsNamedIn } from '../../harness/guidance/commands.ts';
import { linesIn, wordsIn } from '../../harness/guidance/page.ts';
import { isSkill } from '../../harness/skills/index.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Edit, guidesLinkedBy } from './edit.ts';
import { CONTEXT_WORDS, shareOf, textFact } from './facts.ts';
import { type Successors, shareToRecognize, titleOf, topicOf } from './successors.ts';
import { isCopiedIn, type Passage, passageOf, type Retention, retentionOf } from './text/retention.ts';

/** Under this, a guide that names one other only points at it. */
const WORDS_OF_A_POINTER = 40;
const NEARLY_ALL = 0.9;

export interface Whereabouts {
  /** The successors that have enough of it. */
  successors: Guide[];
  /** Those, and the other guides that its text went to. Empty if it is lost. */
  holders: Guide[];
  /** For a loss: the successor that falls short, and by how much. */
  remains?: { now: Guide; retention: Retention; recorded?: number };
}

/** The share that one change must keep. */
function shareNeeded(was: Guide, isGone: boolean): number {
  return shareOf(was) * (was.kind === 'context' ? Math.min(1, ((isGone ? 3 : 1) * CONTEXT_WORDS) / was.size) : 1);
}

/** The share that keeps a shrinking guide from wearing below its share of the size in the baseline. */
function shareAgainstWear(edit: Edit, was: Guide, now: Guide, recorded: number): number {
  const limit = recorded * shareOf(was);
  const largest = (guides: readonly Guide[], guide: Guide): number =>
    Math.max(...guides.filter((one) => titleOf(one) === titleOf(guide)).map(({ size }) => size));
  // The baseline has the size of the fullest copy, and a shorter one has not worn down for being shorter.
  if (now.size >= was.size || largest(edit.earlier, was) > was.size || largest(edit.later, now) >= limit) return 0;
  return was.size >= limit ? limit / was.size : NEARLY_ALL;
}

/** What the change writes where an agent will read it. Decisions may go to any document. */
function additionsFor(edit: Edit, was: Guide, except: readonly string[]): Passage[] {
  const read = edit.later.flatMap(({ files, documents }) => [...files, ...documents]);
  const paths = was.kind === 'decisions' ? [...edit.changed].filter((path) => path.endsWith('.md')) : new Set(read);
  return [...paths]
    .filter((path) => edit.changed.has(path) && !except.includes(path))
    .map((path) => edit.addedTo(path));
}

/** A short skill's size counts the documents that it links. Those are measured by their size alone. */
function shareOfOwnText(edit: Edit, was: Guide, now: Guide, needed: number): number {
  const own = wordsIn(edit.before, was.files);
  if (was.size <= own) return needed;
  const grown = Math.max(0, wordsIn(edit.after, now.files) - own);
  return (needed * was.size - Math.min(was.size - own, wordsIn(edit.after, now.documents) + grown)) / (own || 1);
}

function retentionIn(edit: Edit, was: Guide, now: Guide, share: number, isOld: boolean): Retention {
  const needed = shareOfOwnText(edit, was, now, share);
  const wasThere = isOld && was.path !== now.path && !edit.touches([now.path, ...now.files]);
  // A link to a long text on a nearby subject is no rewording.
  const isBorrowed = (path: string): boolean => edit.before.has(path) && ![...was.files, ...now.files].includes(path);
  const linked = (): Passage[] => now.documents.map((path) => passageOf(path, linesIn(edit.after, [path])));
  const within = (files: string[]): Retention =>
    retentionOf({
      old: linesIn(edit.before, was.files),
      now: linesIn(edit.after, files),
      needed,
      topic: topicOf(edit.before, was),
      isUntouched: wasThere || files.some(isBorrowed),
      elsewhere: () => [...additionsFor(edit, was, files), ...linked()],
    });
  const moved = within(now.files);
  const more = moved.isEnough ? [] : edit.newlyLinked(was, now).filter((path) => !now.files.includes(path));
  const wider = more.length > 0 ? within([...new Set([...now.files, ...more])]) : moved;
  return wider.isEnough ? wider : moved;
}

/** Two skills from one template differ in little but their commands, and then neither is the other's copy. */
function isCopy(edit: Edit, was: Guide, other: Guide): boolean {
  if (!isCopiedIn(linesIn(edit.before, was.files.slice(0, 1)), linesIn(edit.after, other.files))) return false;
  const commandsIn = (tree: Tree, paths: readonly string[]): string[] =>
    paths.flatMap((path) => commandsNamedIn(tree, path).map(({ text }) => text));
  const theirs = commandsIn(edit.after, other.files);
  const stays = (command: string): boolean =>
    theirs.includes(command) || theirs.includes(command.replaceAll(was.name, other.name));
  return !isSkill(was) || other.name === was.name || commandsIn(edit.before, [was.path]).every(stays);
}

/** The guide that a short one only points at. */
export function targetOf(edit: Edit, was: Guide): Guide | undefined {
  if (wordsIn(edit.before, was.files.slice(0, 1)) >= WORDS_OF_A_POINTER) return undefined;
  const imported = edit.earlier.filter(({ files }) => was.files.slice(1).includes(files[0] ?? ''));
  const targets = [...imported, ...guidesLinkedBy(edit.before, was, edit.earlier)].filter((one) => one !== was);
  return new Set(targets.map(titleOf)).size === 1 ? targets[0] : undefined;
}

function guidesHolding(edit: Edit, was: Guide, paths: readonly string[]): Guide[] {
  return paths.flatMap((path) => {
    const holding = edit.later.filter(({ files }) => files.includes(path));
    const linking = edit.later.filter(({ documents }) => documents.includes(path));
    return holding[0] ?? linking[0] ?? { ...was, path, files: [path] };
  });
}

/** For a guide with no one successor: it was split or merged, or was a duplicate or a mere pointer. */
function otherHolders(edit: Edit, successors: Successors, was: Guide): Guide[] {
  const { isEnough, movedTo } = retentionOf({
    old: successors.distinctLines(edit.before, was),
    now: [],
    needed: shareToRecognize(was),
    elsewhere: () => additionsFor(edit, was, []),
  });
  if (isEnough && movedTo.length > 0) return guidesHolding(edit, was, movedTo);
  const copy = edit.later.find((other) => other.path !== was.path && isCopy(edit, was, other));
  const target = copy ? undefined : targetOf(edit, was);
  return copy ? [copy] : [...(target ? successors.of(target) : [])];
}

export function whereaboutsOf(edit: Edit, successors: Successors, was: Guide): Whereabouts {
  const all = successors.of(was);
  const isGone = all[0]?.path !== was.path;
  const unedited = all.filter((now) => was.size === 0 || !edit.rewrites(was, now));
  if (unedited.length > 0) return { successors: unedited, holders: unedited };

  const { name, strength } = textFact(was);
  // With no baseline, the floor is costly to list.
  const mayWear = strength !== 1 && all.some(({ size }) => size < was.size);
  const recorded = mayWear ? Number(edit.comparison.floor[name] ?? 0) : 0;
  const measured = all.map((now) => {
    const [share, wear] = [shareNeeded(was, isGone), shareAgainstWear(edit, was, now, recorded)];
    const retention = retentionIn(edit, was, now, Math.max(share, wear), successors.isOld(now));
    return { now, retention, recorded: wear > share && retention.share >= share ? recorded : undefined };
  });
  const good = measured.filter(({ retention }) => retention.isEnough);
  if (good.length > 0) {
    const found = good.map(({ now }) => now);
    const moved = guidesHolding(edit, was, good[0]?.retention.movedTo ?? []);
    return { successors: found, holders: [...new Set([...found, ...moved])] };
  }
  // Each session starts from a root context file, and a skill that stays must still work by itself.
  const mayBeElsewhere = was.kind !== 'context' && (isGone || !isSkill(was));
  const remains = measured.find(({ now, retention }) => !isGone || !successors.isOld(now) || retention.isInDoubt);
  return { successors: [], holders: mayBeElsewhere ? otherHolders(edit, successors, was) : [], remains };
}
