// The test files that a change touches. Each is scanned only if a quick look at its text says that it may matter.

import { memoized } from '../../base/memoized.ts';
import { nameOf } from '../../base/paths.ts';
import type { Change } from '../../git/changes.ts';
import { isOwn } from '../../harness/discover.ts';
import type { TestLanguage } from '../../harness/tests/test-case.ts';
import { languageOf, readTests, type Tests } from '../../harness/tests/test-file.ts';
import type { Comparison, Side } from '../area.ts';
import { type Effect, effectOf } from './effect.ts';

export interface ChangedFile {
  path: string;
  language: TestLanguage;
  /** Its text on each side. */
  before: string | undefined;
  after: string | undefined;
  effect: Effect;
  testsOn(side: 'before' | 'after'): Tests;
}

function changedFile(path: string, language: TestLanguage, texts: Pick<ChangedFile, 'before' | 'after'>): ChangedFile {
  const testsOn = memoized((side: 'before' | 'after') => readTests(path, language, texts[side]));
  return { path, language, ...texts, effect: effectOf(language, texts.before, texts.after), testsOn };
}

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
    const language = languageOf(path);
    const texts = { before: textOf(before, path, change.before), after: textOf(after, path, change.after) };
    // One that is too large to read, or is not fetched yet, has not been deleted.
    const file = language && (texts.after !== undefined || !change.after) && changedFile(path, language, texts);
    return file && file.effect !== 'none' ? file : [];
  });
  return withoutMoved(
    files,
    ({ path }) => nameOf(path),
    (gone, added) => effectOf(gone.language, gone.before, added.after) === 'none',
  );
}
