import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCi } from '../../../src/harness/ci/index.ts';
import { snapshotOf } from '../../support/memory.ts';
import { lossesAfter, project } from './support.ts';

const CI = '.github/workflows/ci.yml';
const workflow = (on, job = '') =>
  `on: ${on}\njobs:\n  a:\n    runs-on: x\n    ${job}\n    steps: [{ run: npm test }]\n`;
const base = { ...project, [CI]: workflow('[push, pull_request]') };
const FILES = [
  ...[CI, '.gitlab-ci.yml', '.circleci/config.yml', 'azure-pipelines.yml', 'bitbucket-pipelines.yml'],
  ...['lefthook.yml', '.pre-commit-config.yaml', '.lintstagedrc', '.huskyrc'],
];

const axes = Object.fromEntries([...'abcdefgh'].map((name) => [name, [...'0123456789']]));
it.each([
  [
    'a matrix of a hundred million legs',
    workflow('[push, pull_request]', `strategy: { matrix: ${JSON.stringify(axes)} }`),
  ],
  ['a vast range in a branch filter', workflow("{ pull_request: , push: { branches: [main, '{1..99999999}'] } }")],
])('reads %s', async (_name, text) => {
  const losses = await lossesAfter(base, { [CI]: text });
  expect(losses.filter(({ doubtful }) => !doubtful)).toEqual([]);
});

it('knows that GitHub rejects a very long expression', async () => {
  const text = workflow('[push, pull_request]', `if: "${'('.repeat(100_000)}"`);
  expect(await lossesAfter(base, { [CI]: text })).toMatchObject([{ rule: 'ci/never-runs' }]);
});

it('tries a pattern on which a backtracking engine never ends', async () => {
  const config = (setting) => ({
    '.pre-commit-config.yaml': `repos: [{ repo: x, rev: v1, hooks: [{ id: ruff${setting} }] }]\n`,
  });
  const files = { [`app/${'a'.repeat(60)}.py`]: '', ...config('') };
  expect(await lossesAfter(files, config(", exclude: '(a+)+b'"))).toEqual([]);
});

it('reports a chain of over 32 called workflows', async () => {
  const calling = (index) => `on: workflow_call\njobs: { a: { uses: ./.github/workflows/${index + 1}.yml } }\n`;
  const chain = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`.github/workflows/${index}.yml`, calling(index)]),
  );
  const unreadable = await snapshotOf({ ...chain, [CI]: calling(0).replace('workflow_call', 'push') }).read((tree) =>
    tree.unreadableIn(() => readCi(tree)),
  );
  expect(unreadable).toEqual([{ path: '.github/workflows/33.yml', cause: 'its calls loop, or are over 32 deep' }]);
});

it('takes any shape of file', async () => {
  const keys = fc.constantFrom(
    ...'on push jobs steps run uses with if needs strategy matrix include extends script rules only pipelines default'.split(
      ' ',
    ),
    ...'step workflows template repos hooks id args entry pre-commit commands group glob runs-on __proto__ constructor'.split(
      ' ',
    ),
  );
  const leaves = fc.constantFrom(null, true, 1, '', 'npm test', './x', '${{', '[', 'constructor', 'lint-staged');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 6 },
      leaves,
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(keys, tie('value'), { minKeys: 3, maxKeys: 6 }),
    ),
  }));
  const property = fc.asyncProperty(value, async (data) => {
    const files = Object.fromEntries(FILES.map((path) => [path, JSON.stringify(data)]));
    for (const loss of await lossesAfter(base, files)) expect(FILES).toContain(loss.path);
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
}, 60_000);
