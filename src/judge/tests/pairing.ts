// Which tests of the change are a test of the base: the same, renamed, moved, merged or rewritten.
import { groupBy } from '../../base/group-by.ts';
import type { Test } from '../../harness/tests/test-file.ts';

/** How much of a test's wording another must share in order to be the same test, or its rewrite in the same file. */
const SAME_TEST = 0.6;
const REWRITE = 0.2;
/** How many tests one new test of the same file can take the place of, unless it is a table. */
const MERGED = 3;
const MAX_COMPARISONS = 200_000;

export interface Pairing {
  /** The one test that each is now. It may be skipped. */
  same: Map<Test, Test>;
  /** For the others, the new tests that took their place. */
  rewrittenAs: Map<Test, readonly Test[]>;
}

const plainName = ({ name }: Test): string => name.toLowerCase().replace(/^(test|it|should)|[^\p{L}\d]/gu, '');
const fileAndName = ({ path, name }: Test): string => `${path}\n${name}`;
const wording = ({ words }: Test): string => words;
const everything = (test: Test): string => `${fileAndName(test)}\n${test.words}`;
const byFile = (tests: Iterable<Test>): Map<string, Test[]> => groupBy([...tests], ({ path }) => path);

/** Pairs tests with equal keys, and takes them out of both sets. */
function pairOff(
  old: Set<Test>,
  now: Set<Test>,
  keys: ((test: Test) => string)[],
  pairs = new Map<Test, Test>(),
): void {
  for (const keyOf of keys) {
    const waiting = groupBy([...now].reverse(), keyOf);
    for (const test of old) {
      const partner = waiting.get(keyOf(test))?.pop();
      if (!partner) continue;
      pairs.set(test, partner);
      old.delete(test);
      now.delete(partner);
    }
  }
}

/** For each test, one of `now` that has this share of its wording. In a huge change, they only need to be as many. */
function alikeIn(old: readonly Test[], now: readonly Test[], share: number): [Test, Test[]][] {
  if (old.length * now.length > MAX_COMPARISONS) return old.map((test, index) => [test, now.slice(index, index + 1)]);
  const vocabularies = now.map(({ words }) => new Set(words.split('\n')));
  return old.map((test) => {
    const words = test.words.split('\n');
    const found = vocabularies.findIndex((has) => words.filter((word) => has.has(word)).length >= words.length * share);
    return [test, found === -1 ? [] : now.slice(found, found + 1)];
  });
}

/** What takes the place of a file's missing tests among its new and its edited ones. */
function rewritesInFile(missing: Test[], added: Test[] = [], edited: Test[] = []): [Test, Test[]][] {
  const tables = [...added, ...edited].filter(({ isRepeated }) => isRepeated);
  const all = added.length >= Math.max(2, missing.length) ? added : tables;
  if (all.length > 0) return missing.map((test) => [test, all]);
  return alikeIn(missing, added, missing.length <= added.length * MERGED ? REWRITE : SAME_TEST);
}

export function pairTests(before: readonly Test[], after: readonly Test[]): Pairing {
  const those = (tests: readonly Test[], skipped: boolean): Set<Test> =>
    new Set(tests.filter(({ isSkipped }) => isSkipped === skipped));
  const [missing, added, skipped] = [those(before, false), those(after, false), those(after, true)];
  const same = new Map<Test, Test>();
  pairOff(those(before, true), skipped, [fileAndName]);
  pairOff(missing, added, [everything, fileAndName, plainName], same);
  pairOff(missing, skipped, [fileAndName, plainName, wording], same);
  pairOff(missing, added, [wording], same);

  const edited = byFile([...same].flatMap(([was, now]) => (was.words === now.words || now.isSkipped ? [] : now)));
  const [losers, gainers] = [byFile(missing), byFile(added)];
  const inFile = [...losers].flatMap(([path, tests]) => rewritesInFile(tests, gainers.get(path), edited.get(path)));
  const elsewhere = [...added].filter(({ path }) => !losers.has(path));
  const left = (pairs: [Test, Test[]][]): Test[] => pairs.flatMap(([test, found]) => (found.length > 0 ? [] : test));
  const moved = alikeIn(left(inFile), elsewhere, SAME_TEST);
  // Several tests that go while as many come elsewhere are a suite that was rewritten.
  const rest = left(moved);
  const suite = rest.length > 1 && elsewhere.length >= rest.length ? rest : [];
  return {
    same,
    rewrittenAs: new Map([...inFile, ...moved, ...suite.map((test): [Test, Test[]] => [test, elsewhere])]),
  };
}
