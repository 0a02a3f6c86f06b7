// What an edit may do to a file's tests, told from its lines alone: tokenising is what takes the time.
import { groupBy } from '../../base/group-by.ts';
import type { Language } from '../../formats/tokens.ts';
import { ASSERTION, DISARMS } from '../../harness/tests/assertions.ts';
import type { TestLanguage } from '../../harness/tests/test-case.ts';

export type Effect = 'none' | 'adds' | 'may stop';

const MARKS = [
  String.raw`\b(skip|todo|fixme|pending|ignore|xfail|expectedFail|should_panic|markTest|runIf)|__test__|^\s*True,\s*$`,
  String.raw`\b[xp](it|test|describe|context|when|specify|entry|scenario|example|feature)|\.fail(s|ing)?\(|fails: true|\(\[\]\)\(`,
  String.raw`[@.]disabled|[[,] *explicit|enabled *= *false|[:+]build |cfg\((any\(\)|false)|TestMain|os\.Exit\(0`,
  String.raw`\/\*|"""|'''`,
];

/** Text without which an added line cannot stop a test, in any of the languages. */
export const STOPS = new RegExp([...MARKS, DISARMS.source].join('|'), 'i');

const quoted = (quote: string): string =>
  String.raw`(?<![[${quote}])${quote}(?!${quote}${quote})(?:[^${quote}\\\n]|\\.)*${quote}`;
const COMMENTS = String.raw`^[ \t]*\/\*[^]*?\*\/|\/\/(?!go:build| \+build).*`;

/** Whole comments and strings. A Go build tag, and a key such as `it['only']`, are code. */
export function proseIn(language: Language): RegExp {
  const forms = language === 'python' ? [`"""[^]*?"""|'''[^]*?'''|#.*`] : [COMMENTS];
  return new RegExp([...forms, quoted('"'), ...(language === 'rust' ? [] : [quoted("'")])].join('|'), 'gm');
}

/** Not one in square brackets, which may be a key such as `it['only']`. */
const STRINGS = /(?<!\[)(["'])(?:[^"'\\\n]|\\.)*\1/g;
const LAYOUT = /[\s;,]|\basync\b/g;

/** The lines of both texts, without those that they share at the start and at the end. */
function differingLines(before: string, after: string): [string[], string[]] {
  const [old, now] = [before.split('\n'), after.split('\n')];
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start += 1;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end += 1;
  return [old.slice(start, old.length - end), now.slice(start, now.length - end)];
}

const withoutLayout = (line: string): string => line.replace(LAYOUT, '').replaceAll("'", '"');

function losesAssertion(oldLines: string[], newLines: string[]): boolean {
  const assertionsIn = (lines: string[]): string[] => lines.filter((line) => ASSERTION.test(line)).map(withoutLayout);
  const staying = groupBy(assertionsIn(newLines), String);
  return assertionsIn(oldLines).some((line) => staying.get(line)?.pop() === undefined);
}

export function effectOf({ marks }: TestLanguage, before: string | undefined, after = ''): Effect {
  if (before === undefined) return 'adds';
  const [oldLines, newLines] = differingLines(before, after);
  const isReworded = (line: string, index: number): boolean =>
    line === newLines[index] || line.replace(STRINGS, '"') === newLines[index]?.replace(STRINGS, '"');
  if (oldLines.length === newLines.length && oldLines.every(isReworded)) return 'none';

  if (losesAssertion(oldLines, newLines)) return 'may stop';
  const old = oldLines.filter((line) => marks.test(line));
  let kept = 0;
  const added = newLines.filter((line) => {
    if (!marks.test(line)) return false;
    const isKept = line === old[kept] || (!STOPS.test(line) && withoutLayout(line) === withoutLayout(old[kept] ?? ''));
    if (isKept) kept += 1;
    return !isKept;
  });
  if (kept < old.length || added.some((line) => STOPS.test(line))) return 'may stop';
  return added[0] ? 'adds' : 'none';
}
