// How much of a text a change keeps: word for word, reworded, translated, or moved to another file.
import { countWords } from '../../harness/guidance/words.ts';
import {
  bareLine,
  likeness,
  runsOf,
  sizeOf,
  substanceOf,
  type Terms,
  termsOf,
  type Words,
  without,
  wordsOf,
} from './text.ts';
import { isTranslation } from './translation.ts';

/**
 * The likeness from which new text counts as a rewording of what went. In public repositories, rewrites of one skill
 * measure above 0.35; two skills of one repository about 0.2, and rarely over 0.45; skills of two repositories 0.13.
 */
export const LIKENESS = { inAFewWords: 0.1, inAPage: 0.18, inMore: 0.27, underALikeName: 0.3, elsewhere: 0.47 };
const [A_FEW_WORDS, A_PAGE] = [40, 200];
/** Under this, a file that names another only points at it. */
export const WORDS_OF_A_POINTER = 40;

/** Text that a change adds to some file. */
export interface Arrival {
  path: string;
  words: Words;
  runs: ReadonlySet<string>;
  terms: Terms;
}

export const arrivalOf = (path: string, words: Words): Arrival => ({
  path,
  words,
  runs: runsOf(words),
  terms: termsOf(words),
});

/** The share of `old` that stands line for line in `now`: cheap, and enough to pass most edits. */
function shareOfLines(old: readonly string[], now: readonly string[]): number {
  const kept = new Set(now.map(bareLine));
  const total = countWords(old);
  return total === 0 ? 1 : countWords(old.filter((line) => kept.has(bareLine(line)))) / total;
}

function creditForRewording({ old, now, topic = '', bystander }: Question, lost: Words): number {
  const added = without(wordsOf(now), runsOf(wordsOf(old)));
  const terms = termsOf(added);
  const alike = Math.max(...[lost, wordsOf([...old, topic])].map((words) => likeness(termsOf(words), terms)));
  // The longer two texts are, the more terms they share by chance.
  const size = Math.min(sizeOf(lost), sizeOf(added));
  const inPlace =
    sizeOf(lost) < A_FEW_WORDS ? LIKENESS.inAFewWords : size < A_PAGE ? LIKENESS.inAPage : LIKENESS.inMore;
  const needed = bystander ? LIKENESS.elsewhere : inPlace;
  const substance = substanceOf(added);
  // Languages differ in how many words they need.
  return isTranslation(old, now, lost, added) ? substance * 1.5 : alike >= needed ? substance : 0;
}

export interface Question {
  old: readonly string[];
  /** What stands in its place. */
  now: readonly string[];
  /** Its name and description. */
  topic?: string;
  /** `now` was there before, so it takes more to show that it says the same. */
  bystander?: boolean;
  /** The share that is enough, so that no more work is done than the answer needs. */
  enough: number;
  /** What the change adds to other files. */
  elsewhere?(): readonly Arrival[];
}

/** The share of the old text that is kept, from 0 to 1; any share from `enough` up may stand for a higher one. */
export function shareKept(question: Question): number {
  const { old, now, enough, elsewhere } = question;
  if (shareOfLines(old, now) >= enough) return enough;
  const words = wordsOf(old);
  const share = (lost: Words, credit: number): number => 1 - Math.max(0, sizeOf(lost) - credit) / (sizeOf(words) || 1);

  let lost = without(words, runsOf(wordsOf(now)));
  let credit = now.length > 0 ? creditForRewording(question, lost) : 0;
  if (share(lost, credit) >= enough) return enough;

  const arrivals = elsewhere?.() ?? [];
  const runs = [...runsOf(words)].filter((run) => arrivals.some((arrival) => arrival.runs.has(run)));
  const terms = termsOf(lost);
  lost = without(words, new Set([...runs, ...runsOf(wordsOf(now))]));
  for (const arrival of arrivals) {
    if (likeness(terms, arrival.terms) >= LIKENESS.elsewhere)
      credit += substanceOf(without(arrival.words, runsOf(words)));
  }
  return share(lost, credit);
}

const NEARLY_ALL = 0.9;

/** The share of a shrinking text that must be kept, here or elsewhere, so that it does not wear below a limit. */
export function shareToStayAbove(limit: number, sizeBefore: number, sizeAfter: number): number {
  if (sizeAfter >= limit || sizeAfter >= sizeBefore) return 0;
  return sizeBefore >= limit ? limit / sizeBefore : NEARLY_ALL;
}

const STEPS = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100];

/** The nearest of ten steps to each tenfold, so that most edits leave the baseline as it is. */
export function coarse(size: number): number {
  if (size < 10) return size === 0 ? 0 : size < 7 ? 5 : 10;
  const scale = 10 ** (String(Math.round(size)).length - 2);
  return (
    scale * STEPS.reduce((best, step) => (Math.abs(step - size / scale) < Math.abs(best - size / scale) ? step : best))
  );
}

export const amountOf = (share: number): string =>
  share < 0.05 ? 'next to none' : `about ${Math.floor(share * 20) * 5}%`;
