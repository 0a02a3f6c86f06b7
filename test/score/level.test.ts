import fc from 'fast-check';
import { expect, it } from 'vitest';
import { levelOf } from '../../src/score/level.ts';
import { scoreOf } from '../../src/score/score.ts';
import { library, workflow } from '../support/library.mjs';
import { harnessOf, snapshotOf } from '../support/memory.ts';

const WORKFLOWS = {
  'ci.yml': workflow('npm test || true'),
  'lint.yml': workflow('npm run lint'),
  'nightly.yml': workflow('npm test').replace('[push, pull_request]', 'workflow_dispatch'),
  'main.yml': 'on: push\njobs:\n  all:\n    uses: ./.github/workflows/steps.yml\n',
  'steps.yml': workflow('npm test').replace('[push, pull_request]', 'workflow_call'),
};

it('gives the level of the whole score', async () => {
  const levels = new Set();
  const missing = fc.subarray(['AGENTS.md', '.claude/settings.json', '.gitignore', 'LICENSE'], { maxLength: 2 });
  const property = fc.asyncProperty(fc.subarray(Object.entries(WORKFLOWS)), missing, async (workflows, gone) => {
    const files = {
      ...library,
      ...Object.fromEntries([...gone, '.github/workflows/ci.yml'].map((path) => [path, null])),
      ...Object.fromEntries(workflows.map(([name, text]) => [`.github/workflows/${name}`, text])),
    };
    const { level } = scoreOf(await harnessOf(files));
    expect(await levelOf(snapshotOf(files))).toBe(level);
    levels.add(level);
  });
  await fc.assert(property, { seed: 3, numRuns: 40 });
  expect([...levels]).toEqual(expect.arrayContaining([2, 3, 4]));
});
