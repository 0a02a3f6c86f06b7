// Focused, skipped and deleted tests. They are facts of a change, so the baseline records nothing of them.
import { lineAt } from '../../../formats/document.ts';
import { clipped, counted } from '../../../report/text.ts';
import type { Area, Comparison, Loss } from '../../area.ts';
import { type ChangedFile, changedTestFiles, LANGUAGES, type Test } from './changed-tests.ts';
import { RemovedCode } from './removed-code.ts';
import { vanishedTests } from './vanished.ts';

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

function byFile(files: readonly ChangedFile[], tests: readonly Test[]): [ChangedFile, Test[]][] {
  const groups = new Map(files.map((file) => [file.path, [file, []] as [ChangedFile, Test[]]]));
  for (const test of tests) groups.get(test.path)?.[1].push(test);
  return [...groups.values()].filter(([, some]) => some[0]);
}

function losses(comparison: Comparison): Loss[] {
  const files = changedTestFiles(comparison);
  const touched = files.filter((file) => file.after === undefined || file.before === undefined || file.touchesTests);
  const before = touched.flatMap((file) => file.scan('before').tests);
  const after = before[0] ? touched.flatMap((file) => file.scan('after').tests) : [];
  const { skipped, deleted } = vanishedTests(before, after);

  const skips = byFile(touched, skipped).map(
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
  const deletions = byFile(touched, deleted).flatMap(([file, tests]): Loss[] => {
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
  return [...focusLosses(touched), ...skips, ...deletions];
}

export const tests: Area = {
  reads: [],
  watches: () => LANGUAGES.flatMap(({ globs }) => globs),
  protections: () => ({}),
  losses,
};
