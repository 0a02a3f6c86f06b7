import fs from 'node:fs';
import { expect, it } from 'vitest';
import { parseYaml } from '../../src/formats/yaml.ts';
import { findings, recorded } from '../support/guarded.ts';
import { workflow } from '../support/library.mjs';

const CI = '.github/workflows/ci.yml';

it('reads the small files of a batch that holds a huge one', () => {
  const repo = recorded().write({
    '.github/workflows/huge.yml': 'x'.repeat(40e6),
    [CI]: workflow('npm run lint', 'npm test'),
  });
  expect(findings(repo)).toEqual(['block guard .github/workflows/huge.yml', `block ci ${CI}`]);
});

it('cannot run when git lacks a harness file of the base', () => {
  const repo = recorded();
  const id = repo.git('rev-parse', `HEAD:${CI}`);
  repo.write({ [CI]: null, '.git/harness-guard': null }).git('add', '-A');
  fs.rmSync(repo.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  expect(repo.guard(['check'])).toMatchObject({ status: 2, stderr: expect.stringContaining(`Cannot read ${CI}`) });
});

it('takes YAML that holds itself for broken', () => {
  expect(parseYaml('matrix: &m { os: [*m] }').error).toEqual({
    line: 1,
    message: 'an alias stands inside its own anchor',
  });
});
