// The tests in one file. Only files that a change touches are read, so the baseline records nothing of them.
import { memoized } from '../../base/memoized.ts';
import { lineAt } from '../../formats/document.ts';
import { type Token, tokensOf } from '../../formats/tokens.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import { assertionsIn, DISARMS, withoutIdleBlocks } from './assertions.ts';
import { annotated } from './languages/annotated.ts';
import { go } from './languages/go.ts';
import { javascript } from './languages/javascript.ts';
import { php } from './languages/php.ts';
import { python } from './languages/python.ts';
import { ruby } from './languages/ruby.ts';
import { rust } from './languages/rust.ts';
import type { Focus, TestCase, TestLanguage } from './test-case.ts';

export const LANGUAGES: readonly TestLanguage[] = [
  // In Rust, any source file may hold tests, and most of these lines are ordinary code.
  rust,
  ...[javascript, python, go, php, annotated, ruby].map((one) => ({
    ...one,
    marks: new RegExp(`${one.marks.source}|${DISARMS.source}`),
  })),
];

export const languageOf = memoized((path: string): TestLanguage | undefined =>
  LANGUAGES.find(({ globs }) => matchesGlob(path, globs)),
);

/** A test without its tokens, which would fill the memory in a change of thousands of files. */
export interface Test extends Omit<TestCase, 'body'> {
  path: string;
  /** The distinct words and strings of its body, between line breaks. */
  words: string;
  /** The lines that can fail it. */
  assertions: string[];
  /** The names that it calls. */
  calls: string[];
}

export interface Tests {
  tests: Test[];
  focuses: Focus[];
  /** Those outside every test: in helpers and hooks. */
  sharedAssertions: string[];
  lineOf(mark: { offset: number }): number;
}

function summaryOf({ body, ...test }: TestCase, path: string, text: string): Test {
  const words = body.flatMap(({ kind, text }) => (kind === 'mark' ? [] : kind === 'word' ? text : text.slice(1, -1)));
  const isCalled = ({ kind }: Token, index: number): boolean =>
    kind === 'word' && /^[(!]$/.test(body[index + 1]?.text ?? '');
  return {
    ...test,
    path,
    words: [...new Set(words)].join('\n'),
    assertions: assertionsIn(body, text),
    calls: [...new Set(body.filter(isCalled).map((token) => token.text))],
  };
}

export function readTests(path: string, language: TestLanguage, text = ''): Tests {
  const tokens = [...tokensOf(text, language.language, /\.(js|[jt]sx)$/.test(path))];
  const { tests, focuses } = language.read(tokens, text);
  const inTests = new Set(tests.flatMap(({ body }) => body));
  const startsLine = ({ offset }: Token, index: number): boolean =>
    index === 0 || text.lastIndexOf('\n', offset) > (tokens[index - 1]?.offset ?? 0);
  const outside = tokens.filter((token, index) => !inTests.has(token) && startsLine(token, index));
  const inOneLiners = tests.flatMap(({ body }) => assertionsIn(body.slice(0, 1), text));
  const live = withoutIdleBlocks(text);
  return {
    tests: tests.map((test) => summaryOf(test, path, live)),
    focuses,
    sharedAssertions: assertionsIn(outside, text).filter((line) => !inOneLiners.some((one) => line.endsWith(one))),
    lineOf: ({ offset }) => lineAt(text, offset),
  };
}
