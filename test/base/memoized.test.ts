import { expect, it } from 'vitest';
import { memoizedByObjects } from '../../src/base/memoized.ts';

it('works a result out once, also for "map"', () => {
  const copy = memoizedByObjects((one) => ({ ...one }));
  const [first, second] = [{ id: 1 }, { id: 1 }];
  const copies = [first, second, first].map(copy);
  expect(copies[0]).toBe(copy(first));
  expect(copies[2]).toBe(copies[0]);
  expect(copies[1]).not.toBe(copies[0]);
});

it('tells lists of any length apart', () => {
  const count = memoizedByObjects((...all) => all.length);
  const one = {};
  expect([count(), count(one), count(one, one)]).toEqual([0, 1, 2]);
});
