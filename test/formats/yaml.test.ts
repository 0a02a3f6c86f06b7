import { expect, it } from 'vitest';
import { parseLenientYaml, parseYaml } from '../../src/formats/yaml.ts';

it('follows aliases and merges, each to the nearest anchor before it', () => {
  const document = parseYaml('a: &x { k: 1 }\nb: *x\nc: &x\n  k: 2\nd: { <<: *x, l: 3 }\ne: *x\n');
  expect(document.data).toEqual({ a: { k: 1 }, b: { k: 1 }, c: { k: 2 }, d: { k: 2, l: 3 }, e: { k: 2 } });
  expect(document.lineOf(['e', 'k'])).toBe(4);
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`).join('');

it.each([
  ['a repeated key', 'a: 1\nb:\n  c: 1\n  c: 2\n', 'unique', 4],
  ['an alias with no anchor', 'a: 1\nb: *x\n', 'no anchor', 2],
  ['an alias inside its anchor', 'a: &x\n  - *x\n', 'its own anchor', 2],
  ['one long text, aliased often', `a: &x ${'y'.repeat(200_000)}\nb: [${'*x,'.repeat(5000)}]\n`, '8 MiB', 2],
  ['aliases that double', `a0: &a0 []\n${doubling}`, '8 MiB', 23],
])('refuses %s', (_name, text, message, line) => {
  expect(parseYaml(text).error).toEqual({ message: expect.stringContaining(message), line });
});

it('lets a repeated key win where the tool does, and points at it', () => {
  const document = parseLenientYaml('a: 1\na: 2\n');
  expect([document.data, document.lineOf(['a'])]).toEqual([{ a: 2 }, 2]);
});

it('reads many keys and aliases, and the line of each', () => {
  const keys = Array.from({ length: 20_000 }, (_, n) => `key${n}`);
  const document = parseYaml(`first: &x { a: 1 }\n${keys.map((key) => `${key}: *x\n`).join('')}`);
  expect(keys.map((key) => document.lineOf([key]))).toEqual(keys.map((_, n) => n + 2));
  expect(keys.every((key) => document.lineOf([key, 'a']) === 1)).toBe(true);
});
