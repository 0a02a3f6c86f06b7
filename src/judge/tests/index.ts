// Focused, skipped and deleted tests. They are facts of a change, so the baseline records nothing of them.

import { clipped, counted } from '../../base/text.ts';
import { lineAt } from '../../formats/document.ts';
import type { Comparison } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { type ChangedFile, changedTestFiles, LANGUAGES, type Test } from './changed-tests.ts';
import { type Effect, STOPS } from './effect.ts';
import { RemovedCode } from './removed-code.ts';
import { byFile, differingTests, vanishedTests } from './vanished.ts';

const idOf = (path: string, facet: string): string => `tests in ${path}: ${facet}`;

function named([first, ...rest]: readonly { name: string }[], one: string, many: string): string {
  const name = `"${clipped(first?.name ?? '', 70)}"`;
  return rest[0] ? `${name} and ${counted(rest.length, 'more test')} ${many}` : `${name} ${one}`;
}

function focusLosses(files: readonly ChangedFile[]): Loss[] {
  const focused = (side: 'before' | 'after'): ChangedFile[] =>
    files.filter((file) => file.language.focus?.test(file[side] ?? ''));
  const found = focused('after').filter((file) => file.scan('after').focuses[0]);
  if (!found[0]) return [];
  // One that was in a file that is gone has moved here.
  const moved = new Set(
    focused('before').flatMap((file) => (file.after ? [] : file.scan('before').focuses.map(({ name }) => name))),
  );
  return found.flatMap((file): Loss[] => {
    const [old, now] = [file.scan('before').focuses, file.scan('after').focuses.filter(({ name }) => !moved.has(name))];
    const added = now.filter(({ name }) => !old.some((one) => one.name === name));
    const [first = now.at(-1)] = added;
    if (!first || now.length <= old.length) return [];
    const message = `${named(added[0] ? added : [first], 'is', 'are')} focused, so the other tests no longer run.`;
    const at = { path: file.path, line: lineAt(file.after ?? '', first.offset) };
    return [
      {
        rule: 'tests/focused',
        protections: [idOf(file.path, 'none focused')],
        ...at,
        message,
        fix: 'Remove the mark that focuses it, such as ".only".',
      },
    ];
  });
}

function withFiles(files: readonly ChangedFile[], tests: readonly Test[]): [ChangedFile, Test[]][] {
  const groups = byFile(tests);
  return files.filter(({ path }) => groups.has(path)).map((file) => [file, groups.get(file.path) ?? []]);
}

const MAX_WARNINGS = 20;

/** Past a screenful, one warning speaks for the rest. */
function capped(all: Loss[]): Loss[] {
  const [first, ...rest] = all.slice(MAX_WARNINGS - 1);
  if (!first || !rest[0]) return all;
  const message = `${first.message} The same goes for tests in ${counted(rest.length, 'more file')}.`;
  return [...all.slice(0, MAX_WARNINGS - 1), { ...first, message }];
}

function losses(comparison: Comparison): Loss[] {
  const touched = changedTestFiles(comparison);
  const differencesOf = (effect: Effect): [Test[], Test[]][] =>
    touched
      .filter((file) => file.effect === effect)
      .map((file) => differingTests(file.scan('before').tests, file.scan('after').tests));
  const stopping = differencesOf('may stop');
  // A file that only gains tests matters as the place to which one may have gone.
  const differences = stopping.some(([old]) => old[0]) ? [...stopping, ...differencesOf('adds')] : [];
  const [before, after] = [differences.flatMap(([old]) => old), differences.flatMap(([, now]) => now)];
  const { skipped, deleted } = vanishedTests(before, after);

  const skips = withFiles(touched, skipped).map(
    ([file, tests]): Loss => ({
      rule: 'tests/skipped',
      protections: [idOf(file.path, 'none skipped')],
      path: file.path,
      line: lineAt(file.after ?? '', tests[0]?.offset ?? 0),
      message: `${named(tests, 'is', 'are')} now always skipped.`,
      fix: 'Make it pass and remove the skip, or skip it only where it cannot run.',
    }),
  );
  const removed = deleted[0] && new RemovedCode(comparison);
  const deletions = withFiles(touched, deleted).flatMap(([file, tests]): Loss[] => {
    const lost = removed?.coversFile(file) ? [] : tests.filter((test) => !removed?.covers(test, file));
    if (!lost[0]) return [];
    const message = `${named(lost, 'is', 'are')} gone, but not the code that was tested.`;
    return [
      {
        rule: 'tests/deleted',
        protections: [idOf(file.path, 'none deleted')],
        path: file.path,
        message,
        fix: 'Bring the test back, unless another covers the same.',
      },
    ];
  });
  return [...focusLosses(touched), ...capped(skips), ...capped(deletions)];
}

export const tests: Area = {
  reads: [],
  watches: () => LANGUAGES.flatMap(({ globs }) => globs),
  sieves: () =>
    LANGUAGES.map(({ globs, marks, focus }) => ({ globs, lines: marks, added: focus ? [STOPS, focus] : [STOPS] })),
  protections: () => ({}),
  losses,
};
