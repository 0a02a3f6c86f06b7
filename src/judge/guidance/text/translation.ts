// A translation shares no words with its original. It is known by having the same outline and the same code.
import { parseMarkdown } from '../../../formats/markdown.ts';
import { sizeOf, type Words } from './words.ts';

const ENGLISH = new Set('the and to of that with for it is are be you this if when from or its each every'.split(' '));
const ITEM = /^\s*([-*+]|\d+[.)])\s/;
/** In fewer words, the commonest one says nothing of the language. */
const A_SAMPLE = 30;

const shareOf = (words: Words, test: (word: string) => boolean): number =>
  sizeOf(words.filter(test)) / (sizeOf(words) || 1);

function commonestShortWord(words: Words): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) if (/^\p{L}{2,3}$/u.test(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const usesEnglish = (words: Words): boolean => shareOf(words, (word) => ENGLISH.has(word)) > 0.1;

/** For texts too short for more than a look at their script and their English words. */
export function maybeTranslated(a: Words, b: Words): boolean {
  const isForeign = (words: Words): boolean => !words.some((word) => ENGLISH.has(word)) && words.length > 3;
  return differInLanguage(a, b) || (usesEnglish(a) && isForeign(b)) || (usesEnglish(b) && isForeign(a));
}

function differInLanguage(a: Words, b: Words): boolean {
  const differ = (test: (word: string) => boolean, much: number, little: number): boolean => {
    const shares = [shareOf(a, test), shareOf(b, test)];
    return Math.max(...shares) >= much && Math.min(...shares) <= little;
  };
  const scripts = [/\p{sc=Cyrillic}/u, /\p{sc=Hangul}/u, /[\p{sc=Hiragana}\p{sc=Katakana}]/u, /[^\p{sc=Latin}\d]/u];
  if (scripts.some((script) => differ((word) => script.test(word), 0.25, 0.02))) return true;
  if (Math.min(a.length, b.length) < A_SAMPLE) return false;
  const telling = commonestShortWord(a);
  const isEnglish = (word: string): boolean => ENGLISH.has(word);
  const bothEnglish = Math.min(shareOf(a, isEnglish), shareOf(b, isEnglish)) > 0.03;
  return differ(isEnglish, 0.08, 0.03) || (!bothEnglish && differ((word) => word === telling, 0.03, 0.005));
}

export function isTranslation(old: readonly string[], now: readonly string[], lost: Words, added: Words): boolean {
  if (!differInLanguage(lost, added)) return false;
  const [a, b] = [parseMarkdown(old.join('\n')), parseMarkdown(now.join('\n'))];
  const alike = (x: number, y: number): boolean => Math.abs(x - y) <= Math.max(x, y) / 4;
  const items = (lines: readonly string[]): number => lines.filter((line) => ITEM.test(line)).length;
  const code = new Set(b.code.map(({ text }) => text));
  const sameCode = a.code.filter(({ text }) => code.has(text)).length >= a.code.length / 2;
  return sameCode && alike(a.headings.length, b.headings.length) && alike(items(old), items(now));
}
