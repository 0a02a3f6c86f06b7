import { expect, it } from 'vitest';
import { isFixUp, monthsOf } from '../../src/history/measures.ts';

it.each([
  ['fixup! Add refunds', true],
  ['Revert "Add refunds"', true],
  ['fix: lint errors', true],
  ['fix(ci): pin the runner', true],
  ['chore: fix failing tests', true],
  ['Formatting fixes', true],
  ['Address PR review comments', true],
  ['fix: round refunds down', false],
  ['Add a test for the prefix type', false],
  ['Fix testimonials on the home page', false],
  ['Apply discounts before tax', false],
])('"%s" is a fix-up: %s', (subject, expected) => {
  expect(isFixUp(subject)).toBe(expected);
});

const at = (time) => Date.parse(`2026-${time}:00Z`);
const commit = (id, parents, time, subject = 'Work') => ({ id, parents, at: at(time), subject });

it('measures each month, and leaves null where there is no data', () => {
  const mainline = [
    { commit: commit('a', [], '01-05T10:00'), lost: ['ci/cannot-fail'] },
    { commit: commit('b', ['a', 'x'], '01-06T12:00', "Merge branch 'x'"), lost: [] },
    { commit: commit('c', ['b', 'y'], '01-07T14:00', 'Merge pull request #2 from y'), lost: [] },
    { commit: commit('d', ['c', 'z'], '02-01T10:00', "Merge branch 'main' of host:repo"), lost: [] },
    { commit: commit('e', ['d'], '02-02T10:00'), lost: ['ci/cannot-fail', 'skills/removed'] },
  ];
  const merged = [
    commit('x', ['a'], '01-06T10:00', 'Fix typo'),
    commit('y', ['a'], '01-07T10:00'),
    commit('z', ['a'], '01-31T10:00'),
  ];
  const runs = [
    ['01-31T23:00', false],
    ['01-31T23:30', false],
    ['02-01T00:10', true],
    ['02-01T00:20', true],
    ['03-01T00:00', false],
  ].map(([time, passed]) => ({ at: at(time), passed }));

  expect(monthsOf({ mainline, commits: [...mainline.map((one) => one.commit), ...merged], runs })).toEqual([
    {
      ...{ month: '2026-01', commits: 4, fixUps: { count: 1, percent: 25 }, losses: 1, repeatedLosses: [] },
      ...{ redToGreen: { count: 1, medianSeconds: 4200 }, mergeWait: { count: 2, medianSeconds: 10_800 } },
    },
    {
      ...{ month: '2026-02', commits: 1, fixUps: { count: 0, percent: 0 }, losses: 2 },
      ...{ repeatedLosses: ['ci/cannot-fail'], redToGreen: null, mergeWait: null },
    },
  ]);
});
