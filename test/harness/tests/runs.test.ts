import { expect, test } from 'vitest';
import { readTestRuns, selectorOf } from '../../../src/harness/tests/runs.ts';
import { workflow } from '../../support/library.mjs';
import { readFrom } from '../../support/memory.ts';
import { CASES } from '../../tools/runner-cases.ts';

test.each(CASES)('takes the files that the real runner takes: $name', async ({ command, files, tests, taken }) => {
  const selected = await readFrom({ ...files, '.github/workflows/ci.yml': workflow(command) }, (tree) => {
    const [run] = readTestRuns(tree);
    return tests.filter((path) => run && !selectorOf(tree, run).obstaclesTo(path));
  });
  expect(selected).toEqual(taken);
});
