// The test files that a change touches. Each is scanned only if a quick look at its text says that it may matter.

import { nameOf } from '../../base/paths.ts';
import { tokensOf } from '../../formats/tokens.ts';
import type { Change } from '../../git/changes.ts';
import { isOwn } from '../../harness/discover.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Comparison, Side } from '../area.ts';
import { type Effect, effectOf } from './effect.ts';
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

const NOTHING: Scan = { tests: [], focuses: [] };

export class ChangedFile {
  readonly effect: Effect;

  constructor(
    readonly path: string,
    readonly language: TestLanguage,
    readonly before: string | undefined,
    readonly after: string | undefined,
  ) {
    this.effect = effectOf(language, before, after);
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

/** Drops the pairs of a file that is gone and a new one with the same key, where the two hold the same tests. */
function withoutMoved<File extends { before?: unknown; after?: unknown }>(
  files: readonly File[],
  keyOf: (file: File) => unknown,
  isSame: (gone: File, added: File) => boolean = () => true,
): File[] {
  const arrived = new Map(files.filter(({ before }) => before === undefined).map((file) => [keyOf(file), file]));
  const moved = new Set<File>();
  for (const file of files) {
    const added = file.after === undefined && arrived.get(keyOf(file));
    if (added && isSame(file, added)) moved.add(file).add(added);
  }
  return files.filter((file) => !moved.has(file));
}

const textOf = ({ tree }: Side, path: string, entry: Change['before']): string | undefined =>
  entry?.mode === 'link' || !entry ? undefined : tree.text(path);

/** The files whose tests may differ. */
export function changedTestFiles({ before, after, changes }: Comparison): ChangedFile[] {
  const own = changes.filter(
    (change) => change.before?.id !== change.after?.id && languageOf(change.path) && isOwn(before.tree, change.path),
  );
  // A file that only moved is not read at all.
  const files = withoutMoved(own, (change) => (change.before ?? change.after)?.id).flatMap((change) => {
    const { path } = change;
    const [language, old, now] = [
      languageOf(path),
      textOf(before, path, change.before),
      textOf(after, path, change.after),
    ];
    // One that is too large to read, or is not fetched yet, has not been deleted.
    const file = language && (now !== undefined || !change.after) && new ChangedFile(path, language, old, now);
    return file && file.effect !== 'none' ? file : [];
  });
  return withoutMoved(
    files,
    ({ path }) => nameOf(path),
    (gone, added) => effectOf(gone.language, gone.before, added.after) === 'none',
  );
}
