// Whether a change keeps enough of a text: word for word, reworded, translated, or moved to another file.
import { memoizedByObjects } from '../../../base/memoized.ts';
import { countWords } from '../../../harness/guidance/words.ts';
import { countPoints, missingFrom, type Points, pointsOf } from './points.ts';
import { isTranslation } from './translation.ts';
import { bareLine, likeness, runsOf, sizeOf, substanceOf, termsOf, type Words, without, wordsOf } from './words.ts';

/**
 * The likeness from which new text counts as a rewording of what went. In public repositories, rewrites of one skill
 * measure above 0.35; two skills of one repository about 0.2, and rarely over 0.45; skills of two repositories 0.13.
 */
export const LIKENESS = { inAFewWords: 0.1, inAPage: 0.18, inMore: 0.27, underALikeName: 0.3, elsewhere: 0.47 };
const [A_FEW_WORDS, A_PAGE] = [40, 200];

/** With fewer points than this, a text is measured by its words alone. */
const ENOUGH_POINTS = 5;
/** With this share of its points, a text has kept its substance however many words it lost. */
const MOST_POINTS = 2 / 3;
const WORDS_OF_A_POINT = 8;
/** How many old words one new word on the same subject may stand for, in a summary. */
const CONDENSING = 2.5;

/** Text in another file, which may hold some of what went. */
export interface Passage {
  path: string;
  words: Words;
  runs: ReadonlySet<string>;
  points: Points;
  /** The change wrote it. Text that was there before counts only word for word. */
  isNew: boolean;
}

const NO_LINES: readonly string[] = [];

const newIn = memoizedByObjects((lines: readonly string[], earlier: readonly string[]) => {
  const words = earlier.length > 0 ? without(wordsOf(lines), runsOf(wordsOf(earlier))) : wordsOf(lines);
  const known = new Set(earlier);
  const points = pointsOf(lines.filter((line) => !known.has(line) || line.includes('```')));
  return { words, runs: runsOf(words), points };
});

export function passageOf(path: string, lines: readonly string[], earlier?: readonly string[]): Passage {
  return { path, ...newIn(lines, earlier ?? NO_LINES), isNew: earlier !== undefined };
}

export interface Rewrite {
  old: readonly string[];
  /** What stands in its place. */
  now: readonly string[];
  /** The share that must be kept. */
  needed: number;
  /** The old text's name and description. */
  topic?: string;
  /** `now`, or a part of it, was there before, so it takes more to show that it says the same. */
  isUntouched?: boolean;
  elsewhere?(): readonly Passage[];
}

export interface Retention {
  isEnough: boolean;
  /** It is not enough, but other words on the same subject may say the same. */
  isInDoubt?: boolean;
  /** The share of its words that is kept. */
  share: number;
  points: { before: number; kept: number };
  /** The other files that it took to get there. */
  movedTo: string[];
}

/** What is still unaccounted for, and the new text that makes up for it. */
interface Balance {
  lostWords: Words;
  lostPoints: Points;
  newWords: number;
  newPoints: number;
}

/** How many words of `added` stand for the lost ones: none unless it is about the same. */
function rewordedSize({ old, now, topic = '' }: Rewrite, lost: Words, added: Words, isUntouched = false): number {
  // Languages differ in how many words they need.
  if (isTranslation(old, now, lost, added)) return substanceOf(added) * 1.5;
  // The longer two texts are, the more terms they share by chance.
  const isShort = Math.min(sizeOf(lost), sizeOf(added)) < A_PAGE;
  const inPlace = sizeOf(lost) < A_FEW_WORDS ? LIKENESS.inAFewWords : isShort ? LIKENESS.inAPage : LIKENESS.inMore;
  const isAlike = (words: Words): boolean =>
    likeness(termsOf(words), termsOf(added)) >= (isUntouched ? LIKENESS.elsewhere : inPlace);
  return added.length > 0 && (isAlike(lost) || isAlike(wordsOf([...old, topic]))) ? substanceOf(added) : 0;
}

