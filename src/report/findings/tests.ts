import { clipped, counted } from '../../base/text.ts';
import type { TestCause, TestFact } from '../../judge/tests/index.ts';
import type { Wording } from './wording.ts';

const WORDS: Record<TestCause['rule'], { one: string; many: string; fix: string }> = {
  'tests/focused': {
    one: 'is focused, so the other tests no longer run',
    many: 'are focused, so the other tests no longer run',
    fix: 'Remove the mark that focuses it, such as ".only".',
  },
  'tests/skipped': {
    one: 'is now skipped (always, or in CI) or expected to fail',
    many: 'are now skipped (always, or in CI) or expected to fail',
    fix: 'Make it pass and remove the skip, or skip it only where it cannot run.',
  },
  'tests/emptied': {
    one: 'is left with no assertion that can fail',
    many: 'are left with no assertion that can fail',
    fix: 'Assert what the code should do now.',
  },
  'tests/deleted': {
    one: 'is gone, but not the code that it tested',
    many: 'are gone, but not the code that they tested',
    fix: 'Bring the test back, unless another covers the same.',
  },
};

export const testsWording: Wording<TestFact, TestCause> = (harmed) => {
  const [{ fact, cause }] = harmed;
  const { one, many, fix } = WORDS[cause.rule];
  const name = `"${clipped(fact.claim.test.name, 70)}"`;
  const files = new Set(harmed.map((each) => each.fact.file)).size - 1;
  const others = `${counted(harmed.length - 1, 'more test')}${files > 0 ? `, here and in ${counted(files, 'more file')},` : ''}`;
  return { message: harmed.length > 1 ? `${name} and ${others} ${many}.` : `${name} ${one}.`, fix };
};
