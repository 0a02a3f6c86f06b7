import { expect, it } from 'vitest';
import { rememberedInvocationsOf } from '../../src/shell/memo.ts';

it('walks a script once, and again when a file that it sources has changed', () => {
  const analyse = (library) => rememberedInvocationsOf('. ./lib.sh; check', { source: () => library });
  const first = analyse('check() { pytest; }');
  expect(analyse('check() { pytest; }')).toBe(first);
  expect(first.invocations.at(-1).argv).toEqual(['pytest']);
  expect(analyse('check() { mypy; }').invocations.at(-1).argv).toEqual(['mypy']);
  expect(analyse(undefined).invocations.at(-1).argv).toEqual(['check']);
});

it('forgets a walk that was cut short for a file that had yet to be fetched', () => {
  const analyse = (isPending) =>
    rememberedInvocationsOf('. ./env.sh; pytest', { source: () => undefined, isPending: () => isPending });
  analyse(true);
  expect(analyse(false).invocations.at(-1).argv).toEqual(['pytest']);
});
