import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNeon } from '../../src/formats/neon.ts';

test.each([
  ['', null],
  ['a:\n\tb: 8 # why\n\n\tc: yes\nd:\n- %root%/x y\n- *.php\n', { a: { b: 8, c: true }, d: ['%root%/x y', '*.php'] }],
  ["a:\n\t- '#it''s#'\n\t-\n\t\tb: 1\n\t\tc: 2\n", { a: ["#it's#", { b: 1, c: 2 }] }],
  ['a:\n    - b: 1\n      c: 2\n    - d: 3\ne: 4', { a: [{ b: 1, c: 2 }, { d: 3 }], e: 4 }],
  ['a: [x, {b: 1,\n c: }]', { a: ['x', { b: 1, c: null }] }],
  ["a: '''\n\tb: c\n\t'''\nd: phar://e:f", { a: 'b: c', d: 'phar://e:f' }],
  ['services:\n\t- App\\Rule(@a, b: 1)::make()\n\tname: B', { services: { 0: 'App\\Rule', name: 'B' } }],
])('reads %j', (text, data) => expect(parseNeon(text).data).toEqual(data));

test.each([
  ["a: 1\nb: 'open", 2],
  ['a: [1,\n2', 2],
  ['a:\n\t\tb: 1\n\tc: 2', 3],
  ['a: 1\n<<<<<<< HEAD\nb: 2', 2],
])('rejects %j', (text, line) => expect(parseNeon(text).error?.line).toBe(line));

test('never throws', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'a:-\n\t []{}(),\'"#') });
  fc.assert(
    fc.property(texts, (text) => 'data' in parseNeon(text)),
    { seed: 1, numRuns: 1000 },
  );
});
