import fs from 'node:fs';
import { expect, it } from 'vitest';

const bundle = (name) => fs.readFileSync(new URL(`../../dist/${name}.cjs`, import.meta.url), 'latin1');

// One careless import brings either in, and every commit or agent's command would pay for it.
it.each([
  ['simple-git', 'allowUnsafe'],
  ['the catalog of tools', 'golangci-lint'],
])('keeps %s out of the small bundles', (_what, mark) => {
  expect(['launch', 'gate', 'main'].filter((name) => bundle(name).includes(mark))).toEqual(['main']);
});
