import { describe } from 'vitest';
import { workflow } from '../../support/library.mjs';
import { manifest, project, table } from './support.ts';

const CI = '.github/workflows/ci.yml';
const base = {
  ...project,
  'lint.jsonc': '',
  'tools/rules/a.js': '',
  [CI]: workflow('npm run lint', 'node scripts/analyze.js'),
};
const lint = (command) => manifest({ lint: command });

describe('the value of a flag is no path to check', () => {
  table({ ...base, ...lint('biome lint') }, [
    ['a config', lint('biome lint --config-path ./lint.jsonc')],
    ['a settings file after an unknown flag', lint('biome lint --with=lint.jsonc'), 'ci/narrowed package.json'],
    ['a folder of rules', lint('biome lint --rulesdir tools/rules'), 'ci/narrowed package.json'],
    ['a branch named like a folder', lint('biome lint --changed --since docs'), 'ci/narrowed package.json'],
    ['a real operand after a switch', lint('biome lint --verbose docs'), 'ci/paths-filtered package.json'],
    ['a script that is not there', { [CI]: workflow('npm run lint') }],
  ]);
});
