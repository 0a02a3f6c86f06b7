import fs from 'node:fs';
import { expect, it } from 'vitest';

const bundle = (name) => fs.readFileSync(new URL(`../../dist/${name}.cjs`, import.meta.url), 'latin1');

it('keeps the search for secrets out of the launcher, which is compiled at every start', () => {
  expect(['launch', 'gate'].filter((name) => bundle(name).includes('redis-cli'))).toEqual(['gate']);
});

it.each(['launch', 'index', 'gate', 'main'])('runs %s in strict mode, as the tests run its sources', (name) => {
  expect(bundle(name).slice(0, 100)).toMatch(/^(\(function \(.*?\) \{)?"use strict";/);
});

// The build finds each reader's module by this spelling.
it('names every reader in place, and once', () => {
  const source = new URL('../../src/', import.meta.url);
  const files = fs.readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const text = files.map((file) => fs.readFileSync(new URL(file, source), 'utf8')).join('');
  const names = [...text.matchAll(/\bderived\(\s*('.+?')?/g)].map(([, name]) => name);
  expect(names).not.toContain(undefined);
  expect(names.length).toBeGreaterThan(0);
  expect(new Set(names).size).toBe(names.length);
});

// One careless import brings either in, and every commit or agent's command would pay for it.
it.each([
  ['simple-git', 'allowUnsafe', 'lib-simple-git'],
  ['the catalog of tools', 'golangci-lint', 'main'],
])('keeps %s in one bundle', (_what, mark, home) => {
  expect(['launch', 'gate', 'main', 'lib-simple-git'].filter((name) => bundle(name).includes(mark))).toEqual([home]);
});
