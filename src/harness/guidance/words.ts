// Words in any script. Where no spaces part them, a character counts as its usual share of a word.

/** 0 for a character that is not of such a script. */
export function shareOfWord(code: number): number {
  if (code < 0xe00) return 0;
  // Thai, Lao, Tibetan, Myanmar, Khmer
  if (code < 0x10a0 || (code >= 0x1780 && code < 0x1800)) return 0.22;
  // Kana
  if (code >= 0x3040 && code < 0x3100) return 0.3;
  // Han
  return code >= 0x3400 && code < 0xa000 ? 0.65 : 0;
}

/** Close enough to Unicode's letters and digits for counting, at a tenth of the cost of asking. */
function isLetter(code: number): boolean {
  if (code < 0x80) return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57);
  return (code >= 0xc0 && code < 0x2000) || (code >= 0xac00 && code < 0xd800);
}

/** A line that is repeated counts once. */
export function countWords(lines: readonly string[]): number {
  let words = 0;
  for (const line of new Set(lines)) {
    let inWord = false;
    for (let at = 0; at < line.length; at += 1) {
      const code = line.charCodeAt(at);
      const share = shareOfWord(code);
      const letter = share === 0 && isLetter(code);
      words += letter && !inWord ? 1 : share;
      inWord = letter;
    }
  }
  return Math.round(words);
}
