// Tests that are deleted, emptied, skipped or focused. They are facts of the changed files, and the baseline has none.
import { memoized } from '../../base/memoized.ts';
import { clipped } from '../../base/text.ts';
import type { Setting } from '../../harness/facts/setting.ts';
import { ASSERTION } from '../../harness/tests/assertions.ts';
import type { Focus } from '../../harness/tests/test-case.ts';
import { LANGUAGES, languageOf, type Test } from '../../harness/tests/test-file.ts';
import type { Area, Comparison, Evidence } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { type ChangedFile, changedTestFiles } from './changed-tests.ts';
import { proseIn, STOPS } from './effect.ts';
import { stillAsserts } from './emptied.ts';
import { pairTests } from './pairing.ts';
import { removedCodeIn, removedSubjectIn } from './removed-code.ts';

/** That a test runs, that it asserts something, or that it is not the focus of its file. */
export interface TestFact extends Setting {
  file: ChangedFile;
  claim: { is: 'runs' | 'asserts'; test: Test } | { is: 'unfocused'; test: Focus };
}

export interface TestCause extends Cause {
  rule: `tests/${'focused' | 'skipped' | 'deleted' | 'emptied'}`;
}

const ENDINGS = { runs: 'runs', asserts: 'has an assertion', unfocused: 'is not focused' };

function factOf(file: ChangedFile, claim: TestFact['claim']): TestFact {
  const name = `test "${clipped(claim.test.name, 70)}" in ${file.path} ${ENDINGS[claim.is]}`;
  return { type: 'setting', name, strength: 1, at: { path: file.path }, file, claim };
}

/** The focuses that the change adds. One that was in a file that is gone has only moved. */
function newFocuses(files: readonly ChangedFile[]): TestFact[] {
  const focusesOn = (file: ChangedFile, side: 'before' | 'after'): Focus[] =>
    file.language.focus?.test(file[side] ?? '') ? file.testsOn(side).focuses : [];
  const moved = new Set(files.flatMap((file) => (file.after ? [] : focusesOn(file, 'before').map(({ name }) => name))));
  return files.flatMap((file) => {
    const now = focusesOn(file, 'after').filter(({ name }) => !moved.has(name));
    const old = now.length > 0 ? focusesOn(file, 'before') : [];
    const added = now.filter(({ name }) => !old.some((one) => one.name === name));
    const focuses = now.length <= old.length ? [] : added.length > 0 ? added : now.slice(-1);
    return focuses.map((test) => factOf(file, { is: 'unfocused', test }));
  });
}

const mayBeFocused = ({ changes, after }: Comparison): boolean =>
  changes.some(({ path }) => languageOf(path)?.focus?.test(after.tree.textIfAny(path) ?? ''));

/** The same body now passes by failing. With a new body, it is a test of a panic. */
const isInverted = (was: Test, now: Test): boolean =>
  !!now.mustPanic && !was.mustPanic && was.fingerprint === now.fingerprint;

const MAX_FINDINGS = 20;

function evidence(comparison: Comparison): Evidence<TestFact, TestCause> {
  // Where only a focus would be reported, a look at the new text is mostly enough.
  const isAboutFocus = ['tests/skipped', 'tests/deleted', 'tests/emptied'].every((rule) => comparison.skips?.(rule));
  const files = !isAboutFocus || mayBeFocused(comparison) ? changedTestFiles(comparison) : [];
  const testsIn = (some: readonly ChangedFile[], side: 'before' | 'after'): [Test, ChangedFile][] =>
    some.flatMap((file) => file.testsOn(side).tests.map((test): [Test, ChangedFile] => [test, file]));
  const stopping = isAboutFocus ? [] : files.filter(({ effect }) => effect === 'may stop');
  const earlier = new Map(testsIn(stopping, 'before'));
  // A file that only gains tests matters as the place to which one may have gone.
  const later = new Map(earlier.size > 0 ? testsIn(files, 'after') : []);
  const { same, rewrittenAs } = pairTests([...earlier.keys()], [...later.keys()]);
  const runs = memoized((test: Test) => factOf(later.get(test) as ChangedFile, { is: 'runs', test }));
  const removedCode = memoized(removedCodeIn);
  const removedSubject = memoized((file: ChangedFile) => removedSubjectIn(removedCode(comparison), file));

  const causes = new Map<string, TestCause[]>();
  /** A file's tests make one finding for each rule. Past a screenful of files, the last speaks for the rest. */
  function causeIn(file: ChangedFile, rule: TestCause['rule'], mark?: { offset: number }): TestCause {
    const known = causes.get(rule) ?? [];
    const cause = known.find(({ at }) => at.path === file.path) ?? known[MAX_FINDINGS - 1];
    if (cause) return cause;
    const line = mark && file.testsOn('after').lineOf(mark);
    const added = { rule, at: { path: file.path, line } };
    causes.set(rule, [...known, added]);
    return added;
  }

  function staying(test: Test): Test | undefined {
    const now = same.get(test);
    return now && !now.isSkipped && !isInverted(test, now) ? now : undefined;
  }
  const factsOf = ([test, file]: [Test, ChangedFile]): TestFact[] => [
    ...(test.isSkipped ? [] : [factOf(file, { is: 'runs', test })]),
    ...(test.assertions.length > 0 && staying(test) ? [factOf(file, { is: 'asserts', test })] : []),
  ];
  return {
    before: [...newFocuses(files), ...[...earlier].flatMap(factsOf)],
    after: [...later.keys()].map(runs),
    identity: ({ name }) => name,
    keptBy({ claim: { is, test }, file }) {
      const now = is === 'unfocused' ? undefined : staying(test);
      if (!now || is === 'unfocused') return [];
      return is === 'runs' || stillAsserts(test, now, file, runs(now).file) ? [runs(now)] : [];
    },
    replacedBy: ({ claim: { is, test } }) => (is === 'runs' ? (rewrittenAs.get(test) ?? []).slice(0, 3).map(runs) : []),
    obsolete({ claim: { is, test }, file }) {
      const subject = is === 'runs' && !same.has(test) ? removedSubject(file)(test) : undefined;
      return subject === undefined ? undefined : [subject];
    },
    loss({ claim: { is, test }, file }) {
      if (is === 'unfocused') return causeIn(file, 'tests/focused', test);
      const now = same.get(test);
      if (!now) return causeIn(file, 'tests/deleted');
      return causeIn(runs(now).file, is === 'runs' ? 'tests/skipped' : 'tests/emptied', now);
    },
  };
}

export const tests: Area<TestFact, TestCause> = {
  reads: [],
  watches: () => LANGUAGES.flatMap(({ globs }) => globs),
  sieves: () =>
    LANGUAGES.map(({ globs, marks, focus, language }) => ({
      globs,
      lines: marks,
      added: focus ? [STOPS, focus] : [STOPS],
      replaceable: ASSERTION,
      prose: proseIn(language),
    })),
  recorded: () => [],
  evidence,
};
