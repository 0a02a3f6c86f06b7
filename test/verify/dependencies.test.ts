import fs from 'node:fs';
import { expect, it } from 'vitest';
import { lend } from '../../src/verify/dependencies.ts';
import { Repo } from '../support/repo.ts';

it("leads pnpm's launchers to the checkout's copy of a hoisted workspace package", () => {
  const [top, checkout] = [new Repo(), new Repo().write({ 'packages/core/index.js': 'console.log("pushed")' })];
  const hoisted = 'node_modules/.pnpm/node_modules';
  top.write({
    'packages/core/index.js': 'console.log("uncommitted")',
    'node_modules/.bin/tool': `#!/bin/sh\nNODE_PATH="${top.path(hoisted)}" exec node -e 'require("@own/core")'\n`,
    [`${hoisted}/@own/.keep`]: '',
  });
  fs.symlinkSync('../../../../packages/core', top.path(`${hoisted}/@own/core`));
  lend(top.dir, checkout.dir, 'node_modules');
  expect([top, checkout].map((one) => one.run('node_modules/.bin/tool', []).output)).toEqual([
    'uncommitted\n',
    'pushed\n',
  ]);
});
