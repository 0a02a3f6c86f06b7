import { linesIn, wordsIn } from '../../harness/guidance/page.ts';
import type { Skill } from '../../harness/skills/index.ts';
import type { Side } from '../area.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { amountOf, shareKept, shareToStayAbove } from '../guidance/retention.ts';
import { skillsNamedIn, topicOf } from './heirs.ts';
import { HALF, idOf, titleOf } from './ids.ts';

/** The documents and the other skills that it now sends its reader to, and did not before. */
export function newlyLinked(edit: Edit, was: Skill, now: Skill): string[] {
  const { before, after } = edit.comparison;
  const { skills } = after.harness;
  const known = skillsNamedIn(linesIn(before.tree, was.files), skills);
  const named = skillsNamedIn(linesIn(after.tree, now.files), skills).filter(
    (other) => !known.includes(other) && other.name !== now.name,
  );
  const documents = now.documents.filter((path) => !was.documents.includes(path));
  const bundled = skills.filter(({ path }) => documents.includes(path));
  return [...new Set([...documents, ...[...named, ...bundled].flatMap(({ files }) => files)])];
}

/** A linked document counts by its size alone, and only as far as it made up the skill's. */
function keptOf(edit: Edit, was: Skill, now: Skill, enough: number): number {
  const { before, after } = edit.comparison;
  const own = wordsIn(before.tree, was.files);
  const borrowed = was.size - own;
  const grown = Math.max(0, wordsIn(after.tree, now.files) - own);
  const stillBorrowed = borrowed > 0 ? Math.min(borrowed, wordsIn(after.tree, now.documents) + grown) : 0;
  const ask = (linked: string[]): number =>
    shareKept({
      old: linesIn(before.tree, was.files),
      now: linesIn(after.tree, [...now.files, ...linked]),
      topic: topicOf(before.tree, was),
      bystander: was.path !== now.path && before.tree.has(now.path) && !edit.touches(now.files),
      enough: borrowed > 0 ? 1 : enough,
      elsewhere: () => edit.arrivalsOutside([...now.files, ...linked]),
    });
  const whole = (share: number): number => (borrowed > 0 ? (share * own + stillBorrowed) / was.size : share);
  const alone = whole(ask([]));
  const linked = alone < enough ? newlyLinked(edit, was, now) : [];
  return linked.length > 0 ? Math.max(alone, whole(ask(linked))) : alone;
}

export function substanceLoss(edit: Edit, was: Skill, now: Skill): Loss | undefined {
  if (was.size === 0) return undefined;
  const id = idOf(was, 'size');
  const recorded = Number(edit.comparison.floor[id] ?? 0);
  // The baseline has the size of the fullest copy, and a shorter one has not worn down for being shorter.
  const isFullest = (skill: Skill, { harness }: Side): boolean =>
    harness.skills.every(({ name, size }) => name !== skill.name || size <= skill.size);
  const mayWear = now.size < was.size && isFullest(was, edit.comparison.before);
  const enough = Math.max(HALF, mayWear ? shareToStayAbove(recorded * HALF, was.size, now.size) : 0);
  const kept = keptOf(edit, was, now, enough);
  if (kept >= enough) return undefined;

  const path = edit.changed.has(now.path) ? now.path : (edit.harmed([...was.files, ...was.documents]) ?? now.path);
  const loss = { rule: 'skills/gutted', protections: [id], path };
  const fix = 'Put the instructions back, or move them to a file that it links.';
  if (kept >= HALF)
    return {
      ...loss,
      message: `${titleOf(now)} has worn down to ${now.size} words, under half of the ${recorded} that the baseline records.`,
      fix,
    };
  const { tree } = edit.comparison.after;
  const gone = [...was.files.slice(1), ...was.documents].find((file) => file === path && !tree.has(file));
  const shrunk = now.size < was.size * HALF ? `it falls from ${was.size} words to ${now.size}` : undefined;
  const how = gone ? `${gone}, which it links, is gone` : (shrunk ?? 'the new text is filler, or about something else');
  return {
    ...loss,
    message: `${titleOf(now)} keeps ${amountOf(kept)} of its instructions: ${how}.`,
    fix: gone ? 'Restore that file, or link the one that has its text now.' : fix,
  };
}
