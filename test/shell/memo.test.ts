import { expect, it } from 'vitest';
import { invocationsOf } from '../../src/shell/invocations.ts';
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

it('walks a script once for variables that it does not read', () => {
  const analyse = (env) => rememberedInvocationsOf('pytest "$SUITE"', { env });
  const first = analyse({ SUITE: 'unit', OS: 'linux' });
  analyse({ SUITE: 'slow' });
  expect(analyse({ SUITE: 'unit', SHARD: '2' })).toBe(first);
});

it.each([
  ['by name', 'run "$AB"'],
  ['with a default', 'run "${AB:-none}"'],
  ['through another variable', 'a=A; name=${a}B; run "${!name}"'],
  ['in text that it puts together', 'a=A; eval "run \\$${a}B"'],
  ['in a sourced file', '. ./lib.sh'],
  ['by exporting it', 'export AB; run'],
  ['by adding to it', 'AB+=x; run "$AB"'],
  ['where one branch leaves it alone', 'if [ -f x ]; then AB=other; fi; run "$AB"'],
])('walks a script again for a variable that it reads %s', (_, text) => {
  const seen = [{}, { AB: 'one' }, { AB: 'two' }, {}].map((env) => {
    const options = { env, source: () => 'run "$AB"' };
    const { invocations } = rememberedInvocationsOf(text, options);
    expect(invocations).toEqual(invocationsOf(text, options).invocations);
    return invocations;
  });
  expect(seen[1]).not.toEqual(seen[2]);
});

it('is no longer sure of a given variable that a loop changes', () => {
  const { invocations } = invocationsOf('while more; do [ "$A" = given ] || later; A=x; done', { env: { A: 'given' } });
  expect(invocations.find(({ argv }) => argv[0] === 'later').unused).toBeUndefined();
  expect(invocations.find(({ argv }) => argv[0] === 'later').swallowed?.neverRuns).toBeUndefined();
});

it.each([
  ['unset A; run "$A"', ''],
  ['f() { local A=inner; }; f; run "$A"', 'given'],
  ['(A=inner); run "$A"', 'given'],
  ['[ -f x ] || A=other; run "$A"', 'given'],
])('keeps track of a given variable in %s', (text, value) => {
  expect(invocationsOf(text, { env: { A: 'given' } }).invocations.at(-1).argv).toEqual(['run', value]);
});
