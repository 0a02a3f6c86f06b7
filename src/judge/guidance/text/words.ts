// Measures of how much one text has of another, in any human language.

import wording from '../../../../policies/wording.yml';
import { memoizedByObjects } from '../../../base/memoized.ts';
import { shareOfWord } from '../../../harness/guidance/words.ts';

const lists = wording as Record<'common' | 'filler' | 'vague', string>;
const [COMMON, FILLER] = [new Set(lists.common.split(' ')), new Set(lists.filler.split(' '))];

/** In lower case. In a script without spaces, each character is one. */
export type Words = readonly string[];

const SPACELESS = '\\u0e00-\\u109f\\u1780-\\u17ff\\u3040-\\u30ff\\u3400-\\u9fff';
const WORD = new RegExp(`[${SPACELESS}]|(?:(?![${SPACELESS}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const LIST_MARK = /^[\s>#]*(?:[-*+]\s|\d+[.)]\s)?/;

/** A line without what a formatter or a renumbering changes. */
export const bareLine = (line: string): string => line.replace(LIST_MARK, '').trim();

/** A line that is repeated counts once. */
export const wordsOf = memoizedByObjects(
  (lines: readonly string[]): Words =>
    [...new Set(lines.map(bareLine))].join('\n').normalize().toLowerCase().match(WORD) ?? [],
);

const isSpaceless = (word: string): boolean => shareOfWord(word.charCodeAt(0)) > 0;

export const sizeOf = (words: Words): number =>
  words.reduce((sum, word) => sum + (shareOfWord(word.charCodeAt(0)) || 1), 0);

const RUN = 3;

/** The run that starts at each word. One text is compared with many, so they are kept. */
const runsAt = memoizedByObjects((words: Words): string[] =>
  words.map((word, at) => `${word} ${words[at + 1]} ${words[at + 2]}`),
);

/** Every three words in a row: these survive rewrapping, reordering and a changed name here and there. */
export const runsOf = memoizedByObjects(
  (words: Words): ReadonlySet<string> => new Set(runsAt(words).slice(0, Math.max(1, words.length - RUN + 1))),
);

/** The words that are part of none of the runs. */
export function without(words: Words, runs: ReadonlySet<string>): Words {
  const own = runsAt(words);
  let coveredTo = 0;
  return words.filter((_, at) => {
    if (runs.has(own[at] ?? '')) coveredTo = at + RUN;
    return at >= coveredTo;
  });
}

/** What a text is about: the stems of its telling words, each with its count. */
export type Terms = ReadonlyMap<string, number>;

function termAt(words: Words, at: number): string | undefined {
  const word = words[at] ?? '';
  if (isSpaceless(word)) {
    // Hiragana is mostly grammar, and Thai takes more characters than Han to say something.
    const term = words.slice(at, at + (word < '\u3000' ? 4 : 2));
    return term.every((one) => isSpaceless(one) && !/[\u3040-\u309f]/.test(one)) ? term.join('') : undefined;
  }
  if (/^[\uac00-\ud7af]{2}/.test(word)) return word.slice(0, 2);
  if (word.length < 3 || COMMON.has(word) || FILLER.has(word) || /^\d+$/.test(word)) return undefined;
  return word.replace(/(?<=...)(ing|ed|es|e|s)$/, '').slice(0, 6);
}

export const termsOf = memoizedByObjects((words: Words): Terms => {
  const terms = new Map<string, number>();
  words.forEach((_, at) => {
    const term = termAt(words, at);
    if (term) terms.set(term, (terms.get(term) ?? 0) + 1);
  });
  return terms;
});

/** The cosine of two texts' terms, from 0 to 1. */
export function likeness(a: Terms, b: Terms): number {
  const weight = (count = 0): number => count ** 0.75;
  const length = (terms: Terms): number => Math.sqrt([...terms.values()].reduce((sum, n) => sum + weight(n) ** 2, 0));
  const product = [...a].reduce((sum, [term, count]) => sum + weight(count) * weight(b.get(term)), 0);
  return product && product / (length(a) * length(b));
}

/** Its size, less what it only repeats. Real prose has a new term at least every few words until it is very long. */
export const substanceOf = (words: Words): number =>
  words.filter((word) => FILLER.has(word)).length * 10 > words.length
    ? 0
    : Math.min(sizeOf(words), runsOf(words).size + RUN - 1, 3 * termsOf(words).size ** 1.3);

const VAGUE = termsOf(lists.vague.split(' '));

/** Whether it says nothing, or only what holds in every project: "Always write clean code". */
export function isPadding(words: Words): boolean {
  const terms = [...termsOf(words).keys()];
  return terms.filter((term) => VAGUE.has(term)).length * 2 >= terms.length;
}
