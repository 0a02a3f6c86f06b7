// The test files that a change touches. Each is scanned only if a quick look at its text says that it may matter.
import { tokensOf } from '../../../formats/tokens.ts';
import type { Change } from '../../../git/changes.ts';
import { isOwn } from '../../../harness/discover.ts';
import { matchesGlob } from '../../../snapshot/glob.ts';
import type { Comparison, Side } from '../../area.ts';
import { go } from './languages/go.ts';
import { javascript } from './languages/javascript.ts';
import { php } from './languages/php.ts';
import { python } from './languages/python.ts';
import { rust } from './languages/rust.ts';
import type { TestFile, TestLanguage } from './test-case.ts';

export const LANGUAGES: readonly TestLanguage[] = [javascript, python, go, rust, php];

/** A test without its tokens, which would fill the memory in a change of thousands of files. */
export interface Test extends Omit<TestFile['tests'][number], 'body'> {
  path: string;
  /** The distinct words and strings of its body, between line breaks. */
  words: string;
}

export interface Scan {
  tests: Test[];
  focuses: TestFile['focuses'];
}

/** Text without which an added line cannot stop a test, in any of the languages. */
export const STOPS =
  /skip|todo|fixme|pending|ignore|xfail|expectedFail|incomplete|__test__|build |cfg|\/\*|"""|'''|\b[xp](it|test|describe|context|when|specify|entry)/i;

const NOTHING: Scan = { tests: [], focuses: [] };

export class ChangedFile {
  constructor(
    readonly path: string,
    readonly language: TestLanguage,
    readonly before: string | undefined,
    readonly after: string | undefined,
  ) {}

  /** What the lines that can declare, skip or focus a test say of the change, without scanning the file. */
  get effect(): 'none' | 'adds' | 'may stop' {
    if (this.before === undefined) return 'adds';
    const marked = (text = ''): string[] => text.split('\n').filter((line) => this.language.marks.test(line));
    const old = marked(this.before);
    let kept = 0;
    const added = marked(this.after).filter((line) => {
      const isKept = line === old[kept];
      if (isKept) kept += 1;
      return !isKept;
    });
    if (kept < old.length || added.some((line) => STOPS.test(line))) return 'may stop';
    return added[0] ? 'adds' : 'none';
  }

  scan(side: 'before' | 'after'): Scan {
    const text = this[side];
    if (!text) return NOTHING;
    const { path, language } = this;
    const { tests, focuses } = language.read([...tokensOf(text, language.language, /\.(js|[jt]sx)$/.test(path))], text);
    const summaries = tests.map(({ name, offset, isSkipped, isRepeated, body }) => {
      const words = new Set<string>();
      for (const { kind, text: word } of body) {
        if (kind !== 'mark') words.add(kind === 'word' ? word : word.slice(1, -1));
      }
      return { name, offset, isSkipped, isRepeated, path, words: [...words].join('\n') };
    });
    return { tests: summaries, focuses };
  }
}

export const languageOf = (path: string): TestLanguage | undefined =>
  LANGUAGES.find(({ globs }) => matchesGlob(path, globs));

export function changedTestFiles({ before, after, changes }: Comparison): ChangedFile[] {
  const files = changes.flatMap((change) => {
    const language = change.before?.id === change.after?.id ? undefined : languageOf(change.path);
    return language && isOwn(before.tree, change.path) ? { ...change, language } : [];
  });
  // A file that only moved is not read at all.
  const idsOf = (has: (change: Change) => Change['before']): Set<string | undefined> =>
    new Set(files.map((file) => has(file)?.id ?? ''));
  const left = idsOf((file) => (file.after ? undefined : file.before));
  const arrived = idsOf((file) => (file.before ? undefined : file.after));
  const isMoved = (file: Change): boolean =>
    (!file.after && arrived.has(file.before?.id)) || (!file.before && left.has(file.after?.id));
  const textOf = ({ tree }: Side, path: string, entry: Change['before']): string | undefined =>
    entry?.mode === 'link' || !entry ? undefined : tree.text(path);
  return files
    .filter((file) => !isMoved(file))
    .flatMap((file) => {
      const [old, now] = [textOf(before, file.path, file.before), textOf(after, file.path, file.after)];
      // One that is too large to read, or is not fetched yet, has not been deleted.
      return file.after && now === undefined ? [] : new ChangedFile(file.path, file.language, old, now);
    });
}
