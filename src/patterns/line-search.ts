// Tries a repository's JavaScript regular expression on many lines. Nothing can interrupt the native engine, so it gets
// a line only when the most that it could backtrack is small. The limits count steps, never time.
import { parseRegex, regexMatches, type Term } from './regex.ts';

const MAX_NATIVE_STEPS = 10_000_000;
const MAX_SIMULATED_LENGTH = 500;
const BACK_REFERENCE = /\\[1-9k]/;

/** An upper bound on the ways in which a term can match at one position. */
function waysOf(term: Term, longestRun: (set: string) => number): number {
  if (term.kind === 'look') return waysOf(term.term, longestRun);
  if (term.kind === 'choice') {
    const ways = term.branches.map((terms) => terms.reduce((product, one) => product * waysOf(one, longestRun), 1));
    return ways.reduce((sum, one) => sum + one, 0);
  }
  if (term.kind !== 'repeat') return 1;
  const turns = Math.min(term.max, longestRun(term.term.kind === 'character' ? term.term.set : '[^]'));
  return (turns + 1) * waysOf(term.term, longestRun) ** turns;
}

const longestRunIn = (line: string, set: RegExp): number =>
  (line.match(set) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);

function isCheap({ ignoreCase }: RegExp, term: Term, line: string): boolean {
  const fits = (longestRun: (set: string) => number): boolean =>
    line.length * waysOf(term, longestRun) <= MAX_NATIVE_STEPS;
  return (
    fits(() => line.length) || fits((set) => longestRunIn(line, new RegExp(`(?:${set})+`, ignoreCase ? 'gi' : 'g')))
  );
}

/** Returns a test for a line, which answers undefined where the pattern is too costly to try. */
export function lineSearch(source: string): (line: string) => boolean | undefined {
  const [regex, term] = [new RegExp(source), parseRegex(source)];
  return (line) => {
    if (!term) return undefined;
    if (isCheap(regex, term, line)) return regex.test(line);
    return line.length <= MAX_SIMULATED_LENGTH && !BACK_REFERENCE.test(source) ? regexMatches(term, line) : undefined;
  };
}

/** As `lineSearch`, for `String.replace`. */
export function lineReplacement(source: string, flags: string, to: string): (line: string) => string | undefined {
  const [regex, term] = [new RegExp(source, flags), parseRegex(source)];
  return (line) => (term && isCheap(regex, term, line) ? line.replace(regex, to) : undefined);
}
