// Which guides of the change are a guide of the base: at its path, under its name, or renamed.
import { groupBy } from '../../base/group-by.ts';
import { memoized } from '../../base/memoized.ts';
import { stringOf } from '../../formats/values.ts';
import type { Guide } from '../../harness/facts/guidance.ts';
import { linesIn, readPage } from '../../harness/guidance/page.ts';
import { countWords } from '../../harness/guidance/words.ts';
import { isSkill } from '../../harness/skills/index.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Edit } from './edit.ts';
import { shareOf } from './facts.ts';
import { LIKENESS, retentionOf } from './text/retention.ts';
import { bareLine, likeness, termsOf, wordsOf } from './text/words.ts';

export const descriptionOf = (tree: Tree, { path }: Guide): string =>
  stringOf(readPage(tree, path)?.frontmatter.data.description) ?? '';

export const topicOf = (tree: Tree, guide: Guide): string =>
  isSkill(guide) ? `${guide.name} ${descriptionOf(tree, guide)}` : '';

/** Skills, commands and subagents turn into one another. */
const familyOf = (guide: Guide): string => (isSkill(guide) ? 'skill' : guide.kind);
export const titleOf = (guide: Guide): string => `${familyOf(guide)} ${guide.name}`;
const placeOf = (guide: Guide, path = guide.path): string => `${familyOf(guide)} ${path}`;

const LIKE_TOPIC = 0.4;

/** Half of a short skill can be the template that it was written from, so more must be found to know it again. */
export const shareToRecognize = (guide: Guide): number => (isSkill(guide) && guide.size < 200 ? 0.7 : shareOf(guide));

export interface Successors {
  of(was: Guide): readonly Guide[];
  /** Whether a guide of the change was there before, as itself. */
  isOld(now: Guide): boolean;
  /** A skill's lines, less those that other skills have too: a shared template makes no two skills the same. */
  distinctLines(tree: Tree, guide: Guide): readonly string[];
}

export function successorsIn(edit: Edit): Successors {
  const { before, after, earlier, later } = edit;
  const [byPlace, byTitle] = [groupBy(later, (guide) => placeOf(guide)), groupBy(later, titleOf)];
  const [oldPlaces, oldTitles] = [new Set(earlier.map((guide) => placeOf(guide))), new Set(earlier.map(titleOf))];

  let template: Set<string> | undefined;
  function distinctLines(tree: Tree, guide: Guide): readonly string[] {
    const lines = linesIn(tree, guide.files);
    if (!isSkill(guide)) return lines;
    const staying = (): string[] =>
      earlier.flatMap((one) => (isSkill(one) && byTitle.has(titleOf(one)) ? one.path : []));
    template ??= new Set(linesIn(before, staying()).map(bareLine));
    const distinct = lines.filter((line) => !template?.has(bareLine(line)));
    return countWords(distinct) > 0 ? distinct : lines;
  }

  const termsIn = (tree: Tree) =>
    memoized((guide: Guide) => ({
      text: termsOf(wordsOf(distinctLines(tree, guide))),
      topic: termsOf(wordsOf([topicOf(tree, guide)])),
    }));
  const [oldTerms, newTerms] = [termsIn(before), termsIn(after)];

  /** The skill under a new name that is most like this one, if it is like enough. */
  function renamed(was: Guide): Guide[] {
    const [best] = later
      .filter((now) => isSkill(now) && !oldTitles.has(titleOf(now)))
      .map((now) => {
        const sameTopic = likeness(oldTerms(was).topic, newTerms(now).topic) >= LIKE_TOPIC;
        const needed = sameTopic ? LIKENESS.underALikeName : LIKENESS.elsewhere;
        return { now, sameTopic, margin: likeness(oldTerms(was).text, newTerms(now).text) - needed };
      })
      .sort((a, b) => b.margin - a.margin);
    if (!best || best.margin < 0) return [];
    const [old, now] = [distinctLines(before, was), linesIn(after, best.now.files)];
    return best.sameTopic || retentionOf({ old, now, needed: shareToRecognize(was) }).isEnough ? [best.now] : [];
  }

  return {
    of: memoized(
      (was: Guide) =>
        byPlace.get(placeOf(was)) ??
        byPlace.get(placeOf(was, edit.comparison.renames.follow(was.path))) ??
        byTitle.get(titleOf(was)) ??
        (isSkill(was) ? renamed(was) : []),
    ),
    isOld: (now) => oldPlaces.has(placeOf(now)),
    distinctLines,
  };
}
