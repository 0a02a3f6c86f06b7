import fs from 'node:fs';
import { expect, it } from 'vitest';

const bundle = (name) => fs.readFileSync(new URL(`../../dist/${name}.cjs`, import.meta.url), 'latin1');

// One careless import brings either in, and every commit or agent's command would pay for it.
it.each([
  ['simple-git', 'allowUnsafe', 'lib-simple-git'],
  ['the catalog of tools', 'golangci-lint', 'main'],
])('keeps %s in one bundle', (_what, mark, home) => {
  expect(['launch', 'gate', 'main', 'lib-simple-git'].filter((name) => bundle(name).includes(mark))).toEqual([home]);
});