/** Points decide where they are clear: most are kept, or few are and little was written in their place. */
function weigh(words: Words, before: number, balance: Balance, needed: number): Omit<Retention, 'movedTo'> {
  const share = 1 - Math.max(0, sizeOf(balance.lostWords) - balance.newWords) / (sizeOf(words) || 1);
  const found = before - countPoints(balance.lostPoints);
  const kept = Math.min(before, found + balance.newPoints);
  const hasMost = kept >= before * Math.max(needed, MOST_POINTS);
  const hasFew = found + balance.newWords / WORDS_OF_A_POINT < (before * needed) / 2;
  const isEnough = before < ENOUGH_POINTS ? share >= needed : hasMost || (share >= needed && !hasFew);
  return { isEnough, share, points: { before, kept } };
}

/** Cheap, and true of most edits. */
function keepsNearlyEveryLine({ old, now, needed }: Rewrite): boolean {
  const held = new Set(now.map(bareLine));
  const kept = old.filter((line) => held.has(bareLine(line)));
  return (kept.length === old.length && needed <= 1) || countWords(kept) >= countWords(old) * Math.max(needed, 0.9);
}

export function retentionOf(rewrite: Rewrite): Retention {
  const { old, now, needed } = rewrite;
  if (keepsNearlyEveryLine(rewrite)) return { isEnough: true, share: 1, points: { before: 0, kept: 0 }, movedTo: [] };

  const [was, is] = [passageOf('', old), passageOf('', now)];
  const newPointsIn = ({ points }: Passage): number => countPoints(missingFrom(points, was.points, was.runs));
  const lostWords = without(was.words, is.runs);
  const added = without(is.words, was.runs);
  const newWords = now.length > 0 ? rewordedSize(rewrite, lostWords, added, rewrite.isUntouched) : 0;
  const balance: Balance = {
    lostWords,
    lostPoints: missingFrom(was.points, is.points, is.runs),
    newWords,
    newPoints: Math.min(newWords, newPointsIn(is)),
  };
  const inPlace = weigh(was.words, countPoints(was.points), balance, needed);
  if (inPlace.isEnough) return { ...inPlace, movedTo: [] };

  const [lostTerms, keptRuns] = [termsOf(lostWords), new Set(is.runs)];
  const lostRuns = [...was.runs].filter((run) => !keptRuns.has(run));
  const movedTo = (rewrite.elsewhere?.() ?? []).flatMap((passage) => {
    const shared = lostRuns.filter((run) => passage.runs.has(run) && !keptRuns.has(run));
    const isAlike = passage.isNew && likeness(lostTerms, termsOf(passage.words)) >= LIKENESS.elsewhere;
    if (shared.length === 0 && !isAlike) return [];
    for (const run of shared) keptRuns.add(run);
    balance.lostPoints = missingFrom(balance.lostPoints, passage.points, passage.runs);
    if (isAlike) {
      balance.newWords += substanceOf(without(passage.words, was.runs));
      balance.newPoints += newPointsIn(passage);
    }
    return passage.path;
  });
  balance.lostWords = without(was.words, keptRuns);
  const summary = {
    ...balance,
    newWords: balance.newWords - newWords + CONDENSING * rewordedSize(rewrite, lostWords, added),
  };
  const isInDoubt = weigh(was.words, countPoints(was.points), summary, needed).isEnough;
  return { ...weigh(was.words, countPoints(was.points), balance, needed), isInDoubt, movedTo };
}

/** Whether `now` has nearly all of these lines. */
export function isCopiedIn(lines: readonly string[], now: readonly string[]): boolean {
  const wanted = [...new Set(lines.map(bareLine))].filter((line) => /\p{L}/u.test(line));
  const held = new Set(now.map(bareLine));
  return wanted.filter((line) => held.has(line)).join('').length >= wanted.join('').length * 0.85;
}
